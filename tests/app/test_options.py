"""Options mean the same in an address as in a command, and each front end names them in its own way."""

import json
import re

import pytest

from fekr import Budget, FekrError, InputError, OutOfBudgetError, mines
from fekr.app import App, describe_puzzles, refusal
from fekr.core.language import LANGUAGES, speaking
from fekr.games.puzzles import puzzle_named, puzzle_names
from fekr.games.store import Store
from tests.games.playing import played


@pytest.fixture
def ask():
    app = App(Store())

    def answer(route, budget=None, **fields):
        named = {name.replace("_", "-"): value for name, value in fields.items()}
        return app.answer(route, named, budget or Budget())

    return answer


def text(sentence):
    return "".join(span["text"] for span in sentence)


@pytest.mark.parametrize(
    ("word", "is_on"),
    [
        *((word, True) for word in ("1", "yes", "ON", True)),
        *((word, False) for word in ("0", "no", "false", False)),
    ],
)
def test_a_switch_means_what_it_says(ask, word, is_on):
    assert ask("deal", puzzle="lights", wrap=word)["shown"]["wrap"] is is_on
    assert ask("deal", puzzle="mastermind", repeats=word)["shown"]["repeats"] is is_on
    assert ask("deal", puzzle="mastermind", no_repeats=word)["shown"]["repeats"] is not is_on
    assert ask("deal", puzzle="mines", no_guess=word)["shown"]["no_guess"] is is_on


@pytest.mark.parametrize(
    ("puzzle", "fields", "move"),
    [
        ("lights", {"size": "3x4", "rules": "knight", "states": 3, "presses": 2}, "1"),
        ("lights", {"board": "o../.o.", "on": "o", "target": "..o/..."}, "1"),
        ("mastermind", {"colours": 4, "secret": "1234", "attempts": 3}, "1243"),
        ("mines", {"field": "*../.../..*", "start": "1,3"}, "open 1 1"),
        ("mines", {"size": "4x4", "mines": 7, "first_click": "safe"}, "open 2 2"),
        ("mines", {"preset": "beginner", "difficulty": "hard"}, "open 5 5"),
    ],
)
def test_an_address_deals_what_the_same_flags_deal(ask, fekr, puzzle, fields, move):
    flags = [f"--{name.replace('_', '-')}={value}" for name, value in fields.items()]
    in_terminal = fekr(puzzle, "play", *flags, "--seed", 1, "--json", stdin=move).json_lines[-1]
    game = ask("deal", puzzle=puzzle, seed=1, **fields)
    in_app = ask("act", game=game["id"], version=0, action="move", move=move)["shown"]
    assert in_terminal["move_count"] == 1
    assert json.loads(json.dumps(in_app)).items() <= in_terminal.items()


@pytest.mark.parametrize("puzzle", puzzle_names())
def test_play_has_a_flag_for_each_option(fekr, puzzle):
    flags = set(re.findall(r"^  --([a-z-]+)", fekr(puzzle, "play", "--help").out, re.MULTILINE))
    assert flags >= {option.key for option in puzzle_named(puzzle).options.play}


def test_each_front_end_names_an_option_in_its_own_way(ask, fekr):
    assert "with --mines." in fekr("mines", "play", "--size", "4x4").err
    with pytest.raises(InputError, match="with mines="):
        mines.generate(size="4x4")
    with pytest.raises(InputError) as refused:
        ask("deal", puzzle="mines", size="4x4")
    assert "with “Mines”" in refusal(refused.value)["error"]


