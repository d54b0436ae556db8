"""Lights Out's table of options."""

import re
from dataclasses import dataclass, replace
from typing import Any

from fekr.core.messages import literal, mark, msg
from fekr.core.options import BOX, Content, Dimensions, Interval, Option, OptionTable, Preset, Switch, Whole
from fekr.core.text import clean, read_size
from fekr.core.values import Size, size_text
from fekr.lights.limits import MAX_STATES

DEFAULT_SIZE = (5, 5)
DEFAULT_SIDE = 3
"""Of a board of hexagons."""
WORKSHEET_SIZE = (4, 4)  # Small enough for a pencil, and unlike 3x3 it has boards that cannot be solved.

RULE_NAMES = {
    "classic": msg("Classic"),
    "merlin": msg("Merlin"),
    "diagonal": msg("Diagonal"),
    "king": msg("King's move"),
    "knight": msg("Knight's move"),
    "row-column": msg("Row and column"),
    "hex": msg("Hexagons"),
}


@dataclass(frozen=True, eq=False, kw_only=True)
class BoardSize(Dimensions):
    """Also the length of each row, as in `3/4/3`, whose value is the rectangle around those rows."""

    def write(self, value: Size | str) -> str:
        return value if isinstance(value, str) else size_text(value)

    def _checked(self, value: Any) -> Size:
        return read_size((len(lengths), max(lengths)) if (lengths := row_lengths(value)) else value)


def row_lengths(size: object) -> tuple[int, ...]:
    """Empty for a size that is written in any other way."""
    is_listed = isinstance(size, str) and re.fullmatch(
        r"[1-9][0-9]{0,8}(?:/[1-9][0-9]{0,8})++", clean(size).strip()
    )
    return tuple(map(int, clean(str(size)).split("/"))) if is_listed else ()


BOARD = Content("board", msg("Board"), mark("Start from this board."), metavar="BOARD")
SIZE = BoardSize(
    "size",
    msg("Size"),
    mark(
        "The size of the board. The default is {default}. "
        "With hex rules, 3 is a hexagon of that side, and 3/4/3 gives the length of each row."
    ),
    default=DEFAULT_SIZE,
)
RULES = Content(
    "rules",
    msg("Rules"),
    mark(
        "classic (the default), merlin, diagonal, king, knight, row-column, hex, "
        "or a file with a line for each button, such as 1: 1 2 4 5"
    ),
    metavar="NAME|FILE",
    choices=RULE_NAMES,
)
STATES = Whole(
    "states",
    msg("States"),
    mark("How many states a cell has, from 2 to 10."),
    default=2,
    least=2,
    limit=(MAX_STATES, msg("states")),
)
WRAP = Switch("wrap", msg("Join opposite edges"), mark("Join opposite edges."))
TARGET = Content(
    "target",
    msg("Target"),
    mark("The board to reach: on for all lit, or same for all alike. The default is all 0."),
    metavar="BOARD|on|same",
)
GRAPH = Content(
    "graph",
    msg("Graph"),
    mark("Lamps and their links: a file with A B on each line, Graphviz, or text such as A-B, B-C"),
    metavar="FILE",
    example="A-B, B-C",
)
LOCKED = Option[Any](
    "locked",
    msg("Locked cells"),
    mark("Cells that change but cannot be pressed, such as 6 11"),
    metavar="CELLS",
)
LIT = Option[str](
    "on", msg("Symbol for a lit cell"), mark("The symbol that means a lit cell."), metavar="SYMBOL"
)
INVERT = Switch("invert", msg("Swap lit and dark"), mark("Swap which look is lit, in a picture."))
PRESSES = Whole("presses", msg("Presses"), mark("The length of the board's shortest solution."), least=1)
PRESS_RANGE = Interval(
    "presses",
    msg("Presses"),
    mark("The length of the board's shortest solution, or a rising range such as 3-12."),
    least=1,
)
DISTINCT = Switch(
    "distinct", msg("No two alike"), mark("Make no two levels that are alike under a symmetry of the rules.")
)
OWN_BOARD = Switch("own_board")  # Only a record has it.

GOAL = (SIZE, RULES, GRAPH, LOCKED, STATES, WRAP, TARGET)
"""What a position is, apart from its board."""

_SHEET_SIZE = replace(SIZE, default=WORKSHEET_SIZE)
_NAMED_TARGET = replace(
    TARGET, choices={"on": msg("All on"), "same": msg("All alike")}, unchosen=msg("All off")
)

OPTIONS = OptionTable(
    play=(BOARD, *GOAL, LIT, BOX, INVERT, PRESSES),
    record=(BOARD, RULES, GRAPH, LOCKED, STATES, WRAP, TARGET, SIZE, LIT, OWN_BOARD),
    worksheet=(_SHEET_SIZE, RULES, GRAPH, LOCKED, STATES, WRAP, TARGET, LIT, PRESSES),
    only_new=(PRESSES,),
    only_own=(LIT,),
    forms={
        "play": (RULES, SIZE, STATES, LOCKED, WRAP, _NAMED_TARGET, GRAPH),
        "analyse": (RULES, _NAMED_TARGET, SIZE, STATES, WRAP),
        "paste": (LIT,),
        "worksheet": (RULES, _SHEET_SIZE, STATES, LOCKED, WRAP, _NAMED_TARGET, GRAPH, PRESSES),
    },
    presets=(
        Preset(RULE_NAMES["classic"], {SIZE: DEFAULT_SIZE}),
        Preset(RULE_NAMES["merlin"], {RULES: "merlin"}),
        *(
            Preset(literal(f"{rows}×{cols}"), {SIZE: (rows, cols)})
            for rows, cols in [(2, 3), (3, 3), (4, 4), (7, 7)]
        ),
        Preset(msg("Three states"), {SIZE: (4, 4), STATES: 3}),
        Preset(msg("Hexagon"), {RULES: "hex", SIZE: str(DEFAULT_SIDE)}),
        Preset(msg("Ring"), {GRAPH: "1-2, 1-8, 2-3, 3-4, 4-5, 5-6, 6-7, 7-8"}),
    ),
)
