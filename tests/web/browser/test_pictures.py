"""A screenshot's way through the app."""

import pytest
from PIL import Image
from playwright.sync_api import expect

from fekr import lights, mines
from tests.web.browser.parts import (
    PHONE,
    button,
    expect_query,
    forgive_failed_requests,
    only_on_server,
    only_on_site,
    send,
)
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
)

pytestmark = pytest.mark.slow

POSITION, BOARD = as_position(mines_game(2)), lights_board(1)
WRITTEN = "/".join(POSITION).replace("?", "H")
FIELD_PICTURE = in_window(mines_grid(mines_game(2), 1, 32), 1)[0]
BOARD_PICTURE = in_window(lights_grid(BOARD, 1), 1)[0]


def read_cell(page, row, column):
    return page.get_by_role("grid", name="What was read").locator(f'[data-cell="{row},{column}"]')


def opened(page, puzzle):
    page.goto(f"{puzzle}/analyse")
    expect(page.locator(".verdict-line h2")).to_be_visible()


def test_a_picture_on_the_first_page_finds_its_puzzle_and_gets_its_answer(page):
    page.goto("./")
    expect(button(page, "Open a screenshot")).to_be_visible()
    send(page, "paste", saved(in_window(FIELD_PICTURE, 1, desktop(1))[0], "BMP"))
    expect_query(page, position=WRITTEN, mines="10")
    safe = len(mines.solve(POSITION, mines=10).safe_cells)
    expect(page.locator(".board.pictured .cell.safe")).to_have_count(safe)
    expect(page.locator(".board.mines canvas")).to_be_visible()
    expect(page.get_by_text("so that was assumed")).to_be_visible()

    page.go_back()
    with page.expect_file_chooser() as chooser:
        button(page, "Open a screenshot").click()
    chooser.value.set_files(
        {"name": "a.webp", "mimeType": "image/webp", "buffer": saved(BOARD_PICTURE, "WEBP")}
    )
    expect_query(page, board="/".join(BOARD))
    button(page, "Swap lit and dark").click()
    expect_query(page, board="/".join(BOARD).translate(str.maketrans("01", "10")))
    expect(page.locator(".board.lights .as-pictured")).to_have_count(25)


@only_on_site
def test_the_picture_never_leaves_the_device(page, app):
    opened(page, "mines")
    page.context.set_offline(True)
    sent = []
    page.on("request", lambda request: request.url.startswith("http") and sent.append(request.url))
    send(page, "drop", saved(photographed(FIELD_PICTURE, 1), "JPEG"))
    expect_query(page, position=WRITTEN)
    expect(page.get_by_text("not sure")).to_be_visible()
    assert [url for url in sent if not url.endswith("/icon.svg")] == []  # A browser may fetch that again.


@only_on_server
def test_a_tap_corrects_a_cell_and_those_like_it_on_a_phone(new_page, axe):
    opened(page := new_page(**PHONE), "mines")
    send(page, "drop", saved(FIELD_PICTURE))
    button(page, "Reading").tap()
    row, column = divmod(WRITTEN.index("2"), 10)
    read_cell(page, row + 1, column + 1).tap()
    page.evaluate(axe)
    assert page.evaluate("axe.run().then(({ violations }) => violations.map(({ id }) => id))") == []
    button(page, "3").tap()
    expect_query(page, position=WRITTEN.replace("2", "3"))
    button(page, "Undo").tap()
    page.get_by_label("look alike").uncheck()
    read_cell(page, row + 1, column + 1).tap()
    button(page, "Flag").tap()
    expect_query(page, position=WRITTEN.replace("2", "F", 1))


@only_on_server
def test_a_picture_on_the_wrong_page_finds_its_own(page, errors):
    opened(page, "mines")
    send(page, "paste", saved(BOARD_PICTURE))
    expect(page.locator(".verdict-line h2")).to_be_hidden()
    button(page, "Read it as Lights Out").click()
    button(page, "Reading").click()
    read_cell(page, 1, 1).click()
    expect_query(page, board="/".join(BOARD).replace("0", "1", 1))
    forgive_failed_requests(errors)

    page.goto("mastermind/play")
    expect(button(page, "Hint")).to_be_visible()
    send(page, "paste", saved(FIELD_PICTURE))
    expect_query(page, position=WRITTEN)


