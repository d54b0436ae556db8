"""Every page passes axe and fits its window: on a light desktop, and on a dark phone in Arabic."""

import re

import pytest
from playwright.sync_api import expect

from tests.games.playing import played, played_at_random
from tests.web.browser.parts import (
    PHONE,
    button,
    cell,
    expect_address,
    expect_moves,
    forgive_failed_requests,
    heading,
    link,
    only_on_server,
    send,
)

pytestmark = pytest.mark.slow

# Each address, and a part that shows that its page is complete. People share these, so none may change.
PAGES = {
    "./": ".trend",
    "lights/play?size=4x4&states=3&rules=king&wrap=1&seed=1": ".cell",
    "lights/analyse?board=100/000": ".watched",
    "lights/analyse?board=10_/011&target=01_/000&rules=1:1+2/2:4+5/7:5+6": ".verdict-line h2",
    "lights/analyse?graph=hall-attic-roof&board=120&states=3&locked=hall": ".verdict-line h2",
    "lights/play?rules=hex&size=2&locked=4&target=on&seed=1": ".cell",
    "lights/lesson?board=001/110&step=4": ".formulas",
    "mastermind/play?preset=super&seed=1": ".palette",
    "mastermind/play?role=maker&pegs=3&colors=10&no-repeats=1&attempts=6": ".counter",
    "mastermind/analyse?clues=RRGG=1,0+RBYY=0,1&symbols=RGBYOP": ".bar",
    "mastermind/analyse?clues=1122=1,0+1122=0,1": ".offer",
    "mastermind/analyse?preset=wordle&clues=crane=.Y..G+rouse=Y..GG": ".bar",
    "mastermind/play?replies=by-peg&words=کتاب+کباب+شراب&seed=1": ".keyboard",
    "mastermind/analyse?replies=black&words=@": "textarea",
    "mastermind/lesson?clues=1122=1,0+1344=0,1&step=2": "article h2",
    "mines/play?preset=expert&no-guess=1&seed=1": ".cell",
    "mines/analyse?position=1HHH/H2HF/HH3H&mines=4&trust-flags=1": ".heat",
    "mines/lesson?field=0*/00": "article h2",
    **{f"{puzzle}/review?game={puzzle}": ".verdict h2" for puzzle in ("lights", "mastermind", "mines")},
    **{f"{puzzle}/play?game={puzzle}": ".outcome h2" for puzzle in ("lights", "mastermind", "mines")},
    **{f"{puzzle}/train": ".task p" for puzzle in ("lights", "mastermind", "mines")},
    "lights/train?theme=impossible": ".task p",
    **{f"{puzzle}/worksheet?count=1&seed=1": "iframe" for puzzle in ("lights", "mastermind", "mines")},
}
_FOLLOW_A_LINK = """href => {
  const link = Object.assign(document.createElement("a"), { href });
  document.querySelector("main").appendChild(link).click();
}"""
SCREENS = {"desktop": {}, "phone": PHONE | {"locale": "ar", "color_scheme": "dark"}}


def save_games(shelf):
    games = [
        played("lights", list("155478"), rules="merlin", board="oxo/xoo/xox"),
        played("mastermind", ["1122", "1111", "3456"], secret="3456"),
        played_at_random("mines", seed=1, most_moves=200),
    ]
    for game in games:
        game.id = game.puzzle.name
        shelf.save(game)
    shelf.save(played("lights", ["1"], seed=1))


@pytest.mark.parametrize("screen", SCREENS)
def test_every_page_is_accessible(screen, axe, app, games, new_page, errors):
    page = new_page(**SCREENS[screen])
    with games(page) as shelf:
        save_games(shelf)
    page.goto("./")
    expect(page.locator("table")).to_be_visible()
    page.evaluate(axe)
    faults = []
    for address, part in PAGES.items():
        page.evaluate(_FOLLOW_A_LINK, app.url + address)
        expect(page.locator(part).first, address).to_be_visible()
        # A worksheet's frame runs no script, axe's included.
        for violation in page.evaluate("axe.run({ iframes: false, preload: false, resultTypes: [] })")[
            "violations"
        ]:
            faults += [
                (address, violation["id"], node["html"], node["failureSummary"])
                for node in violation["nodes"]
            ]
        if page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]:
            faults.append((address, "wider than the window"))
    assert faults == []


@only_on_server
def test_an_address_with_no_page_leads_to_the_first(page, errors):
    page.goto("nowhere")
    link(page, "Go to the first page").click()
    expect(heading(page, "Lights Out")).to_be_visible()
    forgive_failed_requests(errors)


def test_pages_follow_each_other_with_no_load_and_leave_nothing_behind(page):
    page.goto("lights/analyse?board=000/000")
    cell(page, 1, 1).click()
    page.evaluate("window.isSameLoad = true")
    link(page, "Worksheet").click()
    expect(button(page, "Print")).to_be_enabled()
    link(page, "Minesweeper").click()
    cell(page, 1, 1).click(button="right")
    expect(page).to_have_title("Play · Minesweeper · Fekr")
    expect_moves(page, 1)

    send(page, "paste", "111/111")  # The analysis would have taken both of these.
    page.keyboard.press("Control+z")
    expect_moves(page, 0)
    page.emulate_media(media="print")
    expect(cell(page, 1, 1)).to_be_visible()
    page.emulate_media(media="screen")

    page.go_back()
    expect(button(page, "Print")).to_be_enabled()
    page.go_back()
    expect_address(page, "lights/analyse?board=100/000")
    button(page, "Undo").click()
    expect_address(page, "lights/analyse?board=000/000")
    assert page.evaluate("window.isSameLoad")


def test_the_language_and_the_theme_are_remembered(page):
    page.goto("lights/analyse?board=001/110&lang=ar")
    expect_address(page, "lights/analyse?board=001/110")
    page.goto("./")
    expect(page.locator("html")).to_have_attribute("lang", "ar")
    page.get_by_role("combobox").select_option("en")
    expect(heading(page, "Lights Out")).to_be_visible()
    button(page, "Switch between light and dark").click()
    page.reload()
    expect(page.locator("html")).to_have_css("color-scheme", "dark")


def test_persian_symbols_run_as_their_pegs_do(page):
    page.goto("mastermind/analyse?symbols=ابپ&pegs=2&clues=اا=0,0+بب=1,0+پب=0,2&lang=fa")
    lefts = """code => [...code.textContent].flatMap((letter, at) => {
      const range = new Range();
      range.setStart(code.firstChild, at);
      range.setEnd(code.firstChild, at + 1);
      return /\\p{Letter}/u.test(letter) ? [range.getBoundingClientRect().left] : [];
    })"""
    first, second = page.locator(".result .literal", has_text=re.compile("ب.+پ")).first.evaluate(lefts)
    assert first < second


def test_cells_are_numbered_through_the_rows(page):
    """The numbers come from a CSS counter, which containment can cut short, so only the pixels tell."""
    page.goto("lights/analyse?board=00/00")
    expect(heading(page, "0 presses")).to_be_visible()
    assert len({cell.screenshot() for cell in page.get_by_role("gridcell").all()}) == 4
