"""A page as its user meets it, in any engine. Every step waits for the part that it needs."""

import json
from typing import NamedTuple
from urllib.parse import parse_qsl, urlsplit

from tests.web.engines.processes import eventually

# As WebDriver writes them.
TAB, ENTER, CONTROL, LEFT, RIGHT = "\ue004", "\ue006", "\ue009", "\ue012", "\ue014"

_EVIDENCE = {
    "Address": "location.href",
    "Errors": "sessionStorage.errors",
    "Warnings": "sessionStorage.warnings",
    "Text on show": r"document.body.innerText.replace(/\s*\n\s*/g, ' | ')",
}


class ScriptError(AssertionError):
    """May pass by itself, when the page was being replaced by the next."""


class Part(NamedTuple):
    """The first element on show that matches the selector, and has this text or label if one is given."""

    selector: str
    name: str | None = None


def button(name):
    return Part("button, a", name)


def heading(name):
    return Part("h1, h2", name)


def cell(row, column):
    return Part(f'[data-cell="{row},{column}"]')


def field(name):
    return Part(f'input[name="{name}"]')


class Page:
    def __init__(self, tab, site):
        self._tab, self._site = tab, site

    def go(self, address):
        self._tab.go(self._site + address)
        self.expect(Part("main > *"))  # Firefox reports an error if a page is left while its scripts load.

    def resize(self, width, height):
        self._tab.resize(width, height)
        self.expect_value("[innerWidth, innerHeight]", [width, height])

    def evaluate(self, script):
        return json.loads(self._tab.text_of(f"(async () => JSON.stringify((await ({script})) ?? null))()"))

    def click(self, part):
        self._use_mouse(_move(self._aim(part)), _DOWN, _UP)

    def double_click(self, part):
        """With time for the page to be drawn again between the clicks."""
        self._use_mouse(_move(self._aim(part)), _DOWN, _UP, {"type": "pause", "duration": 150}, _DOWN, _UP)

    def drag(self, start, end):
        (x, y), (last_x, last_y) = self._aim(start), self._aim(end)
        path = [(x + (last_x - x) * step // 12, y + (last_y - y) * step // 12) for step in range(13)]
        self._use_mouse(_move(path[0]), _DOWN, *map(_move, path[1:]), _UP)

    def type(self, keys):
        self._use_keyboard(*_strokes(keys))

    def hold(self, key, repeats):
        """WebDriver has no key that repeats by itself, and its presses are too slow to stand for one."""
        event = f"new KeyboardEvent('keydown', {{ key: '{key}', repeat: true, bubbles: true }})"
        self.evaluate(f"Array({repeats}).fill().forEach(() => document.activeElement.dispatchEvent({event}))")

    def control(self, keys):
        """Types with Ctrl held down."""
        down, up = _strokes(CONTROL)
        self._use_keyboard(down, *_strokes(keys), up)

    def fill(self, part, text):
        self.click(part)
        self.control("a")
        self.type(text)

    def expect(self, part):
        self._wait(lambda: self._ask("require", part))

    def expect_in_view(self, *parts):
        for part in parts:
            self._wait(lambda part=part: self._ask("requireInView", part))

    def expect_value(self, script, wanted):
        def compare():
            assert (found := self.evaluate(script)) == wanted, f"{script} is {found!r}, not {wanted!r}"

        self._wait(compare)

    def expect_query(self, **options):
        """The address has these options, among others."""

        def compare():
            address = self.evaluate("location.href")
            assert options.items() <= dict(parse_qsl(urlsplit(address).query)).items(), (
                f"{address} lacks {options}"
            )

        self._wait(compare)

    def _aim(self, part):
        return self._wait(lambda: self._ask("aimAt", part))

    def _wait(self, attempt):
        try:
            return eventually(attempt)
        except AssertionError as failure:
            failure.add_note(self._describe())
            raise

    def _describe(self):
        try:
            return "\n".join(f"{name}: {self.evaluate(script)}" for name, script in _EVIDENCE.items())
        except ScriptError as error:
            return f"The page cannot be read: {error}"

    def _ask(self, function, part):
        return self.evaluate(f"parts.{function}({json.dumps(part._asdict())})")

    def _use_mouse(self, *actions):
        self._tab.perform({"type": "pointer", "id": "mouse", "actions": actions})

    def _use_keyboard(self, *actions):
        self._tab.perform({"type": "key", "id": "keyboard", "actions": actions})


_DOWN, _UP = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))


def _move(point):
    return {"type": "pointerMove", "x": point[0], "y": point[1], "duration": 0}


def _strokes(keys):
    return [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
