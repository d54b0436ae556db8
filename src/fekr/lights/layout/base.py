"""What every layout says of its cells, and the usual layout: rows of squares."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise
from typing import ClassVar, Literal, TypeAlias, TypeVar

from fekr.core.messages import Message, msg
from fekr.core.values import Cell, Json, Size, size_text

Point: TypeAlias = tuple[float, float]
"""Right and down from the top left corner of a drawing, in widths of a cell."""
Link: TypeAlias = tuple[int, int]
Entry = TypeVar("Entry")


class Layout:
    """Cells count from 0, in the order in which a board's rows list them."""

    tile: ClassVar[Literal["square", "hexagon", "circle"]]
    tile_height: ClassVar[float] = 1

    @property
    def lengths(self) -> Sequence[int]:
        """Of the rows in which a board is written."""
        raise NotImplementedError

    @property
    def points(self) -> Sequence[Point]:
        """The centre of each cell."""
        raise NotImplementedError

    @property
    def title(self) -> Message:
        """What a board of this layout is called."""
        raise NotImplementedError

    @property
    def links(self) -> Sequence[Link]:
        """The lines to draw. Tiles need none, since those that touch are neighbours."""
        return ()

    @property
    def size(self) -> Size:
        """Of the array that holds a board. Unequal rows are laid end to end."""
        rows, first = len(self.lengths), self.lengths[0]
        return (rows, first) if len(set(self.lengths)) == 1 else (1, sum(self.lengths))

    @property
    def longest_side(self) -> int:
        return max(len(self.lengths), *self.lengths)

    @property
    def rows_text(self) -> str:
        """`3x4`, or the lengths of unequal rows: `3/4/3`."""
        return size_text(self.size) if len(set(self.lengths)) <= 1 else "/".join(map(str, self.lengths))

    @property
    def written_size(self) -> str | None:
        """The value of `size` that gives this layout, if one does."""
        return self.rows_text

    @cached_property
    def cell_count(self) -> int:
        return sum(self.lengths)

    @cached_property
    def extent(self) -> tuple[float, float]:
        """The width and the height of a drawing."""
        across, down = zip(*self.points, strict=True)
        return max(across) + 0.5, max(down) + self.tile_height / 2

    @cached_property
    def row_starts(self) -> Sequence[int]:
        """The first cell of each row, and then the number of cells."""
        return (0, *accumulate(self.lengths))

    def place(self, cell: int) -> Cell:
        """A cell's row, and its place in that row."""
        row = bisect_right(self.row_starts, cell) - 1
        return row, cell - self.row_starts[row]

    def in_rows(self, entries: Sequence[Entry]) -> list[Sequence[Entry]]:
        return [entries[start:end] for start, end in pairwise(self.row_starts)]

    def neighbours(self, cell: int, *, wrap: bool = False) -> set[int]:
        """For rules that follow the layout. On squares, the rules say which cells are near."""
        raise NotImplementedError

    def name(self, cell: int) -> str:
        """Its number, unless the user has named it."""
        return str(cell + 1)

    def label(self, cell: int) -> str:
        """What a sentence calls a cell."""
        return str(cell + 1)

    def labels(self, cells: Iterable[int]) -> str:
        return " ".join(map(self.label, cells))

    def word(self, cell: int) -> str:
        """What a sketch or a formula calls a cell."""
        return str(cell + 1)

    def tag(self, cell: int) -> str:
        """What a picture calls a cell. It is short enough to fit inside."""
        return str(cell + 1)

    def hides_names(self, called: Callable[[int], str]) -> bool:
        """Whether `word` or `tag` needs a key, since it is not what the user calls some cell."""
        return False

    def names_json(self) -> Json:
        """What an answer adds to say which cell a number stands for."""
        return {}


@dataclass(frozen=True)
class Squares(Layout):
    tile = "square"

    rows: int
    columns: int

    @property
    def lengths(self) -> Sequence[int]:
        return (self.columns,) * self.rows

    @property
    def size(self) -> Size:
        return self.rows, self.columns

    @cached_property
    def cell_count(self) -> int:
        return self.rows * self.columns

    @property
    def points(self) -> Sequence[Point]:
        return [(column + 0.5, row + 0.5) for row in range(self.rows) for column in range(self.columns)]

    @property
    def title(self) -> Message:
        return msg("A {size} board", size=size_text(self.size))
