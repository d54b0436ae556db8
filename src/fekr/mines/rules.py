"""The rules: a field is the hidden truth, a position is the player's view, and a game holds both."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple, TypeAlias

from fekr.core.errors import IllegalMoveError, InputError, check_limit
from fekr.core.messages import cell_name, msg
from fekr.core.puzzle import Status
from fekr.core.shown import Shown
from fekr.core.values import Cell, Difficulty, Json, Size, size_text
from fekr.mines.cells import EMPTY, FLAG, HIDDEN, MINE, Rows, is_inside, neighbours, number_rows
from fekr.mines.draw import draw_field, is_drawable, marked_position
from fekr.mines.limits import MAX_CELLS

Action: TypeAlias = Literal["open", "flag", "chord"]
FirstClick: TypeAlias = Literal["safe", "opens"]
"""What a new game promises of the first click: no mine under it, or none next to it either."""


def check_size(size: Size) -> None:
    check_limit(size[0] * size[1], MAX_CELLS, msg("cells in a field"))


def check_inside(cell: Cell, size: Size, error: type[InputError | IllegalMoveError] = InputError) -> None:
    if not is_inside(cell, size):
        raise error(msg("{cell} is outside the {size} field.", cell=cell_name(cell), size=size_text(size)))


@dataclass(frozen=True)
class _Cells(Shown, brief=("size", "mines", "rows")):
    rows: Rows

    @property
    def size(self) -> Size:
        return len(self.rows), len(self.rows[0])

    def __getitem__(self, cell: Cell) -> str:
        return self.rows[cell[0]][cell[1]]

    def cells(self, symbols: str) -> list[Cell]:
        """The cells that hold one of `symbols`, in reading order."""
        return [(r, c) for r, row in enumerate(self.rows) for c, at in enumerate(row) if at in symbols]

    def count(self, symbols: str) -> int:
        return sum(map("".join(self.rows).count, symbols))


@dataclass(frozen=True)
class Field(_Cells):
    """Where the mines are: rows of `*` and `.`, and the first click that they were laid for, if any."""

    start: Cell | None = None

    @classmethod
    def with_mines(cls, size: Size, mines: Iterable[Cell], start: Cell | None = None) -> "Field":
        return cls(_written((EMPTY * size[1],) * size[0], dict.fromkeys(mines, MINE)), start)

    @property
    def mines(self) -> int:
        return self.count(MINE)

    @cached_property
    def numbers(self) -> Rows:
        """Rows of digits and `*`: what each cell shows once it is open."""
        return number_rows(self.rows)

    def picture(self) -> str | None:
        return draw_field(self.numbers, self.start) if is_drawable(self.rows) else None


@dataclass(frozen=True)
class Position(_Cells):
    """All that a player sees, and so all that a solver is given: rows of digits, `?` and `F`."""

    mines: int | None = None
    """The whole field's total, flagged mines included, if it is known."""
    trust_flags: bool = False
    first_click: FirstClick = "safe"
    start: Cell | None = None
    """The first click of a game that has been taken back to its beginning."""

    @property
    def is_blank(self) -> bool:
        return not any(row.strip(HIDDEN + FLAG) for row in self.rows)

    def showing(self, symbols: dict[Cell, str]) -> "Position":
        return replace(self, rows=_written(self.rows, symbols))

    def to_json(self) -> Json:
        return {"position": list(self.rows), "mines": self.mines, "trust_flags": self.trust_flags}

    def picture(self) -> str | None:
        return marked_position(self.rows, {})


class Move(NamedTuple):
    action: Action
    cell: Cell


@dataclass(frozen=True)
class Game:
    """A game at one moment. It has no `field` until the first `open` lays the mines, by `seed`."""

    position: Position
    field: Field | None = None
    seed: int = 0
    no_guess: bool = False
    difficulty: Difficulty | None = None
    own_field: bool = False
    """The player brought the field and may know it, so statistics keep the game apart."""

    @property
    def exploded(self) -> list[Cell]:
        """The mines that were opened. The position shows them as `*`."""
        return self.position.cells(MINE) if any(MINE in row for row in self.position.rows) else []

    @cached_property
    def status(self) -> Status:
        if self.exploded:
            return Status.LOST
        hidden, mines = 0, self.position.mines or 0
        for row in self.position.rows:  # Most of a large field need not be counted.
            if (hidden := hidden + row.count(HIDDEN) + row.count(FLAG)) > mines:
                return Status.PLAYING
        return Status.WON if hidden == self.position.mines else Status.PLAYING


