"""What Fekr writes around a board: the settings and titles of levels, and the captions in a terminal."""

import re
from collections.abc import Iterator
from itertools import islice, takewhile

from fekr.core.messages import Message, msg, plural, quoted
from fekr.core.notices import doubt
from fekr.core.options import Chosen
from fekr.lights.layout.base import Layout, Squares
from fekr.lights.layout.graphs import Graph
from fekr.lights.layout.hexagons import Hexagons
from fekr.lights.options import GRAPH, LIT, LOCKED, RULE_NAMES, RULES, SIZE, STATES, TARGET, WRAP
from fekr.lights.position import Position
from fekr.lights.rules import CUSTOM, HEX, LINKED, MACHINE, SAME, Rules
from fekr.reading.own_words import says_any, values_in
from fekr.reading.sheets import Sheet, setting, setting_in
from fekr.reading.sources import Line, lines

_LEGEND = (
    r"(?=.{1,80}$)(?:.*[\s,;(])??['\"]?([^\s2-9])['\"]? ?(?:=| is| means| for) ?(?:light )?(?:on|lit)\b.*"
)
"""A line such as `O = on, X = off`."""

_LAMP = r"[\w.%]++(?:@\([-+.,e0-9]++\)|:)?"
_GRAPH_LINE = rf"(?=.*[-:@]){_LAMP}(?:(?:-|, ?){_LAMP})*+"

SETTINGS = {
    RULES.name: setting(
        "rules", "|".join([*RULE_NAMES, LINKED, MACHINE + r" [0-9(), ]*\)", "[0-9]+:[0-9:/ ]*"])
    ),
    GRAPH.name: setting("graph", _GRAPH_LINE),
    LOCKED.name: setting("locked", "[0-9]++(?:[, ]++[0-9]++)*+"),
    STATES.name: setting("(?:n|num)?_?states|state_?count", "[2-9]|10"),
    WRAP.name: setting("wrap", "yes|no|true|false"),
    TARGET.name: setting("target", "[0-9_]*/[0-9_/]*|[0-9_]{4,}|[.#]+/|on|off|same"),
    SIZE.name: setting(
        "(?:grid|board)?_?size", "[1-9][0-9]{0,4}(?: ?[x,] ?[1-9][0-9]{0,4}|(?:/[1-9][0-9]{0,4})++)?"
    ),
    LIT.name: _LEGEND,
    "width": setting("width|columns|cols", "[1-9][0-9]{0,4}"),
}

_NEVER_UNREAD = {option.name for option in (RULES, GRAPH, LOCKED, STATES, WRAP, TARGET)}
"""Settings that change the puzzle, so that one which is not understood must be reported."""
_NOTHING = ("", "null", "none")
_YES_OR_NO = ("true", "false", "yes", "no")

_PANEL_GAP = re.compile(" {4,}")
_PANEL = re.compile(r" *+\S++(?: {1,3}\S++)*+")
_DRAWN_ROW = re.compile(r" {2,}+\(?[ox0-9_](?:[ ()]{1,3}[ox0-9_])*\)?(?: {4}.*)?")
_AS_DIGITS = str.maketrans("ox", "01", " ()")
_LONGEST_PRINTOUT = 100_000


def loose_settings(sheet: Sheet) -> dict[str, str]:
    """What JSON sets in a form that `SETTINGS` lacks: locked cells are kept, and the rest is reported."""
    found: dict[str, str] = {}
    for fact in sheet.facts:
        key, _, value = fact.partition(": ")
        if key not in _NEVER_UNREAD or value.lower() in _NOTHING or setting_in(fact, SETTINGS):
            found.pop(key, None)
        elif key != LOCKED.name:
            doubt(msg("The setting {text} was not understood, and was left out.", text=quoted(fact)))
        elif value.lower() not in _YES_OR_NO:  # Games also lock whole levels.
            found[key] = value
    return found


def setting_lines(position: Position) -> Iterator[str]:
    """What the rows of a board do not say."""
    is_one_row = len(position.board.rows) == 1
    chosen = {
        **rules_chosen(position),
        TARGET: position.target_word
        or (f"{position.target}{'/' * is_one_row}" if position.has_target else None),
        SIZE: position.wiring.layout.written_size if is_one_row else None,
    }
    if position.rules.name == Rules().name:
        del chosen[RULES]
    return (f"{option.key}: {option.write(value)}" for option, value in chosen.items() if value)


def rules_chosen(position: Position) -> Chosen:
    """The options that say what the buttons do. None stands for a default."""
    rules, layout = position.rules, position.wiring.layout
    return {
        RULES: None if isinstance(layout, Graph) else rules.text,
        GRAPH: layout.text if isinstance(layout, Graph) else None,
        LOCKED: " ".join(str(cell + 1) for cell in sorted(position.wiring.locked)) or None,
        STATES: rules.states if rules.states > 2 else None,
        WRAP: rules.wrap or None,
    }


def level_title(number: int, presses: int | None) -> Message:
    if presses is None:
        return msg("Level {level}", level=number)
    return plural(
        "Level {level}, solvable in {count} press",
        "Level {level}, solvable in {count} presses",
        presses,
        level=number,
    )


def is_own_title(text: str) -> bool:
    return says_any(text, level_title(1, None), level_title(1, 1))


def heading(layout: Layout, rules: str) -> Message:
    if isinstance(layout, Squares):
        return msg("{size} board, rules: {rules}", size=layout.rows_text, rules=rules)
    return msg("{board}, rules: {rules}", board=layout.title, rules=rules)


def printed_sheets(text: str) -> list[Sheet]:
    """The last board that `play` or `solve` drew, with its target, and its rules if a heading names them."""
    printout = lines(text) if len(text) < _LONGEST_PRINTOUT and "\n  " in text else []
    if not (board := _panel(printout, msg("Board"))):
        return []
    forms = [heading(layout, "") for layout in (Squares(1, 1), Hexagons((1,)))]
    headings = filter(None, (values_in(line.text, form) for line in printout for form in forms))
    is_staggered = len({len(row.text) - len(row.text.lstrip(" (")) for row in board}) > 1
    name, *marks = next(headings, {"rules": HEX if is_staggered else CUSTOM})["rules"].split()
    rows = [Line(row.number, row.text.translate(_AS_DIGITS)) for row in board]
    cells = re.findall(r"\(?[^ ()]", "".join(row.text for row in board))
    facts = [f"rules: {name}", f"wrap: {'wrap' in marks}"]
    facts += ["locked: " + " ".join(str(n) for n, cell in enumerate(cells, start=1) if "(" in cell)]
    facts += [f"size: 1x{len(cells)}"] if len(rows) == 1 else []
    facts += [f"target: {SAME}"] if SAME in marks else []
    facts += [f"states: {marks[marks.index('mod') + 1]}"] if "mod" in marks[:-1] else []
    if target := _panel(printout, msg("Target")):
        facts.append("target: " + "".join(f"{row.text.translate(_AS_DIGITS)}/" for row in target))
    return [Sheet(rows, facts=[fact for fact in facts if setting_in(fact, SETTINGS)])]


def _panel(printout: list[Line], caption: Message) -> list[Line]:
    """The rows under the last such caption. Panels stand side by side."""
    for index, line in reversed(list(enumerate(printout))):
        for place, title in enumerate(_PANEL_GAP.split(line.text.strip())):
            below = takewhile(lambda row: _DRAWN_ROW.fullmatch(row.text), islice(printout, index + 1, None))
            if says_any(title, caption) and (rows := list(below)):
                return [
                    Line(row.number, "".join(_PANEL.findall(row.text)[place : place + 1])) for row in rows
                ]
    return []
