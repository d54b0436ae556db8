"""Finds the positions in which the player looks ahead, and tries the rival guesses of each."""

import zlib
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from fekr.core.budget import Budget
from fekr.mines.cells import Floats
from fekr.mines.player.board import Board, CountedBoard
from fekr.mines.player.choice import Player, is_endgame
from fekr.mines.player.compiled.counter import CompiledCounter
from fekr.mines.player.counter import count_board
from fekr.mines.player.lookahead import Round, candidates, leaders, rate
from fekr.mines.player.tree import Tree
from fekr.mines.player.twins import FiftyFifty, weigh_twins
from fekr.mines.player.weights import DEPTHS, Weights
from fekr.mines.series.autoplayer import Autoplayer
from fekr.mines.series.fields import SeededFields
from tools.weights.playouts import play_out

ROUGH = Weights(
    {
        "log_safety": (0.8, 0.8, 0.8),
        "twins": (0.7, 0.7, 0.7),
        "end_alive": (0, 0.6, 0.6),
        "end_risk": (-0.5, -0.5, -0.5),
        "end_second_risk": (-0.2, -0.2, -0.2),
        "end_hope": (0.05, 0.05, 0.05),
    },
    name="rough",
)
"""These play the games and pick the rivals, so that a fit does not depend on the fit before it."""

RIVALS = Round(depth=1, rivals=6, margin=0.05)
FIELDS_A_VISIT, MOST_FIELDS = 8, 16_000
"""A position that came up often matters more, so its rivals are played out on more fields."""


class Trial(NamedTuple):
    """The rival guesses of one position."""

    features: Floats
    """Indexed by depth, rival and feature."""
    worths: Floats
    """Each rival's mean over the playouts."""
    fields: int


def positions(fields: SeededFields, games: range, budget: Budget) -> Counter[bytes]:
    """How often the codes of each board came up at a guess before the endgame."""
    visits = Counter()

    def note(board: CountedBoard) -> None:
        if board.log_layouts > 0 and not is_endgame(board):
            visits[board.codes.tobytes()] += 1

    autoplayer = Autoplayer(fields, Player(looks_ahead=1, solves_endgames=False, weights=ROUGH), budget)
    for game in games:
        autoplayer.wins(game, note)
    return visits


def trials(fields: SeededFields, visits: Iterable[tuple[bytes, int]], budget: Budget) -> list[Trial]:
    counter, found = CompiledCounter(fields.size, budget), []
    for codes, times in visits:
        board = count_board(
            Board(np.frombuffer(codes, np.int8).copy(), fields.size, fields.mines), counter, budget
        )
        random = np.random.default_rng([fields.seed, zlib.crc32(codes)])
        seeds = random.integers(2**31, size=min(FIELDS_A_VISIT * times, MOST_FIELDS))
        if trial := _trial(board, seeds):
            found.append(trial)
    return found


def _trial(board: CountedBoard, seeds: np.ndarray) -> Trial | None:
    """None if the player has no choice to make, or the kernel cannot count the playouts."""
    safety = weigh_twins(board)
    if isinstance(safety, FiftyFifty):
        return None
    spots = candidates(board, safety)
    tree = Tree(board, safety, spots)
    rivals = leaders(rate(tree, ROUGH, depth=1), RIVALS)
    if len(rivals) == 1:
        return None
    features = []
    for depth in DEPTHS:
        tree.grow(rivals, depth)
        features.append(tree.features()[rivals])
    worths = play_out(board.codes, board.mines, spots[rivals], seeds, board.counter.work)
    worths = worths[np.isfinite(worths).all(axis=1)]
    return Trial(np.array(features), worths.mean(axis=0), len(worths)) if len(worths) else None
