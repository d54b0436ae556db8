"""Games being played. The page sees only what `Puzzle.show` gives, so never a secret."""

from copy import copy
from dataclasses import dataclass, field
from threading import Lock

from fekr.app import limits
from fekr.app.fields import Fields, check_fits_page, to_fields
from fekr.app.history import reviewed
from fekr.app.prose import advice_to_json, sentence, sentences
from fekr.app.recent import Recent
from fekr.core.budget import Budget
from fekr.core.options import SEED, Choice
from fekr.core.puzzle import Status
from fekr.core.values import Json
from fekr.games.game import Action, Game
from fekr.games.puzzles import puzzle_named
from fekr.games.session import GameMovedOnError, Session
from fekr.games.shelf import Shelf

_LONGEST_GAME_MILLISECONDS = 10**11  # A record can hold it.


@dataclass
class Seat:
    """A session, which one thread at a time may use."""

    session: Session
    lock: Lock = field(default_factory=Lock)


class Play:
    def __init__(self, store: Shelf) -> None:
        self._store = store
        self._seats: Recent[Seat] = Recent(limits.MAX_OPEN_GAMES)

    def deal(self, fields: Fields, budget: Budget) -> Json:
        puzzle = puzzle_named(fields.text("puzzle"))
        options = fields.options(*puzzle.options.play, SEED)
        session = Session(Game(puzzle, puzzle.deal(options, budget)), self._store)
        return _opened(_on_time(self._keep(session).session, fields))

    def resume(self, fields: Fields, budget: Budget) -> Json:
        return _opened(_on_time(self._latest(fields).session, fields))

    def retry(self, fields: Fields, budget: Budget) -> Json:
        session = Session(self.game(fields).retry_from(fields.number("move")), self._store)
        session.save()
        return _opened(self._keep(session).session)

    def act(self, fields: Fields, budget: Budget) -> Json:
        seat = self._seat(fields)
        with seat.lock:
            session = _as_last_shown(seat.session, fields)
            if is_over := session.game.status is not Status.PLAYING:
                session = copy(session)  # An undo or a restart makes a new game. This seat keeps the old one.
            actions = {
                "move": lambda: session.move(fields.text("move"), budget),
                "undo": session.undo,
                "redo": session.redo,
                "restart": session.restart,
            }
            actions[Choice("action", choices=list(actions)).read(fields.text("action"))]()
            if is_over:
                self._keep(session).session.save()
            return _shown(session)

    def hint(self, fields: Fields, budget: Budget) -> Json:
        """The search runs with the seat unlocked, so that the player can move without waiting for it."""
        seat = self._seat(fields)
        with seat.lock:
            game = _as_last_shown(seat.session, fields).game
            game.require_playing()
            view = game.puzzle.view(game.state)
        advice = game.puzzle.advise(game.puzzle.hint(view, budget))
        with seat.lock:
            _as_last_shown(seat.session, fields).note_help(Action.HINT)
            _save_help(seat.session)
            return advice_to_json(advice) | {"game": _shown(seat.session)}

    def analysed(self, fields: Fields, budget: Budget) -> Json:
        _note_analysis(self._latest(fields))
        return {}

    def review(self, fields: Fields, budget: Budget) -> Json:
        game = self.game(fields)
        result = reviewed(game, budget)
        if game.turns:
            _note_analysis(self._seat(Fields({"game": game.id})))
        return result

    def game(self, fields: Fields) -> Game:
        return self._latest(fields).session.game

    def forget(self, game_id: str) -> None:
        """For a game that has changed in the store, so that its next request loads it again."""
        self._seats.drop(game_id)

    def _seat(self, fields: Fields) -> Seat:
        return self._seats.get(fields.text("game")) or self._latest(fields)

    def _latest(self, fields: Fields) -> Seat:
        """From the store, where the terminal may have played on, unless memory holds moves that it lacks."""
        seat = self._seats.get(fields.text("game"))
        if seat and not seat.session.is_saved:
            return seat
        return self._keep(Session.resume(self._store, fields.text("game")))

    def _keep(self, session: Session) -> Seat:
        check_fits_page(session.game.puzzle.options_of(session.game.start))  # The terminal plays larger ones.
        return self._seats.put(session.game.id, Seat(session))


def _version(game: Game) -> int:
    """Changes whenever the position may have."""
    return sum(event.action not in (Action.HINT, Action.SOLVE) for event in game.log)


def _as_last_shown(session: Session, fields: Fields) -> Session:
    """Refuses a request from a page that is out of date: a second tab, or a move that is sent twice."""
    if fields.number("version") != _version(session.game):
        raise GameMovedOnError
    return _on_time(session, fields)


def _on_time(session: Session, fields: Fields) -> Session:
    """Only the page knows how long the game has been open, so its clock is the one that counts."""
    if "milliseconds" in fields:
        session.set_clock(min(fields.number("milliseconds"), _LONGEST_GAME_MILLISECONDS) / 1000)
    return session


def _note_analysis(seat: Seat) -> None:
    with seat.lock:
        seat.session.note_analysis()
        _save_help(seat.session)


def _save_help(session: Session) -> None:
    """Saves even before the first move. Otherwise a reload would deal the game anew, as unassisted."""
    if not session.is_saved:
        session.save()


def _shown(session: Session) -> Json:
    game = session.game
    return {
        "id": game.id,
        "puzzle": game.puzzle.name,
        "version": _version(game),
        "status": game.status.value,
        "move_count": len(game.turns),
        "begun": bool(game.log),
        "not_saved": session.not_saved and sentence(session.not_saved),
        "can_undo": game.can_undo,
        "can_redo": bool(game.undone),
        "assisted": game.assisted,
        "seconds": session.seconds if game.status is Status.PLAYING else game.seconds,
        "shown": game.puzzle.show(game.state),
    }


def _opened(session: Session) -> Json:
    """As `_shown`, with what stays the same all game."""
    puzzle, start = session.game.puzzle, session.game.start
    return _shown(session) | {
        "variant_name": sentence(puzzle.variant_name(puzzle.variant(start))),
        "instructions": sentences(puzzle.instructions(start)),
        "options": to_fields(puzzle.options_of(start)),
    }
