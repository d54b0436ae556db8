"""Guesses whether an argument is a path, standard input or the text itself. Only the command line guesses."""

import os
import re
import sys
from pathlib import Path

from fekr.core.errors import InputError
from fekr.core.messages import msg, quoted
from fekr.core.text import MAX_TEXT_BYTES
from fekr.reading.pictures.kinds import is_picture
from fekr.reading.sources import decode, decode_words, read_bytes, read_stream

_CELL_LETTERS = "xohfm"
_EXTENSION = re.compile(r"\.([a-z][a-z0-9]{1,4})$")
_NO_NAME = re.compile(r"""\s*(?:\d+\w*[:#]|https?://|[\[{]\s*[\[{"'\d]|\|\||:\w+:)""")
"""A game ID, a link, a list, or emoji from a chat."""


def text_or_picture(argument: str) -> str | bytes:
    """The content of a board, field or position argument."""
    content = content_of(argument)
    return content if isinstance(content, str) or is_picture(content) else decode(content)


def content_of(argument: str) -> str | bytes:
    """As `text_or_picture`, but a file or standard input comes undecoded, for formats that may be binary."""
    return file_bytes(argument) if is_file(argument) or _looks_like_a_name(argument) else argument


def word_text(argument: str) -> str:
    """The content of a list of words. Several may be typed, but a single one is taken for a file's name."""
    is_typed = re.search(r"[\s,]", argument) and not re.search(r"[/\\]|\.\w+$", argument)
    if is_typed and not is_file(argument):
        return argument
    if argument.isalnum() and not os.path.exists(argument):  # noqa: PTH110
        problem = msg(
            "There is no file named {path}. To type words, put them all in one pair of quotes.",
            path=quoted(argument),
        )
        raise InputError(problem)
    return decode_words(file_bytes(argument))


def is_file(argument: str) -> bool:
    """Unlike `Path`, `os.path` does not fail on a text too long to be a name."""
    return argument == "-" or (os.path.exists(argument) and not os.path.isdir(argument))  # noqa: PTH110, PTH112


def file_text(argument: str, longest: int = MAX_TEXT_BYTES) -> str:
    """The content of an argument that can only be a path or `-`."""
    return decode(file_bytes(argument, longest))


def file_bytes(argument: str, longest: int = MAX_TEXT_BYTES) -> bytes:
    if argument != "-":
        return read_bytes(Path(argument), longest)
    return read_stream(sys.stdin.buffer, longest) if sys.stdin else b""


def _looks_like_a_name(argument: str) -> bool:
    """So that a mistyped file name is reported as a missing file, and a mistyped board as a bad board."""
    if "\n" in argument or _NO_NAME.match(argument):
        return False
    name = re.split(r"[/\\]", argument.rstrip("/\\").lower())[-1]
    if (extension := _EXTENSION.search(name)) and len(extension[1].strip(_CELL_LETTERS + "0123456789")) > 1:
        return True
    rows = argument.split("/")
    if len(rows) > 1 and len(set(map(len, rows))) == 1 and len(set(argument) - {"/"}) <= 2:
        return False  # Two marks of the user's own, as in YNY/NNY.
    letters = sum(char.isalpha() and char not in _CELL_LETTERS for char in name)
    return letters > 1 and 3 * letters >= len(name)
