"""The one clean-up of typed text, and the smallest things read from it: a number and a size."""

import re
import unicodedata
from numbers import Integral

from fekr.core.errors import InputError, check_limit
from fekr.core.messages import Phrase, msg, quoted
from fekr.core.values import Size, decimal

MAX_TEXT_BYTES = 128 * 2**20
MAX_DIGITS = 30

_LOOK_ALIKES = {
    ",": "،",
    ";": "؛",
    "?": "؟",
    ".": "٫·",
    "*": "٭∗",
    "x": "×",
    "-": "‐‑‒–—−",
    '"': "“”„«»",
    "'": "‘’",
    "|": "│┃║¦┆┊╎",
    "=": "─━═┄┈╌",
    "+": "".join(map(chr, [*range(ord("┌"), ord("╋") + 1), *range(ord("╒"), ord("╰") + 1)])),
    "\n": "\x85\u2028\u2029",
}
_SAME_LETTERS = str.maketrans("يىئكأإآة", "یییکاااه")
_PLAIN = {odd: plain for plain, odd_ones in _LOOK_ALIKES.items() for odd in odd_ones}


def clean(text: str, longest: int = MAX_TEXT_BYTES) -> str:
    """Plain digits, punctuation and line endings, with no invisible marks."""
    check_length(len(text), longest)
    if not text.isascii():
        text = text.translate({ord(char): _plain(char) for char in set(text) if not char.isascii()})
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text.removesuffix("\x1a")  # The end-of-file mark of old Windows tools.


def folded(text: str) -> str:
    """For matching words: in lower case, with one form of each letter that Persian and Arabic spell apart."""
    return re.sub("[\u064b-\u0652\u0654\u0640\ufe0f]", "", clean(text).lower()).translate(_SAME_LETTERS)


def read_number(text: str, what: Phrase) -> int:
    """A whole number, 0 or more. `what` names it in the error: "the number of mines"."""
    digits = clean(text).strip()
    if not re.fullmatch(r"[0-9]+", digits):
        raise InputError(msg("Expected a whole number for {what}, not {text}.", what=what, text=quoted(text)))
    check_limit(len(digits), MAX_DIGITS, msg("digits in a number"))
    return int(digits)


def read_size(size: object) -> Size:
    """`ROWSxCOLUMNS`, one number for a square, or a pair."""
    match size:
        case str() if found := re.fullmatch(r"([0-9]+)(?:\s*[xX*, ]\s*([0-9]+))?", clean(size).strip()):
            rows, columns = (read_number(side, msg("a size")) for side in found.groups(default=found[1]))
        case Integral() if not isinstance(size, bool):
            return read_size(decimal(int(size)))
        case [Integral() as height, Integral() as width]:
            rows, columns = int(height), int(width)
        case _:
            raise InputError(
                msg("A size is rows by columns, such as 5x5, not {text}.", text=quoted(str(size)))
            )
    if min(rows, columns) < 1:
        raise InputError(msg("A size needs at least one row and one column."))
    return rows, columns


def check_length(length: int, longest: int = MAX_TEXT_BYTES) -> None:
    check_limit(length, longest, msg("bytes in a text"))


def _plain(char: str) -> str:
    if char in _PLAIN:
        return _PLAIN[char]
    match unicodedata.category(char):
        case "Nd":
            return str(unicodedata.decimal(char))
        case "Cf":
            return ""
        case "Zs":
            return " "
        case "Cs":
            return "\N{REPLACEMENT CHARACTER}"
    is_full_width = "\uff01" <= char <= "\uff5e"
    return unicodedata.normalize("NFKC", char) if is_full_width else char
