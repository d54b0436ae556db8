"""The boards that a click may lead to, and how each stands. Arrays hold many boards, one a row."""

from typing import NamedTuple

import numpy as np

from fekr.mines.player.board import (
    CLOSE,
    UNKNOWN,
    Board,
    BoardOdds,
    Codes,
    Counter,
    Floats,
    Mask,
    Spots,
    block_sums,
)

SURPRISE = 3
"""A number further than this above the expected one is too rare to count."""
PROMISING_RISK = 1 / 8
RISK_A_MINE_NEARBY = 0.02
"""In picking a next click, the risk that is worth taking to have one mine fewer around it."""


class Futures(NamedTuple):
    click: Spots
    """The index of the click that each board follows."""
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
    """These go only by the cells that can tell something."""

    next_spot: Spots
    risk: Floats
    """The least risk."""
    spare_risk: Floats
    """The second least."""
    promise: Floats
    """From 0 to 1. It grows with each cell that is safe or nearly so, and likely to flood."""


def foresee(board: Board, codes: Codes, chances: Floats, spots: Spots, counter: Counter) -> Futures:
    """Click each of the `spots`, on the board in the same row of `codes` and `chances`."""
    around = chances[np.arange(len(spots))[:, None], spots[:, None] + board.around]
    least = (around == 1).sum(axis=1)
    most = np.minimum((around > 0).sum(axis=1), np.ceil(around.sum(axis=1) - CLOSE) + SURPRISE)
    numbers = np.arange(9)
    click, shown = ((least[:, None] <= numbers) & (numbers <= most[:, None])).nonzero()
    variants = codes[click]
    variants[np.arange(len(click)), spots[click]] = shown
    counts = counter(board, variants)
    fits = np.isfinite(counts.log_layouts)
    click, layouts = click[fits], np.exp(counts.log_layouts[fits] - counts.log_layouts.max(initial=0))
    share = layouts / np.bincount(click, layouts)[click]
    return Futures(click, share, shown[fits] == least[click], variants[fits], counts.chances[fits])


def prospects_of(board: Board, futures: Futures) -> Prospects:
    spots = board.spots(UNKNOWN)
    loads, chances = _loads(futures.chances, board).take(spots, axis=1), futures.chances.take(spots, axis=1)
    is_hidden = futures.codes.take(spots, axis=1) == UNKNOWN
    is_useful = is_hidden & _seems_telling(loads)
    costs = chances + RISK_A_MINE_NEARBY * loads + ~is_useful + ~is_hidden
    risks = np.where(is_useful, chances, 1)
    promise = _promise(risks, loads)
    risk, spare_risk = _take_least(risks), risks.min(axis=1)
    is_over = risk == 1  # Nothing is left to learn, so no later guess depends on this one.
    risk[is_over], promise[is_over] = 0, 1
    next_spot = spots[np.rint(costs / CLOSE).argmin(axis=1)]
    return Prospects(next_spot, risk, np.where(spare_risk == 1, risk, spare_risk), promise)


def telling_cells(board: Board, odds: BoardOdds) -> Spots:
    """The hidden cells, without those that seem able to show only one number, unless that is all of them."""
    spots = board.spots(UNKNOWN)
    is_telling = _seems_telling(_loads(odds.chances, board)[spots])
    return spots[is_telling] if is_telling.any() else spots


def can_tell(board: Board, spot: int, counter: Counter) -> bool:
    """Whether a cell can show more than one number, for certain."""
    variants = board.copies(9)
    variants[:, spot] = range(9)
    return int(np.isfinite(counter(board, variants).log_layouts).sum()) > 1


def _promise(risks: Floats, loads: Floats) -> Floats:
    row, column = (risks < PROMISING_RISK).nonzero()
    hopes = (1 - risks[row, column] / PROMISING_RISK) * np.exp(-loads[row, column])
    hope = np.bincount(row, hopes, len(risks))
    return hope / (1.0 + hope)


def _take_least(risks: Floats) -> Floats:
    """The least of each row, which is replaced by 1."""
    place = np.arange(len(risks)), risks.argmin(axis=1)
    least: Floats = risks[place]
    risks[place] = 1
    return least


def _loads(chances: Floats, board: Board) -> Floats:
    """The expected number of mines not yet known, in the 3×3 block around each spot."""
    return block_sums(chances * (chances < 1), board.stride)


def _seems_telling(loads: Floats) -> Mask:
    """A block whose number of mines is a foregone conclusion has a whole load. Few others have."""
    return abs(loads - np.rint(loads)) > CLOSE
