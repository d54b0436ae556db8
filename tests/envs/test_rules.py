"""An episode is a game under the puzzle's own rules, with the rewards and regrets that the manual states."""

from collections import Counter
from functools import cache
from itertools import product

import numpy as np
import pytest
from scipy.stats import chisquare

from fekr import games
from fekr.games.record import read_record
from tests.envs.episodes import CASES, cases, episode, make

EDGES = [
    ("Minesweeper", {"size": size, "mines": mines})
    for size, mines in [("1x1", 0), ("1x9", 2), ("9x1", 2), ("3x3", 8), ("4x4", 9), ("12x20", 12)]
]


def observed(puzzle, state):
    """What an observation should hold, from what a game shows."""
    shown = puzzle.show(state)
    if puzzle.name == "mastermind":
        rows = [
            [*map(shown["symbols"].index, clue["guess"]), *map(".YG".index, clue.get("marks", ""))]
            + [clue[key] for key in ("black", "white") if key in clue]
            for clue in shown["history"]
        ]
        return [value for row in rows for value in row]
    rows = shown["board"] if puzzle.name == "lights" else state.position.rows
    return [int({"_": -1, "?": -1, "*": 9}.get(symbol, symbol)) for symbol in "".join(rows)]


@cases(CASES + EDGES)
def test_each_step_is_what_the_puzzle_makes_of_the_record(name, options):
    env = make(name, max_steps=12, **options)
    for seed in range(25 if name == "Minesweeper" else 2):
        steps, game = episode(env, seed), read_record(env.record)
        puzzle = game.puzzle
        for step, (_, turn, state) in zip(steps[: len(game.turns)], game.steps(), strict=True):
            action, observation, _, terminated, _, info = step
            expected, values = observed(puzzle, state), observation.ravel().tolist()
            assert values == expected + [-1] * (len(values) - len(expected))
            assert (terminated, info["is_success"]) == (
                puzzle.status(state) != "playing",
                puzzle.status(state) == "won",
            )
            assert (env.move_of(action), env.action_of(turn.text)) == (turn.text, action)
            legal = [move for move in puzzle.legal_moves(state) if getattr(move, "action", "open") == "open"]
            assert info["action_mask"].sum() == len(legal)
            for move in legal[:: 1 + len(legal) // 9]:
                assert info["action_mask"][env.action_of(puzzle.write_move(state, move))]
        assert len(steps) == max(1, len(game.turns))


@pytest.mark.parametrize(
    ("first_click", "mines", "room"),
    [("opens", 2, {2, 3, 6, 7}), ("safe", 2, set(range(1, 8))), ("opens", 5, set(range(1, 8)))],
)
def test_every_field_that_spares_the_first_click_is_as_likely(first_click, mines, room):
    env, fields = make("Minesweeper", size="2x4", mines=mines, first_click=first_click), Counter()
    env.reset(seed=0)
    for _ in range(600):
        env.reset()
        env.step(0)
        fields["".join(env._state().field.rows)] += 1
    every = {
        "".join(cells)
        for cells in product(*(".*" if cell in room else "." for cell in range(8)))
        if cells.count("*") == mines
    }
    assert fields.keys() == every
    assert chisquare(list(fields.values())).pvalue > 0.001


@pytest.mark.parametrize(
    ("name", "options", "moves", "rewards"),
    [
        ("LightsOut", {"board": "010/111/010"}, ["1", "1", "5"], [-1, -1, -1]),
        ("Mastermind", {"secret": "1234", "attempts": 2}, ["1111", "1234"], [-1, -1]),
        ("Mastermind", {"secret": "1234", "attempts": 2}, ["1111", "2222"], [-1, -2]),
        ("Minesweeper", {"field": ".*."}, ["1,1", "1,3"], [0, 1]),
        ("Minesweeper", {"field": ".*."}, ["1,1", "1,2"], [0, 0]),
    ],
)
def test_rewards(name, options, moves, rewards):
    env = make(name, **options)
    env.reset()
    steps = [env.step(env.action_of(move)) for move in moves]
    assert [step[1] for step in steps] == rewards
    assert [step[2] for step in steps] == [False] * (len(moves) - 1) + [True]


@pytest.mark.parametrize(
    ("name", "options", "first", "masked", "reward"),
    [
        ("LightsOut", {"size": "3x3", "locked": "5"}, "1", "5", -1),
        ("Mastermind", {"replies": "by-peg", "hard": True, "pegs": 2, "secret": "12"}, "13", "22", -1),
        ("Minesweeper", {"field": ".*.."}, "1,1", "1,1", 0),
    ],
)
def test_a_masked_action_only_wastes_a_step(name, options, first, masked, reward):
    env = make(name, oracle=True, max_steps=3, **options)
    env.reset(seed=1)
    before = env.step(env.action_of(first))[0]
    for is_last in (False, True):
        after, *result, info = env.step(env.action_of(masked))
        assert np.array_equal(before, after)
        assert (*result, info["regret"]) == (reward, False, is_last, 1)
    assert len(read_record(env.record).turns) == 1


def test_a_start_that_is_already_won_ends_at_the_first_step():
    env = make("LightsOut", board="00/00", oracle=True)
    _, info = env.reset()
    assert info["is_success"] and not info["action_mask"].any()
    assert env.step(info["best_action"])[1:4] == (0, True, False)


@pytest.mark.parametrize(
    ("name", "one", "other", "move"),
    [
        ("Mastermind", {"secret": "1345"}, {"secret": "1563"}, "1122"),
        ("Minesweeper", {"field": ".*../...*"}, {"field": "..*./*..."}, "1,1"),
    ],
)
@pytest.mark.parametrize("mode", ["ansi", "rgb_array"])
def test_two_secrets_that_give_the_same_clues_look_the_same(name, one, other, move, mode):
    def seen(options):
        env = make(name, oracle=True, render_mode=mode, **options)
        return [env.reset(), env.step(env.action_of(move)), env.render()]

    np.testing.assert_equal(seen(one), seen(other))


@cases([case for case in CASES if "hard" not in case[1]])
def test_regret_is_the_cost_in_the_review(name, options):
    env = make(name, oracle=True, max_steps=5, **options)
    for seed in range(1 if name == "Mastermind" else 3):
        infos, rated = [step[-1] for step in episode(env, seed)], games.review(env.record).moves
        assert [info["regret"] for info in infos] == pytest.approx(
            [move.rating.cost for move in rated] or [0]
        )
        assert all(
            move.rating.proven for info, move in zip(infos, rated, strict=False) if info["regret_proven"]
        )


def test_lights_out_regret_is_the_presses_lost_by_breadth_first_search():
    env = make("LightsOut", size="2x3", oracle=True)
    presses = [0b110100, 0b111010, 0b011001, 0b100110, 0b010111, 0b001011]
    needed, queue = {0: 0}, [0]
    for board in queue:
        queue += [board ^ press for press in presses if board ^ press not in needed]
        needed = dict.fromkeys(queue, needed[board] + 1) | needed
    for board, action in product(needed.keys() - {0}, range(6)):
        _, info = env.reset(options={"board": f"{board >> 3:03b}/{board & 7:03b}"})
        assert info["best_proven"] and needed[board ^ presses[info["best_action"]]] == needed[board] - 1
        assert env.step(action)[-1]["regret"] == 1 + needed[board ^ presses[action]] - needed[board]


def test_mastermind_regret_is_the_guesses_lost_by_exhaustive_search():
    codes = list(product(range(3), repeat=2))

    def reply(secret, guess):
        return tuple(map(int.__eq__, secret, guess)).count(True), (Counter(secret) & Counter(guess)).total()

    @cache
    def length(left, guess):
        replies = {reply(code, guess) for code in left if code != guess}
        classes = [tuple(code for code in left if reply(code, guess) == each) for each in replies]
        if left in classes:
            return np.inf
        return 1 + sum(len(each) * min(length(each, code) for code in codes) for each in classes) / len(left)

    env = make("Mastermind", pegs=2, colors=3, oracle=True)
    lengths = [length(tuple(codes), guess) for guess in codes]
    for action, expected in enumerate(lengths):
        env.reset(seed=0)
        info = env.step(action)[-1]
        assert (info["regret"], info["regret_proven"]) == (pytest.approx(expected - min(lengths)), True)


def test_minesweeper_regret_is_the_needless_risk():
    env = make("Minesweeper", field="..*./....", oracle=True)
    for move, regret in [("1,4", 0), ("1,3", 0.5), ("2,3", 0.5)]:
        env.reset()
        assert env.step(0)[-1]["best_proven"]
        info = env.step(env.action_of(move))[-1]
        assert (info["regret"], info["regret_proven"]) == (regret, True)


@pytest.mark.parametrize(
    ("name", "options"), [("LightsOut", {"board": "100/000"}), ("Minesweeper", {"preset": "expert"})]
)
def test_the_oracle_says_when_its_move_is_not_proven(name, options):
    env = make(name, oracle=True, **options)
    _, info = env.reset(seed=0)
    assert not info["best_proven"]
    assert not env.step(info["best_action"])[-1]["regret_proven"]
