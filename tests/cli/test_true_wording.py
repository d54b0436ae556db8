"""Help, notes and refusals say only what is true of the command that shows them."""

import pytest

from fekr import InputError, lights, mastermind


@pytest.mark.parametrize("command", ["worksheet mines", "check", "lights generate", "mines generate"])
def test_only_a_search_promises_its_best_answer_so_far(fekr, command):
    assert "best answer" not in " ".join(fekr(*command.split(), "--help").out.split())


def test_a_worksheets_size_needs_no_mines(fekr):
    assert "needs --mines" not in " ".join(fekr("worksheet", "mines", "--help").out.split())
    assert "<svg" in fekr("worksheet", "mines", "--size", "4x4", "--count", 1, "--output", "-").out


@pytest.mark.parametrize(
    ("table", "clue"),
    [("guess,correct,exact\n1122,2,1", "1122=1,1"), ("word,marks\ncrane,G.Y..", "crane=G.Y..")],
)
def test_a_header_that_is_understood_is_no_title(table, clue):
    reading = mastermind.read(f"My game\n{table}")
    assert reading.clues == [clue]
    assert [str(note).partition(":")[0] for note in reading.notes if str(note).startswith("Line")] == [
        "Line 1 was taken for a title",
        "Line 2 was read as the header of a table",
    ]


@pytest.mark.parametrize("clue", ["682: two digits are right", "682: دو رقم درست است"])
def test_a_reply_in_words_is_asked_for_its_places(clue):
    with pytest.raises(InputError, match="whether the right ones are in their places"):
        mastermind.read(clue)


def test_two_symbols_are_not_all():
    with pytest.raises(InputError, match=r"'o' and '\.' would each mean off"):
        lights.read("o./.o")


@pytest.mark.parametrize(
    ("puzzle", "goal", "rule"),
    [("mines", "Open every cell", "A number counts"), ("mastermind", "to break the code", "A guess earns")],
)
def test_a_drill_has_the_rules_of_a_game_without_its_goal(fekr, puzzle, goal, rule):
    game, drill = fekr(puzzle, "play", stdin="quit").out, fekr("train", puzzle, stdin="quit").out
    assert goal in game and rule in game
    assert goal not in drill and rule in drill
