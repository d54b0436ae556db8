"""Rates a guess by what may follow it: each number that it can show, and then each of the next click.

A rating estimates the logarithm of the chance of winning, up to a constant, as a weighted sum of features.
The weights were fitted to expert games in which rival guesses were each played out on the same field.

An outcome is the board after a click has shown one number. Arrays hold many outcomes, one a row. A cell is
silent if it can show only one number, and informative otherwise. A spot's load is the expected number of
unknown mines in the 3×3 block around it.
"""

from typing import NamedTuple

import numpy as np

from fekr.mines.cells import Floats
from fekr.mines.player.board import CLOSE, UNKNOWN, Codes, CountedBoard, Mask, Spots, best_first

# The weights of the features in `most_promising` and `_worth_of_clicks`.
TWINS = 0.82
NEXT_SAFETY = 0.58
SPARE_SAFETY = 0.14
FLOOD = 0.01
PROMISE = 0.14
LATER_PROMISE = 0.2
LATER_PROGRESS = 0.03

CANDIDATES, LEAST_SAFETY = 16, 0.88
"""How many cells are rated, and the least safety of each as a fraction of the best."""
FINALISTS, FINAL_MARGIN = 4, 0.025
"""How many of those have the next click looked at too, and how far behind the leader they may be."""
RISK_AN_INTERIOR_NEIGHBOUR = 0.005
"""In picking the candidates, the risk that is worth taking to have one interior neighbour fewer."""
SURPRISE = 3
"""A number further than this above the expected one is too rare to count."""
PROMISING_RISK = 1 / 8
RISK_A_MINE_NEARBY = 0.02
"""In picking a next click, the risk that is worth taking to have one mine fewer around it."""


class Outcomes(NamedTuple):
    click: Spots
    """The index of the click that each outcome follows."""
    share: Floats
    """Its chance, given that the click is safe."""
    floods: Mask
    """Whether the click showed all its undecided neighbours to be safe."""
    codes: Codes
    chances: Floats

    def mean(self, values: Floats | Mask, clicks: int) -> Floats:
        """The expected value after each click."""
        return np.bincount(self.click, self.share * values, clicks).astype(np.float64, copy=False)


class Prospects(NamedTuple):
    """How good each outcome is for the next click. Only its informative cells are considered."""

    next_spot: Spots
    risk: Floats
    """The least risk."""
    spare_risk: Floats
    """The second least."""
    promise: Floats
    """From 0 to 1. It grows with each cell that is safe or nearly so, and likely to flood."""


def most_promising(board: CountedBoard, safety: Floats, depth: int) -> int:
    """The best-rated spot, looking `depth` (1 or 2) clicks ahead. `safety` allows for twins.

    Example:
        With a 1 in one corner, the cells that do not touch it are all equally safe. Of those, a corner is
        the likeliest to show a 0 and so to make the next click safe.

        >>> from fekr.core.budget import Budget
        >>> from fekr.mines import read_position
        >>> from fekr.mines.player.counter import IntegerCounter, board_of, count_board
        >>> position = read_position("1????/?????/?????/?????/?????", mines=4)
        >>> board = count_board(board_of(position), IntegerCounter(Budget()), Budget())
        >>> board.cell(most_promising(board, 1 - board.chances, depth=1))
        (0, 4)
    """
    spots = _candidates(board, safety)
    count = len(spots)
    if count == 1:
        return int(spots[0])
    chances = np.broadcast_to(board.chances, (count, len(board.chances)))
    outcomes = _outcomes(board, board.copies(count), chances, spots)
    prospects = _prospects(board, outcomes)
    rating = (
        (1 - TWINS) * np.log1p(-board.chances[spots])
        + TWINS * np.log(safety[spots].clip(CLOSE))
        + NEXT_SAFETY * np.log(outcomes.mean(1 - prospects.risk, count).clip(CLOSE))
        + SPARE_SAFETY * outcomes.mean(1 - prospects.spare_risk, count)
        + FLOOD * outcomes.mean(outcomes.floods, count)
        - (np.bincount(outcomes.click, minlength=count) == 1)  # A silent cell goes last.
    )
    finalists = _finalists(rating + PROMISE * outcomes.mean(prospects.promise, count))
    if depth == 1 or len(finalists) == 1:
        return int(spots[finalists[0]])
    rows = (outcomes.click[:, None] == finalists).any(axis=1)
    outcomes = Outcomes._make(field[rows] for field in outcomes)
    rating += outcomes.mean(_worth_of_clicks(board, outcomes, prospects.next_spot[rows]), count)
    return int(spots[finalists[best_first(rating[finalists])[0]]])


