"""Saved games: the list, the statistics and the review."""

from itertools import islice

from fekr.app.fields import Fields, to_fields
from fekr.app.frames import frames
from fekr.app.prose import sentence, sentences
from fekr.core.budget import Budget
from fekr.core.puzzle import Status
from fekr.core.values import Json
from fekr.games.game import Game
from fekr.games.learning import words
from fekr.games.learning.progress import Progress, progress
from fekr.games.puzzles import puzzle_names
from fekr.games.reviewing import RatedMove, Review, review
from fekr.games.shelf import Shelf, Summary
from fekr.games.stats import Stats
from fekr.games.words import LUCK_NAMES, VERDICT_NAMES, conclusion, longest_thought, particulars, variant_name

GAMES_LISTED = 8


def overview(store: Shelf, listed: int = GAMES_LISTED) -> Json:
    """The latest games of each kind, as many as `listed`, and how many there are."""
    games = _known_games(store)
    playing = [game for game in games if game.status == Status.PLAYING]
    finished = [game for game in games if game.status != Status.PLAYING]
    return {
        "playing": [_named(game) for game in playing[:listed]],
        "finished": [_named(game) for game in finished[:listed]],
        "totals": {"playing": len(playing), "finished": len(finished)},
        **_tables(progress(store, games, Budget(0))),
    }


def trends(store: Shelf, fields: Fields, budget: Budget) -> Json:
    """Reviews the latest games, and then gives the trends and the statistics again."""
    found = progress(store, _known_games(store), budget)
    told = [
        trend.to_json() | {"title": sentence(words.trend_title(trend)), "words": sentences(said)}
        for trend in found.trends
        if (said := words.describe_trend(trend))
    ]
    waiting = sentence(words.unreviewed(found.unreviewed)) if found.unreviewed else None
    return {**_tables(found), "trends": told, "unreviewed": waiting}


def reviewed(game: Game, budget: Budget) -> Json:
    result = review(game, budget)
    key_moment = result.key_moment
    return {
        "id": game.id,
        "puzzle": game.puzzle.name,
        "options": to_fields(game.puzzle.options_of(game.start)),
        "conclusion": sentences(conclusion(result)),
        "key_moment": key_moment and key_moment.number,
        "moments": [move.number for move in result.moments],
        "particulars": sentences(particulars(result)),
        "longest_thought": result.longest_thought and result.longest_thought.number,
        "thought": sentences(longest_thought(result)),
        "measure": str(game.puzzle.measure_in(game.start)),
        "frames": list(frames(map(game.puzzle.show, islice(game.states(), len(result.moves) + 1)))),
        "moves": [_rated(result, move) for move in result.moves],
    }


def _known_games(store: Shelf) -> list[Summary]:
    return [game for game in store.summaries() if game.puzzle in puzzle_names()]


def _tables(found: Progress) -> Json:
    tables = {"stats": found.played, "imported": found.imported}
    return {
        **{
            name: [_named(row) | {"measure": str(words.measure(row) or "")} for row in rows]
            for name, rows in tables.items()
        },
        "measures": {name: str(words.measure_heading(rows)) for name, rows in tables.items()},
    }


def _named(entry: Summary | Stats) -> Json:
    return entry.to_json() | {"variant_name": sentence(variant_name(entry.puzzle, entry.variant))}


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
        "seconds": result.game.turns[move.number - 1].seconds,
    }
