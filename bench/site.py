"""The static site in Chromium: its size, its start beside Pyodide's, and its answers beside the server's."""

import gzip
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import mean, median
from time import perf_counter
from typing import TypeAlias

from bench.browsers import ASK, chromium, fekr_served, listening
from bench.harness import Options, Row, benchmark
from bench.pictures import EXPERT_ROWS, expert_on_a_desktop
from fekr import Budget
from fekr.app import App
from fekr.core.values import Json
from fekr.site.shelf import BrowserShelf
from tools.site.building import build
from tools.site.packs import PYODIDE, files_in

_STARTS = 7

# Stock Pyodide, in a worker as Fekr's is. Both times count from the start of the page's load.
_BARE_PAGE = """<!doctype html><script>
new Worker("worker.js", { type: "module" }).onmessage = () => document.body.innerHTML = "<h2>Ready</h2>";
</script>"""
_BARE_WORKER = """import { loadPyodide } from "./pyodide.mjs";
postMessage((await loadPyodide()).runPython("1"));"""

_WHEN_SHOWN = """window.shown = (selector) => new Promise((done) => {
  const look = () => document.querySelector(selector) && done(performance.now() / 1000);
  new MutationObserver(look).observe(document, { childList: true, subtree: true });
  look();
});"""

_TIMED_ASK = """async ([route, fields]) => {
  ASK
  const began = performance.now();
  return [await ask(route, fields), (performance.now() - began) / 1000];
}""".replace("ASK", ASK)

Ask: TypeAlias = Callable[[str, Json], tuple[Json, float]]
"""Gives a route's answer, and the seconds that it took."""


@benchmark()
def figures(options: Options) -> Iterator[Row]:
    with chromium() as browser, _site_hosted() as (folder, url), fekr_served() as server:
        yield _before_python(browser, folder, url)
        yield from _starts(browser, url)
        yield from _pictures(browser, url)
        on_site, on_server = _from_a_page(browser, f"{url}site/"), _from_a_page(browser, server)
        for name, work in _WORK.items():
            # The first round warms up.
            own, served, bare = (
                [mean(work(ask)) for _ in range(2)][1] for ask in (on_site, on_server, _in_process())
            )
            note = f"{own / served:.1f} times as long; {own / bare:.1f} times a call with no HTTP and no disk"
            yield Row(f"{name}, on the site", own, "fekr serve", served, note=note)


def _expert_hints(ask: Ask) -> Iterator[float]:
    game, _ = ask("deal", {"puzzle": "mines", "preset": "expert", "no-guess": 1, "seed": 1})
    hint = {"move": "open 8 15"}
    for version in range(60):
        ask("act", {"game": game["id"], "version": version, "action": "move", "move": hint["move"]})
        hint, seconds = ask("hint", {"game": game["id"], "version": version + 1})
        yield seconds


def _guesses(preset: str, games: int, ask: Ask) -> Iterator[float]:
    """Every hint of whole games that follow their hints."""
    for seed in range(games):
        game, _ = ask("deal", {"puzzle": "mastermind", "preset": preset, "seed": seed})
        while game["status"] == "playing":
            turn = {"game": game["id"], "version": game["version"]}
            hint, seconds = ask("hint", turn)
            game, _ = ask("act", turn | {"action": "move", "move": hint["move"]})
            yield seconds


def _solutions(ask: Ask) -> Iterator[float]:
    for seed in range(40):
        game, _ = ask("deal", {"puzzle": "lights", "seed": seed})
        yield ask("lights/solve", {"board": "/".join(game["shown"]["board"])})[1]


_WORK = {
    "A hint on Expert": _expert_hints,
    "A Mastermind guess": partial(_guesses, "classic", 10),
    "A Super Mastermind guess": partial(_guesses, "super", 3),
    "A 5×5 solution": _solutions,
}


def _from_a_page(browser, url: str) -> Ask:
    page = browser.new_page()
    page.goto(url)
    return lambda route, fields: page.evaluate(_TIMED_ASK, [route, fields])