def _candidates(board: CountedBoard, safety: Floats) -> Spots:
    """Cells far from any clue are much alike, so only the corners and the best of them are kept."""
    unknown = board.codes == UNKNOWN
    least = LEAST_SAFETY * safety[informative_cells(board)].max()
    spots = np.flatnonzero(unknown & (safety > least - CLOSE))
    interior = unknown & (board.count_nearby(board.codes < UNKNOWN) == 0)
    interior_nearby = board.count_nearby(interior)
    spots = spots.take(best_first(safety[spots] - RISK_AN_INTERIOR_NEIGHBOUR * interior_nearby[spots]))
    block = board.count_nearby(unknown)[spots]
    is_far, is_corner = block == interior_nearby[spots], block <= 4
    return spots.compress(~is_far | is_corner | (is_far.cumsum() == 1))[:CANDIDATES]


def _finalists(rating: Floats) -> Spots:
    """The leaders. Cells with equal ratings are taken for mirror images, and only the first is kept."""
    order = best_first(rating)
    ranked = rating[order]
    is_new = np.concatenate(([True], ranked[:-1] - ranked[1:] > CLOSE))
    return order.compress(is_new & (ranked > ranked[0] - FINAL_MARGIN))[:FINALISTS]


def _worth_of_clicks(board: CountedBoard, outcomes: Outcomes, spots: Spots) -> Floats:
    """What is gained by one more click in each of the outcomes."""
    later = _outcomes(board, outcomes.codes, outcomes.chances, spots)
    prospects = _prospects(board, later)
    worth = LATER_PROMISE * prospects.promise + LATER_PROGRESS * (prospects.risk == 0)
    return later.mean(worth, len(spots)) * (1 - outcomes.chances[np.arange(len(spots)), spots])


def _outcomes(board: CountedBoard, codes: Codes, chances: Floats, spots: Spots) -> Outcomes:
    """The outcomes of clicking each of the `spots`, on the board in the same row of `codes` and `chances`."""
    around = chances[np.arange(len(spots))[:, None], spots[:, None] + board.grid.steps]
    least = (around == 1).sum(axis=1)
    most = np.minimum((around > 0).sum(axis=1), np.ceil(around.sum(axis=1) - CLOSE) + SURPRISE)
    numbers = np.arange(9)
    click, shown = ((least[:, None] <= numbers) & (numbers <= most[:, None])).nonzero()
    variants = codes[click]
    variants[np.arange(len(click)), spots[click]] = shown
    counts = board.count(variants)
    fits = np.isfinite(counts.log_layouts)
    click, layouts = click[fits], np.exp(counts.log_layouts[fits] - counts.log_layouts.max(initial=0))
    share = layouts / np.bincount(click, layouts)[click]
    return Outcomes(click, share, shown[fits] == least[click], variants[fits], counts.chances[fits])


def _prospects(board: CountedBoard, outcomes: Outcomes) -> Prospects:
    spots = board.unknown
    loads, chances = _loads(outcomes.chances, board).take(spots, axis=1), outcomes.chances.take(spots, axis=1)
    is_unknown = outcomes.codes.take(spots, axis=1) == UNKNOWN
    is_informative = is_unknown & _seems_informative(loads)
    costs = chances + RISK_A_MINE_NEARBY * loads + ~is_informative + ~is_unknown
    risks = np.where(is_informative, chances, 1)
    promise = _promise(risks, loads)
    least = np.arange(len(risks)), risks.argmin(axis=1)
    risk, risks[least] = risks[least], 1
    spare_risk = risks.min(axis=1)
    is_over = risk == 1  # Nothing is left to learn, so no later guess depends on this one.
    risk[is_over], promise[is_over] = 0, 1
    next_spot = spots[np.rint(costs / CLOSE).argmin(axis=1)]
    return Prospects(next_spot, risk, np.where(spare_risk == 1, risk, spare_risk), promise)


def informative_cells(board: CountedBoard) -> Spots:
    """The unknown cells that seem informative, or all of them if none does."""
    spots = board.unknown
    is_informative = _seems_informative(_loads(board.chances, board)[spots])
    return spots[is_informative] if is_informative.any() else spots


def _promise(risks: Floats, loads: Floats) -> Floats:
    row, column = (risks < PROMISING_RISK).nonzero()
    hopes = (1 - risks[row, column] / PROMISING_RISK) * np.exp(-loads[row, column])
    hope = np.bincount(row, hopes, len(risks))
    return hope / (1.0 + hope)


def _loads(chances: Floats, board: CountedBoard) -> Floats:
    return board.block_sums(chances * (chances < 1))


def _seems_informative(loads: Floats) -> Mask:
    """If the number of mines in a block is certain, its load is a whole number. That is rare otherwise."""
    return abs(loads - np.rint(loads)) > CLOSE
