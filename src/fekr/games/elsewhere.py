"""Games from other programs, and for them. A puzzle's readers are loaded only when they are needed."""

from collections.abc import Mapping
from typing import Any

from fekr.core.budget import Budget
from fekr.core.errors import InputError
from fekr.core.messages import msg
from fekr.core.options import refuse_unknown, without_aliases
from fekr.core.origin import Origin, Played, TimedMove
from fekr.games.game import Action, Event, Game
from fekr.games.puzzles import puzzle_named
from fekr.games.record import has_a_record, read_record
from fekr.reading.readings import first_reading
from fekr.reading.sources import decode, source_bytes


def read_game(data: bytes, options: Mapping[str, Any], budget: Budget) -> Game:
    """One game, from Fekr's own record or from another program."""
    found = game_or_records(data, options, budget)
    return found if isinstance(found, Game) else read_record(found, budget)


def read_given(source: Any, keywords: Mapping[str, Any], budget: Budget) -> Game:
    """As `read_game`, from what a Python program has: text, bytes, a path, or clues as pairs."""
    from fekr.mastermind.notation.pairs import Pairs, text_or_pairs
    from fekr.mastermind.playing.elsewhere import OPTIONS, read_played

    options = without_aliases(keywords, OPTIONS)
    refuse_unknown(options.keys() - {option.name for option in OPTIONS})
    given = text_or_pairs(source)
    if isinstance(given, Pairs):
        return _replayed("mastermind", read_played(given, options, budget), budget)
    return read_game(source_bytes(given), options, budget)


def game_or_records(data: bytes, options: Mapping[str, Any], budget: Budget) -> Game | str:
    """The game of a Minesweeper replay, or of Mastermind's clues under `options`; or the text of records."""
    from fekr.mines.notation.replays.reading import is_replay, read_replay

    if is_replay(data):
        return _replayed("mines", read_replay(data, budget), budget)
    text = decode(data)
    return text if has_a_record(text) else _replayed("mastermind", _from_clues(text, options, budget), budget)


def as_evf(game: Game) -> bytes:
    """The moves that stand, as a replay."""
    from fekr.mines.notation.replays.evf_writer import write_evf

    if game.puzzle.name != "mines":
        raise InputError(msg("Only a game of Minesweeper can be written as a replay."))
    moves = [TimedMove(turn.text, turn.seconds) for turn in game.turns]
    return write_evf(Played(game.origin or Origin("fekr"), game.start, moves, game.began))


def _from_clues(text: str, options: Mapping[str, Any], budget: Budget) -> Played:
    from fekr.mastermind.playing.elsewhere import looks_like_clues, read_played

    try:
        return first_reading(lambda: read_played(text, options, budget))  # A failure's notes are dropped.
    except InputError:
        if looks_like_clues(text):
            raise
    raise InputError(
        msg(
            "This is not a game record: no line says {line}. "
            "Nor is it a Minesweeper replay, or a list of Mastermind clues.",
            line="'fekr game 1'",
        )
    )


def _replayed(puzzle: str, played: Played, budget: Budget) -> Game:
    game = Game(puzzle_named(puzzle), played.start, began=played.began, origin=played.origin)
    for move in budget.paced(played.moves):
        game.do(Event(Action.MOVE, move.seconds, move.text), budget)
    return game
