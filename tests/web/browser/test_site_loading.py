"""How the site arrives: first, with no network, over a bad one, and in a new version."""

import threading

import pytest
from playwright.sync_api import expect

from tests.web.browser.parts import (
    button,
    cell,
    expect_moves,
    heading,
    link,
    only_on_site,
    send,
)
from tests.web.hosting import SUB_PATH
from tools.site.building import lay_out

pytestmark = [pytest.mark.slow, only_on_site]

MERLIN = "lights/play?rules=merlin&board=oxo/xoo/xox"


def keep_offline(page):
    page.goto("./")
    expect(page.get_by_text("works with no network")).to_be_visible()


@pytest.mark.parametrize(
    ("address", "part", "count"),
    [
        ("mines/play?preset=expert", ".cell.covered", 480),
        ("lights/analyse?board=001/110&lang=fa", ".cell.lit", 3),
        ("mastermind/analyse?clues=1122=1,0+1344=0,1&lang=ar", ".decoder .key.white", 1),
    ],
)
def test_the_board_and_the_progress_come_before_python_in_few_bytes(page, app, address, part, count):
    sent, release = [], threading.Event()

    def hold_python(path, content):
        if "/python/" in path:
            release.wait(60)
        sent.append(len(content))
        return content

    app.spoil = hold_python
    page.goto(address, wait_until="commit")
    expect(page.locator(part)).to_have_count(count)
    expect(page.get_by_role("progressbar")).to_be_visible()
    page.evaluate("document.fonts.ready")
    assert sum(sent) < 300_000
    release.set()
    expect(page.get_by_role("progressbar")).to_have_count(0)
    expect(page.locator(".sketch")).to_have_count(0)
    expect(page.locator(part)).to_have_count(count)


def test_a_paste_that_comes_before_python_is_taken(page, app):
    release = threading.Event()
    app.spoil = lambda path, content: ("/python/" not in path or release.wait(60)) and content
    page.goto("lights/analyse", wait_until="commit")
    expect(page.locator(".sketch")).to_be_visible()
    send(page, "paste", "001/110")
    release.set()
    expect(heading(page, "2 presses")).to_be_visible()


def test_after_one_visit_every_page_opens_with_no_network(page, app):
    elsewhere = []
    page.context.on("request", lambda sent: sent.url.startswith((app.url, "blob:")) or elsewhere.append(sent))
    keep_offline(page)
    assert len([path for path in app.asked if "/python/" in path]) == 5  # Each came once.
    assert page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    app.stop()

    page.goto("mastermind/analyse?clues=1122=1,0&lang=fa")
    expect(page.locator(".verdict-line h2")).to_contain_text("۲۵۶")
    page.goto("mines/worksheet/?count=1&lang=en")
    expect(button(page, "Print")).to_be_enabled()
    assert elsewhere == []


def test_a_new_version_waits_for_the_next_load_and_keeps_the_games(page, app, site_parts, site_files):
    keep_offline(page)
    page.goto(MERLIN)
    cell(page, 1, 1).click()
    expect_moves(page, 1)

    own, packs = site_parts
    script = own["js/main.js"] + b"window.isNew = true;"
    newer = lay_out(own | {"js/main.js": script}, packs | {"worker": packs["worker"] + b"\n"})
    app.publish(newer)
    app.asked.clear()
    page.evaluate(
        """async () => {
          const taken = new Promise((done) => (navigator.serviceWorker.oncontrollerchange = done));
          await (await navigator.serviceWorker.ready).update();
          await taken;
        }"""
    )
    assert len([path for path in app.asked if "/python/" in path]) == 1  # Only what has changed.
    app.stop()

    cell(page, 2, 1).click()
    expect_moves(page, 2)
    link(page, "Fekr").click()
    assert page.evaluate("window.isNew") is None
    with page.expect_event("load"):
        button(page, "Open the new version").click()
    page.get_by_role("link", name="2 moves").click()
    expect_moves(page, 2)
    assert page.evaluate("window.isNew")
    cached = page.evaluate("async () => (await (await caches.open((await caches.keys())[0])).keys()).length")
    assert cached == len([path for path in newer if path.startswith("static/")])


def test_a_new_version_that_arrives_cut_changes_nothing(page, app, site_parts, errors):
    keep_offline(page)
    own, packs = site_parts
    app.publish(lay_out(own | {"js/main.js": own["js/main.js"] + b"window.isNew = true;"}, packs))
    app.spoil = lambda path, content: bytes(len(content)) if path.endswith("fa.json") else content
    page.evaluate(
        """async () => {
          const { installing } = await (await navigator.serviceWorker.ready).update();
          await new Promise((done) => (installing ? (installing.onstatechange = done) : done()));
        }"""
    )
    page.goto(MERLIN)
    expect_moves(page, 0)
    assert page.evaluate("window.isNew") is None
    errors[:] = [error for error in errors if "integrity" not in error]


@pytest.mark.parametrize(
    ("name", "spoil", "words"),
    [
        ("/numpy-", lambda content: content[:100_000], "The download did not finish"),
        ("/fekr-", lambda content: bytes(len(content)), "The download did not finish"),
        ("/main.js", lambda content: content[:100], "Fekr has not loaded"),
        ("/app.bin", lambda content: content[:1000], "Fekr has not loaded"),
        ("/en.json", lambda content: content[:1000], "Fekr has not loaded"),
        ("/app.css", lambda content: b"", "Fekr has not loaded"),
    ],
    ids=["cut", "garbled", "loader", "script", "words", "styles"],
)
def test_a_failed_download_says_so_and_is_tried_again(page, app, errors, name, spoil, words):
    app.spoil = lambda path, content: spoil(content) if name in path else content
    page.goto("lights/analyse?board=001/110")
    expect(page.get_by_text(words).first).to_be_visible()
    app.spoil = lambda path, content: content
    page.get_by_text("Try again", exact=True).click()
    expect(heading(page, "2 presses")).to_be_visible()
    errors.clear()


def test_it_works_without_https_and_from_a_host_that_adds_html(browser, app, errors):
    """A page that is no secure context, as on a classroom's network, has no cache and no service worker."""
    with browser.new_context(locale="en") as context:
        context.add_init_script(
            """delete Navigator.prototype.serviceWorker; delete Navigator.prototype.storage;
            delete Crypto.prototype.randomUUID; delete window.caches;"""
        )
        page = context.new_page()
        page.on("pageerror", errors.append)
        page.goto(f"{app.url}lights/analyse.html?board=001/110")
        expect(heading(page, "2 presses")).to_be_visible()
        link(page, "Fekr").click()
        expect(page.get_by_text("needs the network each time")).to_be_visible()
    assert all(path.startswith(SUB_PATH) for path in app.asked)
