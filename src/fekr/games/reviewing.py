"""Reviews any game: the puzzle rates each move that stands, and this sums them up."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, partial
from statistics import fmean
from typing import NamedTuple

from fekr.core.budget import Budget, search_budget
from fekr.core.errors import OutOfBudgetError
from fekr.core.language import speaking
from fekr.core.messages import Message, msg
from fekr.core.puzzle import Rating, Status, Verdict
from fekr.core.shown import Shown
from fekr.core.values import Answer, Json
from fekr.games.game import Game
from fekr.games.puzzles import coach_of
from fekr.games.record import write_record

POINTS = {
    Verdict.BEST: 100,
    Verdict.GOOD: 85,
    Verdict.INACCURACY: 60,
    Verdict.MISTAKE: 30,
    Verdict.BLUNDER: 0,
}

_DEFAULT_SECONDS = 60
_MOMENTS = 3
_SHORTEST_THOUGHT = 0.25


@dataclass(frozen=True, repr=False)
class RatedMove:
    number: int
    """From 1."""
    move: str
    rating: Rating
    is_slip: bool = False
    """This move and its neighbour undid each other, and cost nothing: a flag set and taken straight off."""

    def __repr__(self) -> str:
        return f"<{self.number}. {self.move}: {self.rating.verdict}>"

    @property
    def matters(self) -> bool:
        """Whether it may count as a mistake or a key moment. A slip may not, nor a flag set on a guess."""
        return not (self.is_slip or (self.rating.routine and self.rating.verdict is Verdict.INACCURACY))

    @property
    def is_mistake(self) -> bool:
        return self.matters and not self.rating.verdict.is_sound


class Thought(NamedTuple):
    """The longest pause of a game, and the reasoning that was called for there."""

    number: int
    seconds: float
    theme: str | None


@dataclass(frozen=True)
class Review(Shown, brief=("accuracy", "complete", "moments")):
    game: Game
    moves: tuple[RatedMove, ...]
    """From the first, as far as the budget went."""
    longest_thought: Thought | None = None

    @property
    def complete(self) -> bool:
        return len(self.moves) == len(self.game.turns)

    @property
    def decisions(self) -> list[RatedMove]:
        return [move for move in self.moves if not move.rating.routine]

    @property
    def accuracy(self) -> float | None:
        """The mean of the decisions' points. One that threw the game away weighs as much as all the rest."""
        if not self.moves:
            return None
        last = self.moves[-1].rating
        points = [POINTS[move.rating.verdict] for move in self.decisions]
        if last.fatal and not last.verdict.is_sound:
            points += points[-1:] * (len(points) - 2)  # Of n decisions, the last now counts n - 1 times.
        return round(fmean(points or [POINTS[Verdict.BEST]]), 1)

    @property
    def moments(self) -> list[RatedMove]:
        """The few moves that mattered: the key moment, and then the worst mistakes."""
        key = self.key_moment
        others = sorted(
            (move for move in self.moves if move.is_mistake and move is not key), key=_harm, reverse=True
        )
        return [key, *others][:_MOMENTS] if key else []

    @property
    def key_moment(self) -> RatedMove | None:
        """The move that lost the game, or else the worst.

        If none is worse than good: the last unlucky move, the end of a lost game, or else the costliest.
        """
        if self.moves and self.moves[-1].rating.fatal:
            return self.moves[-1]
        moves = [move for move in self.moves if move.matters]
        worst = max(moves, key=_harm, default=None)
        if worst is None or not worst.rating.verdict.is_sound:
            return worst
        if unlucky := [move for move in moves if move.rating.luck == "unlucky"]:
            return unlucky[-1]
        if self.complete and self.game.status is Status.LOST:
            return self.moves[-1]
        return worst if worst.rating.verdict is Verdict.GOOD else None

    @cached_property
    def figures(self) -> Answer | None:
        game, ratings = self.game, [move.rating for move in self.moves]
        return game.puzzle.figures(game.state, ratings, game.effort) if self.complete else None

    def reason(self, move: RatedMove) -> list[Message]:
        return list(self.game.puzzle.describe(move.rating.reason))

    def to_json(self) -> Json:
        key_moment = self.key_moment
        return {
            "format": "review/1",
            "question": {"record": write_record(self.game)},
            "puzzle": self.game.puzzle.name,
            "status": self.game.status.value,
            "complete": self.complete,
            "accuracy": self.accuracy,
            "key_moment": key_moment and key_moment.number,
            "moments": [move.number for move in self.moments],
            "longest_thought": self.longest_thought and self.longest_thought._asdict(),
            **({"stats": self.figures.to_json()} if self.figures else {}),
            "moves": [self._move_to_json(move) for move in self.moves],
        }

    def _move_to_json(self, move: RatedMove) -> Json:
        rating = move.rating
        with speaking("en"):
            text = " ".join(map(str, self.reason(move)))
        return {
            "number": move.number,
            "move": move.move,
            "verdict": rating.verdict.value,
            "better": rating.better,
            "reason": rating.reason.to_json(),
            "text": text,
            "before": rating.before,
            "after": rating.after,
            "luck": rating.luck,
            "proven": rating.proven,
            "routine": rating.routine,
            "seconds": self.game.turns[move.number - 1].seconds,
        }


