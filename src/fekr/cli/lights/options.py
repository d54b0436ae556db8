"""The flags that say what a Lights Out board is."""

import os
import re
from functools import partial

from fekr.cli import options
from fekr.cli.sources import file_text, is_file, text_or_picture
from fekr.core.options import BOX
from fekr.lights.options import GOAL, INVERT, LIT, RULE_NAMES, STATES
from fekr.lights.positions import target_word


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


def _read_target(argument: str) -> str | bytes:
    return argument if target_word(argument) else text_or_picture(argument)


flags = partial(
    options.flags,
    rules=options.reading(_read_rules),
    graph=options.reading(_read_graph),
    target=options.reading(_read_target),
    states={"default": STATES.default},
)
a_board = options.reading(text_or_picture)
goal = flags(*GOAL)
reading_levels = flags(*GOAL, LIT)
reading_boards = flags(*GOAL, LIT, BOX, INVERT)
