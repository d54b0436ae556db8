"""Recognises the patterns that players know by name: runs of clues along a straight wall of hidden cells."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from fekr.core.values import Cell, Json, cells_to_json
from fekr.mines.counting.bitboard import Bits, Spot, spots
from fekr.mines.counting.knowledge import Constraint, Knowledge

_NAMES = {(1, 1): "1-1", (1, 2): "1-2", (2, 1): "1-2", (1, 2, 1): "1-2-1", (1, 2, 2, 1): "1-2-2-1"}


class Pattern(NamedTuple):
    name: str
    """The mines that its clues still need, which may be fewer than they show."""
    clues: tuple[Cell, ...]

    def to_json(self) -> Json:
        return {"name": self.name, "clues": cells_to_json(self.clues)}


def patterns_at(known: Knowledge, pair: Bits) -> tuple[Pattern, ...]:
    """The pattern that two clues make, then any longer one that either of them is part of.

    Example:
        >>> from fekr.mines import read_position
        >>> known = Knowledge.of(read_position("???/121"))
        >>> [pattern.name for pattern in patterns_at(known, known.grid.bits([(1, 0), (1, 1)]))]
        ['1-2', '1-2-1']
    """
    grid = known.grid
    one, other = spots(pair)
    along = other - one
    if along not in (1, grid.stride):
        return ()
    across = grid.stride if along == 1 else 1
    nearby = grid.spread(grid.spread(grid.spread(pair)))
    constraints = {each.clue: each for each in known.heeding(known.clues & nearby).constraints()}
    named = ((_name(run, constraints, across), run) for run in _runs(one, along))
    return tuple(Pattern(name, tuple(map(grid.cell, run))) for name, run in named if name)


def _runs(start: Spot, along: int) -> Iterator[range]:
    """The pair that begins at `start`, then each line of three or four cells that overlaps it."""
    yield range(start, start + 2 * along, along)
    for length in (3, 4):
        for back in range(-1, length):
            yield range(start - back * along, start + (length - back) * along, along)


def _name(run: range, constraints: Mapping[Spot, Constraint], across: int) -> str | None:
    if not all(clue in constraints for clue in run):
        return None
    clues = [constraints[clue] for clue in run]
    is_wall = len(run) == 2 or any(_faces(clues, side, run.step) for side in (across, -across))
    return _NAMES.get(tuple(clue.need for clue in clues)) if is_wall else None


def _faces(clues: Sequence[Constraint], side: int, along: int) -> bool:
    """Whether all the hidden cells of these clues lie in one line, on one side of them."""
    return all(cell - clue - side in (-along, 0, along) for clue, cells, _ in clues for cell in cells)
