"""A position is the rules and the clues so far: all that a codebreaker can know."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from itertools import accumulate, combinations
from operator import and_
from pathlib import Path
from typing import TypeAlias, Unpack

import numpy as np
from numpy.typing import NDArray

from fekr.core.budget import Budget
from fekr.core.options import not_both
from fekr.core.values import Json
from fekr.mastermind.notation.clues import read_clues
from fekr.mastermind.notation.codes import write_clue
from fekr.mastermind.options import RuleOptions, make_rules
from fekr.mastermind.rules import Clue, Code, Codes, Rules, all_codes, reply_to
from fekr.mastermind.scoring import replies_to, reply_number, reply_table
from fekr.reading.sources import Source

CodeSet: TypeAlias = int
"""A bit for each row of `all_codes`."""

_PAIRS_AT_ONCE = 100_000
_PAIRS_ON_ANY_BUDGET = 30_000_000  # So quick that even a spent budget gets its answer.
_MOST_CLUES_PAIRED = 12


@dataclass(frozen=True)
class Position:
    rules: Rules
    clues: tuple[Clue, ...] = ()

    @property
    def played(self) -> list[Code]:
        return [clue.guess for clue in self.clues]

    @cached_property
    def rows(self) -> NDArray[np.intp]:
        """Where the codes that fit every clue stand in `all_codes`."""
        codes = all_codes(self.rules)
        rows, clues = np.arange(len(codes)), self.clues
        while clues and len(rows):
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

    def fits(self, budget: Budget) -> list[CodeSet]:
        """For each clue, the codes that fit it alone."""
        codes = all_codes(self.rules)
        fits: list[CodeSet] = []
        for clue in self.clues:
            if len(fits) * len(codes) > _PAIRS_ON_ANY_BUDGET:
                budget.require(0)
            fits.append(code_set(replies_to(clue.guess, codes) == reply_number(clue.reply)))
        return fits

    def to_json(self) -> Json:
        return self.rules.to_json() | {"clues": [write_clue(self.rules, clue) for clue in self.clues]}


def read_position(
    clues: Source, *, file: str | Path | None = None, **options: Unpack[RuleOptions]
) -> Position:
    rules = make_rules(**options)
    if file is not None:
        if clues:
            raise not_both("clues", "file")
        clues = Path(file) if isinstance(file, str) else file
    return Position(rules, read_clues(rules, clues))


def code_set(members: NDArray[np.bool_]) -> CodeSet:
    return int.from_bytes(np.packbits(members, bitorder="little").tobytes(), "little")


def codes_in(rules: Rules, codes: CodeSet) -> Codes:
    packed = np.frombuffer(codes.to_bytes(rules.code_count // 8 + 1, "little"), np.uint8)
    return all_codes(rules)[np.flatnonzero(np.unpackbits(packed, bitorder="little"))]


def every_code(rules: Rules) -> CodeSet:
    return (1 << rules.code_count) - 1


def fitting_from(fits: Sequence[CodeSet], codes: CodeSet) -> list[CodeSet]:
    """For each clue, those of `codes` that fit it and all later clues; and last, `codes` themselves."""
    return list(accumulate(reversed(fits), and_, initial=codes))[::-1]


def clues_excluding(fits: Sequence[CodeSet], codes: CodeSet) -> tuple[int, ...]:
    """Clues that together rule out all of `codes`, with none to spare. All the clues together must do so."""
    for size in range(3 if len(fits) <= _MOST_CLUES_PAIRED else 2):
        for clues in combinations(range(len(fits)), size):
            if not reduce(and_, (fits[clue] for clue in clues), codes):
                return clues
    # A clue stays only if some code would slip past those kept so far and all the later ones.
    later, kept = fitting_from(fits, codes), []
    for clue, fit in enumerate(fits):
        if codes & later[clue + 1]:
            kept.append(clue)
            codes &= fit
    return tuple(kept)
