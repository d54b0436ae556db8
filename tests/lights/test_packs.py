"""Packs and their duplicates, against every board of a small game and every renumbering of its cells."""

import json
from collections import Counter
from functools import cache
from itertools import chain, permutations
from random import Random
from xml.etree import ElementTree

import pytest

from fekr import lights
from fekr.check import check
from fekr.core.errors import InputError, OutOfBudgetError
from fekr.lights import limits
from fekr.lights.assembly import read_position
from fekr.lights.drills.symmetry import disguised
from tests.lights import plain

MACHINES = """\
[.##.] (3) (1,3) (2) (2,3) (0,2) (0,1) {3,5,4,7}
[...#.] (0,2,3,4) (2,3) (0,4) (0,1,2) (1,2,3,4) {7,5,12,7,2}
[.###.#] (0,1,2,3,4) (0,3,4) (0,1,2,4,5) (1,2) {10,11,11,5,10,5}
"""


def linked(links, locked=()):
    """For each button (from 1), its own lamp and the linked ones (from 0). `01` links the first two."""
    pairs = [set(map(int, link)) for link in links.split()]
    lamps = set().union(*pairs).difference(locked)
    return {lamp + 1: set().union(*(pair for pair in pairs if lamp in pair)) for lamp in lamps}


RING, RING_LINKS = "A-B, B-C, C-D, D-E, E-F, F-A", "01 12 23 34 45 50"
HEXAGON_LINKS = "01 14 46 65 52 20 30 31 32 34 35 36"

GAMES = {
    "classic": ({"size": "2x3"}, plain.effects(2, 3)),
    "torus": ({"size": "2x3", "wrap": True}, plain.effects(2, 3, wrap=True)),
    "three states": ({"size": "2x2", "states": 3}, plain.effects(2, 2)),
    "four states": ({"size": "1x3", "states": 4, "target": "on"}, plain.effects(1, 3)),
    "a target": ({"target": "100/001"}, plain.effects(2, 3)),
    "hexagon": ({"size": "2", "rules": "hex"}, linked(HEXAGON_LINKS)),
    "locked": ({"size": "2", "rules": "hex", "locked": "1"}, linked(HEXAGON_LINKS, locked=[0])),
    "ring": ({"graph": RING}, linked(RING_LINKS)),
    "two parts": ({"graph": "A-B, B-C, D-E, E-F"}, linked("01 12 34 45")),
    "same": ({"size": "1x6", "target": "same"}, plain.effects(1, 6)),
    "same of three": ({"size": "1x4", "target": "same", "states": 3}, plain.effects(1, 4)),
    "machine": ({"rules": "machine (0,1) (2,3) (1,2) (4)"}, {1: {0, 1}, 2: {2, 3}, 3: {1, 2}, 4: {4}}),
}


class Game:
    """Every solvable board with its fewest presses, and a name that alike boards share."""

    def __init__(self, name):
        self.options, self.effect = GAMES[name]
        self.states, cells = self.options.get("states", 2), len(set().union(*self.effect.values()))
        self.shifts = range(self.states) if self.options.get("target") == "same" else [0]
        self.target = plain.cells_of(read_position(**self.options).target)
        self.wins = [tuple((cell + shift) % self.states for cell in self.target) for shift in self.shifts]
        tables = [plain.distances(win, self.effect, self.states) for win in self.wins]
        self.fewest = {board: min(each.get(board, 99) for each in tables) for board in chain(*tables)}
        self.moves = list(filter(self._keeps_the_game, permutations(range(cells))))

    def _keeps_the_game(self, move):
        moved = {button: {move[cell] for cell in reach} for button, reach in self.effect.items()}
        if "machine" in self.options.get("rules", ""):
            return sorted(map(sorted, moved.values())) == sorted(map(sorted, self.effect.values()))
        keeps_target = tuple(self.target[cell] for cell in move) == self.target
        return keeps_target and {move[at - 1] + 1: reach for at, reach in moved.items()} == self.effect

    def kind(self, board):
        return min(
            tuple((board[cell] + shift) % self.states for cell in move)
            for move in self.moves
            for shift in self.shifts
        )


game_of = cache(Game)


@pytest.fixture
def few_tries(monkeypatch):
    """Random boards give out sooner, and the list of all levels takes over."""
    monkeypatch.setattr("fekr.lights.design.distinct.TRIES_FOR_A_NEW_BOARD", 2)


def until_refused(levels):
    made = []
    with pytest.raises(lights.TooFewLevelsError) as refusal:
        made.extend(levels)
    assert refusal.value.available == len(made)
    return made


@pytest.mark.usefixtures("few_tries")
@pytest.mark.parametrize("name", GAMES)
def test_a_distinct_pack_has_each_level_once(name):
    game = game_of(name)
    span = (1, max(game.fewest.values()))
    made = until_refused(lights.generate(presses=span, count=100, distinct=True, seed=1, **game.options))
    boards = [plain.cells_of(level.board) for level in made]
    assert sorted(map(game.kind, boards)) == sorted({game.kind(at) for at, n in game.fewest.items() if n})
    assert [level.min_presses for level in made] == sorted(game.fewest[board] for board in boards)
    for level, board in zip(made, boards, strict=True):
        assert len(level.presses) == level.min_presses
        assert plain.pressed(board, level.presses, game.effect, game.states) in game.wins


