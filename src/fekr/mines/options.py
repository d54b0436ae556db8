"""Minesweeper's table of options, and the size and mines that they choose."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from fekr.core.errors import InputError
from fekr.core.messages import mark, msg
from fekr.core.options import (
    BOX,
    DIFFICULTY,
    SHEET_DIFFICULTY,
    Choice,
    Content,
    Dimensions,
    Option,
    OptionTable,
    Preset,
    Switch,
    Whole,
    not_both,
)
from fekr.core.values import Size, readable, size_text
from fekr.mines.rules import FirstClick, check_size

PRESETS = {"beginner": ((9, 9), 10), "intermediate": ((16, 16), 40), "expert": ((16, 30), 99)}
PRESET_NAMES = {"beginner": msg("Beginner"), "intermediate": msg("Intermediate"), "expert": msg("Expert")}
WORKSHEET_SIZE = (6, 6)

PRESET: Choice[str] = Choice(
    "preset",
    msg("Preset"),
    mark("9x9 with 10 mines, 16x16 with 40, or 16x30 with 99."),
    default="beginner",
    choices=PRESET_NAMES,
)
SIZE = Dimensions(
    "size", msg("Size"), mark("A size of your own. It needs --mines."), example=size_text(WORKSHEET_SIZE)
)
MINES = Whole("mines", msg("Mines"), mark("The mines in the whole field, flagged ones included."))
NO_GUESS = Switch(
    "no_guess", msg("Never needs a guess"), mark("Lay the mines so that no guess is ever needed.")
)
FIELD_DIFFICULTY = replace(
    DIFFICULTY, help=mark("The hardest deduction: one clue, two, or more. Implies --no-guess.")
)
FIELD = Content(
    "field", msg("Field"), mark("Play this field: a file, a game ID, or its rows."), metavar="FIELD"
)
START = Option[str]("start", msg("First cell"), mark("The first click."), metavar="R,C")
FIRST_CLICK: Choice[FirstClick] = Choice(
    "first_click",
    msg("First click"),
    mark("Keep mines away from the first click's neighbours too (the default), or only from it."),
    default="opens",
    choices=("safe", "opens"),
)
AUTOPLAY_FIRST_CLICK: Choice[FirstClick] = Choice(
    FIRST_CLICK.name,
    FIRST_CLICK.label,
    mark("Keep mines away from the first click only (the default), or from its neighbours too."),
    default="safe",
    choices=FIRST_CLICK.choices,
)
TRUST_FLAGS = Switch("trust_flags", msg("Trust the flags"), mark("Take every flag for a mine."))
CELL = Option[str](
    "cell",
    msg("Cell"),
    mark("Explain this cell: why it is safe or a mine, or else its chance."),
    metavar="R,C",
)
NO_SPOILER = Switch("no_spoiler", help=mark("Say only whether you must guess."))
HIDDEN_SYMBOLS = Option[str](
    "hidden",
    msg("Symbols for a hidden cell"),
    mark("The symbols that mean a hidden cell."),
    metavar="SYMBOLS",
)
FLAG_SYMBOLS = Option[str](
    "flag", msg("Symbols for a flag"), mark("The symbols that mean a flag."), metavar="SYMBOLS"
)
EMPTY_SYMBOLS = Option[str](
    "empty", msg("Symbols for an open 0"), mark("The symbols that mean an open 0."), metavar="SYMBOLS"
)
KIND: Choice[str] = Choice(
    "kind",
    msg("Kind"),
    mark("Fill in the numbers, find the mines, or some of each."),
    default="mixed",
    choices={
        "mixed": msg("Both kinds"),
        "numbers": msg("Fill in the numbers"),
        "find": msg("Find every mine"),
    },
)
# Only a record has these two.
LAID_FOR = Option[str]("laid_for")
"""The first click that the mines were laid around. Unlike `START`, it is not yet open."""
OWN_FIELD = Switch("own_field")

SETTINGS = (PRESET, SIZE, MINES)
SYMBOLS = (HIDDEN_SYMBOLS, FLAG_SYMBOLS, EMPTY_SYMBOLS)
PLACING = (BOX, replace(SIZE, help=mark("The rows and columns of the grid in a picture.")))
_SHEET_SIZE = replace(SIZE, help=mark("The size of each field."))

OPTIONS = OptionTable(
    play=(*SETTINGS, NO_GUESS, FIELD_DIFFICULTY, FIELD, START, FIRST_CLICK),
    record=(SIZE, MINES, FIRST_CLICK, NO_GUESS, DIFFICULTY, FIELD, START, LAID_FOR, OWN_FIELD),
    worksheet=(PRESET, _SHEET_SIZE, MINES, KIND, SHEET_DIFFICULTY),
    only_new=(PRESET, _SHEET_SIZE),
    forms={
        "play": (SIZE, MINES, NO_GUESS),
        "analyse": (SIZE, MINES, TRUST_FLAGS),
        "paste": SYMBOLS,
        "worksheet": (KIND, SHEET_DIFFICULTY, _SHEET_SIZE, MINES),
    },
    presets=(
        *(Preset(label, {PRESET: name}) for name, label in PRESET_NAMES.items()),
        *(
            Preset(msg("{level}, no guessing", level=label), {PRESET: name, NO_GUESS: True})
            for name, label in PRESET_NAMES.items()
        ),
    ),
)

NEEDS_MINES = msg("Say how many mines the field holds, with {option}.", option=MINES)


class Settings(NamedTuple):
    size: Size
    mines: int


def read_settings(
    preset: str | None = None, size: str | int | Sequence[int] | None = None, mines: int | None = None
) -> Settings:
    """A preset, or a size with its mines. With neither, beginner; `mines` alone changes a preset's."""
    if size is None:
        shape, usual = PRESETS[PRESET.read(preset or None)]
        mines = usual if mines is None else mines
    elif preset is not None:
        raise not_both(PRESET, SIZE)
    else:
        shape = SIZE.read(size)
        check_size(shape)
    if mines is None:
        raise InputError(NEEDS_MINES)
    total = read_total(mines, shape)
    if total == shape[0] * shape[1]:
        raise InputError(msg("The mines would fill the whole field. Leave at least one cell to open."))
    return Settings(shape, total)


def read_total(mines: object, size: Size) -> int:
    total = MINES.read(mines)
    if total > size[0] * size[1]:
        raise InputError(
            msg(
                "There are more mines than cells: {mines} mines cannot fit in a {size} field.",
                mines=readable(total),
                size=size_text(size),
            )
        )
    return total
