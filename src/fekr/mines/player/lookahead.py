"""Rates a guess by what may follow it: each number that it can show, and then each of the next click.

A rating stands for the logarithm of the chance of winning, up to a constant. Its weights were fitted to
expert games in which rival guesses were each played out to the end, on the same field.
"""

import numpy as np

from fekr.mines.player.board import (
    CLOSE,
    UNKNOWN,
    Board,
    BoardOdds,
    Counter,
    Floats,
    Spots,
    best_first,
    count_nearby,
)
from fekr.mines.player.futures import Futures, foresee, prospects_of, telling_cells

# The weights. What they weigh is defined in `futures` and `twins`.
TWINS = 0.82
NEXT_SAFETY = 0.58
SPARE_SAFETY = 0.14
FLOOD = 0.01
PROMISE = 0.14
LATER_PROMISE = 0.2
LATER_PROGRESS = 0.03

CANDIDATES, LEAST_SAFETY = 16, 0.88
"""How many cells are rated, and how safe they must be beside the safest."""
FINALISTS, FINAL_MARGIN = 4, 0.025
"""How many of those have the next click looked at too, and how far behind the leader they may be."""
RISK_AN_UNEXPLORED_NEIGHBOUR = 0.005
"""Only for picking the candidates."""


def most_promising(board: Board, odds: BoardOdds, safety: Floats, counter: Counter, depth: int) -> int:
    """`safety` allows for twins. `depth` is 1 or 2 clicks."""
    spots = _candidates(board, odds, safety)
    count = len(spots)
    if count == 1:
        return int(spots[0])
    chances = np.broadcast_to(odds.chances, (count, len(odds.chances)))
    futures = foresee(board, board.copies(count), chances, spots, counter)
    prospects = prospects_of(board, futures)
    rating = (
        (1 - TWINS) * np.log1p(-odds.chances[spots])
        + TWINS * np.log(safety[spots].clip(CLOSE))
        + NEXT_SAFETY * np.log(futures.mean(1 - prospects.risk, count).clip(CLOSE))
        + SPARE_SAFETY * futures.mean(1 - prospects.spare_risk, count)
        + FLOOD * futures.mean(futures.floods, count)
        - (np.bincount(futures.click, minlength=count) == 1)  # A cell that can show one number goes last.
    )
    finalists = _finalists(rating + PROMISE * futures.mean(prospects.promise, count))
    if depth == 1 or len(finalists) == 1:
        return int(spots[finalists[0]])
    rows = (futures.click[:, None] == finalists).any(axis=1)
    futures = Futures._make(field[rows] for field in futures)
    rating += futures.mean(_worth_of_clicks(board, futures, prospects.next_spot[rows], counter), count)
    return int(spots[finalists[best_first(rating[finalists])[0]]])


def _candidates(board: Board, odds: BoardOdds, safety: Floats) -> Spots:
    """Cells far from any clue are much alike, so only the corners and the best of them are kept."""
    hidden = board.codes == UNKNOWN
    least = LEAST_SAFETY * safety[telling_cells(board, odds)].max()
    spots = np.flatnonzero(hidden & (safety > least - CLOSE))
    unexplored = count_nearby(hidden & (count_nearby(board.codes < UNKNOWN, board.stride) == 0), board.stride)
    spots = spots.take(best_first(safety[spots] - RISK_AN_UNEXPLORED_NEIGHBOUR * unexplored[spots]))
    block = count_nearby(hidden, board.stride)[spots]
    is_far, is_corner = block == unexplored[spots], block <= 4
    return spots.compress(~is_far | is_corner | (is_far.cumsum() == 1))[:CANDIDATES]


def _finalists(rating: Floats) -> Spots:
    """Cells with equal ratings are mirror images, so only the first of them goes on."""
    order = best_first(rating)
    ranked = rating[order]
    is_new = np.concatenate(([True], ranked[:-1] - ranked[1:] > CLOSE))
    return order.compress(is_new & (ranked > ranked[0] - FINAL_MARGIN))[:FINALISTS]


def _worth_of_clicks(board: Board, futures: Futures, spots: Spots, counter: Counter) -> Floats:
    """What is gained by one more click in each of the futures."""
    later = foresee(board, futures.codes, futures.chances, spots, counter)
    prospects = prospects_of(board, later)
    worth = LATER_PROMISE * prospects.promise + LATER_PROGRESS * (prospects.risk == 0)
    return later.mean(worth, len(spots)) * (1 - futures.chances[np.arange(len(spots)), spots])
