from base64 import b64encode

from fekr.app import limits
from tools.screenshots import (
    as_position,
    desktop,
    in_window,
    lights_board,
    lights_grid,
    mines_game,
    mines_grid,
    saved,
)

POSITION, BOARD = as_position(mines_game(2)), lights_board(1, (3, 3))
FIELD_PICTURE, BOX = in_window(mines_grid(mines_game(2), 1, 32), 1, desktop(1, (900, 700)))


def file(picture, kind="PNG"):
    return b64encode(saved(picture, kind)).decode()


def test_a_picture_may_be_larger_than_a_text(ask):
    assert len(saved(FIELD_PICTURE, "BMP")) > limits.MAX_FILE_BYTES
    loaded = ask("mines/load", file=file(FIELD_PICTURE, "BMP"), size="5x5", mines=3)
    assert (loaded["position"], loaded["mines"]) == (POSITION, 10)
    assert max(abs(found - drawn) for found, drawn in zip(loaded["picture"]["box"], BOX, strict=True)) < 3
    text = b64encode(b"1?" + b" " * limits.MAX_FILE_BYTES).decode()
    assert "bytes in a text" in ask("mines/load", 413, file=text)["error"]


def test_cells_that_look_alike_were_read_alike(ask):
    loaded = ask("mines/load", file=file(FIELD_PICTURE))
    looks = loaded["picture"]["looks"]
    assert len(set(zip(looks, "".join(POSITION), strict=True))) == len(set(looks)) < 12


def test_a_board_keeps_the_editors_rules(ask):
    loaded = ask("lights/load", file=file(lights_grid(BOARD, 1)), rules="merlin")
    assert (loaded["board"], loaded["rules"]) == (BOARD, "merlin")


def test_a_picture_finds_its_puzzle(ask):
    assert ask("recognise", file=file(FIELD_PICTURE))["puzzle"] == "mines"
    assert ask("recognise", file=file(lights_grid(lights_board(1, (9, 9)), 1)))["puzzle"] == "lights"
    assert ask("recognise", 422, file=file(desktop(1, (600, 400))))["kind"] == "no-board"
    assert "not a picture" in ask("recognise", 400, file=b64encode(b"10/01").decode())["error"]
