"""Several games in one text: their records, one after another. It is how games move between shelves."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from copy import copy
from enum import StrEnum
from typing import Any, NamedTuple

from fekr.core.budget import Budget, batch
from fekr.core.errors import InputError
from fekr.core.messages import msg, printable, quoted
from fekr.core.notices import warn
from fekr.core.origin import Origin
from fekr.core.puzzle import Status
from fekr.games.elsewhere import game_or_records
from fekr.games.game import Game
from fekr.games.header import read_header, take_origin, write_header
from fekr.games.puzzles import puzzle_named
from fekr.games.record import replay, split_records, write_record
from fekr.games.shelf import Shelf, StoreError, UnknownGameError
from fekr.reading.sources import Source


class Outcome(StrEnum):
    """What an import did with a game."""

    ADDED = "added"
    UPDATED = "updated"
    SKIPPED = "skipped"


def saved_records(shelf: Shelf, budget: Budget) -> dict[str, str]:
    """Every game's record by its ID. The oldest played is first, so that an import keeps their order."""
    games, records = shelf.summaries(), {}
    for done, game in enumerate(budget.paced(reversed(games))):
        budget.report(msg("Exporting games"), done, len(games))
        try:
            records[game.id] = shelf.record(game.id, budget)
        except UnknownGameError:
            pass  # It was deleted a moment ago.
        except StoreError as error:
            warn(msg("Game {id} was left out. {problem}", id=printable(game.id), problem=error.message))
    return records


def write_archive(records: Iterable[str]) -> str:
    return "\n".join(records)


def read_files(files: Sequence[tuple[str, bytes]], budget: Budget, **options: Any) -> list[Game]:
    """The games of `(name, content)` pairs. `options` give the rules for a list of Mastermind's clues."""
    games: list[Game] = []
    for done, (name, content) in enumerate(budget.paced(files)):
        budget.report(msg("Checking games"), done, len(files))
        try:
            found = game_or_records(content, options, budget)
            games += [found] if isinstance(found, Game) else read_archive(found, budget)
        except InputError as error:
            if len(files) == 1:
                raise
            problem = msg("In {path}: {problem}", path=quoted(name, longest=200), problem=error.message)
            raise type(error)(problem) from None
    return games


def read_archive(source: Source, budget: Budget) -> list[Game]:
    """Every game, checked by replaying it, so that a bad record is found before anything is saved."""
    records, games = split_records(source, budget), []
    for done, record in enumerate(budget.paced(records)):
        budget.report(msg("Checking games"), done, len(records))
        games.append(replay(record, budget))
    return games


def merge(
    games: Sequence[Game], shelf: Shelf, budget: Budget, on_update: Callable[[str], None] | None = None
) -> dict[Outcome, list[str]]:
    """Save what the shelf lacks, and give the IDs that the games have there, by outcome.

    If the budget ends, the games so far stay saved, and merging again does the rest.
    """
    ids: dict[Outcome, list[str]] = {outcome: [] for outcome in Outcome}
    taken = map(_Merger(shelf, budget).take, budget.paced(games))
    for done, (outcome, game_id) in enumerate(batch(taken, len(games), budget), start=1):
        ids[outcome].append(game_id)
        if on_update and outcome is Outcome.UPDATED:
            on_update(game_id)
        budget.report(msg("Saving games"), done, len(games))
    return ids


class _Written(NamedTuple):
    """A game as `write_record` wrote it, which can be compared with another without replaying either."""

    puzzle: str
    date: str
    is_finished: bool
    origin: Origin | None
    start: Mapping[str, str]
    log: str

    @classmethod
    def of(cls, record: str) -> "_Written":
        header, _, log = record.partition("\nmoves:\n")
        named = (line.partition(": ") for line in header.split("\n")[1:])
        fields = {name: value for name, _, value in named}
        puzzle, date, result = (fields.pop(name) for name in ("puzzle", "date", "result"))
        return cls(puzzle, date, result != Status.PLAYING, take_origin(fields), fields, log)

    def leads_to(self, later: "_Written") -> bool:
        """Whether this is the same game as `later`, or an unfinished earlier part of it."""
        if self.is_finished:
            return self == later
        is_continued = later.origin == self.origin and later.log.startswith(self.log)
        return is_continued and self._start_leads_to(later.start)

    def _start_leads_to(self, later: Mapping[str, str]) -> bool:
        """A start gains lines when chance settles it: a game of flags alone has no mines yet."""
        if not self.start.items() < later.items():
            return self.start == later
        puzzle = puzzle_named(self.puzzle)
        settled = puzzle.settle(read_header(puzzle, self.start), read_header(puzzle, later))
        return write_header(puzzle, settled) == later


class _Merger:
    """A record has no ID, so a game is looked for among those of its puzzle that began in the same second."""

    def __init__(self, shelf: Shelf, budget: Budget) -> None:
        self._shelf, self._budget = shelf, budget
        self._written: dict[str, _Written] = {}
        self._ids: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
        for game in shelf.summaries():
            self._ids[game.puzzle, game.began].append(game.id)

    def take(self, game: Game) -> tuple[Outcome, str]:
        new = _Written.of(write_record(game))
        candidates = self._ids[new.puzzle, new.date]
        saved = self._saved(candidates)
        if same := next((game_id for game_id, old in saved.items() if new.leads_to(old)), None):
            return Outcome.SKIPPED, same
        earlier = {game_id: old.log.count("\n") for game_id, old in saved.items() if old.leads_to(new)}
        if not earlier:
            self._shelf.save(game)
            candidates.append(game.id)
            self._written[game.id] = new
            return Outcome.ADDED, game.id
        extended = copy(game)
        extended.id = max(earlier, key=earlier.__getitem__)
        if not self._shelf.save(extended, events_saved=earlier[extended.id]):
            del self._written[extended.id]  # It was played on meanwhile, so it is compared afresh.
            return self.take(game)
        self._written[extended.id] = new
        return Outcome.UPDATED, extended.id

    def _saved(self, ids: Sequence[str]) -> dict[str, _Written]:
        for game_id in ids:
            if game_id not in self._written:
                with suppress(StoreError, UnknownGameError):  # What cannot be opened matches nothing.
                    self._written[game_id] = _Written.of(self._shelf.record(game_id, self._budget))
        return {game_id: self._written[game_id] for game_id in ids if game_id in self._written}
