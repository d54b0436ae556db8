"""The main ways through the app. `tests/web/browser/` has the details, in Chromium."""

from base64 import b64encode

import pytest

from tests.games.playing import played
from tests.web.engines.page import ENTER, LEFT, RIGHT, TAB, Part, button, cell, field, heading
from tests.web.engines.processes import eventually
from tools.screenshots import as_position, mines_game, mines_grid, saved

pytestmark = pytest.mark.slow

PUZZLES = ["lights", "mastermind", "mines"]
PHONE = (390, 844)
only_on_server, only_on_site = (
    pytest.mark.parametrize("app", [app], indirect=True) for app in ("server", "site")
)
BOARD = Part(".stage :is([role=grid], .line.open)")
MERLIN = "lights/play?rules=merlin&board=oxo/xoo/xox"

# As on a full disk, the request is taken, and fails only when its turn comes.
_FAIL_THE_NEXT_WRITE = """(() => {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function () {
    IDBObjectStore.prototype.put = put;
    this.add({ id: "taken", stamp: "" });
    return this.add({ id: "taken", stamp: "" });
  };
})()"""
_PROLONG_THE_NEXT_READ = """(() => {
  const { getAllKeys } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.getAllKeys = function () {
    IDBObjectStore.prototype.getAllKeys = getAllKeys;
    window.isReading = true;
    return new Promise((_, reject) => {
      const read = () => Object.assign(getAllKeys.call(this), { onsuccess: read, onerror: reject });
      read();
    });
  };
})()"""


def for_one_puzzle_unless_thorough(usual):
    """For a page with one script for all the puzzles. Chromium's tests open it for each."""
    cases = [pytest.param(name, marks=[pytest.mark.thorough] * (name != usual)) for name in PUZZLES]
    return pytest.mark.parametrize("puzzle", cases)


def gauge(text):
    return Part(".gauges span", text)


def take_a_hint(page):
    page.click(button("Hint"))
    page.click(button("Where should I look?"))
    page.type("?")
    page.expect(button("Play it"))


def paste(page, text):
    """Through the real clipboard, and onto the page at large."""
    page.click(Part("details:has(textarea) summary"))
    page.fill(Part("textarea"), text)
    page.control("ax")
    page.click(Part(".side h2"))
    page.control("v")


def win_lights(page):
    page.click(cell(2, 1))
    page.click(cell(3, 1))
    page.type(RIGHT + ENTER)
    page.click(cell(1, 1))


def win_mastermind(page):
    for symbol in "3456":
        page.click(Part(".palette button", symbol))
    page.type(ENTER)


def win_mines(page):
    page.click(cell(1, 1))


@pytest.mark.parametrize(
    ("address", "win"),
    [
        (MERLIN, win_lights),
        ("mastermind/play?secret=3456", win_mastermind),
        ("mines/play?field=000/000/00*", win_mines),
    ],
    ids=PUZZLES,
)
def test_a_game_is_won_after_a_hint_and_reviewed_on_a_phone(page, games, address, win):
    page.resize(*PHONE)
    page.go(address)
    take_a_hint(page)
    page.expect_in_view(BOARD, Part(".hint p"))
    win(page)
    page.expect_in_view(Part(".stage :is([role=grid], .line)"), heading("You won!"))

    page.click(button("Review the game"))
    page.expect_in_view(BOARD, Part(".verdict h2"), button("Next step"))
    page.click(button("Try again from here"))
    page.expect(button("Hint"))
    with games() as shelf:
        assert [game.status for game in shelf.summaries()] == ["playing", "won"]


def test_lights_is_analysed(page):
    page.go("lights/analyse?board=000/000")
    page.drag(cell(1, 1), cell(1, 3))
    page.expect_query(board="111/000")
    page.control("z")
    page.expect_query(board="000/000")
    page.click(cell(1, 1))
    page.type("001110")
    page.expect(heading("2 presses"))
    page.fill(field("size"), "3x3" + TAB)
    page.expect_query(board="001/110/000")
    paste(page, "100/000")
    page.expect(heading("No solution"))


def test_mastermind_is_analysed(page):
    page.go("mastermind/analyse?clues=1122=1,0")
    page.expect(heading("256 codes left"))
    page.type("3526 1 2" + ENTER)  # The button has the focus, and Space must not press it.
    page.expect_query(clues="1122=1,0 3526=1,2")
    page.click(button("Undo"))
    page.expect_query(clues="1122=1,0")
    page.fill(field("symbols"), "RGBYOP" + TAB)
    page.expect_query(clues="RRGG=1,0")
    paste(page, "RRGG=1,0 RBYY=0,1")
    page.expect(heading("44 codes left"))


def test_mines_is_analysed(page):
    page.go("mines/analyse?position=HHH/HHH")
    page.click(Part(".choice button", "1"))
    page.drag(cell(1, 1), cell(1, 3))
    page.expect_query(position="111/HHH")
    page.type("2")
    page.expect_query(position="211/HHH")
    page.click(button("Undo"))
    page.expect_query(position="111/HHH")
    page.fill(field("mines"), "1" + TAB)
    page.expect_query(mines="1")
    paste(page, "1H/HH")
    page.expect(Part(cell(2, 2).selector + "[aria-label*='33% chance']"))


@for_one_puzzle_unless_thorough("mastermind")
def test_a_lesson_is_stepped_through_in_persian_on_a_phone(page, puzzle):
    page.resize(*PHONE)
    page.go(f"{puzzle}/lesson?lang=fa")
    page.expect(Part("article"))
    for step in ("2", "3"):
        page.type(LEFT)
        page.expect_query(step=step)
        page.expect_in_view(Part("article h2"), Part(".stepper"))
        page.expect_value("[...document.images].every((image) => image.naturalWidth > 0)", True)


