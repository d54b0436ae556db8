"""A game as a short text that people can read, type and paste into a chat."""

import re
from collections.abc import Sequence
from datetime import UTC, datetime
from itertools import pairwise
from typing import NamedTuple

from fekr.core.budget import Budget
from fekr.core.errors import IllegalMoveError, InputError, at_line, on_line
from fekr.core.messages import Message, msg, quoted
from fekr.core.notices import warn
from fekr.core.options import missing_line
from fekr.core.spelling import Spelled, as_key
from fekr.games.game import Action, Event, Game
from fekr.games.header import read_header, take_origin, write_header, write_origin
from fekr.games.puzzles import puzzle_named
from fekr.reading.captions import report_title
from fekr.reading.sources import Line, Source, lines, read_text

VERSION = 2
"""Version 2 adds an imported game's origin. Other games are written as version 1, which every Fekr opens."""

_FIRST_LINE = re.compile(r"fekr[\s,;]+game[\s,;]+([0-9]{1,9})", re.IGNORECASE)
_FIELD = re.compile(r"([a-z][\w-]*)\s*[:=,;\t]\s*(.*)", re.IGNORECASE)
_TIME = re.compile(r"[0-9]{1,9}(?:[.,][0-9]{1,9})?")
_TIMED = re.compile(r"@[\s,;]*[0-9]")
_WORDS = {action.value: action for action in Action if action is not Action.MOVE}


class Record(NamedTuple):
    """One game's lines, with the numbers that they have in the whole text."""

    lines: Sequence[Line]
    is_alone: bool
    is_last: bool

    def placed(self, problem: Message) -> Message:
        """A problem with the whole record, with its first line's number if the text has several."""
        return problem if self.is_alone else on_line(self.lines[0].number, problem)


def write_record(game: Game) -> str:
    fields = {
        "puzzle": game.puzzle.name,
        "date": game.began.isoformat(),
        "result": game.status.value,
        **write_origin(game.origin),
        **write_header(game.puzzle, game.start),
    }
    version = VERSION if game.origin else 1
    header = [f"fekr game {version}", *(f"{name}: {value}" for name, value in fields.items()), "moves:"]
    events = [f"{event.move or event.action} @{round(float(event.seconds), 3)}" for event in game.log]
    return "\n".join([*header, *events, ""])


def read_record(source: Source, budget: Budget | None = None) -> Game:
    """The one game of a text, checked by replaying it. It gets a new ID."""
    budget = budget or Budget()
    records = split_records(source, budget)
    if len(records) > 1:
        raise InputError(
            msg(
                "This file holds several games ({count}). Import it, then choose one of them by its ID.",
                count=len(records),
            )
        )
    return replay(records[0], budget)


def has_a_record(text: str) -> bool:
    return bool(_FIRST_LINE.search(read_text(text).replace('"', "")))


def split_records(source: Source, budget: Budget) -> list[Record]:
    """One or more. Each runs from a `fekr game` line to the next."""
    bare = (Line(number, _unwrapped(text)) for number, text in budget.paced(lines(read_text(source))))
    text = [line for line in bare if line.text]
    starts = [index for index, line in enumerate(text) if _is_first_line(line)]
    if not starts:
        raise InputError(msg("This is not a game record: no line says {line}.", line="'fekr game 1'"))
    for title in text[: starts[0]]:
        report_title(title)
    return [
        Record(text[start:end], is_alone=len(starts) == 1, is_last=end == len(text))
        for start, end in pairwise([*starts, len(text)])
    ]


