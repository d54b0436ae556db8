"""Drills: the player's own mistakes, and then each puzzle's course."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from itertools import product
from typing import Any

from fekr.core.budget import Budget
from fekr.core.drill import LEVELS, Coach
from fekr.core.errors import InputError
from fekr.core.messages import Message, msg, one_of, quoted
from fekr.core.options import Choice
from fekr.core.values import Json
from fekr.games.learning.schedule import due_after
from fekr.games.learning.studying import studied
from fekr.games.puzzles import coach_of, puzzle_named, puzzle_names, theme_name
from fekr.games.shelf import Shelf, Summary
from fekr.games.study import Attempt


@dataclass(frozen=True)
class Drill:
    """It is from a `move_number` of a `game`, or else from a `level` of the course."""

    id: str
    puzzle: str
    theme: str
    due: datetime
    attempts: Sequence[Attempt] = ()
    game: str | None = None
    move_number: int = 0
    level: int = 0

    @property
    def is_due(self) -> bool:
        return self.due <= _now()

    @property
    def coach(self) -> Coach[Any]:
        return _coach(self.puzzle)

    @property
    def theme_name(self) -> Message:
        return theme_name(self.puzzle, self.theme)

    def after(self, attempts: Sequence[Attempt]) -> "Drill":
        return replace(self, attempts=attempts, due=due_after(attempts)) if attempts else self

    def to_json(self) -> Json:
        return {
            "id": self.id,
            "puzzle": self.puzzle,
            "theme": self.theme,
            "due": self.due.isoformat(timespec="seconds"),
            "is_due": self.is_due,
            "attempts": len(self.attempts),
            "right": sum(attempt.is_right for attempt in self.attempts),
            "game": self.game,
            "move": self.move_number or None,
            "level": self.level or None,
        }


def drills(shelf: Shelf, budget: Budget, puzzle: str | None = None) -> list[Drill]:
    """Those that are due come first: repeats, the latest games' mistakes, and then the course."""
    names = _coached(puzzle)
    games = [game for game in shelf.summaries() if game.puzzle in names]
    found = [*_from_games(shelf, games, budget), *_courses(names)]
    history = shelf.attempts()
    scheduled = [drill.after(history.get(drill.id, ())) for drill in found]
    due = sorted((drill for drill in scheduled if drill.is_due), key=lambda drill: not drill.attempts)
    return due + sorted((drill for drill in scheduled if not drill.is_due), key=lambda drill: drill.due)


def drill_named(shelf: Shelf, puzzle: str, drill_id: str, game: str | None, move_number: int) -> Drill:
    """One that `drills` gave earlier, without going through every game again. Its theme is left out."""
    course = {drill.id: drill for drill in _courses(_coached(puzzle))}
    if game and course:
        drill = Drill(drill_id, puzzle, "", _now(), game=game, move_number=move_number)
    else:
        drill = course[Choice("drill", choices=list(course)).read(drill_id)]
    return drill.after(shelf.attempts().get(drill_id, ()))


def chosen(listed: Sequence[Drill], theme: str | None) -> list[Drill]:
    """What to practise now: all that is due, or else all of one theme, due or not."""
    if theme is None:
        return [drill for drill in listed if drill.is_due]
    if theme not in (themes := dict.fromkeys(theme for drill in listed for theme in drill.coach.themes)):
        raise InputError(msg("Expected {choices}, not {text}.", choices=one_of(themes), text=quoted(theme)))
    return [drill for drill in listed if drill.theme == theme]


def _from_games(shelf: Shelf, games: Sequence[Summary], budget: Budget) -> Iterator[Drill]:
    studies, seen = studied(shelf, games, budget), set()
    budget.require(0)  # A list with some games missing must not pass for the whole.
    for game in (game for game in games if game.id in studies):
        due = min(datetime.fromisoformat(game.began), _now())
        for drill_id, number, theme in studies[game.id].mistakes:
            if drill_id not in seen:
                seen.add(drill_id)
                yield Drill(drill_id, game.puzzle, theme, due, game=game.id, move_number=number)


def _courses(puzzles: Sequence[str]) -> Iterator[Drill]:
    for puzzle in puzzles:
        for theme, level in product(_coach(puzzle).course, LEVELS):
            yield Drill(f"{puzzle}.{theme}.{level}", puzzle, theme, _now(), level=level)


def _coached(puzzle: str | None) -> list[str]:
    return [name for name in ([puzzle_named(puzzle).name] if puzzle else puzzle_names()) if coach_of(name)]


def _coach(puzzle: str) -> Coach[Any]:
    coach = coach_of(puzzle)
    assert coach, "only a puzzle with a coach has themes"
    return coach


def _now() -> datetime:
    return datetime.now(UTC)
