"""Plays out every line of an endgame.

The layouts that fit are equally likely, so a chance of winning is a count of the layouts won. A set of
layouts is an integer with a bit for each. Opening a cell loses those with a mine there, and splits the others
by the number shown. So perfect play wins the most, over the cells, of the sum of what it wins in each part.

Example: one mine lies in a row of three. An end cell shows where, and so wins both layouts in which it is
safe. The middle cell shows a 1 in both of its own, and wins one.

>>> endgame = Endgame(View({(1, 1), (1, 2), (1, 3)}, {}, total=1), Budget())
>>> endgame.layouts, endgame.wins_with((1, 2)), endgame.best_above(1), endgame.best_above(2)
(3, 1, ((1, 1), 2), None)
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from fekr.check.effort import TooHardError
from fekr.check.mines.layouts import Layouts
from fekr.check.mines.view import View, around
from fekr.core.budget import Budget
from fekr.core.messages import msg
from fekr.core.values import Cell

MAX_LAYOUTS = 20_000
MAX_UNDECIDED_CELLS = 200  # A line of play opens each at most once, so this bounds the recursion too.
MAX_REMEMBERED_BYTES = 200_000_000
_BYTES_AN_ENTRY = 200
_ENTRIES_A_REPORT = 4096


class Move(NamedTuple):
    survivals: int
    parts: list[int]  # The layouts that it survives, by the number shown.
    cell: Cell


class Endgame:
    """For a position with a total. Raises `OutOfBudgetError` or `TooHardError` if it cannot finish."""

    def __init__(self, view: View, budget: Budget) -> None:
        counted = view.all_layouts()
        if counted.count > MAX_LAYOUTS:
            raise TooHardError
        listed = list(_listed(view, counted, budget))
        self.layouts, self._budget = len(listed), budget
        undecided = frozenset().union(*listed)
        telling = undecided | view.hidden.intersection(near for cell in undecided for near in around(cell))
        safe = (cell for cell in sorted(telling) if not counted.settles(cell, is_mine=True))
        self._moves = [_opening(cell, listed) for cell in budget.paced(safe)]
        self._known: dict[int, tuple[int, bool]] = {}  # An upper bound on the wins, and whether it is exact.

    def wins_with(self, cell: Cell) -> int:
        """In how many layouts perfect play wins, if it opens this cell next. It must not be certain."""
        move = next(move for move in self._moves if move.cell == cell)
        return self._wins_after(move, self._moves, floor=0)

    def best_above(self, floor: int) -> tuple[Cell, int] | None:
        """A best cell and its wins, or None if no cell wins more than the floor."""
        best = None
        for move in _informative((1 << self.layouts) - 1, self._moves):
            if (wins := self._wins_after(move, self._moves, floor)) > floor:
                best, floor = (move.cell, wins), wins
        return best

    def _wins(self, layouts: int, moves: list[Move], floor: int) -> int:
        """The wins of perfect play if they are above the floor. Otherwise an upper bound up to the floor."""
        bound, is_exact = self._known.get(layouts) or (layouts.bit_count(), layouts.bit_count() == 1)
        if is_exact or bound <= floor:
            return bound
        self._budget.require()
        moves = _informative(layouts, moves)
        # A cell that is certainly safe costs nothing and can only inform, so it may as well come first.
        is_free = moves and moves[0].survivals == layouts.bit_count()
        most = max(1, floor)  # Playing as if one layout were the true one wins that one.
        for move in moves[:1] if is_free else moves:
            most = max(most, self._wins_after(move, moves, most))
        self._remember(layouts, most, most > floor)
        return most

    def _wins_after(self, move: Move, moves: list[Move], floor: int) -> int:
        """As `_wins`, with this move next. It wins at most what it survives, less what each part loses."""
        bound = move.survivals
        for part in sorted(move.parts, key=int.bit_count, reverse=True):
            if bound <= floor:
                break
            others = bound - part.bit_count()
            bound = others + self._wins(part, moves, floor - others)
        return bound

    def _remember(self, layouts: int, bound: int, is_exact: bool) -> None:
        if len(self._known) * (_BYTES_AN_ENTRY + self.layouts // 7) > MAX_REMEMBERED_BYTES:
            self._known.clear()
        if len(self._known) % _ENTRIES_A_REPORT == 0:
            self._budget.report(msg("Playing out the endgame"), len(self._known))
        self._known[layouts] = bound, is_exact


def _informative(layouts: int, moves: list[Move]) -> list[Move]:
    """The moves that can show more than one number in these layouts, safest first.

    Any other can wait until only one layout is left: a player who skips it, and plays on as if it had been
    safe, wins wherever it would have. If there is none, all layouts get the same moves, and just one is won.
    """
    found = []
    for move in moves:
        parts = [shared for part in move.parts if (shared := part & layouts)]
        if len(parts) > 1:
            found.append(Move(sum(parts).bit_count(), parts, move.cell))
    return sorted(found, key=lambda move: -move.survivals)


def _opening(cell: Cell, layouts: list[frozenset[Cell]]) -> Move:
    """The certain mines add the same to every number, so they are left out."""
    parts, near = defaultdict[int, int](int), frozenset(around(cell))
    for bit, mines in enumerate(layouts):
        if cell not in mines:
            parts[len(mines & near)] |= 1 << bit
    return Move(sum(parts.values()).bit_count(), list(parts.values()), cell)


def _listed(view: View, counted: Layouts, budget: Budget) -> Iterator[frozenset[Cell]]:
    """Each layout's uncertain mines. Cells are decided in turn, while every clue can hold."""
    certain = {cell for cell in view.hidden if counted.settles(cell, is_mine=True)}
    undecided = {cell for cell in view.hidden - certain if not counted.settles(cell, is_mine=False)}
    if len(undecided) > MAX_UNDECIDED_CELLS:
        raise TooHardError
    assert view.total is not None
    clues = view.numbers.keys() & {near for cell in undecided for near in around(cell)}
    rules = [(set(around(clue)), view.numbers[clue]) for clue in sorted(clues)] + [(view.hidden, view.total)]
    rules = [(cells & undecided, need - len(cells & certain)) for cells, need in rules]
    order = list(dict.fromkeys(cell for cells, _ in rules for cell in sorted(cells)))
    waiting = [(0, frozenset[Cell]())]
    ahead = [
        [(cells, need, len(cells.intersection(order[at + 1 :]))) for cells, need in rules if cell in cells]
        for at, cell in enumerate(order)
    ]
    while waiting:
        budget.require()
        at, mines = waiting.pop()
        if at == len(order):
            yield mines
            continue
        for longer in (mines, mines | {order[at]}):
            if all(0 <= need - len(longer & cells) <= room for cells, need, room in ahead[at]):
                waiting.append((at + 1, longer))
