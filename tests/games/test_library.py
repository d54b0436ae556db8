"""Games and reviews from Python are those of the command."""

import copy
import pickle
import subprocess
import sys
from xml.etree import ElementTree

import numpy as np
import pytest

from fekr import IllegalMoveError, InputError, OutOfBudgetError, games, lights, mastermind
from fekr.core.language import speaking
from fekr.games.elsewhere import as_evf
from fekr.games.record import read_record

CASES = [
    ("lights", {"seed": 4}),
    ("lights", {"graph": "7-3, 3-A, A-1, 1-7, 1-2", "seed": 1}),
    ("mastermind", {"pegs": 3, "colours": 4, "seed": 2}),
    ("mastermind", {"pegs": 3, "colors": 4, "role": "maker"}),
    ("mines", {"size": "5x6", "mines": 6, "seed": 5}),
]
cases = pytest.mark.parametrize(("name", "options"), CASES)


def played(name, options, moves=3):
    game = games.new(name, **options)
    while len(game.moves) < moves and game.status == "playing":
        game.play(game.legal_moves[len(game.moves) % len(game.legal_moves)])
    return game


@cases
def test_a_game_and_its_review_are_those_of_the_command(fekr, home, name, options):
    game = played(name, options)
    review = games.review(game).to_json()
    assert not home.exists()
    flags = [word for key, value in options.items() for word in (f"--{key}", value)]
    line = fekr(name, "play", *flags, "--json", "--no-save", stdin="\n".join(game.moves)).json_lines[-1]
    assert (
        line == {"id": None, "puzzle": name, "status": game.status, "move_count": len(game.moves)} | game.view
    )
    assert review == fekr("review", "-", "--json", stdin=game.record).json


@cases
def test_every_legal_move_can_be_played_and_undone(name, options):
    game = played(name, options, moves=1)
    before = game.view
    for move in game.legal_moves:
        game.play(move)
        assert game.moves[-1] == move
        game.undo()
        assert (game.view, game.status) == (before, "playing")


@pytest.mark.parametrize(("name", "options"), [CASES[0], CASES[2], ("mines", {"no_guess": True, "seed": 1})])
def test_hints_win_the_game(name, options):
    game = games.new(name, **options)
    while game.status == "playing":
        hint = game.hint()
        assert str(hint) and hint.to_json()["format"].startswith(name)
        game.play(hint.move)
    assert (game.status, game.legal_moves, games.review(game).accuracy) == ("won", [], 100)
    with pytest.raises(IllegalMoveError, match="over"):
        game.hint()


@pytest.mark.parametrize(
    ("name", "options", "move", "written"),
    [
        ("lights", {}, 7, "7"),
        ("lights", {}, np.int64(7), "7"),
        ("lights", {}, (1, 0), "6"),
        ("mines", {}, np.array([0, 2]), "open 1 3"),
        ("mines", {}, ("flag", 0, 2), "flag 1 3"),
        ("mastermind", {}, 1122, "1122"),
        ("mastermind", {}, (1, 1, 2, 2), "1122"),
        ("mastermind", {"symbols": "RGBY", "pegs": 2}, ["red", "blue"], "RB"),
        ("mastermind", {"role": "maker"}, mastermind.score("1345", "1123"), "1123=1,1"),
    ],
)
def test_a_move_may_be_a_python_value(name, options, move, written):
    game = games.new(name, seed=1, **options)
    game.play(move)
    assert game.moves == [written]


def test_a_solution_can_be_played_as_it_is():
    game = games.new("lights", seed=3)
    for press in lights.solve(game.view["board"]).presses:
        game.play(press)
    assert game.status == "won"