def replay(record: Record, budget: Budget) -> Game:
    first, *rest = record.lines
    end_of_header = next(
        (i for i, line in enumerate(rest) if line.text.lower().rstrip(" :=") == "moves"), None
    )
    if end_of_header is None:
        problem = msg("The record has no {line} line. Was it cut short?", line="moves:")
        raise InputError(record.placed(problem))
    fields = _read_fields(rest[:end_of_header])
    result = fields.pop("result", None)
    game = _deal(fields, first.number, rest[end_of_header].number)
    start = game.start
    body = rest[end_of_header:] if record.is_last else _without_titles(rest[end_of_header:], game, budget)
    for line in budget.paced(body[1:]):
        with at_line(line.number):
            game.do(_read_event(line.text, game.seconds))
            if game.start is not start:  # The record left out its mines, say, so chance has laid them.
                added = write_header(game.puzzle, game.start).keys() - write_header(game.puzzle, start)
                raise missing_line(min(added))
    if result and result.lower() != game.status:
        problem = msg(
            "The record's moves do not lead to its result, {result}. Was it cut short?", result=quoted(result)
        )
        warn(record.placed(problem))
    return game


def _unwrapped(text: str) -> str:
    """Without what chats, mail and spreadsheets put around a line."""
    return text.replace('"', "").lstrip("> \t,;").rstrip(" \t,;").strip("`'")


def _is_first_line(line: Line) -> bool:
    found = _FIRST_LINE.fullmatch(line.text)
    if found and int(found[1]) > VERSION:
        problem = msg("This record is from a newer version of Fekr. Upgrade Fekr to open it.")
        raise InputError(on_line(line.number, problem))
    return bool(found)


def _without_titles(body: list[Line], game: Game, budget: Budget) -> list[Line]:
    """The lines from `moves:` on, less the next record's titles.

    Titles start after a blank line or a timed event, so that a mistyped last move is still an error.
    """
    end = len(body)
    for index in budget.paced(range(len(body) - 1, 0, -1)):
        above, line = body[index - 1], body[index]
        if _is_event(line.text, game):
            break
        if line.number > above.number + 1 or _TIMED.search(above.text):
            end = index
    for title in body[end:]:
        report_title(title)
    return body[:end]


def _is_event(text: str, game: Game) -> bool:
    """Whether it is written as one, legal or not."""
    if _TIMED.search(text) or text.isdigit() or text.lower() in _WORDS:
        return True
    try:
        game.puzzle.read_move(game.start, text)
    except (InputError, IllegalMoveError) as error:
        return isinstance(error, IllegalMoveError)
    return True


def _read_fields(header: Sequence[Line]) -> dict[str, str]:
    fields: dict[str, str] = {}
    for line in header:
        with at_line(line.number):
            if not (found := _FIELD.fullmatch(line.text)):
                raise InputError(
                    msg("Expected a name, a colon and a value, not {text}.", text=quoted(line.text))
                )
            if found[1].lower() in fields:
                raise InputError(msg("{name} is given twice.", name=quoted(found[1])))
            fields[found[1].lower()] = found[2]
    return fields


def _deal(fields: dict[str, str], first_line: int, last_line: int) -> Game:
    try:
        puzzle = puzzle_named(fields.pop("puzzle", "").lower())
        began = _read_date(fields.pop("date")) if "date" in fields else None
        origin = take_origin(fields)
        return Game(puzzle, read_header(puzzle, fields), began=began, origin=origin)
    except InputError as error:
        problem = msg(
            "In the record's start, lines {first} to {last}: {problem}",
            first=first_line,
            last=last_line,
            problem=Spelled(error.message, as_key),
        )
        raise type(error)(problem) from None


def _read_date(text: str) -> datetime:
    try:
        date = datetime.fromisoformat(text.upper())
        return date.astimezone(UTC) if date.tzinfo else date.replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        raise InputError(msg("Write the date as YEAR-MONTH-DAY, not {text}.", text=quoted(text))) from None


def _read_event(text: str, earliest: float) -> Event:
    """The time is optional, and never runs backwards."""
    what, has_time, time = (part.strip(" \t,;") for part in text.partition("@"))
    if has_time and not _TIME.fullmatch(time):
        raise InputError(msg("Expected seconds after @, not {text}.", text=quoted(time)))
    seconds = max(earliest, float(time.replace(",", ".") or 0))
    return (
        Event(_WORDS[what.lower()], seconds) if what.lower() in _WORDS else Event(Action.MOVE, seconds, what)
    )
