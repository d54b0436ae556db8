"""Reviews the saved games that have no study yet."""

import json
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from typing import Any

from fekr.core.budget import Budget
from fekr.core.errors import OutOfBudgetError
from fekr.core.messages import msg
from fekr.games.game import Game
from fekr.games.puzzles import AnyPuzzle, coach_of
from fekr.games.reviewing import Review, review
from fekr.games.shelf import Shelf, StoreError, Summary, UnknownGameError
from fekr.games.study import Mistake, Study

_SECONDS_A_GAME = 10
_SECONDS_FOR_THEMES = 5


def studied(
    shelf: Shelf, games: Sequence[Summary], budget: Budget, seconds: float | None = None
) -> dict[str, Study]:
    """The studies by game ID. Missing ones are made and kept, but none is begun after `seconds`."""
    studies = shelf.studies()
    time_to_begin = budget.share(seconds=seconds)
    waiting = [game.id for game in games if game.id not in studies]
    can_write = True
    for done, game_id in enumerate(waiting):
        if time_to_begin.exhausted:
            break
        budget.report(msg("Looking for mistakes in your games"), done, len(waiting))
        try:
            game = shelf.load(game_id, budget)
        except (StoreError, UnknownGameError, OutOfBudgetError):
            continue  # A game that cannot be opened has no drills.
        study = _study(game, budget.quietly())
        if not budget.exhausted:
            studies[game_id] = study
            can_write = can_write and _kept(shelf, game, study)
    return studies


def _kept(shelf: Shelf, game: Game, study: Study) -> bool:
    """False if the shelf cannot be written. The study is then used for this call alone."""
    with suppress(StoreError):
        shelf.keep_study(game, study)
        return True
    return False


def _study(game: Game, budget: Budget) -> Study:
    try:
        result = review(game, budget.share(seconds=_SECONDS_A_GAME))
    except OutOfBudgetError:
        return Study(None, {}, ())
    figures = result.figures.to_json() if result.figures else {}
    accuracy = result.accuracy if result.complete else None
    return Study(accuracy, figures, _mistakes(result, budget.share(seconds=_SECONDS_FOR_THEMES)))


def _mistakes(result: Review, budget: Budget) -> tuple[Mistake, ...]:
    puzzle = result.game.puzzle
    if not (coach := coach_of(puzzle.name)):
        return ()
    return tuple(
        Mistake(drill_id(puzzle, before), move.number, coach.theme(before, move.rating, budget))
        for move, before in zip(result.moves, result.game.states(), strict=False)
        if move.is_mistake and not budget.overdue
    )


def drill_id(puzzle: AnyPuzzle, state: Any) -> str:
    return sha256(json.dumps([puzzle.name, puzzle.show(state)], sort_keys=True).encode()).hexdigest()[:12]