@pytest.mark.parametrize(
    ("route", "fields"),
    [
        ("deal", {"puzzle": "mines", "size": "4x4"}),
        ("deal", {"puzzle": "mines", "preset": "expert", "size": "4x4"}),
        ("deal", {"puzzle": "lights", "rules": "merlin", "wrap": "1"}),
        ("deal", {"puzzle": "lights", "size": "؟"}),
        ("deal", {"puzzle": "lights", "board": "12/00"}),
        ("deal", {"puzzle": "mastermind", "attempts": "0"}),
        ("worksheet", {"puzzle": "lights", "count": "؟"}),
    ],
)
@pytest.mark.parametrize("language", ["fa", "ar"])
def test_a_refusal_in_a_page_has_no_english_word(ask, route, fields, language):
    with speaking(language):
        with pytest.raises(FekrError) as refused:
            ask(route, **fields)
        assert not re.search("[A-Za-z]{2}", refusal(refused.value)["error"])


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_field_of_a_form_has_a_label_and_every_preset_deals(ask, language):
    with speaking(language):
        for puzzle in describe_puzzles():
            assert all(field["label"] != field["name"] for form in puzzle["forms"].values() for field in form)
            for preset in puzzle["presets"]:
                assert ask("deal", puzzle=puzzle["name"], **preset["options"])["status"] == "playing"


@pytest.mark.parametrize(
    ("puzzle", "options", "move", "stored", "name"),
    [
        ("lights", {}, "1", "5x5 classic", "5×5 · Classic"),
        (
            "lights",
            {"states": 3, "wrap": True},
            "1",
            "5x5 classic wrap mod 3",
            "5×5 · Classic · Edges joined · 3 states",
        ),
        ("mastermind", {"role": "maker"}, "0,0", "4x6 maker", "Classic · I make the code"),
        (
            "mastermind",
            {"pegs": 3, "repeats": False},
            "123",
            "3x6 no-repeats",
            "3 pegs · 6 colours · No colour twice",
        ),
        ("mines", {}, "flag 1 1", "9x9/10", "Beginner"),
        (
            "mines",
            {"size": "8x8", "mines": 9, "no_guess": True},
            "flag 1 1",
            "8x8/9 no-guess",
            "8×8 · 9 mines · No guessing",
        ),
    ],
)
def test_a_variant_keeps_its_stored_key_and_has_a_name(ask, puzzle, options, move, stored, name):
    Store().save(played(puzzle, [move], seed=1, **options))
    (game,) = ask("overview")["playing"]
    assert (game["variant"], text(game["variant_name"])) == (stored, name)
    with speaking("fa"):
        assert not re.search("[A-Za-z]", text(ask("overview")["playing"][0]["variant_name"]))


def test_the_first_click_of_a_no_guess_game_keeps_to_its_budget(ask):
    game = ask("deal", puzzle="mines", size="16x30", mines=300, no_guess=1, seed=1)
    click = {"game": game["id"], "version": 0, "action": "move", "move": "open 8 15"}
    cancelled = Budget()
    cancelled.cancel()
    with pytest.raises(OutOfBudgetError, match="Stopped"):
        ask("act", cancelled, **click)
    with pytest.raises(OutOfBudgetError, match=r"Try other settings\.$"):
        ask("act", Budget().share(steps=100), **click)
    assert ask("resume", game=game["id"])["move_count"] == 0


def test_a_longer_time_limit_is_advised_only_where_there_is_that_flag(fekr, monkeypatch):
    hopeless = ["--size", "16x30", "--mines", 300, "--no-guess"]
    assert "--time-limit" in fekr("mines", "generate", *hopeless, "--time-limit", 0).err
    monkeypatch.setattr("fekr.mines.puzzle.FIRST_CLICK_STEPS", 100)
    refused = fekr("mines", "play", *hopeless, "--start", "8,15")
    assert (refused.code, refused.err.strip()[-19:]) == (3, "Try other settings.")


@pytest.mark.parametrize("route", ["deal", "worksheet"])
@pytest.mark.parametrize(
    ("puzzle", "field"),
    [
        ("lights", "states"),
        ("lights", "presses"),
        ("mastermind", "pegs"),
        ("mastermind", "colors"),
        ("mines", "mines"),
    ],
)
def test_a_negative_number_is_called_too_small(ask, route, puzzle, field):
    with pytest.raises(InputError, match=r"or more|from \d+ to"):
        ask(route, puzzle=puzzle, size="5x5", **{field: "-1"})