def review(game: Game, budget: Budget | None = None) -> Review:
    """Rates the moves in order, until the budget ends. It fails only if it could rate none."""
    budget = search_budget(budget, seconds=_DEFAULT_SECONDS)
    puzzle, total = game.puzzle, len(game.turns)
    moves: list[RatedMove] = []
    two_moves_ago = None
    try:
        for done, (before, turn, after) in enumerate(game.steps()):
            budget.report(msg("Reviewing move {move} of {total}", move=done + 1, total=total), done, total)
            rate = partial(puzzle.rate, puzzle.view(before), turn.move, puzzle.view(after))
            seconds = _time_for_a_move(budget.seconds_left, moves_left=total - done)
            moves.append(RatedMove(done + 1, turn.text, _within(rate, seconds, budget.quietly())))
            if after == two_moves_ago and not any(move.rating.cost for move in moves[-2:]):
                moves[-2:] = [replace(move, is_slip=True) for move in moves[-2:]]
            two_moves_ago = before
            budget.require_in_time()
    except OutOfBudgetError:
        if not moves:
            raise
    return Review(game, tuple(moves), _longest_thought(game, moves, budget))


def _harm(move: RatedMove) -> tuple[int, float]:
    return -POINTS[move.rating.verdict], move.rating.cost


def _longest_thought(game: Game, moves: Sequence[RatedMove], budget: Budget) -> Thought | None:
    """The wait before a routine first move, such as Minesweeper's first click, does not count."""
    candidates = [move for move in moves if move.number > 1 or not move.rating.routine]
    move = max(candidates, key=lambda move: game.turns[move.number - 1].pause, default=None)
    if move is None or (pause := round(game.turns[move.number - 1].pause, 3)) < _SHORTEST_THOUGHT:
        return None
    coach = None if budget.exhausted else coach_of(game.puzzle.name)
    theme = coach.theme(game.state_before(move.number), move.rating, budget) if coach else None
    return Thought(move.number, pause, theme)


def _time_for_a_move(seconds_left: float, moves_left: int) -> float:
    """Up to four times an even share, since most moves need next to none. The last move gets all of it."""
    return seconds_left * 4 / (moves_left + 3)


def _within(rate: Callable[[Budget], Rating], seconds: float, budget: Budget) -> Rating:
    """Rates a move in `seconds`. If that gives no rating at all, it retries with four times as long."""
    while seconds < budget.seconds_left and not budget.cancelled:
        with suppress(OutOfBudgetError):
            return rate(budget.share(seconds=seconds))
        seconds *= 4
    return rate(budget)
