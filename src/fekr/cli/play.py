"""The one game loop, for every puzzle, at a terminal or on a pipe."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any, Protocol

from fekr.cli.terminal.output import Parts, print_json, remark, show
from fekr.cli.terminal.progress import working
from fekr.cli.terminal.prompt import GAME_WORDS, offer, persons_lines, piped_lines, word_in
from fekr.core.errors import FekrError
from fekr.core.language import speaking
from fekr.core.messages import Message, msg
from fekr.core.puzzle import Status
from fekr.core.values import Answer, Json
from fekr.games.game import Game
from fekr.games.puzzles import AnyPuzzle, optional_module
from fekr.games.session import GameMovedOnError, Session
from fekr.games.store import Store


class Screen(Protocol):
    """How a puzzle looks in a terminal. Its own is `SCREEN` in `cli/PUZZLE/screen.py`."""

    def board(self, state: Any, move: Any = None) -> Parts:
        """The game as it stands and, once it is over, who won. A next `move` is marked, if it has a place."""

    def answer(self, state: Any, answer: Answer) -> Parts:
        """A hint or a solution."""

    def how_to_move(self, state: Any) -> Message: ...


class PlainScreen:
    """For a puzzle that has no screen of its own: what `Puzzle.show` gives, a line for each key."""

    def __init__(self, puzzle: AnyPuzzle) -> None:
        self._puzzle = puzzle

    def board(self, state: Any, move: Any = None) -> Parts:
        lines = [f"{key}: {value}" for key, value in self._puzzle.show(state).items()]
        status = self._puzzle.status(state)
        endings = {Status.WON: msg("You won!"), Status.LOST: msg("You lost.")}
        return [*lines, "", endings[status]] if status in endings else lines

    def answer(self, state: Any, answer: Answer) -> Parts:
        return self._puzzle.describe(answer)

    def how_to_move(self, state: Any) -> Message:
        return msg("Type a move, and press Enter.")


def deal_and_play(puzzle: AnyPuzzle, options: Mapping[str, Any], *, as_json: bool, no_save: bool) -> None:
    """Options that are None were not given."""
    with working() as budget:
        start = puzzle.deal({name: value for name, value in options.items() if value is not None}, budget)
    go_on(Session(Game(puzzle, start), None if no_save else Store()), as_json=as_json)


def go_on(session: Session, *, as_json: bool) -> None:
    player = _Program(session) if as_json else _Person(session)
    with suppress(KeyboardInterrupt):
        player.begin()
        for line in player.lines():
            word = word_in(line)
            try:
                _obey(word, line, session, player)
            except FekrError as error:
                player.refuse(error)
            if word == "quit":
                break
    player.end()


def try_again(game: Game, move_number: int | None, store: Store | None, *, as_json: bool) -> None:
    session = Session(game.retry_from(move_number) if move_number else game, store)
    session.save()
    go_on(session, as_json=as_json)


def screen_of(puzzle: AnyPuzzle) -> Screen:
    own = optional_module(f"fekr.cli.{puzzle.name}.screen")
    return own.SCREEN if own else PlainScreen(puzzle)


def _obey(word: str, line: str, session: Session, player: "_Person | _Program") -> None:
    match word:
        case "hint" | "solve":
            with working() as budget:
                answer = session.hint(budget) if word == "hint" else session.solve(budget)
            player.tell("hint" if word == "hint" else "solution", answer)
        case "help":
            player.help()
        case "quit":
            player.quit()
        case "undo" | "redo" | "restart":
            getattr(session, word)()
            player.look()
        case _:
            with working() as budget:
                session.move(line, budget)
            player.look()


def _help(game: Game) -> list[Message]:
    return [
        *game.puzzle.instructions(game.state),
        screen_of(game.puzzle).how_to_move(game.state),
        offer(*GAME_WORDS),
    ]


class _Person:
    """Shows boards and sentences."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._screen = screen_of(session.game.puzzle)

    def begin(self) -> None:
        show(*_help(self._session.game))
        self.look()

    def lines(self) -> Iterator[str]:
        for line in persons_lines():
            yield line
            if self._session.game.status is Status.WON:
                return

    def look(self) -> None:
        game = self._session.game
        show("", *self._screen.board(game.state), "")
        if game.status is Status.LOST:
            show(offer("undo", "restart", "quit"))

    def tell(self, key: str, answer: Answer) -> None:
        show(*self._screen.answer(self._session.game.state, answer), "")

    def help(self) -> None:
        show(*_help(self._session.game), "")

    def quit(self) -> None:
        pass

    def refuse(self, error: FekrError) -> None:
        remark(error.message, style="red")
        if isinstance(error, GameMovedOnError):
            self.look()

    def end(self) -> None:
        game = self._session.game
        if self._session.not_saved:
            remark(msg("This game was not saved."))
        if not self._session.is_saved:
            return
        if game.status is Status.PLAYING:
            show(msg("Saved. To go on: {command}", command=f"fekr games resume {game.id}"))
        else:
            show(msg("Saved. To see how well you played: {command}", command=f"fekr review {game.id}"))


class _Program:
    """Prints one line of JSON at the start, and one for every line that it reads."""

    def __init__(self, session: Session) -> None:
        self._session = session

    def begin(self) -> None:
        self.look()

    def lines(self) -> Iterator[str]:
        return piped_lines()

    def look(self, extra: Json | None = None) -> None:
        print_json(self._session.to_json() | (extra or {}))

    def tell(self, key: str, answer: Answer) -> None:
        self.look({key: answer.to_json()})

    def help(self) -> None:
        with speaking("en"):
            self.look({"help": [str(line) for line in _help(self._session.game)]})

    def quit(self) -> None:
        self.look()

    def refuse(self, error: FekrError) -> None:
        with speaking("en"):
            self.look({"error": str(error)})

    def end(self) -> None:
        pass
