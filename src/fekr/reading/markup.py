"""Takes off what a chat or a forum puts around cells: spoilers, quotes, fences and the names of emoji.

>>> print(unmarked("> ||:one:||||:bomb:||\\n> 1️⃣ >!2!<"))
1💣
1 2
"""

import re
import unicodedata
from collections.abc import Callable, Sequence
from contextlib import suppress

from fekr.reading.cells import BLANK

_DIGIT_NAMES = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_NICKNAMES = {name: str(digit) for digit, name in enumerate(_DIGIT_NAMES)}
_NICKNAMES |= {"boom": "💥", "collision": "💥", "bulb": "💡", "sunny": "☀", "question": "?", "x": "❌"}
_NICKNAMES |= {"grey_question": "?", "triangular_flag": "🚩", "flag_black": "🏴", "flag_white": "🏳"}
_NICKNAMES |= {"black_circle": "⚫", "white_circle": "⚪", "poop": "💩"}

# Each is (signs, pattern, replacement). A text may be a hundred megabytes, so the pattern is tried only if
# the text has all the signs, which is much quicker to find out.
_WRAPPINGS: Sequence[tuple[str, str, str | Callable[[re.Match[str]], str]]] = (
    ("\ufe0f", "\ufe0f", ""),  # Asks for the emoji form of the character before it.
    ("\u20e3", "\u20e3", ""),  # Draws a key around a digit.
    ("|", r"\|\|(?=[^|])(?:`? {3,}`?| ?`? ?([^\s|,;]) ?`? ?)\|\|", lambda spoiler: spoiler[1] or BLANK),
    (">!", r">! ?(\S) ?!<", r"\1"),
    ("```", r"(?m)^(?:> )?```(?:[a-z]{2,10})?[ \t]*$", ""),
    (">", r"(?m)^>+(?: |$)", ""),
)


def unmarked(text: str) -> str:
    """Every line keeps its number."""
    if ":" in text:
        text = re.sub(r":([a-z_]{1,40}):", _emoji, text)
    for signs, pattern, plain in _WRAPPINGS:
        if all(char in text for char in signs):
            text = re.sub(pattern, plain, text)
    return text


def _emoji(found: re.Match[str]) -> str:
    """Most nicknames are the Unicode names."""
    if found[1] in _NICKNAMES:
        return _NICKNAMES[found[1]]
    for size in ("", "large "):
        with suppress(KeyError):
            return unicodedata.lookup(size + found[1].replace("_", " "))
    return found[0]
