"""The forms that a picture comes in, and the commands that take one."""

import struct
import zlib
from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from fekr import InputError, LimitError, lights, mines
from tools.screenshots import as_position, in_window, lights_board, lights_grid, mines_game, mines_grid, saved

POSITION, BOARD = as_position(mines_game(2)), lights_board(1)
FIELD_PICTURE, BOX = in_window(mines_grid(mines_game(2), 1, 32), 1)
BOARD_PICTURE = in_window(lights_grid(BOARD, 1), 1)[0]
KINDS = ["PNG", "JPEG", "WEBP", "GIF", "BMP"]


def on_its_side(picture):
    (exif := Image.Exif())[0x0112] = 6
    return saved(picture.rotate(90, expand=True), "JPEG", exif=exif, quality=90)


def with_a_clear_margin(picture):
    return saved(picture.convert("RGBA").crop((-30, -30, picture.width + 30, picture.height + 30)))


FORMS = {
    **{kind: lambda picture, kind=kind: saved(picture, kind) for kind in [*KINDS, "PPM"]},
    "an image": lambda picture: picture,
    "an array": np.asarray,
    "fractions": lambda picture: np.asarray(picture.convert("RGBA")) / 255,
    "a grey array": lambda picture: np.asarray(picture.convert("L")),
    "CMYK": lambda picture: saved(picture.convert("CMYK"), "JPEG", quality=90),
    "16 bits of grey": lambda picture: saved(
        Image.fromarray(np.asarray(picture.convert("L"), np.uint16) * 257)
    ),
    "on its side": on_its_side,
    "with a clear margin": with_a_clear_margin,
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_reading(form):
    assert mines.read(FORMS[form](FIELD_PICTURE)).rows == POSITION
    assert lights.read(FORMS[form](BOARD_PICTURE)).rows == BOARD


@pytest.fixture
def field(tmp_path):
    FIELD_PICTURE.save(path := tmp_path / "field.png")
    return path


@pytest.fixture
def board(tmp_path):
    (path := tmp_path / "board.txt").write_bytes(saved(BOARD_PICTURE, "JPEG"))  # The name says nothing.
    return path


def test_a_path_is_solved_as_its_text_is_and_the_assumption_is_a_warning(field, board):
    with pytest.warns(UserWarning, match="10 mines, so that was assumed"):
        assert mines.solve(field) == mines.solve(POSITION, mines=10)
    assert lights.solve(board, target=board).to_json()["presses"] == []


@pytest.mark.parametrize("command", ["solve", "hint", "explain"])
def test_a_command_prints_what_it_read_and_then_the_answer(fekr, field, command):
    seen, typed = fekr("mines", command, field), fekr("mines", command, "/".join(POSITION), "--mines", 10)
    assert (seen.code, seen.out) == (typed.code, typed.out)
    assert "\n".join(POSITION) in seen.err


@pytest.mark.parametrize("command", [["solve"], ["explain"], ["play", "--no-save", "--board"]])
def test_lights_out_takes_a_picture_wherever_it_takes_a_board(fekr, board, command):
    seen, typed = fekr("lights", *command, board), fekr("lights", *command, "/".join(BOARD))
    assert (seen.code, seen.out) == (typed.code, typed.out)
    assert "\n".join(BOARD) in seen.err


def test_read_gives_the_clean_form_once(fekr, field):
    result = fekr("mines", "read", "-", stdin=field.read_bytes())
    assert result.out.split("\n")[:-1] == ["mines: 10", *POSITION]
    assert POSITION[0] not in result.err
    told = fekr("mines", "read", field, "--json", "--box", ",".join(map(str, BOX)), "--size", "9x9").json
    assert (told["rows"], told["sure"], told["doubtful"]) == (POSITION, True, [])


def test_a_field_that_starts_as_a_tiff_does_is_still_a_field():
    data = bytes([77, 77, 0, 42, *(byte for place in range(42) for byte in (place, 3))])
    assert mines.read_field(data).mines == 42


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("share", [0.05, 0.6])
def test_a_cut_file_is_refused(fekr, kind, share):
    data = saved(FIELD_PICTURE, kind)
    result = fekr("mines", "solve", "-", stdin=data[: int(len(data) * share)])
    assert (result.code, result.out) == (2, "")
    assert "cut short" in result.err


@pytest.mark.parametrize("side", [7100, 60_000])
def test_too_many_pixels_are_refused_from_the_header_alone(side):
    header = b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0)
    small = saved(Image.new("RGB", (8, 8)))
    with pytest.raises(LimitError, match="50,000,000"):
        lights.read(small[:12] + header + struct.pack(">I", zlib.crc32(header)) + small[33:])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["mines", "read", "PICTURE", "--box", "1,2,3"], "--box is a left, a top"),
        (["mines", "read", "PICTURE", "--box", "90,2,30,40"], "--box is a left, a top"),
        (["mines", "read", "PICTURE", "--box", "0,0,nan,inf"], "--box is a left, a top"),
        (["mines", "read", "PICTURE", "--box", "0,0,5000,90"], "reaches outside the picture"),
        (["mines", "read", "PICTURE", "--size", "7x7"], "say where with --box and --size"),
        (["mines", "read", "PICTURE", "--box", "0,0,90,90", "--size", "200x200"], "cells along a side"),
        (["mines", "read", "1?/??", "--size", "2x2"], "--size applies only to a picture"),
        (["lights", "read", "10/01", "--box", "0,0,9,9"], "--box applies only to a picture"),
        (["lights", "read", "10/01", "--invert"], "--invert applies only to a picture"),
        (["lights", "play", "--invert"], "--invert applies only to a picture"),
        (["mines", "number", "PICTURE"], "This is a picture, and text is needed"),
        (["games", "import", "PICTURE"], "This is a picture, and text is needed"),
    ],
)
def test_bad_requests_name_their_cause(fekr, field, arguments, cause):
    result = fekr(*(field if each == "PICTURE" else each for each in arguments))
    assert result.code == 2
    assert cause in result.err


@pytest.mark.parametrize(
    ("picture", "cause"),
    [
        (b"\0\0\0\x18ftypheic" + bytes(40), "Save it as PNG or JPEG"),
        (b"P6 40 40 255\n" + bytes(40), "cut short"),
        (Image.open(BytesIO(saved(FIELD_PICTURE)[:900])), "cut short"),
        (np.zeros((20, 30_000, 3), np.uint8), "pixels along a side"),
        (np.array([[0, 1], [1, 1]]), "-1 for a hidden cell"),
        (np.zeros((20, 20, 7)), "1, 3 or 4 numbers"),
    ],
)
def test_what_is_no_readable_picture_says_why(picture, cause):
    with pytest.raises(InputError, match=cause):
        mines.read(picture)
