from random import Random

import pytest

from fekr.core.budget import Budget
from fekr.mines.notation.replays.reading import read_replay
from tools.replays import avf, evf, rawvf, rmv, tape

FIELD = "*..../...../..*../....*"


def read(script, field=FIELD):
    return read_replay(evf(tape(field, script, ending="any"), 4), Budget())


def texts(played):
    return ", ".join(move.text for move in played.moves)


@pytest.mark.parametrize(
    "buttons", ["lc+rc+lr+rr", "lc+rc+rr+lr", "rc+lc+lr+rr", "rc+cc+rr+lr", "mc+mr", "m+m", "l+r+l+r"]
)
def test_every_way_to_chord_is_one_click(buttons):
    played = read(f"open 1 2, flag 1 1, {buttons} 1 2")
    assert (texts(played), played.origin.clicks) == ("open 1 2, flag 1 1, chord 1 2", 3)


@pytest.mark.parametrize(
    ("script", "moves", "clicks"),
    [
        ("open 1 2, open 1 2, flag 1 2, chord 1 2, chord 4 4", "open 1 2", 5),
        ("open 1 2, flag 1 1, open 1 1", "open 1 2, flag 1 1", 3),
        ("lc 1 1, lr 1 2", "open 1 2", 1),
        ("open 1 2, open 5 6, flag 0 0, chord 5 6", "open 1 2", 3),
        ("open 1 2, lc+rc+rr 1 2, lr 1 1", "open 1 2", 2),
        ("open 1 2, rc 1 1, lc+lr+rr 1 2", "open 1 2, flag 1 1, chord 1 2", 3),
        ("open 1 2, lr 1 1", "open 1 2", 1),
        ("open 5 6, flag 1 1, flag 1 1, open 1 2", "flag 1 1, flag 1 1, open 1 2", 1),
    ],
)
def test_clicks_that_are_no_moves(script, moves, clicks):
    played = read(script)
    assert (texts(played), played.origin.clicks) == (moves, clicks)


def test_time_runs_from_the_first_opening():
    assert read("flag 1 1, flag 3 3, open 1 2, open 2 2").moves == [
        ("flag 1 1", 0),
        ("flag 3 3", 0),
        ("open 1 2", 0),
        ("open 2 2", 0.5),
    ]


def test_rmv_lists_early_flags_and_leaves_out_the_first_press():
    played = read_replay(rmv(tape(FIELD, "pf 1 1, open 1 2", ending="playing"), 1), Budget())
    assert (texts(played), played.origin.clicks) == ("flag 1 1, open 1 2", 2)


@pytest.mark.parametrize("write", [avf, rawvf, lambda tape: rmv(tape, 2)])
def test_a_question_mark_is_no_flag_and_takes_a_click_to_remove(write):
    script = "open 1 2, flag 1 1, flag 1 1, flag 1 1, flag 1 3, flag 1 3, open 1 3, open 1 1"
    played = read_replay(write(tape("*..*.", script, question_marks=True, ending="lost")), Budget())
    assert texts(played) == "open 1 2, flag 1 1, flag 1 1, flag 1 3, flag 1 3, open 1 3, open 1 1"


def test_shift_chords_and_question_marks_can_be_turned_on():
    script = "open 1 2, mt 1 1, flag 1 1, flag 1 1, flag 1 1, flag 1 1, sc+lr 1 2"
    played = read_replay(rawvf(tape("*..", script)), Budget())
    assert texts(played) == "open 1 2, flag 1 1, flag 1 1, flag 1 1, chord 1 2"


@pytest.mark.parametrize(
    ("field", "script", "moves", "seconds"),
    [
        ("...*.", "flag 1 3, open 1 1, flag 1 3, open 1 3, open 1 5", "flag 1 3, open 1 1, open 1 5", 1.5),
        ("..*./....", "flag 2 2, open 1 1, chord 1 2", "flag 2 2, open 1 1, open 2 3, open 1 3", 0.5),
        ("...*", "flag 1 3, open 1 1, flag 1 3, open 1 3", "flag 1 3, open 1 1", 0),
        ("...*.", "open 1 5, flag 1 3, open 1 1, flag 1 3, open 1 3", "open 1 5, flag 1 3, open 1 1", 2),
        ("...*.", "open 1 5, flag 1 3, open 1 1, open 1 4", "open 1 5, flag 1 3, open 1 4", 1.5),
        ("...*.", "open 1 5, flag 1 3, open 1 1", "open 1 5, flag 1 3", 0.5),
    ],
    ids=["removed later", "counted by a chord", "one opening", "won later", "lost later", "never won"],
)
def test_a_wrong_flag_that_a_flood_reaches(field, script, moves, seconds):
    played = read(script, field)
    assert (texts(played), played.moves[-1].seconds) == (moves, seconds)


def fumbling(random):
    """Buttons pressed and released in any order, on safe cells and off the board, with flags on mines."""
    rows = ["".join(random.choices(".*", [4, 1], k=9)) for _ in range(7)]
    cells = [(row + 1, column + 1, at) for row, text in enumerate(rows) for column, at in enumerate(text)]
    safe = [f"{row} {column}" for row, column, at in cells if at == "."]
    mined = [f"{row} {column}" for row, column, at in cells if at == "*"]
    steps, opened = [f"open {safe[0]}"], [safe[0], "8 10"]
    for _ in range(25):
        opened.append(random.choice(safe))
        steps += [f"open {opened[-1]}", f"flag {random.choice(mined)}", f"middle {random.choice(opened[2:])}"]
        buttons = random.sample("llllrrrr", 8)
        for index, button in enumerate(buttons):
            steps.append(f"{button}{'cr'[buttons[:index].count(button) % 2]} {random.choice(opened)}")
    return tape("/".join(rows), ",".join(steps), ending="any")


def test_ms_toollib_counts_the_same_clicks(toollib, summary):
    tapes = [fumbling(Random(seed)) for seed in range(60)]
    # With no time between the clicks, those that follow a win are not taken for damage.
    files = [
        evf(each._replace(events=[at._replace(milliseconds=0) for at in each.events]), 4) for each in tapes
    ]
    for data, theirs in zip(files, toollib("evf", files), strict=True):
        ours = read_replay(data, Budget())
        assert (summary(ours), ours.origin.clicks) == (theirs.game, theirs.clicks)