@pytest.mark.parametrize("name", GAMES)
def test_an_audit_groups_just_the_boards_that_are_alike(name):
    game = game_of(name)
    boards = Random(1).choices(sorted(game.fewest), k=20)
    answer = lights.audit("\n\n".join("".join(map(str, board)) for board in boards), **_with_size(game))
    groups = {}
    for number, board in enumerate(boards, start=1):
        groups.setdefault(game.kind(board), []).append(number)
    assert answer.duplicates == [group for group in groups.values() if len(group) > 1] != []
    assert answer.total_presses == sum(map(game.fewest.get, boards))
    assert not check(answer.to_json()).refuted


def _with_size(game):
    return game.options | {"size": read_position(**game.options).wiring.layout.written_size}


@pytest.mark.parametrize("name", ["classic", "a target", "locked", "ring", "machine"])
def test_a_disguise_is_an_alike_board_and_differs_if_it_can(name):
    game = game_of(name)
    for board in game.fewest:
        position = read_position("".join(map(str, board)), **_with_size(game))
        others = {tuple(board[cell] for cell in move) for move in game.moves} - {board}
        assert plain.cells_of(disguised(position, Random(1)).board) in (others or {board})


@pytest.mark.usefixtures("few_tries")
@pytest.mark.parametrize(("options", "count"), [({}, 49), ({"wrap": True}, 5), ({"rules": "merlin"}, 8)])
def test_two_presses_make_as_many_levels_as_burnsides_lemma_counts(options, count):
    """On 5x5 it is (300 + 12 + 4 * 20) / 8, and on 3x3 (36 + 4 + 4 * 6) / 8. A torus has 5 offsets."""
    assert len(until_refused(lights.generate(presses=2, count=60, distinct=True, seed=1, **options))) == count


def test_graphs_that_refinement_cannot_tell_apart_are_searched():
    """Every lamp has two links, in one ring of six or in two rings of three."""
    graphs = [RING, "A-B, B-C, C-A, D-E, E-F, F-D", "A-C, C-E, E-B, B-F, F-D, D-A"]
    text = "\n".join(f"Lamps\ngraph: {graph}\n111111\n" for graph in graphs)
    assert lights.audit(text).duplicates == [[1, 3]]


def test_levels_too_large_to_compare_are_named_and_not_called_different(monkeypatch):
    monkeypatch.setattr(limits, "MAX_COMPARED_LINKS", 10)
    answer = lights.audit("1100000/1000000\n0000011/0000001")
    assert (answer.duplicates, answer.uncompared) == ([], (2,))
    assert "could not be compared" in str(lights.describe(answer)[-1])
    with pytest.raises(OutOfBudgetError, match="More may exist"):
        list(lights.generate("2x7", presses=1, count=5, distinct=True, seed=1))


def test_one_command_makes_a_rising_pack_that_its_question_makes_again(fekr):
    levels = fekr("lights", "generate", "--presses", "3-12", "--distinct", "--json").json_lines
    assert [len(level["presses"]) for level in levels] == list(range(3, 13))
    assert [made.to_json() for made in lights.generate(**levels[0]["question"])] == levels


def test_a_count_is_spread_over_the_range():
    counts = Counter(made.min_presses for made in lights.generate(presses="2-4", count=6, seed=1))
    assert counts == {2: 2, 3: 2, 4: 2}
    assert [made.min_presses for made in lights.generate(presses="2-8", count=3, seed=1)] == [2, 5, 8]


def test_a_repeat_is_announced(fekr):
    result = fekr("lights", "generate", "--size", "2x2", "--presses", 1, "--count", 6, "--json")
    levels = result.json_lines
    assert (result.code, result.err.count("level 5 repeats")) == (0, 1)
    assert ["repeats" in level for level in levels] == [False] * 4 + [True] * 2
    assert all(level["board"] == levels[level["repeats"] - 1]["board"] for level in levels[4:])


def test_a_pack_that_gives_out_keeps_its_levels(fekr, tmp_path):
    asked = ["lights", "generate", "--size", "3x3", "--presses", 1, "--count", 5, "--distinct"]
    result = fekr(*asked, "--output", tmp_path / "pack.jsonl")
    assert (result.code, result.json["available"]) == (1, 3)
    assert len(lights.audit(tmp_path / "pack.jsonl").levels) == 3
    assert len(lights.audit(fekr(*asked, "--json").out).levels) == 3


@pytest.mark.parametrize(
    ("presses", "problem"),
    [("12-3", "must rise"), ("0-3", "1 or more"), ("3-", "such as 3-12"), ("16-17", "more than 15")],
)
def test_a_bad_range_is_refused(presses, problem):
    with pytest.raises(InputError, match=problem):
        list(lights.generate(presses=presses, count=2, seed=1))


