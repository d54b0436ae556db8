"""Playwright, with the system's Chromium. Any error on a page's console fails the test."""

import os
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from fekr.games.store import Store
from tests.web.hosting import Hosting
from tests.web.needs import missing, program
from tests.web.saved import games_in_browser

_AXE = Path(__file__).parents[3] / "node_modules" / "axe-core" / "axe.min.js"
_HOW_TO_GET_IT = "The browser tests need `apt install chromium-headless-shell`, or a path in CHROMIUM."
_OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]
# Optimising the site's Python at every load would double what a short test costs.
_QUICK_COMPILER = "--js-flags=--liftoff-only"

expect.set_options(timeout=30_000)


# Playwright keeps an event loop running, so it is stopped before any other module's tests.
@pytest.fixture(scope="module")
def browser():
    # The shell has the same engine and no toolbars to draw for each test, which halves the work.
    preferred = os.environ.get("CHROMIUM", "chromium-headless-shell")
    path = program([preferred, "chromium", "chromium-browser", "google-chrome"], _HOW_TO_GET_IT)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=[*_OFFLINE, _QUICK_COMPILER])
        yield chromium
        chromium.close()


@pytest.fixture(scope="module")
def axe():
    if not _AXE.exists():
        missing("The accessibility tests need axe: run `npm install`.")
    return _AXE.read_text(encoding="utf-8")


@pytest.fixture
def errors():
    """A test that provokes a failed request takes it off this list."""
    logged = []
    yield logged
    assert logged == []


@pytest.fixture
def new_page(browser, app, errors):
    contexts = []

    def note_console(message):
        # A search on the site is cancelled by revoking a blob, which it then fails to load.
        if message.type == "error" and "ERR_FILE_NOT_FOUND" not in message.text:
            errors.append(message.text)

    def open_page(**options):
        context = browser.new_context(base_url=app.url, **{"locale": "en"} | options)
        context.on("console", note_console)
        context.on("weberror", lambda failure: errors.append(failure.error.stack))
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def games(app):
    """`with games(page) as saved` gives the shelf that this page's games are on, to read or to change."""

    @contextmanager
    def shelf_of(page):
        if not isinstance(app, Hosting):
            yield Store()
            return
        with page.context.new_page() as tab:
            tab.goto("manifest.json")
            with games_in_browser(tab.evaluate) as shelf:
                yield shelf

    return shelf_of
