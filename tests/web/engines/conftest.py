"""Every test here runs in Firefox and in WebKit. Any error in a page fails the test."""

from contextlib import closing, nullcontext
from pathlib import Path

import pytest

from fekr.games.store import Store
from fekr.web import pages
from tests.web.engines import firefox, webkit
from tests.web.engines.page import Page
from tests.web.hosting import Hosting
from tests.web.saved import games_in_browser
from tools.site import pages as site_pages
from tools.site.building import lay_out

_ENGINES = {"firefox": firefox, "webkit": webkit}
_SCRIPTS = sorted(Path(__file__).with_name("scripts").glob("*.js"))


@pytest.fixture(scope="module", params=_ENGINES)
def open_tab(request, tmp_path_factory):
    with _ENGINES[request.param].launch(tmp_path_factory.mktemp(request.param)) as opener:
        yield opener


def _with_scripts(html, folder):
    """The tests' scripts go in the page itself, ahead of the app's, since WebKit's driver cannot add any."""
    tags = "".join(f'<script src="{folder}{script.name}"></script>' for script in _SCRIPTS)
    return html.replace("<title>", f"{tags}<title>")


@pytest.fixture
def served_scripts(monkeypatch, tmp_path):
    shell = (pages.STATIC / "page.html").read_text(encoding="utf-8")
    (tmp_path / "page.html").write_text(_with_scripts(shell, "/static/tests/"), encoding="utf-8")
    monkeypatch.setattr(pages, "STATIC", tmp_path)
    monkeypatch.setattr(pages, "FILES", pages.FILES | {script.name: script for script in _SCRIPTS})


@pytest.fixture(scope="module")
def site_files(site_parts):
    own, packs = site_parts
    shell = site_pages.shell

    def scripted_shell(edition):
        return _with_scripts(shell(edition), f"{site_pages.ROOT}static/{edition}/")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(site_pages, "shell", scripted_shell)
        return lay_out(own | {script.name: script.read_bytes() for script in _SCRIPTS}, packs)


@pytest.fixture
def page(open_tab, served_scripts, app):
    with closing(open_tab()) as tab:
        page = Page(tab, app.url)
        page.resize(1366, 657)
        yield page
        assert page.evaluate("sessionStorage.errors") is None


@pytest.fixture
def games(page, app):
    """`with games() as saved` gives the shelf that the page's games are on. The page must be open."""
    return lambda: games_in_browser(page.evaluate) if isinstance(app, Hosting) else nullcontext(Store())
