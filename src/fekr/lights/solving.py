"""Solves a board in two stages: algebra finds every solution, and a search finds the shortest."""

from contextlib import suppress
from typing import Unpack

import numpy as np

from fekr.core.budget import Budget, search_budget
from fekr.core.errors import LimitError, OutOfBudgetError, check_limit
from fekr.core.messages import msg
from fekr.core.options import Switch
from fekr.lights import limits
from fekr.lights.algebra.solutions import SolutionSpace, find_solutions
from fekr.lights.answers import Impossible, Presses, Solution
from fekr.lights.assembly import BoardOptions, read_position
from fekr.lights.board import Digits
from fekr.lights.dealing import deal, random_source
from fekr.lights.notation.boards import BoardSource
from fekr.lights.position import Position
from fekr.lights.search.coset import Coset, Search
from fekr.lights.search.lightest import lightest
from fekr.lights.wiring import Wiring


def solve(
    board: BoardSource | None = None,
    *,
    minimal: bool = True,
    all: bool = False,
    seed: int | None = None,
    time_limit: float | None = None,
    budget: Budget | None = None,
    **options: Unpack[BoardOptions],
) -> Solution | Impossible:
    """The fewest presses that take `board` to `target` (all 0 by default), or a proof that none do.

    With no board, a solvable one is dealt. `minimal=False` takes the first solution found, and `all=True`
    lists every one. Out of time, the answer is the best found, and is not `optimal`.
    The options are `rules`, `graph`, `locked`, `states`, `wrap`, `target`, `size` and `on`, and for a
    picture `box` and `invert`. A target may also be "on" or "same".
    """
    position = read_position(board, **options)
    if board is None:
        position = deal(position, random_source(seed))
    minimal, list_all = Switch("minimal", default=True).read(minimal), Switch("all").read(all)
    budget = search_budget(budget, time_limit, seconds=limits.SOLVE_SECONDS)
    return solve_position(position, budget, minimal=minimal, list_all=list_all)


def solve_position(
    position: Position, budget: Budget, *, minimal: bool = True, list_all: bool = False
) -> Solution | Impossible:
    wiring, need = position.wiring, position.need
    solutions = find_solutions(wiring, need, budget)
    if solutions.first is None:
        from fekr.lights.proofs.weights import prove_impossible

        return prove_impossible(position, solutions, budget)
    presses, bound, search = Presses(solutions.first), counting_bound(wiring, need), Search.NONE
    listed = _every_solution(solutions.first, solutions) if list_all else None
    if listed:
        presses, bound, search = listed[0], len(listed[0]), Search.EXHAUSTIVE
    elif solutions.count == 1:
        bound = len(presses)
    elif minimal and solutions.searchable and bound < len(presses):
        with suppress(OutOfBudgetError):  # With no time for the quiet patterns, the first solution stands.
            coset = Coset(solutions.first, solutions.quiet(), heaviest=wiring.rules.states - 1)
            found = lightest(coset, budget, floor=bound, width=wiring.grid_width)
            presses, bound, search = Presses(found.vector), found.bound, found.search
    return Solution(position, presses, bound, solutions.count, solutions.method, search, minimal, listed)


def is_proven_impossible(position: Position, budget: Budget) -> bool:
    """Asks only the algebra, and builds no proof. False if the board is too large to tell."""
    try:
        return find_solutions(position.wiring, position.need, budget).first is None
    except (OutOfBudgetError, LimitError):
        return False


def counting_bound(wiring: Wiring, need: Digits) -> int:
    """A lower bound on the presses: each adds only 1 to a cell, and to at most `widest_reach` cells.

    So there are at least as many as the neediest cell needs, and at least the total need over that reach.
    """
    if wiring.any_state_wins:
        states, own = wiring.rules.states, need[wiring.lights]
        return min(_counting_bound(wiring, (own + state) % states) for state in range(states))
    return _counting_bound(wiring, need)


def _counting_bound(wiring: Wiring, need: Digits) -> int:
    total = np.count_nonzero(need) if wiring.rules.states == 2 else need.sum()
    return max(int(need.max()), -(-int(total) // max(1, wiring.widest_reach)))


def _every_solution(first: Digits, solutions: SolutionSpace) -> tuple[Presses, ...]:
    check_limit(solutions.count, limits.MAX_LISTED_SOLUTIONS, msg("solutions to list"))
    check_limit(solutions.count * len(first), 2 * limits.MAX_LISTED_PRESSES, msg("presses to list"))
    vectors = solutions.quiet().sums(first)
    totals = vectors.sum(1)
    check_limit(int(totals.sum()), limits.MAX_LISTED_PRESSES, msg("presses to list"))
    # Among equally short solutions, those that press earlier buttons come first.
    order = sorted(range(len(vectors)), key=lambda index: (totals[index], (~vectors[index]).tobytes()))
    return tuple(Presses(vectors[index]) for index in order)
