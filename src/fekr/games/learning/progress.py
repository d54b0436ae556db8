"""How a player is getting on: accuracy from game to game, and the themes that are missed most."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from fekr.core.budget import Budget
from fekr.core.puzzle import Status
from fekr.core.values import Json
from fekr.games.learning.studying import studied
from fekr.games.puzzles import puzzle_names
from fekr.games.shelf import Shelf, Summary
from fekr.games.stats import Stats, statistics
from fekr.games.study import Study

_GAMES_CHARTED = 60
_THEMES_NAMED = 3
_SECONDS_TO_CATCH_UP = 3


class Point(NamedTuple):
    id: str
    began: str
    accuracy: float


@dataclass(frozen=True)
class Trend:
    """Of one puzzle's latest finished games: those played here, or those imported."""

    puzzle: str
    imported: bool
    points: Sequence[Point]
    """The unassisted games, the oldest first."""
    missed: Mapping[str, int]
    """The mistakes of each theme, the commonest first."""

    def to_json(self) -> Json:
        return {
            "puzzle": self.puzzle,
            "imported": self.imported,
            "games": [point._asdict() for point in self.points],
            "missed": [{"theme": theme, "mistakes": count} for theme, count in self.missed.items()],
        }


@dataclass(frozen=True)
class Progress:
    played: Sequence[Stats]
    imported: Sequence[Stats]
    trends: Sequence[Trend]
    unreviewed: int
    """The finished games that there was no time for, and that the trends and 3BV leave out."""

    def to_json(self) -> Json:
        return {
            "stats": [row.to_json() for row in self.played],
            "imported": [row.to_json() for row in self.imported],
            "progress": [trend.to_json() for trend in self.trends],
            "unreviewed": self.unreviewed,
        }


def progress(shelf: Shelf, games: Sequence[Summary], budget: Budget) -> Progress:
    """A long history is reviewed a little at each call, the latest games first."""
    finished = [game for game in games if game.status != Status.PLAYING and game.puzzle in puzzle_names()]
    studies = studied(shelf, finished, budget, _SECONDS_TO_CATCH_UP)
    kinds = defaultdict(list)
    for game in sorted(finished, key=lambda game: game.began, reverse=True):
        if game.id in studies:
            kinds[game.puzzle, game.imported].append((game, studies[game.id]))
    return Progress(
        statistics((game for game in games if not game.imported), studies),
        statistics((game for game in games if game.imported), studies),
        [_trend(*kind, own[:_GAMES_CHARTED][::-1]) for kind, own in sorted(kinds.items())],
        unreviewed=sum(game.id not in studies for game in finished),
    )


def _trend(puzzle: str, imported: bool, games: Sequence[tuple[Summary, Study]]) -> Trend:
    points = [
        Point(game.id, game.began, study.accuracy)
        for game, study in games
        if study.accuracy is not None and not game.assisted
    ]
    missed = Counter(mistake.theme for _, study in games for mistake in study.mistakes)
    return Trend(puzzle, imported, points, dict(missed.most_common(_THEMES_NAMED)))
