"""Saved games: the list, the statistics and the review."""

from fekr.core.budget import Budget
from fekr.core.puzzle import Status
from fekr.core.values import Json
from fekr.games.game import Game
from fekr.games.review import RatedMove, Review, review
from fekr.games.stats import statistics
from fekr.games.store import Store
from fekr.games.words import LUCK_NAMES, VERDICT_NAMES, conclusion
from fekr.web.prose import sentences

_GAMES_LISTED = 8


def overview(store: Store) -> Json:
    games = store.summaries()
    playing = [game for game in games if game.status == Status.PLAYING]
    finished = [game for game in games if game.status != Status.PLAYING]
    return {
        "playing": [game.to_json() for game in playing[:_GAMES_LISTED]],
        "finished": [game.to_json() for game in finished[:_GAMES_LISTED]],
        "stats": [row.to_json() for row in statistics(games)],
    }


def reviewed(game: Game, budget: Budget) -> Json:
    result = review(game, budget)
    key_moment = result.key_moment
    return {
        "id": game.id,
        "puzzle": game.puzzle.name,
        "conclusion": sentences(conclusion(result)),
        "key_moment": key_moment and key_moment.number,
        "measure": str(game.puzzle.measure),
        "frames": [game.puzzle.show(state) for state in (game.start, *(turn.state for turn in game.turns))],
        "moves": [_rated(result, move) for move in result.moves],
    }


def _rated(result: Review, move: RatedMove) -> Json:
    rating = move.rating
    return {
        "number": move.number,
        "move": move.move,
        "verdict": rating.verdict.value,
        "verdict_name": str(VERDICT_NAMES[rating.verdict]),
        "better": rating.better,
        "reason": sentences(result.reason(move)),
        "before": rating.before,
        "after": rating.after,
        "luck": rating.luck and str(LUCK_NAMES[rating.luck]),
        "proven": rating.proven,
    }
