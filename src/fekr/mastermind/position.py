"""A position is the rules and the clues so far: all that a codebreaker can know."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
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
from fekr.mastermind.facts import Fact, demands, satisfying
from fekr.mastermind.notation.clues import read_clues
from fekr.mastermind.notation.codes import (
    GivenCode,
    admitting,
    read_code,
    write_clue,
    write_code,
    write_codes,
)
from fekr.mastermind.notation.pairs import ClueSource, Pairs
from fekr.mastermind.options import RuleOptions
from fekr.mastermind.replies import AnyReply
from fekr.mastermind.rules import Clue, Code, CodeList, Codes, Rules, all_codes, all_guesses, reply_to
from fekr.mastermind.scoring import replies_to, rows_fitting, split_by
from fekr.reading import readings

CodeSet: TypeAlias = int  # A bit for each row of `all_codes`.

_PAIRS_ON_ANY_BUDGET = 30_000_000  # So quick that it is done even when time is up, unless it is cancelled.
_MOST_CLUES_PAIRED = 12  # With more clues, trying every pair takes too long.


@dataclass(frozen=True)
class Split:
    """How the replies to a guess would divide the codes left."""

    rules: Rules
    guess: Code
    sizes: dict[AnyReply, int]
    ruled_out_by: int | None  # The first clue (from 0) that shows that the guess is not the secret.

    @property
    def total(self) -> int:
        return sum(self.sizes.values())

    @property
    def largest(self) -> int:
        return max(self.sizes.values(), default=0)

    @property
    def may_win(self) -> bool:
        """A word that no clue rules out may still be only a legal guess, and never a secret."""
        return self.rules.win in self.sizes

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
    has_widened: bool = False
    """Whether the wider word list has taken the place of the one that was asked for."""

    @property
    def played(self) -> list[Code]:
        return [clue.guess for clue in self.clues]

    @cached_property
    def rows(self) -> NDArray[np.intp]:
        """The rows of `all_codes` that fit every clue."""
        return self._fitting(Budget()) if self.known_rows is None else self.known_rows

    def sifted(self, budget: Budget) -> "Position":
        """With `rows` found within a budget. Hundreds of vague clues on millions of codes take seconds."""
        return replace(self, known_rows=self._fitting(budget))

    def settled(self, budget: Budget) -> "Position":
        """As `sifted`, but under the wider word list if only that has a word that fits."""
        usual = self.sifted(budget)
        if usual.remaining or not (wider := self.widened):
            return usual
        wider = wider.sifted(budget)
        return wider if wider.remaining else usual

    @cached_property
    def widened(self) -> "Position | None":
        words = self.rules.words and self.rules.words.wider
        return Position(self.rules.with_words(words), self.clues, has_widened=True) if words else None

    def _fitting(self, budget: Budget) -> NDArray[np.intp]:
        return rows_fitting(self.rules, all_codes(self.rules), self.clues, budget)

    @cached_property
    def secrets(self) -> Codes:
        """The codes that fit every clue, in order."""
        return all_codes(self.rules).T.take(self.rows, axis=1).T

    def written(self, most: int | None = None) -> list[str]:
        """The `secrets`, or the first few of them, in the game's symbols."""
        return write_codes(self.rules, self.secrets[:most])

    @property
    def remaining(self) -> int:
        return len(self.rows)

    @property
    def demands(self) -> frozenset[Fact]:
        """What the rules ask of the next guess."""
        return demands(self.clues if self.rules.hard else ())

    @cached_property
    def legal(self) -> NDArray[np.intp]:
        """The rows of `all_guesses` that may be played next. They include `rows`."""
        return satisfying(self.demands, all_guesses(self.rules))

    @property
    def legal_guesses(self) -> Sequence[Code]:
        return CodeList(self.rules, self.legal.tolist() if self.demands else range(self.rules.guess_count))

    def after(self, clue: Clue) -> "Position":
        return replace(self, clues=(*self.clues, clue), known_rows=None)

    def clue_against(self, code: Code) -> int | None:
        """The first clue that rules a code out."""
        fits = (reply_to(self.rules, code, guess) == reply for guess, reply in self.clues)
        return next((index for index, fit in enumerate(fits) if not fit), None)

    def split(self, guess: Code) -> Split:
        return Split(self.rules, guess, split_by(self.rules, guess, self.secrets), self.clue_against(guess))

    def fits(self, budget: Budget) -> list[CodeSet]:
        """For each clue, the codes that fit it alone."""
        codes = all_codes(self.rules)
        fits: list[CodeSet] = []
        for clue in self.clues:
            if len(fits) * len(codes) > _PAIRS_ON_ANY_BUDGET or (budget.overdue and budget.cancelled):
                budget.report(msg("Checking the clues"), len(fits), len(self.clues))
                budget.require(0)
            fits.append(code_set(replies_to(self.rules, clue.guess, codes) == clue.reply.number))
        return fits

    def to_json(self) -> Json:
        return self.rules.to_json() | {"clues": [write_clue(self.rules, clue) for clue in self.clues]}


class Reading(readings.Reading[Position], brief=("clues", "symbols", "sure")):
    @property
    def clues(self) -> list[str]:
        return [write_clue(self.value.rules, clue) for clue in self.value.clues]

    @property
    def symbols(self) -> str:
        return self.value.rules.symbols

    def to_json(self) -> Json:
        question = self.value.to_json()
        return {"format": "mastermind.read/1", "question": question, **question} | super().to_json()


def read(
    clues: ClueSource = (), *, file: str | Path | None = None, **options: Unpack[RuleOptions]
) -> Reading:
    """The clues and the rules as `solve` would read them, with the assumptions made."""
    return Reading.of(lambda: read_position(clues, file=file, **options))


def read_position(
    clues: ClueSource | Pairs,
    *,
    file: str | Path | None = None,
    guess: GivenCode | None = None,
    **options: Unpack[RuleOptions],
) -> Position:
    """A `guess` that the user has in mind is admitted to the word list, as those of the clues are."""
    if file is not None:
        if clues:
            raise not_both("clues", "file")
        clues = Path(file) if isinstance(file, str) else file
    rules, read = read_clues(clues, options)
    if guess is None or not rules.words:
        return Position(rules, read)
    wider = admitting(rules, [guess])  # A new letter changes the numbers of the others.
    return Position(
        wider, tuple(Clue(read_code(wider, write_code(rules, code)), reply) for code, reply in read)
    )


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