@pytest.mark.parametrize(
    "move", [None, 1.0, True, 0, 26, 10**5000, (-1, 0), (0, 5), (0.5, 1), (), "undo"], ids=type
)
def test_a_bad_move_changes_nothing(move):
    game = games.new("lights", seed=1)
    with pytest.raises((InputError, IllegalMoveError)):
        game.play(move)
    assert game.record.endswith("moves:\n")


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (lambda: games.new("chess"), "no puzzle 'chess'"),
        (lambda: games.new("mines", board="1"), "no option named 'board'. Choose preset, size"),
        (lambda: games.new("lights", board="1", seed="x"), "seed= must be a whole number"),
        (lambda: games.review("1122=4,0", peg=4), "no option named 'peg'"),
        (lambda: games.review("game.txt"), "not a game record"),
        (lambda: games.review(7), "not int"),
    ],
)
def test_bad_input_is_named(call, said):
    with pytest.raises(InputError, match=said):
        call()


def test_a_deal_keeps_to_its_time_limit(monkeypatch):
    monkeypatch.setattr("fekr.core.budget.GRACE_SECONDS", 0)
    with pytest.raises(OutOfBudgetError):
        games.new("mines", preset="expert", no_guess=True, start="1,1", time_limit=0)


@pytest.mark.parametrize(
    ("name", "one", "other", "move"),
    [
        ("mastermind", {"secret": "1345"}, {"secret": "1563"}, "1122"),
        ("mines", {"field": ".*../...*"}, {"field": "..*./*..."}, "1,1"),
    ],
)
def test_two_secrets_that_give_the_same_clues_look_the_same(name, one, other, move):
    def seen(options):
        game = games.new(name, **options)
        game.play(move)
        review = games.review(game)
        shown = [(repr(each), each._repr_html_()) for each in (game, review, game.hint())]
        return game.view, game.legal_moves, shown

    assert seen(one) == seen(other)


def test_a_review_takes_text_bytes_a_path_a_replay_and_clues(fekr, tmp_path):
    game, path = played(*CASES[-1]), tmp_path / "game"
    for content in (game.record.encode("utf-16"), as_evf(read_record(game.record))):
        path.write_bytes(content)
        assert (
            games.review(content).to_json()
            == games.review(path).to_json()
            == fekr("review", path, "--json").json
        )
    assert games.review(game.record).to_json() == games.review(game).to_json()
    clues = games.review("112=1,0\n133=3,0", pegs=3, colors=3).to_json()
    assert (
        clues["moves"]
        == fekr("review", "112=1,0", "133=3,0", "--pegs", 3, "--colors", 3, "--json").json["moves"]
    )


@cases
def test_reviews_views_and_copies_are_apart_from_the_game(name, options):
    game = played(name, options, moves=1)
    review, view, twins = (
        games.review(game),
        game.view,
        [copy.deepcopy(game), pickle.loads(pickle.dumps(game))],
    )
    told = review.to_json()
    for part in game.view.values():
        if isinstance(part, dict | list):
            part.clear()
    game.play(game.legal_moves[0])
    assert review.to_json() == told
    assert [twin.view for twin in twins] == [view, view]


def test_cards_are_short_translated_and_keep_names_as_text():
    game = played("lights", {"graph": {"<b>&": ["B"], "B": ["C"], "C": ["D"]}, "board": "1001"}, moves=1)
    for value in (game, games.review(game), game.hint()):
        card = ElementTree.fromstring(value._repr_html_())
        assert len(repr(value)) < 120
        assert not card.findall(".//b")
    assert "&lt;b&gt;&amp;" in game._repr_html_()
    with speaking("fa"):
        assert 'dir="rtl"' in games.review(game)._repr_html_()


def test_the_package_loads_nothing_until_it_is_used():
    script = "import sys, fekr.games; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout.split()
    assert [name for name in loaded if name.startswith(("fekr.games", "numpy"))] == ["fekr.games"]


def test_the_list_of_games_names_each_variant(fekr):
    fekr("mines", "play", "--json", stdin="1 1")
    assert "Minesweeper · Beginner" in fekr("games", "list").out
