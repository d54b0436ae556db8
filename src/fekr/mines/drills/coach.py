"""Minesweeper's drills."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

from fekr.core.budget import Budget
from fekr.core.drill import Coach, Question
from fekr.core.puzzle import Rating
from fekr.mines.cells import FLAG, HIDDEN
from fekr.mines.counting.knowledge import Knowledge
from fekr.mines.counting.survey import survey_of_game
from fekr.mines.drills.disguise import choose_disguise
from fekr.mines.drills.endings import try_counting, try_guess
from fekr.mines.drills.question import OpenACell
from fekr.mines.drills.themes import PATTERNS, Theme, theme_of_move
from fekr.mines.drills.walls import try_wall
from fekr.mines.drills.words import THEME_NAMES
from fekr.mines.rating import Judgement
from fekr.mines.rules import Game

_MAKERS: dict[Theme, Callable[[int, Random, Budget], Game | None]] = {
    **{pattern: partial(try_wall, pattern) for pattern in PATTERNS},
    Theme.COUNTING: try_counting,
    Theme.BEST_GUESS: try_guess,
}
_FLAG_STEPS = 200_000
"""Work on proving a game's flags right."""


class MinesCoach(Coach[Game]):
    themes = THEME_NAMES
    course = tuple(theme.value for theme in _MAKERS)

    def theme(self, state: Game, rating: Rating, budget: Budget) -> str:
        assert isinstance(rating.reason, Judgement)
        return theme_of_move(state.position, rating.reason, budget).value

    def recall(self, state: Game, random: Random) -> Question[Game]:
        game = _without_doubtful_flags(state)
        return OpenACell.on(game, choose_disguise(game.position, random))

    def invent(self, theme: str, level: int, random: Random, budget: Budget) -> Question[Game]:
        attempt, budget = _MAKERS[Theme(theme)], budget.quietly()
        while not (game := attempt(level, random, budget)):
            pass
        return OpenACell.on(game)


def _without_doubtful_flags(game: Game) -> Game:
    """Takes off every unproven flag. Taking off only the wrong ones would show that the rest are right."""
    position = game.position
    found = survey_of_game(Knowledge.of(position), Budget().share(steps=_FLAG_STEPS))
    doubtful = set(position.cells(FLAG)) - set(found.known.grid.cells(found.certain.mines))
    return replace(game, position=position.showing(dict.fromkeys(doubtful, HIDDEN)))


COACH = MinesCoach()
