"""The exact endgame: with few layouts left, list them all and search every line of play.

A set of layouts is an integer with a bit for each.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from operator import itemgetter
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from fekr.mines.player.board import MINED, UNKNOWN, Board

MAX_CELLS = 62
"""A layout must fit in a NumPy integer."""
MAX_STEPS = 100_000
"""Clicks looked at in one search: a tenth of a second, more or less."""
MAX_PARTIAL_LAYOUTS = 20_000


Click: TypeAlias = tuple[int, int, list[int], int]
"""How many layouts leave a spot safe; those layouts; the layouts for each number that it shows; the spot.

A plain tuple, since the search makes so many.
"""

_SAFETY = itemgetter(0)


@dataclass(frozen=True)
class Ending:
    """Perfect play opens `spot`, and wins `wins` of the `layouts`."""

    spot: int
    wins: int
    layouts: int


class _TooLongError(Exception):
    """The listing or the search has used up its steps."""


def solve_ending(board: Board, first: int | None = None) -> Ending | None:
    """The best guess, or the worth of guessing `first`. None if that would take too long."""
    spots = board.spots(UNKNOWN)
    if len(spots) > MAX_CELLS:
        return None
    try:
        mined = _list_layouts(board)
        clicks = _clicks(board, mined)
        choices = [click for click in clicks if first in (None, click[-1])]
        spot, wins = _Search().best_start((1 << len(mined)) - 1, choices, clicks)
    except _TooLongError:
        return None
    return Ending(spot, wins, len(mined))


class _Search:
    """Branch and bound. Asked to beat `floor`, it may return any upper bound that does not."""

    def __init__(self) -> None:
        self.steps_left = MAX_STEPS
        self.exact: dict[int, int] = {}
        self.at_most: dict[int, int] = {}

    def best_start(self, layouts: int, choices: list[Click], clicks: list[Click]) -> tuple[int, int]:
        """The best of the `choices`, and its wins."""
        best = most = 0
        for _, safe, shows, spot in _undominated(_telling(layouts, choices) or [max(choices, key=_SAFETY)]):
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
        telling = _telling(layouts, clicks)
        most = 1  # With nothing left to learn, one layout can still be played out.
        for survivals, safe, shows, _ in _undominated(telling):
            if survivals <= most or survivals <= floor:
                most = max(most, survivals)
                break
            most = max(most, self.wins_after(safe, shows, telling, max(most, floor)))
            if safe == layouts:  # A click that costs nothing is as good as any.
                break
        (self.exact if most > floor else self.at_most)[layouts] = most
        return most

    def wins_after(self, safe: int, shows: list[int], clicks: list[Click], floor: int) -> int:
        hope = safe.bit_count()
        for part in sorted([safe & shown for shown in shows], key=int.bit_count, reverse=True):
            size = part.bit_count()
            if size < 2 or hope <= floor:
                break
            hope += self.wins(part, clicks, floor - hope + size) - size
        return hope


def _telling(layouts: int, clicks: list[Click]) -> list[Click]:
    """The clicks that can show more than one number, safest first. The others can always wait."""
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
    """Every layout, as a row of 0 and 1 over the hidden spots."""
    bit_of = {spot: 1 << index for index, spot in enumerate(board.spots(UNKNOWN).tolist())}
    codes, around = board.codes.tolist(), board.around.tolist()
    total = board.mines - codes.count(MINED)
    clues = set()
    for spot in (board.codes < UNKNOWN).nonzero()[0].tolist():
        need = codes[spot] - sum(codes[spot + step] == MINED for step in around)
        clues.add((sum(bit_of.get(spot + step, 0) for step in around), need))
    layouts, undecided, waiting = [0], (1 << len(bit_of)) - 1, sorted(clues)
    while waiting:
        cells, need = min(waiting, key=lambda clue: (clue[0] & undecided).bit_count())
        waiting.remove((cells, need))
        layouts = _extend(layouts, cells, need, undecided)
        undecided &= ~cells
    layouts = _extend(layouts, -1, total, undecided)
    mined: NDArray[np.int64] = np.array(layouts)[:, None] >> np.arange(len(bit_of)) & 1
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
    spots = board.spots(UNKNOWN)
    gaps = abs(spots[:, None] - spots)
    adjacent = (gaps == 1) | (abs(gaps - board.stride) <= 1)
    numbers = np.where(mined, MINED, mined @ adjacent).T
    packed = np.packbits(numbers[:, None] == np.arange(9)[:, None], axis=2, bitorder="little")
    shows: list[list[int]] = [[] for _ in spots]
    for index, number in np.argwhere(packed.any(axis=2)).tolist():
        shows[index].append(int.from_bytes(packed[index, number].tobytes(), "little"))
    return [
        (sum(parts).bit_count(), sum(parts), parts, spot)
        for spot, parts in zip(spots.tolist(), shows, strict=True)
    ]
