"""Reads a table of rules. It has a line for each button, such as `1: 1 2 4 5`.

Each other form is first rewritten as that one: lists with no buttons, numbers from 0, and rows of bits.
"""

import re
from collections.abc import Iterator
from itertools import dropwhile, pairwise

from fekr.core.errors import InputError, at_line, check_limit
from fekr.core.messages import msg, quoted
from fekr.core.notices import doubt, notify
from fekr.core.text import read_number
from fekr.lights import limits
from fekr.reading.captions import report_title
from fekr.reading.nested import Flat, Node, parse_nested
from fekr.reading.sources import Line, lines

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
    lists = list(_listed_lines(text))
    body = lists or _without_titles(list(_rule_lines(text)))
    check_limit(len(body), limits.MAX_BUTTONS, msg("buttons"))
    body = _from_one(_from_bits(body) or _with_buttons(body, are_lists=bool(lists)))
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


def _listed_lines(text: str) -> Iterator[Line]:
    """A line for each innermost list of JSON or of code, after its key if that is a button."""

    def inside(node: Node, key: str) -> Iterator[Line]:
        if isinstance(node, Flat):
            cells = " ".join(item.text for item in node.items())
            yield Line(node.line, f"{key}: {cells}" if _NAME.fullmatch(key) else cells)
        elif not isinstance(node, Line):
            for name, child in node.items() if isinstance(node, dict) else (("", child) for child in node):
                yield from inside(child, name)

    return (line for _, value in parse_nested(text) for line in inside(value, ""))


def _from_bits(text: list[Line]) -> list[Line]:
    """Rows with a 1 for each cell that the button changes, if that is what they are."""
    written = [_COLON.sub(" ", line.text, 1).split() for line in text]
    rows = _without_numbers(written)
    is_spaced = any(len(row) > 1 for row in rows)
    bits = ["".join(row) for row in rows]
    are_bits = len(set(map(len, bits))) == 1 and len(bits[0]) > 1 and not "".join(bits).strip("01")
    are_cells = any(len(cell) > 1 for row in rows for cell in row) if is_spaced else set(bits) <= {"10", "11"}
    if not are_bits or are_cells or (rows is written and _COLON.search(text[0].text)):
        return []
    notify(msg("The rules were read as a row for each button, with a 1 for each cell that it changes."))
    changed = [" ".join(str(cell) for cell, bit in enumerate(row, start=1) if bit == "1") for row in bits]
    return [Line(line.number, f"{index + 1}: {changed[index]}") for index, line in enumerate(text)]


def _without_numbers(rows: list[list[str]]) -> list[list[str]]:
    """Drops a first column that numbers the rows. In just two rows, 0 and 1 are likelier bits."""
    firsts = ["".join(row[:1]) for row in rows]
    are_numbered = _counts_from(1, firsts) or (_counts_from(0, firsts) and len(rows) > 2)
    return [row[1:] for row in rows] if are_numbered else rows


def _with_buttons(text: list[Line], are_lists: bool) -> list[Line]:
    """Puts a button and a colon before lines with none. A first column that counts from 1 is the buttons."""
    if any(_COLON.search(line.text) for line in text) or len(text) < 2:
        return text
    rows = [line.text.split() for line in text]
    repeats_its_first = any(row[0] in row[1:] for row in rows if row)
    if _counts_from(1, ["".join(row[:1]) for row in rows]) and (repeats_its_first or not are_lists):
        doubt(msg("The rules have no colons, so the first number of each line was taken for its button."))
        return [Line(line.number, re.sub(r"^\d+", r"\g<0>:", line.text)) for line in text]
    first = 0 if any("0" in row for row in rows) else 1
    doubt(msg("Each line of the rules was taken for one button's cells, counted from {first}.", first=first))
    return [Line(line.number, f"{button}: {line.text}") for button, line in enumerate(text, start=first)]


def _from_one(text: list[Line]) -> list[Line]:
    """Renumbers a table that counts from 0."""
    if not text or _COLON.split(text[0].text, 1)[0].strip() != "0":
        return text
    notify(msg("The rules count from 0. Fekr counts from 1, so each button and cell has the next number."))
    return [
        Line(number, re.sub(r"\b[0-9]{1,9}\b", lambda name: str(int(name[0]) + 1), rule))
        for number, rule in text
    ]


def _counts_from(first: int, names: list[str]) -> bool:
    return len(names) > 1 and names == [str(number) for number in range(first, first + len(names))]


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
