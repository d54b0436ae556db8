"""Reads a table of rules. It has a line for each button, such as `1: 1 2 4 5`."""

import re
from collections.abc import Iterator
from itertools import dropwhile, pairwise

from fekr.core.errors import InputError, at_line, check_limit
from fekr.core.messages import msg, quoted
from fekr.core.notices import warn
from fekr.core.text import read_number
from fekr.lights import limits
from fekr.reading.sources import Line, lines, report_title

_SPACING = str.maketrans(dict.fromkeys(",;|\t\"'`[](){}", " "))
_COLON = re.compile(r":|->|=>|=|→")
_NAME = re.compile(r"[0-9]+|[A-Za-z]")


def read_index(name: str) -> int:
    """A cell or a button, from 0. It is written as a number from 1, or as a letter from A."""
    if not _NAME.fullmatch(name):
        raise InputError(msg("{text} is not the number of a cell or a button.", text=quoted(name)))
    if name.isalpha():
        return ord(name.upper()) - ord("A")
    number = int(name) if len(name) < 10 else read_number(name, msg("a cell"))
    if number == 0:
        raise InputError(msg("Cells and buttons are numbered from 1, not from 0."))
    return number - 1


def read_table(text: str) -> tuple[dict[int, tuple[int, ...]], dict[int, int]]:
    """The cells of each button, and the line that each button stood on."""
    check_limit(len(text), limits.MAX_RULE_BYTES, msg("bytes in a text"))
    body = _with_colons(_without_titles(list(_rule_lines(text))))
    check_limit(len(body), limits.MAX_BUTTONS, msg("buttons"))
    entries = sum(len(line.text.split()) - 1 for line in body)
    check_limit(entries, limits.MAX_RULE_ENTRIES, msg("cells named in rules"))
    table: dict[int, tuple[int, ...]] = {}
    line_numbers: dict[int, int] = {}
    for line in body:
        with at_line(line.number):
            button, cells = _read_button(line.text)
            if button in table:
                earlier = line_numbers[button]
                raise InputError(
                    msg("Button {button} was already given on line {line}.", button=button + 1, line=earlier)
                )
        table[button], line_numbers[button] = cells, line.number
    if not table:
        raise InputError(msg("The rules have no button. Write a line for each, such as 1: 1 2 4 5"))
    return dict(sorted(table.items())), line_numbers


def _rule_lines(text: str) -> Iterator[Line]:
    """Lines without their comments. On one line, `/` stands between buttons."""
    check_limit(text.count("\n") + text.count("/"), limits.MAX_RULE_LINES, msg("lines in a text"))
    for number, line in lines(text):
        spaced = line.translate(_SPACING).partition("#")[0]
        yield from (Line(number, part.strip()) for part in spaced.split("/") if part.strip())


def _without_titles(text: list[Line]) -> list[Line]:
    def is_title(line: Line) -> bool:
        content = "".join(line.text[:200].split())
        starts_a_rule = _NAME.fullmatch(_COLON.split(line.text, 1)[0].strip())
        return not starts_a_rule and 2 * sum(map(str.isdigit, content)) < len(content)

    body = list(dropwhile(is_title, text)) or text
    for line in text[: len(text) - len(body)]:
        # `Button 1: 1 2` is a misspelt rule. Keep it, so that it is refused rather than skipped.
        if re.search(r"\d\s*:\s*\d+\s*(\s\d+\s*)*$", line.text[:200]):
            return text
        report_title(line)
    return body


def _with_colons(text: list[Line]) -> list[Line]:
    """Adds the colons that a spreadsheet lacks, if its first column counts 1, 2, 3... as buttons do."""
    if any(_COLON.search(line.text) for line in text) or len(text) < 2:
        return text
    if any(line.text.split(maxsplit=1)[0] != str(button) for button, line in enumerate(text, start=1)):
        return text
    warn(msg("The rules have no colons, so the first number of each line was taken for its button."))
    return [Line(line.number, re.sub(r"^\d+", r"\g<0>:", line.text)) for line in text]


def _read_button(text: str) -> tuple[int, tuple[int, ...]]:
    head, *tail = _COLON.split(text, 1)
    if not tail:
        problem = msg(
            "A rule is a button, a colon and its cells, such as 1: 1 2 4 5, not {text}.", text=quoted(text)
        )
        raise InputError(problem)
    button = read_index(head.strip())
    cells = sorted(map(read_index, tail[0].split()))
    check_limit(button + 1, limits.MAX_BUTTONS, msg("buttons"))
    for cell, following in pairwise(cells):
        if cell == following:
            raise InputError(msg("Cell {cell} is named twice.", cell=cell + 1))
    return button, tuple(cells)
