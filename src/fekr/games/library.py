"""Games and reviews for a Python program: in memory, and never saved."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from fekr.core.budget import Budget, search_budget
from fekr.core.errors import wrong_type
from fekr.core.messages import Message, as_sentences, msg
from fekr.core.options import refuse_unknown
from fekr.core.shown import Shown
from fekr.core.values import Answer, Json
from fekr.games import game as logged
from fekr.games import reviewing
from fekr.games.elsewhere import read_given
from fekr.games.moves import Move, as_typed
from fekr.games.puzzles import play_options, puzzle_named
from fekr.games.record import write_record
from fekr.games.reviewing import Review as Review
from fekr.games.session import Session
from fekr.games.words import conclusion, move_heading, particulars

if TYPE_CHECKING:
    from fekr.mastermind.notation.pairs import ClueSource


@dataclass(frozen=True)
class Hint(Shown, brief=("move",)):
    """`str` gives its reason, in the language in force."""

    move: str | None
    """Ready for `play`. None if no move helps, as on a board that cannot be solved."""
    answer: Answer
    sentences: Sequence[Message]

    def to_json(self) -> Json:
        return self.answer.to_json()

    def __str__(self) -> str:
        return "\n".join(map(str, self.sentences))


class Game(Shown, brief=("puzzle", "status", "moves")):
    """Made by `new`. While the game goes on, only its `record` gives the secret away."""

    def __init__(self, game: logged.Game) -> None:
        self._session = Session(game, store=None)

    @property
    def _game(self) -> logged.Game:
        return self._session.game

    @property
    def puzzle(self) -> str:
        return self._game.puzzle.name

    @property
    def status(self) -> str:
        """`playing`, `won` or `lost`."""
        return self._game.status.value

    @property
    def view(self) -> Json:
        """What the player sees, under the keys of `play --json`."""
        return deepcopy(self._game.puzzle.show(self._game.state))  # A puzzle may share parts between games.

    @property
    def legal_moves(self) -> list[str]:
        puzzle, state = self._game.puzzle, self._game.state
        return [puzzle.write_move(state, move) for move in puzzle.legal_moves(state)]

    @property
    def moves(self) -> list[str]:
        """Those that have not been taken back."""
        return [turn.text for turn in self._game.turns]

    @property
    def record(self) -> str:
        """The text that `review` and `fekr games import` take."""
        return write_record(self._game)

    def play(self, move: Move) -> None:
        """Text or a number as it would be typed, a `(row, column)` from 0, or the pegs of a code.

        A move that is refused changes nothing.
        """
        with as_typed(self._game.puzzle, move) as text:
            self._session.move(text)

    def undo(self) -> None:
        self._session.undo()

    def hint(self, *, time_limit: float | None = None, budget: Budget | None = None) -> Hint:
        answer = self._session.hint(search_budget(budget, time_limit))
        puzzle = self._game.puzzle
        return Hint(puzzle.advise(answer).move, answer, tuple(puzzle.describe(answer)))


def new(
    puzzle: str, *, time_limit: float | None = None, budget: Budget | None = None, **options: Any
) -> Game:
    """A game of `lights`, `mastermind` or `mines`, with the options of its `play` command.

    >>> game = new("lights", board="010/111/010")
    >>> game.play((1, 1))
    >>> game
    Game(puzzle='lights', status='won', moves=['5'])
    """
    chosen = puzzle_named(str(puzzle))
    options = play_options(chosen, options, others=("time_limit", "budget"))
    start = chosen.deal(options, search_budget(budget, time_limit))
    return Game(logged.Game(chosen, start))


def review(
    game: "Game | ClueSource | bytes",
    *,
    time_limit: float | None = None,
    budget: Budget | None = None,
    **rules: Any,
) -> Review:
    """Rates each move of a game, a record, a Minesweeper replay, or Mastermind's clues under `rules`.

    A `str` or `bytes` is the content, and a `Path` is opened. Clues may be pairs, as in `mastermind.solve`.
    """
    budget = search_budget(budget, time_limit)
    if not isinstance(game, Game):
        return reviewing.review(read_given(game, rules, budget), budget)
    refuse_unknown(rules)
    as_it_stands = game._game.fork()  # So that later moves leave the review as it is.
    as_it_stands.began = game._game.began
    return reviewing.review(as_it_stands, budget)


@as_sentences
def describe(answer: Review | Hint) -> Iterator[Message]:
    """A hint's reason, or a review's conclusion and the moves that mattered."""
    match answer:
        case Hint():
            yield from answer.sentences
        case Review():
            yield from (*conclusion(answer), *particulars(answer))
            for move in answer.moments:
                yield from (move_heading(move), *answer.reason(move))
        case _:
            raise wrong_type(msg("a review or a hint"), answer)