@for_one_puzzle_unless_thorough("mines")
def test_a_worksheet_follows_its_form(page, puzzle):
    page.go(f"{puzzle}/worksheet?count=1&seed=1")
    page.expect(Part("iframe"))
    page.fill(field("title"), "Class 7" + ENTER)
    page.expect_value("frames[0].document.querySelector('h1').textContent", "Class 7")
    page.expect_in_view(Part("iframe"), button("Print"))


@only_on_server
def test_a_double_click_acts_once(page):
    def double_click():
        page.go("mastermind/analyse?clues=1122=1,0+1344=0,1+3526=1,2")
        page.evaluate("addEventListener('mousedown', ({ detail }) => (window.clicks = detail))")
        page.double_click(button("Remove clue 1"))
        assert page.evaluate("clicks") == 2

    eventually(double_click)  # On a busy machine, the clicks may come too far apart to count as a pair.
    page.type("6611 0 2" + ENTER)  # Edits are made in order, so this shows that the clicks are done with.
    page.expect_query(clues="1344=0,1 3526=1,2 6611=0,2")


@only_on_server
@pytest.mark.parametrize("end", [cell(2, 4), Part(".result p")], ids=["on the board", "off its edge"])
def test_dragging_selects_no_text(page, end):
    page.go("lights/analyse?board=0120/2001&states=3")
    page.drag(cell(1, 1), end)
    assert page.evaluate("getSelection().toString()") == ""


def test_a_held_arrow_key_goes_through_a_long_review(page, games):
    page.go("./")
    with games() as shelf:
        shelf.save(played("lights", ["1", "2"] * 155, size="2x2", states=10, seed=1))
    page.go("lights/review?move=1")
    page.expect(Part(".verdict"))
    page.hold("ArrowRight", repeats=300)
    page.expect(heading("Move 301: press 1"))
    page.expect_query(move="301")


@only_on_server
@pytest.mark.parametrize("fault", ["throw Error('boom')", "Promise.reject('boom')"])
def test_an_error_is_noted_even_if_its_page_is_left(page, fault):
    page.go("./")
    page.evaluate(f"new Promise((done) => setTimeout(() => {{ setTimeout(done, 100); {fault} }}))")
    page.go("lights/play")
    assert "boom" in page.evaluate("sessionStorage.errors")
    page.evaluate("sessionStorage.clear()")


@pytest.mark.always_on_site
def test_a_cut_screenshot_is_refused_and_a_whole_one_is_solved(page):
    def drop(data):
        content = f"Uint8Array.from(atob('{b64encode(data).decode()}'), (byte) => byte.charCodeAt())"
        transfer = f"{{ dataTransfer: {{ files: [new File([{content}], 'picture')] }} }}"
        page.evaluate(f"document.dispatchEvent(Object.assign(new Event('drop'), {transfer}))")

    rows = mines_game(2)
    page.go("./")
    page.expect(button("Open a screenshot"))
    for kind in ("PNG", "JPEG", "GIF", "WEBP", "BMP"):
        data = saved(mines_grid(rows, 1, 20), kind)
        page.evaluate("document.querySelector('.remark')?.remove()")
        drop(data[: len(data) * 2 // 3])
        page.expect_value("/cut short/.test(document.querySelector('.remark')?.textContent)", True)
    drop(saved(mines_grid(rows, 1, 32), "JPEG"))
    page.expect_query(position="/".join(as_position(rows)).replace("?", "H"))
    page.expect_in_view(Part(".board.mines canvas"), Part(".pictured .safe"))


@only_on_site
def test_a_game_goes_on_with_no_network(page, app):
    page.go(MERLIN)
    page.click(cell(1, 1))
    page.expect(gauge("1 move"))
    page.click(button("Fekr"))
    page.expect(Part("p", "Fekr now works with no network. You can add it to your home screen."))
    app.stop()
    page.go("lights/play")
    for place in [(2, 1), (3, 1), (3, 2)]:
        page.click(cell(*place))
    page.expect(heading("You won!"))


@only_on_site
def test_a_game_outlasts_a_failed_write_and_a_page_left_in_mid_read(page, games):
    def press(place, shown):
        page.click(cell(*place))
        page.expect(gauge(shown))
        with games() as shelf:
            return [game.move_count for game in shelf.summaries()]

    page.go(MERLIN)
    assert press((1, 1), "1 move") == [1]
    page.evaluate(_FAIL_THE_NEXT_WRITE)
    assert press((1, 2), "2 moves") == [1]
    assert press((1, 3), "3 moves") == [3]

    # WebKit freezes a page that is left for the Back button, with whatever locks it has.
    page.evaluate(_PROLONG_THE_NEXT_READ)
    page.click(cell(3, 3))
    page.expect_value("window.isReading", True)
    page.go("lights/play")
    assert press((2, 1), "4 moves") == [4]


@only_on_site
def test_a_cancelled_search_gives_its_best_answer(page):
    page.go("lights/analyse?wrap=1&states=3&board=" + "/".join(["1" * 18] * 18))
    page.expect_value("/Best so far|Comparing/.test(document.querySelector('.working')?.textContent)", True)
    page.evaluate("document.querySelector('.working button').click()")
    page.expect(Part(".headline.good"))
    assert "A shorter solution may exist" in page.evaluate("document.querySelector('.result').textContent")
