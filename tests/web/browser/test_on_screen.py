"""On a phone and on a small laptop, an action's result and the board are both in view."""

import pytest
from playwright.sync_api import expect

from tests.games.playing import played_at_random
from tests.web.browser.parts import PHONE, button, cell, forgive_failed_requests, link, send

pytestmark = pytest.mark.slow

SCREENS = {
    "phone": PHONE | {"viewport": {"width": 390, "height": 844}},
    "laptop": {"viewport": {"width": 1366, "height": 657}},
}


@pytest.fixture(params=SCREENS)
def page(request, new_page, errors):
    yield new_page(**SCREENS[request.param])
    forgive_failed_requests(errors)


def expect_in_view(*parts):
    for part in parts:
        expect(part).to_be_in_viewport(ratio=0.98)


def test_a_hint_and_the_whole_of_intermediate(page):
    page.goto("mines/play?preset=intermediate&seed=1")
    cell(page, 8, 8).click()
    for name in ("Hint", "Where should I look?", "Show the move"):
        button(page, name).click()
    expect(button(page, "Play it")).to_be_attached()
    expect_in_view(page.locator(".hint p").first, cell(page, 1, 1), cell(page, 16, 16))
    expect_in_view(page.locator(".ruler").get_by_text("16"))


def test_a_makers_error_and_the_guess(page):
    page.goto("mastermind/play?role=maker")
    page.get_by_text("Ctrl+Z undoes").scroll_into_view_if_needed()
    page.keyboard.type("31\n")
    expect_in_view(page.locator(".remark"), page.locator(".line.open"), button(page, "Reply"))


def test_the_last_guess_of_a_long_game(page):
    page.goto("mastermind/play?preset=super&attempts=20&secret=88888")
    for guess in range(1, 16):
        expect(page.locator(".open .number")).to_have_text(str(guess))
        page.keyboard.type("12345\n")
    expect_in_view(page.locator('[data-clue="16"]'), button(page, "Guess"), button(page, "Hint"))


def test_a_refused_paste_until_it_is_mended(page):
    page.goto("lights/analyse")
    expect(cell(page, 1, 1)).to_be_visible()
    send(page, "paste", "101\n01")
    expect_in_view(page.locator(".remark.bad"), page.get_by_role("grid"))
    cell(page, 1, 1).click()
    expect(page.locator(".remark.bad")).to_have_count(0)
    expect_in_view(page.locator(".verdict-line h2"), page.locator(".result p").first)


def test_a_verdict_and_its_board(page, games):
    with games(page) as saved:
        saved.save(played_at_random("mines", seed=1, most_moves=200))
    page.goto("mines/review")
    expect_in_view(page.locator(".verdict h2"), page.get_by_role("grid"), button(page, "Next step"))


@pytest.mark.parametrize("puzzle", ["lights", "mastermind", "mines"])
def test_every_step_of_a_lesson(page, puzzle):
    page.goto(f"{puzzle}/lesson")
    expect(page.get_by_role("article")).to_be_visible()
    for _ in range(page.locator(".steps li").count()):
        expect_in_view(page.locator("article h2"))
        expect(page.locator(".desk img").first).to_be_in_viewport()
        assert page.evaluate(
            "(side => side.scrollWidth <= side.clientWidth)(document.querySelector('.side'))"
        )
        link(page, "Set up your own position").scroll_into_view_if_needed()
        page.keyboard.press("ArrowRight")


def test_expert_is_panned_and_zoomed(new_page):
    page = new_page(**SCREENS["phone"])
    page.goto("mines/play?preset=expert&seed=1")
    expect(cell(page, 16, 30)).not_to_be_in_viewport()
    for _ in range(3):
        button(page, "Zoom out").tap()
    expect_in_view(cell(page, 1, 1), cell(page, 16, 30))

    box, touch = cell(page, 8, 20).bounding_box(), page.context.new_cdp_session(page)
    for kind, reach in [("touchStart", 20), *(("touchMove", reach) for reach in range(25, 65, 5))]:
        fingers = [{"x": box["x"] + 5 + way * reach, "y": box["y"] + 5} for way in (-1, 1)]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(cell(page, 1, 1)).not_to_be_in_viewport()
    expect_in_view(cell(page, 8, 20), page.locator(".ruler").get_by_text("20"))
    assert cell(page, 8, 20).bounding_box()["width"] > 2.5 * box["width"]
    expect(page.locator(".gauges")).to_contain_text("0 moves")


def test_merlin_is_on_the_first_page(page):
    page.goto("./")
    link(page, "Merlin").click()
    expect(page.locator(".gauges")).to_contain_text("Merlin")
