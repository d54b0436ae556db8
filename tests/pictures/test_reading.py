"""Pictures are drawn from known boards, in looks that each seed makes up."""

from collections import Counter
from random import Random

import numpy as np
import pytest
from PIL import Image, ImageDraw

from fekr import InputError, lights, mines
from fekr.mines.cells import number_rows
from tools.screenshots import (
    as_position,
    desktop,
    in_window,
    lights_board,
    lights_grid,
    mines_game,
    mines_grid,
    photographed,
    saved,
    scaled,
)

SPOILINGS = {
    "cropped": lambda grid, seed: grid,
    "in a window": lambda grid, seed: in_window(grid, seed)[0],
    "scaled": lambda grid, seed: scaled(in_window(grid, seed)[0], Random(seed).uniform(0.85, 1.7)),
    "compressed": lambda grid, seed: saved(in_window(grid, seed)[0], "JPEG", quality=50 + seed % 40),
    "on a desktop": lambda grid, seed: in_window(grid, seed, desktop(seed, (1366, 900)))[0],
    "photographed": lambda grid, seed: photographed(in_window(grid, seed)[0], seed),
}


def outcome(read, picture, rows):
    try:
        reading = read(picture)
    except InputError:
        return "refused"
    return "right" if reading.rows == rows else "wrong and sure" if reading.sure else "wrong"


def spoilt(spoiling, count):
    first = 1000 * (1 + list(SPOILINGS).index(spoiling))
    return [(seed, SPOILINGS[spoiling]) for seed in range(first, first + count)]


@pytest.mark.slow
@pytest.mark.parametrize("spoiling", SPOILINGS)
def test_most_positions_are_read_and_none_is_wrong_in_silence(spoiling):
    outcomes = Counter()
    for seed, spoil in spoilt(spoiling, 12):
        size, count, side = [((9, 9), 12, None), ((12, 8), 24, 40), ((16, 30), 99, 24)][seed % 3]
        rows = mines_game(seed, size, count, lost=seed % 4 == 0)
        outcomes[outcome(mines.read, spoil(mines_grid(rows, seed, side), seed), as_position(rows))] += 1
    assert outcomes["wrong and sure"] == 0
    assert outcomes["right"] >= (8 if spoiling in ("on a desktop", "photographed") else 10), outcomes


@pytest.mark.slow
@pytest.mark.parametrize("spoiling", SPOILINGS)
def test_most_boards_are_read_and_none_is_wrong_in_silence(spoiling):
    outcomes = Counter()
    for seed, spoil in spoilt(spoiling, 12):
        rows = lights_board(seed, [(5, 5), (3, 3), (7, 7), (4, 6)][seed % 4])
        outcomes[outcome(lights.read, spoil(lights_grid(rows, seed), seed), rows)] += 1
    assert outcomes["wrong and sure"] == 0
    assert outcomes["right"] >= (8 if spoiling in ("on a desktop", "photographed") else 10), outcomes


def test_every_digit_is_read():
    field = "***.***.**/*.*.*.*.*./***.**..**/........../***.*.*.../*.*......./*........./.........."
    rows = [row.replace("*", "F") for row in number_rows(field.split("/"))]
    assert set("".join(rows)) == set("012345678F")
    assert mines.read(mines_grid(rows, 1, 32)).rows == rows


def test_the_mines_of_a_lost_game_are_named_and_left_hidden():
    rows = mines_game(2, lost=True)
    reading = mines.read(mines_grid(rows, 1, 32))
    shown = [(r, c) for r, row in enumerate(rows) for c, symbol in enumerate(row) if symbol == "*"]
    assert reading.rows == as_position(rows)
    assert [list(note.cells) for note in reading.notes if "game is over" in str(note)] == [shown]


def test_a_few_mines_in_a_game_that_goes_on_are_doubtful_flags():
    rows = ["000000000"] * 3 + ["111000111", "1*10001*1", "111000111", "000000000", "111000111", "1?10001?1"]
    reading = mines.read(mines_grid(rows, 1, 32))
    assert (reading.rows, reading.sure) == ([row.replace("*", "F") for row in rows], False)


def test_zeros_that_opened_nothing_around_them_are_told_from_hidden_cells():
    rows = [
        "00?????1?",
        "0?0?11???",
        "???01F1??",
        "?0??111?0",
        "????0????",
        "11???0???",
        "?1??????1",
        "11?0???1?",
    ]
    assert mines.read(mines_grid(rows, 1, 32)).rows == rows


def test_a_wide_opening_that_touches_a_hidden_cell_is_still_open():
    rows = ["000000000"] * 4 + ["111000111", "1?10001??", "1110001??", "0000000??", "000000000"]
    assert mines.read(mines_grid(rows, 1, 32)).rows == rows


def test_the_usual_count_of_mines_is_assumed_only_where_it_fits():
    usual, crowded, unusual = mines_game(2), mines_game(3, mines=30), mines_game(2, (7, 11))
    reading = mines.read(mines_grid(usual, 1, 32))
    assert (reading.mines, reading.sure) == (10, True)
    assert any("10 mines, so that was assumed" in str(note) for note in reading.notes)
    assert mines.read(mines_grid(crowded, 1, 32)).mines is None
    assert mines.read(mines_grid(unusual, 1, 32)).mines is None
    given = mines.read(mines_grid(usual, 1, 32), mines=12)
    assert given.mines == 12
    assert not any("assumed" in str(note) or "says" in str(note) for note in given.notes)


