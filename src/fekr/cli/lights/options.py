"""The flags that say what a Lights Out board is."""

import os
import re
from functools import partial
from typing import Any

import click

from fekr.cli import options
from fekr.cli.sources import file_text, is_file, text_or_picture
from fekr.core.options import BOX
from fekr.lights.assembly import is_in_words, target_word
from fekr.lights.options import GOAL, GRAPH, INVERT, LIT, RULE_NAMES, STATES, TARGET


def _read_rules(argument: str) -> str:
    """A name, a file, or the table itself with `/` between its lines."""
    if argument.lower() in RULE_NAMES:
        return argument
    is_table = ":" in os.path.splitdrive(argument)[1]
    looks_like_a_path = not is_table and any(sign in argument for sign in "./\\")
    return file_text(argument) if is_file(argument) or looks_like_a_path else argument


def _read_graph(argument: str) -> str:
    """A file, or the links themselves. A mistyped file name must not pass for a lamp."""
    looks_like_a_path = re.fullmatch(r"[^,;{\n]*\.[A-Za-z]\w*|[.~]*/\S*|[^-\s,;:{]{3,}", argument)
    return file_text(argument) if is_file(argument) or looks_like_a_path else argument


def _read_board(context: click.Context, parameter: click.Parameter, text: str | None) -> str | bytes | None:
    """Words are a file's name, unless they can be the lamps of a graph or are meant for a named target."""
    if text is None or (parameter.name == TARGET.name and target_word(text)):
        return text
    may_be_words = context.params.get(GRAPH.name) or (parameter.name == TARGET.name and is_in_words(text))
    is_a_path = is_file(text) or re.search(r"[/\\]|\.\w+$", text)
    return text if may_be_words and not is_a_path else text_or_picture(text)


def _read_locked(context: click.Context, parameter: click.Parameter, texts: tuple[str, ...]) -> str | None:
    return " ".join(texts) if texts else None


a_board: dict[str, Any] = {"callback": _read_board}
flags = partial(
    options.flags,
    rules=options.reading(_read_rules),
    graph=options.reading(_read_graph) | {"is_eager": True},  # `_read_board` looks at it.
    locked={"multiple": True, "callback": _read_locked},
    board=a_board,
    target=a_board,
    states={"default": STATES.default},
)
goal = flags(*GOAL)
reading_levels = flags(*GOAL, LIT)
reading_boards = flags(*GOAL, LIT, BOX, INVERT)