def _in_process() -> Ask:
    app = App(BrowserShelf())

    def ask(route: str, fields: Json) -> tuple[Json, float]:
        began = perf_counter()
        return app.answer(route, fields, Budget()), perf_counter() - began

    return ask


@contextmanager
def _site_hosted() -> Iterator[tuple[Path, str]]:
    with tempfile.TemporaryDirectory() as scratch:
        build(Path(scratch, "site"))
        bare = Path(shutil.copytree(PYODIDE, Path(scratch, "bare")))
        (bare / "index.html").write_text(_BARE_PAGE)
        (bare / "worker.js").write_text(_BARE_WORKER)
        command = [sys.executable, "-u", "-m", "http.server", "0", "--bind", "127.0.0.1", "-d", scratch]
        with listening(command, stderr=subprocess.DEVNULL) as url:
            yield Path(scratch, "site"), url


def _before_python(browser, folder: Path, url: str) -> Row:
    with browser.new_page(locale="fa") as page:
        sizes = []
        page.route("**/python/*", lambda route: None)  # Never answered.
        page.on("response", lambda response: sizes.append(int(response.headers["content-length"])))
        page.add_init_script(_WHEN_SHOWN)
        page.goto(f"{url}site/mines/play/?preset=expert")
        seconds = page.evaluate("shown('body:has(progress) .cell')")
        page.evaluate("document.fonts.ready")
    files = [path.read_bytes() for path in files_in(folder / "static")]
    whole, zipped = sum(map(len, files)), sum(min(len(each), len(gzip.compress(each))) for each in files)
    note = (
        f"{sum(sizes) / 1000:.0f} KB, not compressed. Everything is {whole / 1e6:.1f} MB, "
        f"or {zipped / 1e6:.1f} MB from a host that compresses"
    )
    return Row("The page and an Expert board, before Python", seconds, note=note)


def _pictures(browser, url: str) -> Iterator[Row]:
    """Each is the first picture of its visit, and is timed until its reading is on show."""
    for kind in ("PNG", "JPEG"):
        times = []
        for _ in range(3):
            with browser.new_page(locale="en") as page:
                page.add_init_script(_WHEN_SHOWN)
                page.goto(f"{url}site/mines/analyse/")
                page.evaluate("shown('.verdict-line h2')")
                page.wait_for_timeout(2000)  # For the service worker.
                page.evaluate("addEventListener('change', () => (began = performance.now() / 1000), true)")
                file = {"name": "picture", "mimeType": f"image/{kind}", "buffer": expert_on_a_desktop(kind)}
                page.locator("[accept]").set_input_files(file)
                times.append(page.evaluate("shown('.mines.pictured').then((ended) => ended - began)"))
                assert "/".join(EXPERT_ROWS).replace("?", "H") in page.url
        yield Row(f"A 1920×1080 {kind} of an Expert game, on the site", median(times))


def _starts(browser, url: str) -> Iterator[Row]:
    def seconds_to(address: str, selector: str) -> float:
        with context.new_page() as page:
            page.goto(url + address, wait_until="commit")
            seconds = page.evaluate("selector => shown(selector)", selector)
            page.wait_for_timeout(1000)  # For the service worker, the first time.
            return seconds

    with browser.new_context(locale="en") as context:
        context.add_init_script(_WHEN_SHOWN)
        pages = [("site/lights/analyse/", ".verdict-line h2"), ("bare/", "h2")]
        _, *rounds = ([seconds_to(*each) for each in pages] for _ in range(_STARTS + 1))
        own, bare = map(median, zip(*rounds, strict=True))
        yield Row(
            "The first answer, files cached",
            own,
            "Pyodide's start",
            bare,
            note=f"{own / bare:.2f} times as long",
        )

        page, workers = context.new_page(), []
        page.on("worker", workers.append)
        page.goto(f"{url}site/lights/analyse/")
        page.evaluate("shown('.verdict-line h2')")
        started = len(workers)
        seconds = page.evaluate(
            """async () => {
              const began = performance.now() / 1000;
              document.querySelector("a[href*='mines/play']").click();
              return (await shown(".gauges")) - began;
            }"""
        )
        yield Row("Moving to another page", seconds, note=f"Pythons started: {len(workers) - started}")
