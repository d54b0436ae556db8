"""Turns a file, a stream or a string into clean, numbered lines, whatever its encoding."""

import codecs
import json
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import BinaryIO, NamedTuple, TypeAlias

from fekr.core.errors import InputError, check_limit, wrong_type
from fekr.core.messages import msg, quoted
from fekr.core.notices import notify
from fekr.core.shown import Batch, Shown
from fekr.core.text import MAX_TEXT_BYTES, check_length, clean
from fekr.reading.code_pages import in_its_code_page
from fekr.reading.pictures.kinds import is_picture

MAX_LINES = 1_000_000

Source: TypeAlias = str | Path | Sequence[str]
"""The text itself, a file to open, or the text's lines."""

_MARKED_ENCODINGS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


class Line(NamedTuple):
    number: int
    text: str


def read_stream(stream: BinaryIO, longest: int = MAX_TEXT_BYTES) -> bytes:
    data = stream.read(longest + 1)
    check_length(len(data), longest)
    return data


def read_bytes(path: Path, longest: int = MAX_TEXT_BYTES) -> bytes:
    name = quoted(str(path), longest=200)
    try:
        check_length(path.stat().st_size, longest)
        if path.is_dir():
            raise InputError(msg("{path} is a folder, not a file.", path=name))
        with path.open("rb") as file:
            return read_stream(file, longest)
    except FileNotFoundError:
        raise InputError(msg("There is no file named {path}.", path=name)) from None
    except OSError as error:
        raise InputError(msg("Cannot read {path}: {cause}.", path=name, cause=str(error.strerror))) from None


def decode(data: bytes) -> str:
    """Text as editors save it: UTF-8, UTF-16 with or without its mark, or an old code page."""
    # Boards are ASCII in every code page, so at worst a title comes out wrong.
    return _decoded(data, lambda old: in_its_code_page(old) or old.decode("cp1256"))


def decode_words(data: bytes) -> str:
    """As `decode`, where every letter matters, so that a code page in doubt is refused."""
    return _decoded(data, _in_a_sure_code_page)


def _decoded(data: bytes, if_not_unicode: Callable[[bytes], str]) -> str:
    if is_picture(data):
        raise InputError(msg("This is a picture, and text is needed here."))
    try:
        text: str | None = data.decode(_encoding(data))
    except UnicodeDecodeError:
        text = None if b"\0" in data else if_not_unicode(data)
    if text is None or "\0" in text:
        raise InputError(msg("This is not a text file. Save it as plain text or CSV."))
    return text


def _in_a_sure_code_page(data: bytes) -> str:
    if (text := in_its_code_page(data)) is None:
        problem = msg(
            "The word list is in an old encoding, and its letters cannot be told for sure. "
            "Save it as UTF-8: in Excel, as 'CSV UTF-8'."
        )
        raise InputError(problem)
    if word := re.search(r"\b[A-Za-z]*+[^\W\x00-\x7f]\w*", text):
        notify(
            msg(
                "The word list is in an old encoding. If {word} is not what it says, save it as UTF-8.",
                word=quoted(word[0]),
            )
        )
    return text


def read_text(source: Source, longest: int = MAX_TEXT_BYTES) -> str:
    """The cleaned text of a source. Only a `Path` is opened."""
    if isinstance(source, Path):
        return clean(decode(read_bytes(source, longest)), longest)
    if isinstance(source, str):
        return clean(source, longest)
    return clean("\n".join(as_rows(source)), longest)


def as_rows(source: object) -> list[str]:
    """The lines of a list. Fekr's own puzzles, alone or in a list or a batch, are written out."""
    if isinstance(source, Sequence | Batch) and not isinstance(source, bytes | bytearray):
        return [row if isinstance(row, str) else _as_row(row, number) for number, row in enumerate(source, 1)]
    if (text := _written_out(source)) is None:
        raise wrong_type(msg("text, a path or a list of rows"), source)
    return [text]


def _as_row(value: object, number: int) -> str:
    if (text := _written_out(value)) is None:
        raise wrong_type(msg("text for item {number} of the list", number=number), value)
    return text


def _written_out(value: object) -> str | None:
    """As the JSON that its command prints, or else as its rows. A blank line parts it from the next."""
    if not isinstance(value, Shown):
        return None
    if hasattr(value, "to_json"):
        return json.dumps(value.to_json(), ensure_ascii=False) + "\n"
    return "\n".join([*value.rows, ""]) if hasattr(value, "rows") else None


def source_bytes(source: Source | bytes) -> bytes:
    """The content of a source that may be binary."""
    if isinstance(source, Path):
        return read_bytes(source)
    if isinstance(source, bytes | bytearray):
        check_length(len(source), MAX_TEXT_BYTES)
        return bytes(source)
    return (source if isinstance(source, str) else read_text(source)).encode(errors="replace")


def lines(text: str) -> list[Line]:
    """The numbered lines of a cleaned text, blank ones included."""
    check_limit(text.count("\n"), MAX_LINES, msg("lines in a text"))
    return [Line(number, line) for number, line in enumerate(text.removesuffix("\n").split("\n"), start=1)]


def _encoding(data: bytes) -> str:
    for byte_order_mark, encoding in _MARKED_ENCODINGS:
        if data.startswith(byte_order_mark):
            return encoding
    head = data[:4096]
    if b"\0" in head and len(data) % 2 == 0:
        return "utf-16-le" if head[1::2].count(0) >= head[::2].count(0) else "utf-16-be"
    return "utf-8"