def test_clues_that_cannot_be_are_read_as_drawn_and_doubted():
    rows = ["000000000"] * 3 + ["111000000", "1F1000000", "111000000", "000000111", "0000001F1", "000000131"]
    reading = mines.read(mines_grid(rows, 1, 32))
    assert not reading.sure
    assert (8, 7) in reading.doubtful


def test_a_covered_cell_is_in_doubt():
    rows = lights_board(1)
    picture = lights_grid(rows, 1, 60)
    ImageDraw.Draw(picture).rectangle((125, 65, 175, 115), (120, 60, 200))
    reading = lights.read(picture)
    assert (reading.sure, reading.doubtful) == (False, [(1, 2)])


def test_a_row_of_buttons_is_left_out_of_the_board():
    rows = lights_board(1)
    picture = lights_grid([*rows, "22222"], 1, 60)
    reading = lights.read(picture)
    assert (reading.rows, reading.sure) == (rows, False)


def test_noise_is_refused_even_in_a_box():
    noise = np.random.default_rng(0).integers(0, 256, (400, 400, 3), np.uint8)
    with pytest.raises(InputError, match="board was found"):
        mines.read(noise, box=(0, 0, 400, 400), size="30x30")


def test_a_logo_made_of_squares_is_not_taken_for_the_board():
    rows, picture = lights_board(1), Image.new("RGB", (900, 700), "white")
    picture.paste(lights_grid(lights_board(2, (7, 41)), 1, 20), (20, 20))
    picture.paste(lights_grid(rows, 1, 80), (250, 250))
    assert lights.read(picture).rows == rows


def test_green_on_white_may_be_lit_either_way():
    picture = Image.new("RGB", (320, 320), "grey")
    for row, column in np.ndindex(5, 5):
        box = (12 + 60 * column, 12 + 60 * row, 66 + 60 * column, 66 + 60 * row)
        ImageDraw.Draw(picture).rectangle(box, "green" if lights_board(1)[row][column] == "1" else "#e8e8e8")
    assert not lights.read(picture).sure


def test_a_board_that_is_all_lit_keeps_its_size():
    picture = Image.new("RGB", (410, 450), "#111")
    for row, column in np.ndindex(5, 5):
        box = (33 + 70 * column, 73 + 70 * row, 97 + 70 * column, 137 + 70 * row)
        ImageDraw.Draw(picture).rounded_rectangle(box, 8, "#ffd840")
    assert lights.read(picture).rows == ["11111"] * 5


def test_lit_and_dark_can_be_swapped():
    rows = lights_board(1)
    swapped = [row.translate(str.maketrans("01", "10")) for row in rows]
    assert lights.read(lights_grid(rows, 1), invert=True).rows == swapped


def test_three_states_are_three_looks_whose_order_is_in_doubt():
    rows = lights_board(1, states=3)
    reading = lights.read(lights_grid(rows, 1), states=3)
    assert len(set(zip("".join(rows), "".join(reading.rows), strict=True))) == 3
    assert set("".join(reading.rows)) == set("012")
    assert not reading.sure


@pytest.mark.parametrize("slip", [(0, 0, 0, 0), (7, -6, 5, 8), (-8, 8, -7, -5)])
def test_a_box_chooses_one_of_two_boards_and_is_snapped_to_its_lines(slip):
    one, other = mines_game(2), mines_game(5)
    picture = Image.new("RGB", (720, 360), "white")
    picture.paste(mines_grid(one, 1, 32), (30, 30))
    picture.paste(mines_grid(other, 1, 32), (400, 40))
    box = np.add((400, 40, 688, 328), slip).tolist()
    assert mines.read(picture, box=box, size="9x9").rows == as_position(other)
    assert mines.read(picture, box="10, 10, 340, 340").rows == as_position(one)


@pytest.mark.parametrize("read", [mines.read, lights.read])
@pytest.mark.parametrize(
    "picture",
    [
        lambda: desktop(1, (900, 600)),
        lambda: Image.new("RGB", (400, 300), "teal"),
        lambda: np.random.default_rng(0).integers(0, 256, (300, 400, 3), np.uint8),
        lambda: Image.new("RGB", (1, 1)),
        lambda: Image.new("RGB", (3000, 2)),
    ],
    ids=["windows", "blank", "noise", "a dot", "a strip"],
)
def test_a_picture_of_no_board_is_refused(read, picture):
    with pytest.raises(InputError, match="board was found in this picture"):
        read(picture())


@pytest.mark.filterwarnings("error::RuntimeWarning")
@pytest.mark.parametrize("read", [mines.read, lights.read])
def test_any_part_of_a_picture_with_any_box_is_read_or_refused(read):
    random, whole = Random(0), in_window(mines_grid(mines_game(2), 1, 16), 1)[0]
    for _ in range(60):
        (left, right), (top, bottom) = (sorted(random.sample(range(side), 2)) for side in whole.size)
        size = (random.randint(1, 12), random.randint(1, 12))
        assert len(read(whole, box=(left, top, right, bottom), size=size).rows) == size[0]
        assert outcome(read, whole.crop((left, top, right, bottom)), None) != "right"
