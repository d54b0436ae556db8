"""The exact endgame: with few layouts left, list them all and search every line of play.

A set of layouts is an integer with a bit for each. All are equally likely, so the value of a set is the
number of its layouts that perfect play wins.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from operator import itemgetter
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from fekr.mines.player.board import MINED, UNKNOWN, Board

MAX_CELLS = 62
"""A layout must fit in a NumPy integer."""
MAX_STEPS = 100_000
"""Clicks looked at in one search: a tenth of a second, more or less."""
MAX_PARTIAL_LAYOUTS = 20_000

Click: TypeAlias = tuple[int, int, list[int], int]
"""(number of safe layouts, those layouts, the layouts for each number shown, spot). A plain tuple is fast."""

_SAFETY = itemgetter(0)


class Endgame(NamedTuple):
    """Perfect play opens `spot`, and wins `wins` of the `layouts`."""

    spot: int
    wins: int
    layouts: int


class _TooLongError(Exception):
    """The listing or the search has used up its steps."""


def solve_endgame(board: Board, first: int | None = None) -> Endgame | None:
    """The best guess, or the worth of guessing `first`. None if that would take too long.

    Example:
        Three layouts fit. Any cell is safe in two. An end cell then shows where the mine is and wins both,
        while the middle cell shows a 1 either way.

        >>> board = Board.walled(np.full((1, 3), UNKNOWN, np.int8), mines=1)
        >>> spot, wins, layouts = solve_endgame(board)
        >>> board.cell(spot), wins, layouts
        ((0, 0), 2, 3)
        >>> solve_endgame(board, first=board.spot((0, 1))).wins
        1
    """
    if len(board.unknown) > MAX_CELLS:
        return None
    try:
        mined = _list_layouts(board)
        clicks = _clicks(board, mined)
        choices = [click for click in clicks if first in (None, click[-1])]
        spot, wins = _Search().best_start((1 << len(mined)) - 1, choices, clicks)
    except _TooLongError:
        return None
    return Endgame(spot, wins, len(mined))


class _Search:
    """Branch and bound, with transposition tables of exact values and of upper bounds.

    Only a value above `floor` matters to the caller. For any other, an upper bound up to `floor` is returned.
    """

    def __init__(self) -> None:
        self.steps_left = MAX_STEPS
        self.exact: dict[int, int] = {}
        self.at_most: dict[int, int] = {}

    def best_start(self, layouts: int, choices: list[Click], clicks: list[Click]) -> tuple[int, int]:
        """The best of the `choices`, and its wins."""
        best = most = 0
        ranked = _informative(layouts, choices) or [max(choices, key=_SAFETY)]
        for _, safe, shows, spot in _undominated(ranked):
            if (wins := self.wins_after(safe, shows, clicks, most)) > most:
                best, most = spot, wins
        return best, most

    def wins(self, layouts: int, clicks: list[Click], floor: int) -> int:
        """In how many of the layouts perfect play wins."""
        if layouts in self.exact:
            return self.exact[layouts]
        if self.at_most.get(layouts, floor + 1) <= floor:
            return self.at_most[layouts]
        self.steps_left -= len(clicks)
        if self.steps_left < 0:
            raise _TooLongError
        informative = _informative(layouts, clicks)
        most = 1  # With nothing left to learn, one layout can still be played out.
        for survivals, safe, shows, _ in _undominated(informative):
            if survivals <= most or survivals <= floor:
                most = max(most, survivals)
                break
            most = max(most, self.wins_after(safe, shows, informative, max(most, floor)))
            if safe == layouts:  # A click with no risk can only add information.
                break
        (self.exact if most > floor else self.at_most)[layouts] = most
        return most

    def wins_after(self, safe: int, shows: list[int], clicks: list[Click], floor: int) -> int:
        """Starts from winning every safe layout, and takes off the losses after each number shown."""
        bound = safe.bit_count()
        for part in sorted([safe & shown for shown in shows], key=int.bit_count, reverse=True):
            size = part.bit_count()
            if size < 2 or bound <= floor:
                break
            bound += self.wins(part, clicks, floor - bound + size) - size
        return bound


def _informative(layouts: int, clicks: list[Click]) -> list[Click]:
    """The clicks that can show more than one number, safest first. The others teach nothing, so can wait."""
    found = []
    for _, safe, shows, spot in clicks:
        if safe := safe & layouts:
            for shown in shows:
                if part := shown & safe:
                    if part != safe:
                        found.append((safe.bit_count(), safe, shows, spot))
                    break
    found.sort(key=_SAFETY, reverse=True)
    return found


def _undominated(ranked: list[Click]) -> Iterator[Click]:
    """Skips a click if an earlier one is safe whenever it is: that one could be made first at no cost."""
    kept: list[int] = []
    for click in ranked:
        safe = click[1]
        for other in kept:
            if safe & other == safe:
                break
        else:
            kept.append(safe)
            yield click


def _list_layouts(board: Board) -> NDArray[np.int64]:
    """Every layout, as a row of 0 and 1 over the unknown spots."""
    bit_of = {spot: 1 << index for index, spot in enumerate(board.unknown.tolist())}
    codes, steps = board.codes.tolist(), board.grid.steps
    total = board.mines - codes.count(MINED)
    clues = set()
    for spot in (board.codes < UNKNOWN).nonzero()[0].tolist():
        need = codes[spot] - sum(codes[spot + step] == MINED for step in steps)
        clues.add((sum(bit_of.get(spot + step, 0) for step in steps), need))
    layouts, undecided, waiting = [0], (1 << len(bit_of)) - 1, sorted(clues)
    while waiting:
        cells, need = min(waiting, key=lambda clue: (clue[0] & undecided).bit_count())
        waiting.remove((cells, need))
        layouts = _extend(layouts, cells, need, undecided)
        undecided &= ~cells
    layouts = _extend(layouts, -1, total, undecided)
    mined: NDArray[np.int64] = np.array(layouts, np.int64)[:, None] >> np.arange(len(bit_of)) & 1
    return mined


def _extend(layouts: list[int], cells: int, need: int, undecided: int) -> list[int]:
    """Decide the rest of `cells` in every way that gives them `need` mines."""
    fresh = cells & undecided
    longer = [
        layout | extra for layout in layouts for extra in _subsets(fresh, need - (layout & cells).bit_count())
    ]
    if len(longer) > MAX_PARTIAL_LAYOUTS:
        raise _TooLongError
    return longer


@lru_cache(256)
def _subsets(cells: int, size: int) -> list[int]:
    bits = [1 << index for index in range(cells.bit_length()) if cells >> index & 1]
    return [sum(chosen) for chosen in combinations(bits, size)] if size >= 0 else []


def _clicks(board: Board, mined: NDArray[np.int64]) -> list[Click]:
    spots = board.unknown
    gaps = abs(spots[:, None] - spots)
    adjacent = (gaps == 1) | (abs(gaps - board.grid.stride) <= 1)
    numbers = np.where(mined, MINED, mined @ adjacent).T
    packed = np.packbits(numbers[:, None] == np.arange(9)[:, None], axis=2, bitorder="little")
    shows: list[list[int]] = [[] for _ in spots]
    for index, number in np.argwhere(packed.any(axis=2)).tolist():
        shows[index].append(int.from_bytes(packed[index, number].tobytes(), "little"))
    return [
        (sum(parts).bit_count(), sum(parts), parts, spot)
        for spot, parts in zip(spots.tolist(), shows, strict=True)
    ]
