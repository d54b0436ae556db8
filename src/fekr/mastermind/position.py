"""A position is the rules and the clues so far: all that a codebreaker can know."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, reduce
from itertools import accumulate, combinations
from operator import and_
from pathlib import Path
from typing import TypeAlias, Unpack

import numpy as np
from numpy.typing import NDArray

from fekr.core.budget import Budget
from fekr.core.messages import msg
from fekr.core.options import not_both
from fekr.core.values import Json
from fekr.mastermind.notation.clues import read_clues
from fekr.mastermind.notation.codes import write_clue, write_code
from fekr.mastermind.options import RuleOptions
from fekr.mastermind.rules import Clue, Code, Codes, Reply, Rules, all_codes, reply_to
from fekr.mastermind.scoring import replies_to, reply_number, reply_table, split_by
from fekr.reading import readings
from fekr.reading.sources import Source

CodeSet: TypeAlias = int  # A bit for each row of `all_codes`.

_PAIRS_AT_ONCE = 100_000
_PAIRS_ON_ANY_BUDGET = 30_000_000  # So quick that it is done even when time is up, unless it is cancelled.
_MOST_CLUES_PAIRED = 12  # With more clues, trying every pair takes too long.


@dataclass(frozen=True)
class Split:
    """How the replies to a guess would divide the codes left."""

    rules: Rules
    guess: Code
    sizes: dict[Reply, int]
    ruled_out_by: int | None  # The first clue (from 0) that shows that the guess is not the secret.

    @property
    def total(self) -> int:
        return sum(self.sizes.values())

    @property
    def largest(self) -> int:
        return max(self.sizes.values(), default=0)

    def to_json(self) -> Json:
        return {
            "guess": write_code(self.rules, self.guess),
            "replies": {str(reply): size for reply, size in self.sizes.items()},
            "ruled_out_by": None if self.ruled_out_by is None else self.ruled_out_by + 1,
        }


@dataclass(frozen=True)
class Position:
    rules: Rules
    clues: tuple[Clue, ...] = ()
    known_rows: NDArray[np.intp] | None = field(default=None, compare=False, repr=False)

    @property
    def played(self) -> list[Code]:
        return [clue.guess for clue in self.clues]

    @cached_property
    def rows(self) -> NDArray[np.intp]:
        """The rows of `all_codes` that fit every clue."""
        return self._fitting(Budget()) if self.known_rows is None else self.known_rows

    def sifted(self, budget: Budget) -> "Position":
        """With `rows` found within a budget. Hundreds of vague clues on millions of codes take seconds."""
        return Position(self.rules, self.clues, self._fitting(budget))

    def _fitting(self, budget: Budget) -> NDArray[np.intp]:
        codes = all_codes(self.rules)
        rows, clues = np.arange(len(codes)), list(dict.fromkeys(self.clues))
        while clues and len(rows):
            budget.require_in_time()
            at_once = 1 + _PAIRS_AT_ONCE // len(rows)
            batch, clues = clues[:at_once], clues[at_once:]
            table = reply_table(np.array([clue.guess for clue in batch], np.uint8), codes)
            given = np.array([[reply_number(clue.reply)] for clue in batch], np.uint8)
            fitting = np.equal(table, given).all(axis=0)
            rows, codes = rows[fitting], codes[fitting]
        return rows

    @cached_property
    def secrets(self) -> Codes:
        """The codes that fit every clue, in order."""
        return all_codes(self.rules).T.take(self.rows, axis=1).T

    @property
    def remaining(self) -> int:
        return len(self.rows)

    def after(self, clue: Clue) -> "Position":
        return Position(self.rules, (*self.clues, clue))

    def clue_against(self, code: Code) -> int | None:
        """The first clue that rules a code out."""
        broken = (index for index, clue in enumerate(self.clues) if reply_to(code, clue.guess) != clue.reply)
        return next(broken, None)

    def split(self, guess: Code) -> Split:
        return Split(self.rules, guess, split_by(guess, self.secrets), self.clue_against(guess))

    def fits(self, budget: Budget) -> list[CodeSet]:
        """For each clue, the codes that fit it alone."""
        codes = all_codes(self.rules)
        fits: list[CodeSet] = []
        for clue in self.clues:
            if len(fits) * len(codes) > _PAIRS_ON_ANY_BUDGET or (budget.overdue and budget.cancelled):
                budget.report(msg("Checking the clues"), len(fits), len(self.clues))
                budget.require(0)
            fits.append(code_set(replies_to(clue.guess, codes) == reply_number(clue.reply)))
        return fits

    def to_json(self) -> Json:
        return self.rules.to_json() | {"clues": [write_clue(self.rules, clue) for clue in self.clues]}


class Reading(readings.Reading[Position]):
    @property
    def clues(self) -> list[str]:
        return [write_clue(self.value.rules, clue) for clue in self.value.clues]

    @property
    def symbols(self) -> str:
        return self.value.rules.symbols

    def to_json(self) -> Json:
        question = self.value.to_json()
        return {"format": "mastermind.read/1", "question": question, **question} | super().to_json()


def read(clues: Source = (), *, file: str | Path | None = None, **options: Unpack[RuleOptions]) -> Reading:
    """The clues and the rules as `solve` would read them, with the assumptions made."""
    return Reading.of(lambda: read_position(clues, file=file, **options))


def read_position(
    clues: Source, *, file: str | Path | None = None, **options: Unpack[RuleOptions]
) -> Position:
    if file is not None:
        if clues:
            raise not_both("clues", "file")
        clues = Path(file) if isinstance(file, str) else file
    return Position(*read_clues(clues, options))


def code_set(members: NDArray[np.bool_]) -> CodeSet:
    return int.from_bytes(np.packbits(members, bitorder="little").tobytes(), "little")


def codes_in(rules: Rules, codes: CodeSet) -> Codes:
    packed = np.frombuffer(codes.to_bytes(rules.code_count // 8 + 1, "little"), np.uint8)
    return all_codes(rules)[np.flatnonzero(np.unpackbits(packed, bitorder="little"))]


def every_code(rules: Rules) -> CodeSet:
    return (1 << rules.code_count) - 1


def fitting_from(fits: Sequence[CodeSet], codes: CodeSet) -> list[CodeSet]:
    """Entry i holds those of `codes` that fit clue i and all later ones. An extra last entry holds all."""
    return list(accumulate(reversed(fits), and_, initial=codes))[::-1]


def clues_excluding(fits: Sequence[CodeSet], codes: CodeSet) -> tuple[int, ...]:
    """A minimal set of clues that rules out all of `codes`, given that all the clues together do.

    Single clues and pairs are tried first, since they make the shortest explanations.

    Example: of three codes, clue 0 rules out none, clue 1 the first two, and clue 2 the third.
    >>> clues_excluding([0b111, 0b100, 0b011], codes=0b111)
    (1, 2)
    """
    for size in range(3 if len(fits) <= _MOST_CLUES_PAIRED else 2):
        for clues in combinations(range(len(fits)), size):
            if not reduce(and_, (fits[clue] for clue in clues), codes):
                return clues
    # Keep a clue only if some code fits both the clues kept so far and all the later ones.
    later, kept = fitting_from(fits, codes), []
    for clue, fit in enumerate(fits):
        if codes & later[clue + 1]:
            kept.append(clue)
            codes &= fit
    return tuple(kept)