def blank_position(size: Size, mines: int, first_click: FirstClick = "safe") -> Position:
    return Position((HIDDEN * size[1],) * size[0], mines, first_click=first_click)


def targets(position: Position, move: Move) -> list[Cell]:
    """The cells that a move opens or flags, before any flood. Raises `IllegalMoveError` if it may not."""
    check_inside(move.cell, position.size, IllegalMoveError)
    if move.action == "chord":
        return _chord_targets(position, move.cell)
    if position[move.cell] not in HIDDEN + FLAG:
        raise IllegalMoveError(msg("{cell} is already open.", cell=cell_name(move.cell)))
    if move.action == "open" and position[move.cell] == FLAG:
        raise IllegalMoveError(
            msg("{cell} is flagged. Flag it again to take the flag off.", cell=cell_name(move.cell))
        )
    return [move.cell]


def apply(game: Game, move: Move) -> Game:
    if game.status is not Status.PLAYING:
        raise IllegalMoveError(msg("The game is over."))
    position = game.position
    cells = targets(position, move)
    if move.action == "flag":
        toggled = HIDDEN if position[move.cell] == FLAG else FLAG
        return replace(game, position=position.showing({move.cell: toggled}))
    assert game.field is not None, "the mines are laid before a cell is opened"
    return replace(game, position=reveal(position, game.field, cells))


def reveal(position: Position, field: Field, cells: Iterable[Cell]) -> Position:
    """Open cells, flooding out from every 0. A flag next to a 0 is plainly wrong, and is removed.

    Example:
        >>> reveal(blank_position((1, 5), 1), Field(("...*.",)), [(0, 0)]).rows
        ('001??',)
    """
    shown: dict[Cell, str] = {}
    waiting = list(cells)
    while waiting:
        row, column = cell = waiting.pop()
        if cell not in shown and position[cell] in HIDDEN + FLAG:
            shown[cell] = field.numbers[row][column]
            if shown[cell] == "0":
                waiting += neighbours(cell, position.size)
    return position.showing(shown)


def legal_moves(position: Position) -> Iterator[Move]:
    yield from (Move("open", cell) for cell in position.cells(HIDDEN))
    yield from (Move("flag", cell) for cell in position.cells(HIDDEN + FLAG))
    for cell in position.cells("12345678"):
        around = [position[near] for near in neighbours(cell, position.size)]
        if HIDDEN in around and around.count(FLAG) == int(position[cell]):
            yield Move("chord", cell)


def _chord_targets(position: Position, cell: Cell) -> list[Cell]:
    if position[cell] in HIDDEN + FLAG:
        raise IllegalMoveError(
            msg("A chord starts from an open number, and {cell} is hidden.", cell=cell_name(cell))
        )
    around = neighbours(cell, position.size)
    flags = sum(position[near] == FLAG for near in around)
    if flags != int(position[cell]):
        raise IllegalMoveError(
            msg(
                "A chord at {cell} needs as many flags around it as its number: {number}, not {flags}.",
                cell=cell_name(cell),
                number=int(position[cell]),
                flags=flags,
            )
        )
    if hidden := [near for near in around if position[near] == HIDDEN]:
        return hidden
    raise IllegalMoveError(msg("There is nothing left to open around {cell}.", cell=cell_name(cell)))


def _written(rows: Rows, symbols: dict[Cell, str]) -> Rows:
    changed = {row: list(rows[row]) for row in {row for row, _ in symbols}}
    for (row, column), symbol in symbols.items():
        changed[row][column] = symbol
    written = list(rows)
    for row, cells in changed.items():
        written[row] = "".join(cells)
    return tuple(written)
