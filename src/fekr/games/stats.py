"""Wins, streaks and best times by puzzle and variant. An assisted game is counted, and nothing more."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from itertools import groupby, takewhile
from statistics import fmean

from fekr.core.puzzle import Status
from fekr.core.values import Json
from fekr.games.shelf import Summary
from fekr.games.study import Study


@dataclass(frozen=True)
class Stats:
    puzzle: str
    variant: str
    games: int
    assisted: int
    wins: int
    losses: int
    streak: int
    best_streak: int
    best_seconds: float | None
    moves_per_optimum: float | None
    """The moves of the games won, over the moves that perfect play needed for them."""
    bbbv: float | None
    bbbv_per_second: float | None
    """Minesweeper's own measures, as means over the games won."""

    def to_json(self) -> Json:
        return asdict(self)


def statistics(newest_first: Iterable[Summary], studies: Mapping[str, Study]) -> list[Stats]:
    by_kind = defaultdict(list)
    for game in newest_first:
        by_kind[game.puzzle, game.variant].append(game)
    return [_stats(*kind, games, studies) for kind, games in sorted(by_kind.items())]


def _stats(puzzle: str, variant: str, games: Sequence[Summary], studies: Mapping[str, Study]) -> Stats:
    finished = [game for game in games if not game.assisted and game.status != Status.PLAYING]
    outcomes = [game.status == Status.WON for game in finished]
    won = [game for game in finished if game.status == Status.WON]
    figures = [studies[game.id].figures for game in won if game.id in studies]
    return Stats(
        puzzle,
        variant,
        games=len(games),
        assisted=sum(game.assisted for game in games),
        wins=len(won),
        losses=len(finished) - len(won),
        streak=sum(takewhile(bool, outcomes)),
        best_streak=max((sum(run) for _, run in groupby(outcomes)), default=0),
        # A record typed without times has 0 seconds, which must not count as a best time.
        best_seconds=min((game.seconds for game in won if game.seconds), default=None),
        moves_per_optimum=_moves_per_optimum(won),
        bbbv=_mean(figures, "bbbv"),
        bbbv_per_second=_mean(figures, "bbbv_per_second"),
    )


def _moves_per_optimum(won: Sequence[Summary]) -> float | None:
    optimum = sum(game.par or 0 for game in won)
    return round(sum(game.move_count for game in won if game.par) / optimum, 3) if optimum else None


def _mean(figures: Sequence[Json], name: str) -> float | None:
    values = [each[name] for each in figures if each.get(name)]
    return round(fmean(values), 3) if values else None
