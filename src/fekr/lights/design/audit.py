"""Solves every level in a file, and finds those that are alike."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from typing import Unpack

from fekr.core.budget import Budget, search_budget
from fekr.core.errors import OutOfBudgetError
from fekr.core.messages import msg
from fekr.core.notices import warn
from fekr.core.shown import Shown
from fekr.core.values import Json
from fekr.lights import limits
from fekr.lights.answers import Impossible, Solution
from fekr.lights.assembly import BoardOptions
from fekr.lights.design.catalogue import Catalogue, Duplicate
from fekr.lights.reader import Level, Pack
from fekr.lights.solving import solve_position
from fekr.reading.sources import Source


@dataclass(frozen=True)
class AuditedLevel(Shown, brief=("title", "line", "answer")):
    title: str
    line: int
    answer: Solution | Impossible

    def to_json(self) -> Json:
        return self.answer.to_json() | {"title": self.title, "line": self.line}


@dataclass(frozen=True)
class Audit(Shown, brief=("total", "unsolvable", "duplicates", "complete")):
    levels: tuple[AuditedLevel, ...]
    """From the first, as far as the budget went."""
    total: int
    symmetries: tuple[Duplicate, ...] = ()
    uncompared: tuple[int, ...] = ()
    """The levels that were too hard to compare with the earlier ones."""

    @property
    def complete(self) -> bool:
        return len(self.levels) == self.total

    @property
    def unsolvable(self) -> list[int]:
        """The numbers of the levels that cannot be solved, from 1."""
        return [number for number, level in enumerate(self.levels, start=1) if not level.answer.solvable]

    @property
    def duplicates(self) -> list[list[int]]:
        """Groups of levels that are alike under symmetry."""
        groups: dict[int, list[int]] = {}
        for level, like, _ in self.symmetries:
            groups.setdefault(like, [like]).append(level)
        return sorted(groups.values())

    @property
    def total_presses(self) -> int | None:
        """The sum of the fewest presses, if those are proven for every level."""
        answers = (level.answer for level in self.levels)
        proven = [len(answer.presses) for answer in answers if answer.solvable and answer.optimal]
        return sum(proven) if len(proven) == self.total else None

    def to_json(self) -> Json:
        levels = [level.to_json() for level in self.levels]
        return {
            "format": "lights.audit/1",
            "question": {"levels": [level["question"] for level in levels]},
            "levels": levels,
            "unsolvable": self.unsolvable,
            "complete": self.complete,
            "total_presses": self.total_presses,
            "duplicates": self.duplicates,
            "symmetries": [duplicate.to_json() for duplicate in self.symmetries],
            "uncompared": list(self.uncompared),
        }


def audit(
    levels: Source,
    *,
    time_limit: float | None = None,
    budget: Budget | None = None,
    **options: Unpack[BoardOptions],
) -> Audit:
    """What `solve` says of each board in a text. A `time_limit` is for them all; the default is for each."""
    budget = search_budget(budget, time_limit)
    pack = Pack(levels, **options)
    # Bad levels are best refused before any is solved, but half of the time is kept for solving.
    reading, unread = budget.share(seconds=budget.seconds_left / 2), iter(pack)
    read = list(_while_it_lasts(unread, reading))
    audited: list[AuditedLevel] = []
    catalogue, duplicates, uncompared = Catalogue(), list[Duplicate](), list[int]()
    try:
        for level in budget.paced(chain(read, unread)):
            budget.report(msg("Solving the levels"), len(audited), len(pack))
            answer = solve_position(level.position, search_budget(budget, seconds=limits.SOLVE_SECONDS))
            audited.append(AuditedLevel(level.title, level.line, answer))
            try:
                if duplicate := catalogue.enter(level.position, budget):
                    duplicates.append(duplicate)
            except OutOfBudgetError:
                uncompared.append(len(audited))
    except OutOfBudgetError:
        if not audited:
            raise
        warn(budget.ending(len(audited), len(pack)).message)
    return Audit(tuple(audited), len(pack), tuple(duplicates), tuple(uncompared))


def _while_it_lasts(levels: Iterator[Level], budget: Budget) -> Iterator[Level]:
    for level in levels:
        yield level
        if budget.exhausted:
            return
