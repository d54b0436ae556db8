"""Lights Out on graphs and hexagons: built by pointing or by keys, pasted, and played."""

import pytest
from playwright.sync_api import expect

from tests.web.browser.parts import (
    PHONE,
    button,
    cell,
    drag,
    enter,
    expect_query,
    heading,
    link,
    send,
)

pytestmark = pytest.mark.slow


def lamp(page, name):
    return page.get_by_role("gridcell", name=f"Lamp {name}:")


def centres(page):
    boxes = [each.bounding_box() for each in page.get_by_role("gridcell").all()]
    return [(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) for box in boxes]


def test_a_stuck_player_builds_a_puzzle_by_touch_and_shares_it(new_page):
    page = new_page(**PHONE)
    page.goto("lights/analyse")
    button(page, "Draw your own").tap()
    expect(lamp(page, "A")).to_be_visible()
    [(x, y)], width = centres(page), lamp(page, "A").bounding_box()["width"]
    wanted = [(x, y), (x - 3 * width, y - width), (x + 3.5 * width, y + 1.5 * width)]
    for name, point in zip("BC", wanted[1:], strict=True):
        page.touchscreen.tap(*point)
        expect(lamp(page, name)).to_be_visible()
    for tool, names in [("Link", "ABAC"), ("Lock", "A"), ("Lights", "BC")]:
        button(page, tool).tap()
        for name in names:
            lamp(page, name).tap()
        expect(page.locator("[data-link]")).to_have_count(2)
    expect(heading(page, "2 presses")).to_be_visible()
    expect(lamp(page, "A")).to_have_accessible_name("Lamp A: off; locked; linked to B, C")
    expect(lamp(page, "B")).to_have_accessible_name("Lamp B: lit; linked to A; 1 press to make")

    friend = new_page(**PHONE)
    friend.goto(page.url)
    expect(heading(friend, "2 presses")).to_be_visible()
    assert centres(page) == centres(friend) == [pytest.approx(point, abs=1) for point in wanted]

    button(page, "Remove").tap()
    page.touchscreen.tap(x - 1.5 * width, y - width / 2)
    expect(lamp(page, "B")).to_have_accessible_name("Lamp B: lit; not linked")
    expect(heading(page, "No solution")).to_be_visible()
    button(page, "Undo").tap()
    expect(page).to_have_url(friend.url)


def test_a_ring_is_changed_by_mouse_and_keys_and_then_played(page):
    page.goto("lights/analyse")
    button(page, "Ring").click()
    expect(lamp(page, 8)).to_be_visible()
    enter(page, "Size", "4")
    page.get_by_role("combobox", name="Target").select_option("on")
    expect_query(page, graph="1-2, 1-4, 2-3, 3-4", target="on")
    button(page, "Link").click()
    drag(page, (1, 1), (1, 3))
    expect(heading(page, "1 press")).to_be_visible()  # Lamp 1 now reaches every other.

    button(page, "Add").click()
    button(page, "Add a lamp").press("Enter")
    lamp(page, 5).focus()
    before = centres(page)
    page.keyboard.press("Shift+ArrowDown")
    button(page, "Link").click()
    lamp(page, 5).focus()
    for key in ("Enter", "Home", "Enter"):
        page.keyboard.press(key)
    expect(lamp(page, 1)).to_have_accessible_name("Lamp 1: off; linked to 2, 3, 4, 5; 1 press to make")
    after = centres(page)
    assert after[:4] == before[:4]
    assert after[4][1] > before[4][1]

    link(page, "Play this board").click()
    expect(button(page, "Hint")).to_be_visible()
    lamp(page, 1).click()
    expect(heading(page, "You won!")).to_be_visible()


def test_hexagons_a_graph_and_a_machine_are_pasted(page):
    page.goto("lights/analyse")
    button(page, "Hexagons").click()
    expect(cell(page, 3, 5)).to_be_visible()
    send(page, "paste", " 1 1\n1 1 1\n 1 1")
    expect_query(page, board="11/111/11", rules="hex")
    expect(heading(page, "1 press")).to_be_visible()
    button(page, "Lock").click()
    cell(page, 1, 1).focus()
    for key in ("ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect_query(page, locked="4")

    send(page, "paste", "graph { hall -- attic; hall -- cellar }")
    expect(lamp(page, "3(hall)")).to_have_accessible_name("Lamp 3(hall): off; linked to 1(attic), 2(cellar)")

    send(page, "paste", "[.##.] (3) (1,3) (2) (2,3) (0,2) (0,1) {3,5,4,7}")
    expect(heading(page, "2 presses")).to_be_visible()  # As the puzzle's own example says.
    expect(page.get_by_role("img", name="Target: 0110")).to_be_visible()