@only_on_server
def test_the_box_is_dragged_and_keeps_the_size_of_a_cell(page):
    opened(page, "mines")
    send(page, "drop", saved(FIELD_PICTURE))
    button(page, "Box").click()
    outline = page.locator(".outline").bounding_box()
    button(page, "Bottom right corner").hover()
    page.mouse.down()
    page.mouse.move(outline["x"] + outline["width"] * 0.79, outline["y"] + outline["height"] * 0.66, steps=5)
    page.mouse.up()
    expect(page.get_by_label("Rows x columns")).to_have_value("6x7")
    button(page, "Read this box").click()
    expect_query(page, position="/".join(row[:7] for row in WRITTEN.split("/")[:6]))


@only_on_server
def test_the_picture_goes_with_the_position_that_came_from_it(page):
    opened(page, "lights")
    send(page, "drop", saved(BOARD_PICTURE))
    picture = page.locator(".board.lights canvas")
    expect(picture).to_be_visible()
    page.get_by_label("Join opposite edges").check()
    expect_query(page, wrap="1")
    expect(picture).to_be_visible()
    send(page, "paste", "\n".join(lights_board(2)))
    expect(picture).to_be_hidden()
    button(page, "Undo").click()
    button(page, "Put the picture away").click()
    expect(picture).to_be_hidden()
    expect_query(page, board="/".join(BOARD))


@only_on_server
def test_bad_pictures_are_refused_and_a_grid_can_be_placed_by_hand(page, errors):
    page.goto("./")
    expect(button(page, "Open a screenshot")).to_be_visible()
    for kind in ("PNG", "JPEG", "GIF", "WEBP", "BMP"):
        data = saved(FIELD_PICTURE, kind)
        send(page, "drop", data[: len(data) * 2 // 3])
        expect(page.get_by_text("cut short")).to_be_visible()
        send(page, "paste", "some words")
        expect(page.get_by_text("This is not a picture")).to_be_visible()
    send(page, "drop", saved(Image.new("1", (7100, 7100))))
    expect(page.get_by_text("more than 50,000,000 pixels")).to_be_visible()
    send(page, "drop", saved(Image.new("RGB", (300, 300), "yellow")))
    button(page, "Place a grid for Lights Out").click()
    page.get_by_label("Rows x columns").fill("2x3")
    button(page, "Read this box").click()
    expect_query(page, board="111/111")
    expect(page.get_by_text("Every cell looks the same")).to_be_visible()
    forgive_failed_requests(errors)


@only_on_server
@pytest.mark.parametrize(("theme", "device"), [("light", {}), ("dark", PHONE | {"device_scale_factor": 3})])
def test_screenshots_of_fekr_itself_are_read(new_page, theme, device):
    page = new_page(color_scheme=theme, **device)
    page.goto(f"lights/play?board={'/'.join(BOARD)}")
    expect(page.get_by_role("gridcell")).to_have_count(25)
    assert lights.read(page.screenshot()).rows == BOARD

    page.goto("mines/play?preset=beginner&seed=3")
    cells = page.get_by_role("gridcell")
    cells.nth(40).click()
    expect(cells.nth(40)).to_have_accessible_name("Row 5, column 5: 0")
    page.locator(".cell.covered").first.click(button="right")
    expect(page.locator(".cell.flag")).to_have_count(1)
    page.mouse.move(0, 0)
    names = cells.evaluate_all("cells => cells.map((cell) => cell.ariaLabel.split(': ')[1])")
    shown = "".join({"hidden": "?", "flag": "F"}.get(name, name) for name in names)
    assert "".join(mines.read(page.screenshot()).rows) == shown
