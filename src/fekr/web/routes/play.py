"""Games being played. The page sees only what `Puzzle.show` gives, so never a secret."""

from dataclasses import dataclass, field
from threading import Lock

from fekr.core.budget import Budget
from fekr.core.messages import msg
from fekr.core.options import read_choice
from fekr.core.puzzle import Status
from fekr.core.values import Json
from fekr.games.game import Action, Game
from fekr.games.puzzles import puzzle_named
from fekr.games.session import GameMovedOnError, Session
from fekr.games.store import Store
from fekr.web import limits
from fekr.web.fields import Fields
from fekr.web.prose import sentence, sentences
from fekr.web.recent import Recent
from fekr.web.routes.puzzles import ROUTES


@dataclass
class Table:
    """A session, which one thread at a time may use."""

    session: Session
    lock: Lock = field(default_factory=Lock)


class Play:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._tables: Recent[Table] = Recent(limits.MAX_OPEN_GAMES)

    def deal(self, fields: Fields, budget: Budget) -> Json:
        puzzle = puzzle_named(fields.text("puzzle"))
        options = ROUTES[puzzle.name].deal_options(fields) | fields.given(numbers=["seed"])
        session = Session(Game(puzzle, puzzle.deal(options, budget)), self._store)
        return _opened(self._seat(session).session)

    def resume(self, fields: Fields, budget: Budget) -> Json:
        return _opened(self._latest(fields).session)

    def retry(self, fields: Fields, budget: Budget) -> Json:
        session = Session(self.game(fields).retry_from(fields.number("move")), self._store)
        session.save()
        return _opened(self._seat(session).session)

    def act(self, fields: Fields, budget: Budget) -> Json:
        table = self._table(fields)
        with table.lock:
            session = _as_last_shown(table.session, fields)
            actions = {
                "move": lambda: session.move(fields.text("move")),
                "undo": session.undo,
                "redo": session.redo,
                "restart": session.restart,
            }
            actions[read_choice(fields.text("action"), actions, "action")]()
            return _shown(session)

    def hint(self, fields: Fields, budget: Budget) -> Json:
        """The search runs with the table unlocked, so that the player can move without waiting for it."""
        table = self._table(fields)
        with table.lock:
            game = _as_last_shown(table.session, fields).game
            game.require_playing()
            view = game.puzzle.view(game.state)
        advice = game.puzzle.advise(game.puzzle.hint(view, budget))
        with table.lock:
            _as_last_shown(table.session, fields).note_help(Action.HINT)
            return {
                "outlook": sentence(advice.outlook),
                "focus": sentence(advice.focus),
                "reason": sentences(advice.reason),
                "move": advice.move,
            }

    def game(self, fields: Fields) -> Game:
        return self._latest(fields).session.game

    def _table(self, fields: Fields) -> Table:
        return self._tables.get(fields.text("game")) or self._latest(fields)

    def _latest(self, fields: Fields) -> Table:
        """From the store, where the terminal may have played on, unless memory holds moves that it lacks."""
        table = self._tables.get(fields.text("game"))
        if table and not table.session.is_saved:
            return table
        return self._seat(Session.resume(self._store, fields.text("game")))

    def _seat(self, session: Session) -> Table:
        ROUTES[session.game.puzzle.name].check_drawable(session.game.start)
        return self._tables.put(session.game.id, Table(session))


def _version(game: Game) -> int:
    """Changes whenever the position may have."""
    return sum(event.action not in (Action.HINT, Action.SOLVE) for event in game.log)


def _as_last_shown(session: Session, fields: Fields) -> Session:
    """Keeps a second tab from moving blind, and a request that is sent twice from counting twice."""
    if fields.number("version") != _version(session.game):
        raise GameMovedOnError(
            msg(
                "This game was played on somewhere else, so that was not done. Here is the game as it is now."
            )
        )
    return session


def _shown(session: Session) -> Json:
    game = session.game
    return {
        "id": game.id,
        "puzzle": game.puzzle.name,
        "version": _version(game),
        "status": game.status.value,
        "move_count": len(game.turns),
        "can_redo": bool(game.undone),
        "assisted": game.assisted,
        "seconds": session.seconds if game.status is Status.PLAYING else game.seconds,
        "shown": game.puzzle.show(game.state),
    }


def _opened(session: Session) -> Json:
    """Also what stays the same all game."""
    puzzle, start = session.game.puzzle, session.game.start
    return _shown(session) | {
        "instructions": sentences(puzzle.instructions(start)),
        "options": ROUTES[puzzle.name].options_of(start),
    }
