"""Reads rules: a name, or a table with a line a button, such as `1: 1 2 4 5`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import dropwhile, pairwise

from fekr.core.errors import InputError, at_line, check_limit, on_line
from fekr.core.messages import msg, one_of, quoted
from fekr.core.notices import warn
from fekr.core.options import read_switch, read_whole
from fekr.core.text import read_number
from fekr.core.values import Size, size_text
from fekr.lights import limits
from fekr.lights.rules import CUSTOM, MERLIN, RULE_NAMES, Rules
from fekr.reading.sources import Line, Source, lines, read_text, report_title

_SPACING = str.maketrans(dict.fromkeys(",;|\t\"'`[](){}", " "))
_COLON = re.compile(r":|->|=>|=|→")
_NAME = re.compile(r"[0-9]+|[A-Za-z]")


@dataclass(frozen=True)
class Rulebook:
    """Rules, and the line that each button stood on, for errors that show only once there is a board."""

    rules: Rules
    line_numbers: dict[int, int] = field(default_factory=dict)

    def check_fits(self, size: Size) -> None:
        if self.rules.name == "merlin" and size != (3, 3):
            raise InputError(msg("Merlin's rules need a 3x3 board, not {size}.", size=size_text(size)))
        for button, cells in (self.rules.table or {}).items():
            if cells and cells[-1] >= size[0] * size[1]:
                problem = msg(
                    "The rules name cell {cell}, but a {size} board ends at cell {last}.",
                    cell=cells[-1] + 1,
                    size=size_text(size),
                    last=size[0] * size[1],
                )
                raise InputError(on_line(self.line_numbers[button], problem))


def read_rules(source: Source | None, *, states: int = 2, wrap: bool = False) -> Rulebook:
    states = read_whole(states, "states", least=2)
    check_limit(states, limits.MAX_STATES, msg("states"))
    wrap = read_switch(wrap, "wrap")
    text = "classic" if source is None else read_text(source)
    name = re.sub(r"[_ ]", "-", text[:80].strip().lower())
    if name in RULE_NAMES and name != "merlin":
        return Rulebook(Rules(name, states, wrap))
    if name != "merlin" and isinstance(source, str) and re.fullmatch(r"[^\d:\n]*", name):
        raise InputError(
            msg("There are no rules named {name}. Use {names}.", name=quoted(text), names=one_of(RULE_NAMES))
        )
    if wrap:
        raise InputError(msg("These rules list the cells of each button, so --wrap cannot change them."))
    table, line_numbers = _read_table(MERLIN if name == "merlin" else text)
    return Rulebook(Rules("merlin" if name == "merlin" else CUSTOM, states, table=table), line_numbers)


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


def _read_table(text: str) -> tuple[dict[int, tuple[int, ...]], dict[int, int]]:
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
                raise InputError(
                    msg(
                        "Button {button} was already given on line {line}.",
                        button=button + 1,
                        line=line_numbers[button],
                    )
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
        # `Button 1: 1 2` is a rule written another way, and must not be dropped.
        if re.search(r"\d\s*:\s*\d+\s*(\s\d+\s*)*$", line.text[:200]):
            return text
        report_title(line)
    return body


def _with_colons(text: list[Line]) -> list[Line]:
    """A spreadsheet has no colons. Its first column is the buttons only if it counts 1, 2, 3..."""
    if any(_COLON.search(line.text) for line in text) or len(text) < 2:
        return text
    if any(line.text.split(maxsplit=1)[0] != str(button) for button, line in enumerate(text, start=1)):
        return text
    warn(msg("The rules have no colons, so the first number of each line was taken for its button."))
    return [Line(line.number, re.sub(r"^\d+", r"\g<0>:", line.text)) for line in text]


def _read_button(text: str) -> tuple[int, tuple[int, ...]]:
    head, *tail = _COLON.split(text, 1)
    if not tail:
        raise InputError(
            msg(
                "A rule is a button, a colon and its cells, such as 1: 1 2 4 5, not {text}.",
                text=quoted(text),
            )
        )
    button = read_index(head.strip())
    cells = sorted(map(read_index, tail[0].split()))
    check_limit(button + 1, limits.MAX_BUTTONS, msg("buttons"))
    for cell, following in pairwise(cells):
        if cell == following:
            raise InputError(msg("Cell {cell} is named twice.", cell=cell + 1))
    return button, tuple(cells)