@pytest.mark.parametrize("form", ["text", "json"])
def test_packs_of_different_rules_are_read_back_as_one(fekr, form):
    text, positions = "", []
    for options, _ in [*GAMES.values(), GAMES["classic"]]:
        flags = chain(*([f"--{key}"] + [value] * (value is not True) for key, value in options.items()))
        text += fekr("lights", "generate", *flags, "--presses", "1-2", "--seed", 1, "--format", form).out
        positions += [made.position for made in lights.generate(presses="1-2", seed=1, **options)]
    answer = lights.audit(text)
    assert [level.answer.position for level in answer.levels] == positions
    assert answer.duplicates == [[1, len(positions) - 1], [2, len(positions)]]
    again = lights.audit(json.dumps(answer.to_json()))
    assert [level.answer.position for level in again.levels] == positions


@pytest.mark.parametrize("locked", ["[2, 3]", '["2", "3"]', "[2.0, 3.0]"])
def test_a_level_keeps_its_locks_however_a_program_wrote_them(locked):
    assert lights.audit(f'{{"board": ["10", "00"], "locked": {locked}}}').unsolvable == [1]


def test_a_file_of_machines_has_the_total_that_its_puzzle_gives(fekr):
    mirrored = "[.##.] (0) (0,2) (1) (0,1) (1,3) (2,3) {7,4,5,3}"
    assert fekr("lights", "audit", "-", "--json", stdin=MACHINES).json["total_presses"] == 7
    assert "alike under symmetry: 1 and 4." in fekr("lights", "audit", "-", stdin=MACHINES + mirrored).out


def test_a_drawn_pack_has_each_levels_rules_and_solution(fekr, tmp_path):
    (tmp_path / "lamps.txt").write_text("<b>& hall\nhall attic\n")
    asked = ["lights", "generate", "--graph", tmp_path / "lamps.txt", "--presses", "1-3", "--seed", 1]
    assert fekr(*asked, "--output", tmp_path / "pack.svg").code == 0
    cards = ElementTree.parse(tmp_path / "pack.svg").findall(".//*[@id]")
    for card, level in zip(cards, fekr(*asked, "--json").json_lines, strict=True):
        texts = list(card.itertext())
        assert {"rules: graph", "<b>&"} <= set(texts)
        assert texts[-1].split()[1:] == [f"{n}({level['names'][n - 1]})" for n in level["presses"]]


def test_a_false_likeness_is_refuted():
    honest = json.dumps(lights.audit("110/100/000\n011/001/000\n101/000/100").to_json())
    swapped_corners = {
        "level": 3,
        "like": 1,
        "cells": [1, 3, 2, 7, 5, 6, 4, 8, 9],
    }  # It fits the lights only.
    for symmetry in (swapped_corners, {"level": 3, "like": 1, "cells": None}):
        forged = json.loads(honest) | {"symmetries": [symmetry], "duplicates": [[1, 3]]}
        assert str(check(forged).refuted[0]) == "False claim: “A symmetry takes level 3 to level 1.”"


@pytest.mark.parametrize(
    ("options", "boards"),
    [
        ({"size": "3x3"}, "010/111/000 001/011/011 101/010/001 111/100/001"),
        (
            {"size": "4x4", "presses": 7},
            "1001/0011/0110/1101 0110/0111/1111/1100 0101/0010/0001/1000 0011/1111/1110/0110",
        ),
        ({"size": "2x3", "presses": 3}, "000/101 101/000 000/101 000/101"),
        ({"size": "2x3", "states": 4, "presses": 5}, "130/322 113/032 232/111 103/022"),
    ],
)
def test_a_released_seed_deals_the_same_boards(options, boards):
    assert " ".join(str(made.board) for made in lights.generate(seed=1, count=4, **options)) == boards


@pytest.mark.parametrize(("size", "most"), [("3x3", 9), ("4x4", 7)])
def test_a_range_that_rises_too_high_gives_the_levels_that_exist(fekr, size, most):
    asked = ["lights", "generate", "--presses", "3-12", "--size", size, "--distinct", "--seed", 1]
    pack = fekr(*asked, "--json")
    *levels, last = pack.json_lines
    assert [level["min_presses"] for level in levels] == list(range(3, most + 1))
    assert (pack.code, last["most"], f"more than {most} presses" in pack.err) == (1, most, True)
    assert [level.to_json() for level in lights.generate(**levels[0]["question"])] == levels
    assert fekr("check", "-", stdin=pack.out).code == fekr("lights", "audit", "-", stdin=pack.out).code == 0
    assert "more than" not in fekr(*asked).out


def test_each_line_of_a_pack_is_checked():
    levels = [level.to_json() for level in lights.generate("3x3", presses="2-4", seed=1)]
    assert len(check("\n".join(map(json.dumps, levels))).verified) == 6
    levels[1]["board"] = levels[0]["board"]
    [fault] = check("\n\n".join(map(json.dumps, levels))).refuted
    assert str(fault).startswith("Line 3: False claim: “The presses take the board to the target.")
    with pytest.raises(InputError, match="Line 2"):
        check(json.dumps(levels[0]) + "\n[]")
