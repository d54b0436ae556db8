"""Rates a guess by what may follow it: each number that it can show, and then each of the next click.

A rating stands for the logarithm of the chance of winning, up to a constant. Its weights were fitted to
expert games in which rival guesses were each played out to the end, on the same field.
"""

from typing import NamedTuple

import numpy as np

from fekr.mines.player.board import (
    CLOSE,
    HIDDEN,
    Board,
    Codes,
    Counter,
    Floats,
    Mask,
    Odds,
    Spots,
    best_first,
    block_sums,
    count_nearby,
)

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
"""How many of those get the second click looked at, and how far behind the leader they may be."""
PROMISING_RISK = 1 / 8
SURPRISE = 3
"""A number further than this above the expected one is too rare to count."""


class Futures(NamedTuple):
    """The boards that some clicks may lead to, one a row."""

    click: Spots
    """The index of the click that each follows."""
    share: Floats
    """Its chance, given that the click is safe."""
    floods: Mask
    """Whether the click showed that none of its hidden neighbours is a mine."""
    codes: Codes
    chances: Floats

    def mean(self, values: Floats | Mask, clicks: int) -> Floats:
        return np.bincount(self.click, self.share * values, clicks).astype(np.float64, copy=False)


class Prospects(NamedTuple):
    """How each of some boards stands, going only by the cells that can tell something."""

    spot: Spots
    """The natural next click: safe, and with few mines around it."""
    risk: Floats
    """The least risk."""
    spare_risk: Floats
    """The second least."""
    promise: Floats
    """From 0 to 1. It grows with each cell that is safe or nearly so, and likely to flood."""


def telling_cells(board: Board, odds: Odds) -> Spots:
    """The hidden cells, without those that seem able to show only one number, unless that is all of them."""
    spots = board.spots(HIDDEN)
    is_telling = _is_telling(_loads(odds.chances, board)[spots])
    return spots[is_telling] if is_telling.any() else spots


def _candidates(board: Board, safety: Floats, least: float) -> Spots:
    """The cells that are safe enough, likeliest first. Of those far from any clue, one and the corners."""
    hidden = board.codes == HIDDEN
    spots = (hidden & (safety > least - CLOSE)).nonzero()[0]
    interior = hidden & (count_nearby(board.codes < HIDDEN, board.stride) == 0)
    nearby, unexplored = (
        count_nearby(hidden, board.stride)[spots],
        count_nearby(interior, board.stride)[spots],
    )
    order = best_first(safety[spots] - 0.005 * unexplored)
    is_far = (nearby == unexplored)[order]
    is_spare = is_far & (is_far.cumsum() > 1) & (nearby[order] > 4)
    return spots[order[~is_spare]]


def most_promising(board: Board, odds: Odds, safety: Floats, counter: Counter, depth: int) -> int:
    """`safety` allows for twins. `depth` is 1 or 2 clicks."""
    spots = _candidates(board, safety, LEAST_SAFETY * safety[telling_cells(board, odds)].max())[:CANDIDATES]
    if len(spots) == 1:
        return int(spots[0])
    count = len(spots)
    futures = _foresee(
        board, board.copies(count), odds.chances[spots[:, None] + board.around], spots, counter
    )
    prospects = _prospects(board, futures)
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
    rows = (futures.click[:, None] == finalists).any(axis=1).nonzero()[0]
    later = np.zeros(len(futures.click))
    later[rows] = _worth_of_next_click(
        board, futures.codes[rows], futures.chances[rows], prospects.spot[rows], counter
    )
    rating += futures.mean(later, count)
    return int(spots[finalists[best_first(rating[finalists])[0]]])


def can_tell(board: Board, spot: int, counter: Counter) -> bool:
    """Whether a cell can show more than one number."""
    variants = board.copies(9)
    variants[:, spot] = range(9)
    return int(np.isfinite(counter(board, variants).log_layouts).sum()) > 1


def _finalists(rating: Floats) -> Spots:
    """Cells with equal ratings are mirror images, so only the first of them goes on."""
    order = best_first(rating)
    ranked = rating[order]
    is_new = np.concatenate(([True], ranked[:-1] - ranked[1:] > CLOSE))
    return order[is_new & (ranked > ranked[0] - FINAL_MARGIN)][:FINALISTS]


def _worth_of_next_click(
    board: Board, codes: Codes, chances: Floats, spots: Spots, counter: Counter
) -> Floats:
    rows = np.arange(len(spots))
    futures = _foresee(board, codes, chances[rows[:, None], spots[:, None] + board.around], spots, counter)
    prospects = _prospects(board, futures)
    worth = LATER_PROMISE * prospects.promise + LATER_PROGRESS * (prospects.risk == 0)
    return (1 - chances[rows, spots]) * futures.mean(worth, len(spots))


def _foresee(board: Board, codes: Codes, around: Floats, spots: Spots, counter: Counter) -> Futures:
    """Row by row: a board, the chances of the neighbours of a spot, and that spot, which is clicked."""
    numbers = np.arange(9)
    least = (around == 1).sum(axis=1)
    most = np.minimum((around > 0).sum(axis=1), np.ceil(around.sum(axis=1) - CLOSE) + SURPRISE)
    click, shown = ((least[:, None] <= numbers) & (numbers <= most[:, None])).nonzero()
    variants = codes[click]
    variants[np.arange(len(click)), spots[click]] = shown
    log_layouts, chances = counter(board, variants)
    fits = np.isfinite(log_layouts).nonzero()[0]
    click, layouts = click[fits], np.exp(log_layouts[fits] - log_layouts.max(initial=0))
    share = layouts / np.bincount(click, layouts)[click]
    return Futures(click, share, shown[fits] == least[click], variants[fits], chances[fits])


def _prospects(board: Board, futures: Futures) -> Prospects:
    spots, rows = board.spots(HIDDEN), np.arange(len(futures.click))
    loads, chances = _loads(futures.chances, board).take(spots, axis=1), futures.chances.take(spots, axis=1)
    is_hidden = futures.codes.take(spots, axis=1) == HIDDEN
    is_useful = is_hidden & _is_telling(loads)
    risks = np.where(is_useful, chances, 1)
    row, column = (risks < PROMISING_RISK).nonzero()
    hopes = (1 - risks[row, column] / PROMISING_RISK) * np.exp(-loads[row, column])
    hope = np.bincount(row, hopes, len(rows))
    next_spot = spots[np.rint((chances + 0.02 * loads + ~is_useful + ~is_hidden) / CLOSE).argmin(axis=1)]
    safest = risks.argmin(axis=1)
    risk = risks[rows, safest]
    risks[rows, safest] = 1
    spare_risk = risks.min(axis=1)
    is_over = risk == 1  # Nothing is left to learn, so no later guess depends on this one.
    risk[is_over] = 0
    spare_risk = np.where(spare_risk == 1, risk, spare_risk)
    return Prospects(next_spot, risk, spare_risk, np.where(is_over, 1, hope / (1 + hope)))


def _loads(chances: Floats, board: Board) -> Floats:
    """The expected number of mines not yet known, in the 3×3 block around each spot."""
    return block_sums(chances * (chances < 1), board.stride)


def _is_telling(loads: Floats) -> Mask:
    """A cell whose number is a foregone conclusion has a whole load. Hardly any other cell has."""
    return abs(loads - np.rint(loads)) > CLOSE
