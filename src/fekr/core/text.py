"""The one clean-up that every reader starts with: files, encodings, digits, marks and line endings."""

import codecs
import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path
from typing import BinaryIO, NamedTuple, TypeAlias

from fekr.core.errors import InputError, check_limit
from fekr.core.messages import Message, msg, quoted
from fekr.core.notices import warn
from fekr.core.values import Size

MAX_TEXT_BYTES = 128 * 2**20
MAX_LINES = 1_000_000
MAX_DIGITS = 30

Source: TypeAlias = str | Path | Sequence[str]
"""The text itself, a file to open, or the text's lines."""

_MARKED_ENCODINGS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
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
    "|": "│┃║¦",
    "=": "─━═",
    "+": "┌┐└┘├┤┬┴┼╔╗╚╝╠╣╦╩╬╭╮╰╯",
    "\n": "\x85\u2028\u2029",
}
_PLAIN = {odd: plain for plain, odd_ones in _LOOK_ALIKES.items() for odd in odd_ones}


class Line(NamedTuple):
    number: int
    text: str


def read_stream(stream: BinaryIO) -> bytes:
    data = stream.read(MAX_TEXT_BYTES + 1)
    _check_length(len(data))
    return data


def read_bytes(path: Path) -> bytes:
    name = quoted(str(path), longest=200)
    try:
        _check_length(path.stat().st_size)
        if path.is_dir():
            raise InputError(msg("{path} is a folder, not a file.", path=name))
        with path.open("rb") as file:
            return read_stream(file)
    except FileNotFoundError:
        raise InputError(msg("There is no file named {path}.", path=name)) from None
    except OSError as error:
        raise InputError(msg("Cannot read {path}: {cause}.", path=name, cause=str(error.strerror))) from None


def decode(data: bytes) -> str:
    """Text as editors save it: UTF-8, UTF-16 with or without its mark, or a Windows code page."""
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError:
        # Boards and clues are ASCII in every code page, so at worst a title comes out wrong.
        text = data.decode("cp1256")
    if "\0" in text:
        raise InputError(msg("This is not a text file. Save it as plain text or CSV."))
    return text


def read_text(source: Source) -> str:
    """The cleaned text of a source. Only a `Path` is opened."""
    if isinstance(source, Path):
        return clean(decode(read_bytes(source)))
    if isinstance(source, str):
        return clean(source)
    if isinstance(source, Sequence) and all(isinstance(row, str) for row in source):
        return clean("\n".join(source))
    raise InputError(msg("Expected text, a path or a list of rows, not {kind}.", kind=type(source).__name__))


def clean(text: str) -> str:
    """Plain digits, punctuation and line endings, with no invisible marks."""
    _check_length(len(text))
    if not text.isascii():
        text = text.translate({ord(char): _plain(char) for char in set(text) if not char.isascii()})
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text.removesuffix("\x1a")  # The end-of-file mark of old Windows tools.


def lines(text: str) -> list[Line]:
    """The numbered lines of a cleaned text, blank ones included."""
    check_limit(text.count("\n"), MAX_LINES, msg("lines in a text"))
    return [Line(number, line) for number, line in enumerate(text.removesuffix("\n").split("\n"), start=1)]


def report_title(line: Line) -> None:
    warn(msg("Line {line} was taken for a title: {title}", line=line.number, title=quoted(line.text.strip())))


def read_number(text: str, what: Message) -> int:
    """A whole number, 0 or more. `what` names it in the error: "the number of mines"."""
    digits = clean(text).strip()
    if not re.fullmatch(r"[0-9]+", digits):
        raise InputError(msg("Expected a whole number for {what}, not {text}.", what=what, text=quoted(text)))
    check_limit(len(digits), MAX_DIGITS, msg("digits in a number"))
    return int(digits)


def read_size(size: str | Sequence[int]) -> Size:
    """`ROWSxCOLUMNS`, one number for a square, or a pair."""
    match size:
        case str() if found := re.fullmatch(r"([0-9]+)(?:\s*[xX*, ]\s*([0-9]+))?", clean(size).strip()):
            rows, columns = (read_number(side, msg("a size")) for side in found.groups(default=found[1]))
        case [int(rows), int(columns)]:
            pass
        case _:
            raise InputError(msg("A size is ROWSxCOLUMNS, such as 5x5, not {text}.", text=quoted(str(size))))
    if min(rows, columns) < 1:
        raise InputError(msg("A size needs at least one row and one column."))
    return rows, columns


def _check_length(length: int) -> None:
    check_limit(length, MAX_TEXT_BYTES, msg("bytes in a text"))


def _encoding(data: bytes) -> str:
    for byte_order_mark, encoding in _MARKED_ENCODINGS:
        if data.startswith(byte_order_mark):
            return encoding
    head = data[:4096]
    if b"\0" in head and len(data) % 2 == 0:
        return "utf-16-le" if head[1::2].count(0) >= head[::2].count(0) else "utf-16-be"
    return "utf-8"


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
