"""Games in a browser's storage outlast a killed tab, a second tab, and a storage that fails."""

import os
import signal
from contextlib import suppress

import pytest
from playwright.sync_api import expect

from tests.web.browser.parts import button, cell, expect_moves, heading, link, only_on_site
from tests.web.saved import store_entries

pytestmark = [pytest.mark.slow, only_on_site]

ALL_LIT = "lights/play?board=1111/1111/1111/1111"

_FILL_THE_STORAGE = """
const put = IDBObjectStore.prototype.put;
window.isFull = true;
IDBObjectStore.prototype.put = function (...given) {
  if (isFull) throw new DOMException("", "QuotaExceededError");
  return put.apply(this, given);
};"""


def moves_saved(games, page):
    with games(page) as shelf:
        return [[turn.text for turn in shelf.load(game.id).turns] for game in shelf.summaries()]


def test_a_tab_killed_as_a_move_shows_has_stored_it(browser, page):
    page.goto(ALL_LIT)
    cell(page, 1, 1).click()
    expect_moves(page, 1)
    address = page.url
    # The tab freezes in the very task that draws the move, so nothing that it meant to do later gets done.
    page.evaluate(
        """new MutationObserver(() => { console.log("shown"); while (true); })
          .observe(document.querySelector(".gauges"), { childList: true })"""
    )
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    with page.expect_console_message(lambda message: message.text == "shown"):
        page.evaluate("""void setTimeout(() => document.querySelector('[data-cell="2,2"]').click())""")
    with page.expect_event("crash"):
        for process in processes:
            if process["type"] == "renderer":  # Of the test's own browser, which has no other tab.
                with suppress(ProcessLookupError):
                    os.kill(process["id"], signal.SIGKILL)
    again = page.context.new_page()
    again.goto(address)
    expect_moves(again, 2)


def test_two_tabs_lose_nothing(page, games):
    other = page.context.new_page()
    page.goto(ALL_LIT)
    other.goto("lights/play?board=111/111")
    for number in (1, 2):
        for tab in (page, other):
            cell(tab, 1, number).click()
            expect_moves(tab, number)
    assert moves_saved(games, page) == [["1", "2"], ["1", "2"]]

    # Now both move in the same game at the same moment. One move stands, and the other tab is told.
    other.goto(page.url)
    expect_moves(other, 2)
    for tab, place in ((page, "3,3"), (other, "4,4")):
        tab.evaluate(
            """place => void (new BroadcastChannel("go").onmessage =
              () => document.querySelector(`[data-cell="${place}"]`).click())""",
            place,
        )
    page.evaluate("new BroadcastChannel('go').postMessage('')")
    for tab in (page, other):
        expect_moves(tab, 3)
    assert sum(tab.get_by_text("somewhere else").count() for tab in (page, other)) == 1
    assert page.get_by_role("grid").aria_snapshot() == other.get_by_role("grid").aria_snapshot()
    assert moves_saved(games, page)[0] in (["1", "2", "11"], ["1", "2", "16"])


def test_a_full_storage_is_told_and_gets_the_whole_game_once_it_has_room(page, games):
    page.add_init_script(_FILL_THE_STORAGE)
    page.goto(ALL_LIT)
    for number in (1, 2):
        cell(page, 1, number).click()
        expect_moves(page, number)
        expect(page.get_by_text("storage is full")).to_be_in_viewport()
    assert moves_saved(games, page) == []
    page.evaluate("isFull = false")
    cell(page, 1, 3).click()
    expect(page.get_by_text("storage is full")).to_be_hidden()
    assert moves_saved(games, page) == [["1", "2", "3"]]


def test_with_storage_refused_a_game_is_played_and_carried_to_the_command(page, fekr):
    page.add_init_script("IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') }")
    page.goto("lights/play?board=001/110")
    for column in (1, 2):
        cell(page, 1, column).click()
    expect_moves(page, 2)
    expect(page.get_by_text("refuses to store")).to_be_in_viewport()
    link(page, "Fekr").click()
    with page.expect_download() as download:
        button(page, "Export all").click()
    assert fekr("games", "import", download.value.path(), "--json").json["move_count"] == 2


def test_a_game_stored_by_the_first_version_opens(page):
    record = (
        "fekr game 1\npuzzle: lights\ndate: 2026-12-25T20:00:00+00:00\nresult: playing\nrules: merlin\n"
        "board: 010/100/101\nmoves:\n1 @1.0\n4 @2.0\n7 @3.0\n"
    )
    summary = {"id": "abcd2345", "puzzle": "lights", "variant": "3x3 merlin", "status": "playing"}
    summary |= {"move_count": 3, "assisted": False, "seconds": 3, "par": None}
    summary |= {"began": "2026-12-25T20:00:00+00:00"}
    page.goto("manifest.json")
    entry = {"record": record, "summary": summary, "events": 3, "updated": 1798228803}
    store_entries(page.evaluate, {"abcd2345": entry})
    page.goto("./")
    page.get_by_role("link", name="3 moves").click()
    cell(page, 3, 2).click()
    expect(heading(page, "You won!")).to_be_visible()


def test_a_game_that_does_not_fit_keeps_no_other_from_being_saved(page, games):
    page.add_init_script(_FILL_THE_STORAGE.replace("(isFull)", "(given[0].record.includes('1111/'))"))
    page.goto(ALL_LIT)
    cell(page, 1, 1).click()
    expect_moves(page, 1)
    link(page, "Fekr").click()
    link(page, "Merlin").click()
    cell(page, 1, 2).click()
    expect_moves(page, 1)
    expect(page.get_by_text("storage is full")).to_be_visible()
    assert moves_saved(games, page) == [["2"]]
    with page.expect_event("dialog") as warning:  # A reload would lose the first game.
        page.once("dialog", lambda dialog: dialog.dismiss())
        page.evaluate("void setTimeout(() => location.reload())")
    assert warning.value.type == "beforeunload"
