"""Reviews the saved games that have no study yet."""

import json
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from typing import Any

from fekr.core.budget import Budget
from fekr.core.errors import OutOfBudgetError
from fekr.core.messages import msg
from fekr.games.database import StoreError
from fekr.games.game import Game
from fekr.games.puzzles import AnyPuzzle, coach_of
from fekr.games.review import Review, review
from fekr.games.shelf import Shelf, Summary, UnknownGameError
from fekr.games.study import Mistake, Study

_SECONDS_A_GAME = 10


def studied(
    shelf: Shelf, games: Sequence[Summary], budget: Budget, seconds: float | None = None
) -> dict[str, Study]:
    """By ID. No new game is begun after `seconds`, and the next call goes on from there."""
    studies, patience = shelf.studies(), budget.share(seconds=seconds)
    waiting = [game.id for game in games if game.id not in studies]
    for done, game_id in enumerate(waiting):
        if patience.exhausted:
            break
        budget.report(msg("Looking for mistakes in your games"), done, len(waiting))
        # A game that cannot be opened has no drills, and a shelf that cannot be written is still read.
        with suppress(StoreError, UnknownGameError, OutOfBudgetError):
            game = shelf.load(game_id, budget)
            study = _study(game, budget.quietly())
            if not budget.exhausted:
                studies[game_id] = study
                shelf.keep_study(game, study)
    return studies


def _study(game: Game, budget: Budget) -> Study:
    try:
        result = review(game, budget.share(seconds=_SECONDS_A_GAME))
    except OutOfBudgetError:
        return Study(None, {}, ())
    figures = result.figures.to_json() if result.figures else {}
    return Study(result.accuracy, figures, _mistakes(result, budget.share(seconds=_SECONDS_A_GAME)))


def _mistakes(result: Review, budget: Budget) -> tuple[Mistake, ...]:
    puzzle = result.game.puzzle
    if not (coach := coach_of(puzzle.name)):
        return ()
    return tuple(
        Mistake(_drill_id(puzzle, before), move.number, coach.theme(before, move.rating, budget))
        for move, before in zip(result.moves, result.game.states(), strict=False)
        if move.is_mistake and not budget.overdue
    )


def _drill_id(puzzle: AnyPuzzle, state: Any) -> str:
    return sha256(json.dumps([puzzle.name, puzzle.show(state)], sort_keys=True).encode()).hexdigest()[:12]
