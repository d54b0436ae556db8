"""What a series of games showed."""

from dataclasses import dataclass
from math import sqrt

from fekr.core.shown import Shown
from fekr.core.values import Json
from fekr.mines.series.fields import SeededFields

_Z = 1.959964  # 95% of a normal distribution lies within this many standard deviations.


@dataclass(frozen=True)
class Score:
    games: int
    wins: int

    @property
    def rate(self) -> float:
        return self.wins / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, which holds for few games and for rates near 0 or 1."""
        middle = self.wins + _Z**2 / 2
        spread = _Z * sqrt(self.wins * (1 - self.rate) + _Z**2 / 4)
        low, high = ((middle + side) / (self.games + _Z**2) for side in (-spread, spread))
        return low if self.wins else 0.0, high if self.wins < self.games else 1.0

    def to_json(self) -> Json:
        return {"games": self.games, "wins": self.wins, "rate": self.rate, "interval": list(self.interval)}


@dataclass(frozen=True)
class Comparison(Shown, brief=("strategy", "gained", "lost", "difference", "interval")):
    """A second strategy on the same fields. Only the first won `gained` games; only this one won `lost`."""

    strategy: str
    score: Score
    gained: int
    lost: int

    @property
    def difference(self) -> float:
        """The first strategy's rate minus the second's."""
        return (self.gained - self.lost) / self.score.games

    @property
    def interval(self) -> tuple[float, float]:
        """Agresti and Min's 95% interval for paired rates, which adds half a game to each outcome."""
        games, gained, lost = self.score.games + 2, self.gained + 0.5, self.lost + 0.5
        middle = (gained - lost) / games
        spread = _Z * sqrt(gained + lost - games * middle**2) / games
        return max(-1.0, middle - spread), min(1.0, middle + spread)

    def to_json(self) -> Json:
        paired = {"difference": self.difference, "difference_interval": list(self.interval)}
        return self.score.to_json() | {"gained": self.gained, "lost": self.lost} | paired


@dataclass(frozen=True)
class Series(Shown, brief=("strategy", "games", "wins", "interval")):
    """The games that were finished, which are fewer than `games_asked` if the run was stopped."""

    fields: SeededFields
    games_asked: int
    strategy: str
    score: Score
    comparison: Comparison | None
    seconds: float

    @property
    def games(self) -> int:
        return self.score.games

    @property
    def wins(self) -> int:
        return self.score.wins

    @property
    def interval(self) -> tuple[float, float]:
        return self.score.interval

    @property
    def scores(self) -> dict[str, Score]:
        """By strategy. Two that have one name, as lambdas do, are numbered."""
        if (other := self.comparison) is None:
            return {self.strategy: self.score}
        if other.strategy == self.strategy:
            return {f"{self.strategy} 1": self.score, f"{self.strategy} 2": other.score}
        return {self.strategy: self.score, other.strategy: other.score}

    def to_json(self) -> Json:
        against = self.comparison and self.comparison.strategy
        question = {"games": self.games_asked, "strategy": self.strategy, "against": against}
        return {
            "format": "mines.autoplay/1",
            "question": self.fields.to_json() | question,
            **self.score.to_json(),
            "complete": self.games == self.games_asked,
            "against": self.comparison and self.comparison.to_json(),
            "seconds": self.seconds,
        }
