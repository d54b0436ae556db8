"""Lights Out's table of options."""

from dataclasses import replace

from fekr.core.messages import literal, mark, msg
from fekr.core.options import BOX, Content, Dimensions, Option, OptionTable, Preset, Switch, Whole
from fekr.lights.limits import MAX_STATES

DEFAULT_SIZE = (5, 5)
WORKSHEET_SIZE = (4, 4)  # Small enough for a pencil, and unlike 3x3 it has boards that cannot be solved.

RULE_NAMES = {
    "classic": msg("Classic"),
    "merlin": msg("Merlin"),
    "diagonal": msg("Diagonal"),
    "king": msg("King's move"),
    "knight": msg("Knight's move"),
    "row-column": msg("Row and column"),
}

BOARD = Content("board", msg("Board"), mark("Start from this board."), metavar="BOARD")
SIZE = Dimensions(
    "size", msg("Size"), mark("The size of the board. The default is {default}."), default=DEFAULT_SIZE
)
RULES = Content(
    "rules",
    msg("Rules"),
    mark(
        "classic (the default), merlin, diagonal, king, knight, row-column, "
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
TARGET = Content("target", msg("Target"), mark("The board to reach. The default is all 0."), metavar="BOARD")
LIT = Option[str](
    "on", msg("Symbol for a lit cell"), mark("The symbol that means a lit cell."), metavar="SYMBOL"
)
INVERT = Switch("invert", msg("Swap lit and dark"), mark("Swap which look is lit, in a picture."))
PRESSES = Whole("presses", msg("Presses"), mark("The length of the board's shortest solution."), least=1)
OWN_BOARD = Switch("own_board")  # Only a record has it.

GOAL = (SIZE, RULES, STATES, WRAP, TARGET)
"""What a position is, apart from its board."""

_SHEET_SIZE = replace(SIZE, default=WORKSHEET_SIZE)

OPTIONS = OptionTable(
    play=(BOARD, *GOAL, LIT, BOX, INVERT, PRESSES),
    record=(BOARD, RULES, STATES, WRAP, TARGET, SIZE, LIT, OWN_BOARD),
    worksheet=(_SHEET_SIZE, RULES, STATES, WRAP, TARGET, LIT, PRESSES),
    only_new=(PRESSES,),
    only_own=(LIT,),
    forms={
        "play": (RULES, SIZE, STATES, WRAP),
        "analyse": (RULES, SIZE, STATES, WRAP),
        "paste": (LIT,),
        "worksheet": (RULES, _SHEET_SIZE, STATES, WRAP, PRESSES),
    },
    presets=(
        Preset(RULE_NAMES["classic"], {SIZE: DEFAULT_SIZE}),
        Preset(RULE_NAMES["merlin"], {RULES: "merlin"}),
        *(
            Preset(literal(f"{rows}×{cols}"), {SIZE: (rows, cols)})
            for rows, cols in [(2, 3), (3, 3), (4, 4), (7, 7)]
        ),
        Preset(msg("Three states"), {SIZE: (4, 4), STATES: 3}),
    ),
)
