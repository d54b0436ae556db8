"""Makes the manual's pictures: a game in a program that does not exist, and the app's real pages."""

from base64 import b64encode
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from bench.browsers import chromium, fekr_served

IMAGES = Path(__file__).parent.parent / "docs" / "images"
GAME = "001FF????/0013?????/0001F????/000123???/000002???/011102???/01?102???/012211???/001??????"
ASKED_CELL = "9,5"
GUESSING = "?????????/23???????/1?3?3????/11213????/00001????/111012???/1?212????/23??3????/?????????"

_GAME_STYLE = """
main { display: inline-block; padding: 12px; background: #c3c3c3; font: bold 23px/30px sans-serif }
main, i { border: 4px solid; border-color: #fff #808080 #808080 #fff }
header { display: flex; justify-content: space-between; margin-bottom: 12px }
time { padding: 2px 6px; background: #000; color: #f22; font-family: monospace }
section { display: grid; grid: auto-flow 32px / repeat(9, 32px); outline: 3px solid #808080 }
b { border: solid #808080; border-width: 1px 0 0 1px; text-align: center }
"""
_INKS = {"0": "transparent", "1": "#00f", "2": "#007b00", "3": "#e00"}
_FLAG = (
    '<svg viewBox="0 0 24 24"><path d="M14 3v11L4 8z" fill="#e00"/><path d="M12 13h2v4l5 3H6l6-3z"/></svg>'
)
_PAIR_STYLE = """
main { display: inline-flex; gap: 24px; align-items: center; padding: 24px; background: #22313a }
main { color: #fff; font: 56px sans-serif }
img { border-radius: 6px; zoom: 0.5 }
"""


def main() -> None:
    with chromium() as browser, fekr_served() as url:
        page = browser.new_page(viewport={"width": 1100, "height": 620}, device_scale_factor=2)
        game = _rendered(page, _GAME_STYLE, _game())
        (IMAGES / "screenshot.png").write_bytes(game)
        answer = _answer_to(IMAGES / "screenshot.png", page, url)
        pair = _rendered(page, _PAIR_STYLE, f"{_image(game)} → {_image(answer)}")
        (IMAGES / "screenshot-to-answer.png").write_bytes(pair)
        window = {"viewport": {"width": 1200, "height": 736}, "device_scale_factor": 1.5, "base_url": url}
        _mines_analysis(browser.new_page(**window))
        _mastermind_in_persian(browser.new_page(**window, color_scheme="dark"))


def _game() -> str:
    def cell(symbol: str) -> str:
        if symbol in _INKS:
            return f'<b style="color: {_INKS[symbol]}">{symbol}</b>'
        return f"<i>{_FLAG if symbol == 'F' else ''}</i>"

    cells = "".join(map(cell, GAME.replace("/", "")))
    return (
        f"<header><time>{10 - GAME.count('F'):03}</time><time>047</time></header><section>{cells}</section>"
    )


def _answer_to(screenshot: Path, page: Any, url: str) -> bytes:
    page.goto(url)
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Open a screenshot").click()
    chooser.value.set_files(screenshot)
    page.locator(f'.board.pictured .cell.safe[data-cell="{ASKED_CELL}"]').click()
    page.get_by_text("confirmed independently").first.wait_for()
    return page.screenshot()


def _mines_analysis(page: Any) -> None:
    page.goto(f"mines/analyse?{urlencode({'position': GUESSING, 'mines': 15})}")
    page.get_by_text("Confirmed independently").wait_for()
    page.locator('.cell[data-cell="3,4"]').click()
    page.locator(".pointing", has_text="can only use").hover()
    page.screenshot(path=IMAGES / "mines-analysis.png")


def _mastermind_in_persian(page: Any) -> None:
    page.goto("mastermind/play?secret=4134&lang=fa")
    page.wait_for_load_state("networkidle")
    for number, guess in enumerate(("1122", "3344", "1356"), start=1):
        page.keyboard.type(f"{guess}\n")
        page.locator(f'[data-clue="{number}"]').wait_for()
    for _ in range(3):  # The stages of a hint.
        page.keyboard.press("?")
        page.locator(".hint button").wait_for()
    page.locator(".hint .pointing").first.hover()
    page.screenshot(path=IMAGES / "mastermind-persian.png")


def _rendered(page: Any, style: str, content: str) -> bytes:
    page.goto("about:blank")  # The app's pages forbid inline styles.
    page.set_content(f"<style>{style}</style><main>{content}</main>")
    return page.locator("main").screenshot()


def _image(png: bytes) -> str:
    return f'<img src="data:image/png;base64,{b64encode(png).decode()}">'


if __name__ == "__main__":
    main()
