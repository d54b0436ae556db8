"""Writes a game as EVF 4, with a click in the middle of its cell for each move."""

from collections.abc import Iterable, Iterator

from fekr.core.errors import InputError, check_limit
from fekr.core.messages import msg
from fekr.core.origin import Played
from fekr.core.puzzle import Status
from fekr.mines import rules
from fekr.mines.cells import FLAG, needed_clicks
from fekr.mines.limits import MAX_REPLAY_SECONDS
from fekr.mines.notation.bitmaps import pack_field
from fekr.mines.notation.moves import read_move
from fekr.mines.notation.replays import evf
from fekr.mines.notation.replays.recording import CELL_PIXELS, Button, Event, check_sides
from fekr.mines.notation.replays.screen import Screen
from fekr.mines.notation.replays.words import NOTHING_OPENED
from fekr.mines.rules import Action, Field, Game, Move

_BUTTONS: dict[Action, tuple[Button, ...]] = {
    "open": (Button.LEFT_DOWN, Button.LEFT_UP),
    "flag": (Button.RIGHT_DOWN, Button.RIGHT_UP),
    "chord": (Button.LEFT_DOWN, Button.RIGHT_DOWN, Button.LEFT_UP, Button.RIGHT_UP),
}
_CLASSIC, _KNOWN_FIELD = 0, 1
_NO_COUNTRY = b"XX"
_NOTHING = bytes(2)
"""The length of a list or of a block that is left empty."""


def write_evf(played: Played) -> bytes:
    field: Field | None = played.start.field
    if field is None:
        raise InputError(NOTHING_OPENED)
    check_sides(field.size)
    moves = _timed_moves(played)
    screen = Screen(field)
    clicks = list(_clicks(moves, screen))
    events = (Event(button, move.cell, time) for move, time in clicks for button in _BUTTONS[move.action])
    has_flags = any(move.action == "flag" for move, _ in moves)
    summary = evf.IS_WON * (screen.status is Status.WON) | evf.HAS_NO_FLAGS * (not has_flags)
    mode = _KNOWN_FIELD if played.start.own_field else _CLASSIC
    milliseconds = moves[-1][1]
    began = max(0, int(played.began.timestamp())) * 10**6 if played.began else 0
    names = ("Fekr", played.origin.player.replace("\0", ""), "", "")
    return b"".join(
        [
            bytes([evf.VERSION, summary, 0]),
            evf.GAME.pack(*field.size, field.mines, CELL_PIXELS, mode, int(needed_clicks(field.rows).sum())),
            evf.TIMES.pack(milliseconds, _NO_COUNTRY, began, began + 1000 * milliseconds),
            *(name.encode(errors="replace") + b"\0" for name in names),
            _NOTHING,  # The device.
            pack_field(field),
            _NOTHING,  # Metrics.
            *_steps(events),
            bytes([evf.END]),
            _NOTHING,  # The checksum.
        ]
    )


def _timed_moves(played: Played) -> list[tuple[Move, int]]:
    """From a blank board, with milliseconds since the first opening."""
    moves = [(read_move(text), seconds) for text, seconds in played.moves]
    if not played.start.position.is_blank:
        moves.insert(0, (Move("open", played.start.field.start), 0.0))
    first = next((seconds for move, seconds in moves if move.action == "open"), None)
    if first is None:
        raise InputError(NOTHING_OPENED)
    last = max(seconds for _, seconds in moves)
    check_limit(int(last - first), MAX_REPLAY_SECONDS, msg("seconds in a replay"))
    timed, now = [], 0
    for move, seconds in moves:
        now = max(now, round(1000 * (seconds - first)))
        timed.append((move, now))
    return timed


def _clicks(moves: Iterable[tuple[Move, int]], screen: Screen) -> Iterator[tuple[Move, int]]:
    """The moves, with extra clicks wherever Fekr's flood opened a wrongly flagged cell.

    Other programs leave such a cell shut, so the replay takes its flag off and opens it.
    """
    field = screen.field
    game = Game(rules.blank_position(field.size, field.mines), field)
    for move, time in moves:
        game = rules.apply(game, move)
        yield move, time
        if move.action == "flag":
            screen.mark(move.cell)
            continue
        screen.open(screen.targets(move))
        if len(screen.flags) > game.position.count(FLAG):
            for cell in sorted(flag for flag in screen.flags if game.position[flag] != FLAG):
                screen.mark(cell)
                screen.open([cell])
                yield from ((Move("flag", cell), time), (Move("open", cell), time))


def _steps(events: Iterable[Event]) -> Iterator[bytes]:
    now = x = y = 0
    for button, (row, column), time, _ in events:
        while time - now > 0xFF:
            pause = min(time - now, 0xFFFF)
            yield bytes([evf.PAUSE]) + pause.to_bytes(2)
            now += pause
        to_x, to_y = (index * CELL_PIXELS + CELL_PIXELS // 2 for index in (column, row))
        yield bytes([button]) + evf.STEP.pack(time - now, to_x - x, to_y - y)
        now, x, y = time, to_x, to_y
