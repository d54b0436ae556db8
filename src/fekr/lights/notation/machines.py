"""The machines of Advent of Code 2025, day 10. Each is a line: a target, its buttons, and numbers in braces.

The lights start off. A button lists its cells from 0, and stands beside them. The braces are passed over.

>>> [sheet] = machine_sheets("[.##.] (3) (1,3) {3,5,4,7}")
>>> sheet.rows[0].text, sheet.facts
('0000', ['rules: machine (3) (1,3)', 'target: .##./', 'size: 1x4'])
"""

import re

from fekr.core.errors import InputError, at_line, check_limit
from fekr.core.messages import msg, quoted
from fekr.lights import limits
from fekr.lights.rules import MACHINE, Rules
from fekr.reading.captions import has_word
from fekr.reading.cells import is_blank, is_line_art
from fekr.reading.sheets import Sheet
from fekr.reading.sources import Line, lines

_START = re.compile(r"""\[[.#]++\][\s,;"']*+\(""")
_MACHINE = re.compile(r"""[\s,;"'`]*+\[([.#]++)\]([^{]*+)(?:\{[^{}]*+\}[\s,;"'`]*+)?""")
_BUTTON = re.compile(r"""[\s,;"'`]*+(?:\(((?:[\s,;"]*+[0-9]{1,9}+(?![0-9]))*+)[\s,;]*+\)|$)""")


def machine_sheets(text: str) -> list[Sheet]:
    if "(" not in text or not _START.search(text):
        return []
    check_limit(len(text), limits.MAX_RULE_BYTES, msg("bytes in a text"))
    sheets, titles = list[Sheet](), list[Line]()
    for line in lines(text):
        if has_word(line.text) and not _START.search(line.text):
            titles.append(line)
        elif not is_blank(line.text) and not is_line_art(line.text):
            check_limit(len(sheets) + 1, limits.MAX_LEVELS, msg("levels in a file"))
            with at_line(line.number):
                sheets.append(_sheet(line)._replace(titles=titles))
            titles = []
    return sheets


def read_buttons(text: str) -> dict[int, tuple[int, ...]]:
    check_limit(text.count("("), limits.MAX_BUTTONS, msg("buttons"))
    check_limit(text.count(","), limits.MAX_RULE_ENTRIES, msg("cells named in rules"))
    table: dict[int, tuple[int, ...]] = {}
    at = 0
    while (found := _BUTTON.match(text, at)) and found[1] is not None:
        cells = sorted(map(int, re.findall("[0-9]+", found[1])))
        if len(set(cells)) < len(cells):
            raise InputError(msg("The button {text} names a light twice.", text=quoted(f"({found[1]})")))
        table[len(table)], at = tuple(cells), found.end()
    if not found or not table:
        problem = msg(
            "A machine's button is a list such as (1,3), not {text}.", text=quoted(text[at:].strip())
        )
        raise InputError(problem)
    return table


def _sheet(line: Line) -> Sheet:
    if not (found := _MACHINE.fullmatch(line.text)):
        example = "[.##.] (3) (1,3) {3,5,4,7}"
        raise InputError(
            msg("A machine is a line such as {example}, not {text}.", example=example, text=quoted(line.text))
        )
    lights, table = found[1], read_buttons(found[2])
    if (last := max(max(cells, default=0) for cells in table.values())) >= len(lights):
        problem = msg(
            "A button names light {light}, but this machine's lights are 0 to {last}.",
            light=last,
            last=len(lights) - 1,
        )
        raise InputError(problem)
    facts = [f"rules: {Rules(MACHINE, table=table).text}", f"target: {lights}/", f"size: 1x{len(lights)}"]
    return Sheet([Line(line.number, "0" * len(lights))], facts=facts)
