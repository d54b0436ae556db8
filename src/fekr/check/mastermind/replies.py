"""The three kinds of reply, worked out afresh. In an array a reply is a number, and elsewhere its text."""

import re
from abc import ABC, abstractmethod
from collections import Counter
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from fekr.check.fields import get, get_count
from fekr.core.values import Json

Codes: TypeAlias = NDArray[np.unsignedinteger[Any]]
"""A row a peg, and a column a code."""
Numbers: TypeAlias = NDArray[np.signedinteger[Any]]

_MARKS = ".YG"


class Scoring(ABC):
    keys: tuple[str, ...]
    """Where an answer has a reply as fields."""

    def __init__(self, pegs: int) -> None:
        self.pegs = pegs

    @abstractmethod
    def numbers(self, guesses: Codes, secrets: Codes) -> Numbers:
        """Each secret's reply to its guess. Past the pegs, the axes broadcast: one guess serves for all."""

    @abstractmethod
    def text(self, number: int) -> str: ...

    @abstractmethod
    def number(self, text: str) -> int | None:
        """None if the text is no reply."""

    def text_in(self, fields: Json) -> str:
        return ",".join(str(get_count(fields, key, most=99)) for key in self.keys)


class BlackPegs(Scoring):
    keys = ("black",)

    def numbers(self, guesses: Codes, secrets: Codes) -> Numbers:
        return _count(guesses == secrets)

    def text(self, number: int) -> str:
        return str(number)

    def number(self, text: str) -> int | None:
        return int(text) if re.fullmatch("[0-9]{1,2}", text) else None


class KeyPegs(Scoring):
    keys = ("black", "white")

    def numbers(self, guesses: Codes, secrets: Codes) -> Numbers:
        """100 times the black pegs, plus the white ones.

        Example: against 112, the secret 121 has one peg in place, and shares all three: 1 black and 2 white.

        >>> KeyPegs(3).numbers(np.uint8([[0], [0], [1]]), np.uint8([[0], [1], [0]])).tolist()
        [102]
        """
        black = _count(guesses == secrets)
        shared = np.zeros_like(black)
        for color in set(guesses.ravel().tolist()):
            shared += np.minimum(_count(guesses == color), _count(secrets == color))
        return 100 * black.astype(np.int16) + (shared - black)

    def text(self, number: int) -> str:
        return f"{number // 100},{number % 100}"

    def number(self, text: str) -> int | None:
        found = re.fullmatch("([0-9]{1,2}),([0-9]{1,2})", text)
        return 100 * int(found[1]) + int(found[2]) if found else None


class MarksByPeg(Scoring):
    keys = ("marks",)

    def numbers(self, guesses: Codes, secrets: Codes) -> Numbers:
        """The marks as digits in base 3. Each yellow, from the left, uses up a copy that no green has.

        Example: the secret 121 has one 1 and one 2 to spare after the first peg of 112, so that earns GYY.

        >>> scoring = MarksByPeg(3)
        >>> scoring.text(scoring.numbers(np.uint8([[0], [0], [1]]), np.uint8([[0], [1], [0]]))[0])
        'GYY'
        """
        missed = guesses != secrets
        numbers = np.zeros(missed.shape[1:], np.min_scalar_type(-(3**self.pegs)))
        for peg, color in enumerate(guesses):
            spare = _count((secrets == color) & missed)
            wanted_earlier = _count((guesses[:peg] == color) & missed[:peg])
            is_green, is_found = ~missed[peg], ~missed[peg] | (wanted_earlier < spare)
            numbers = 3 * numbers + is_green + is_found
        return numbers

    def text(self, number: int) -> str:
        return "".join(_MARKS[number // 3**place % 3] for place in reversed(range(self.pegs)))

    def number(self, text: str) -> int | None:
        are_marks = len(text) == self.pegs and set(text) <= set(_MARKS)
        return int(text.translate(str.maketrans(_MARKS, "012")), 3) if are_marks else None

    def text_in(self, fields: Json) -> str:
        return get(fields, "marks", str)


SCORINGS: dict[str, type[Scoring]] = {"pegs": KeyPegs, "black": BlackPegs, "by-peg": MarksByPeg}


def heeding(guesses: Codes, earlier: Codes, marks: str) -> NDArray[np.bool_]:
    """Which guesses keep every green of an earlier one in place, and use every yellow.

    Example: after 123=GY., hard mode allows 112, but neither 212 nor 111.

    >>> heeding(np.uint8([[0, 1, 0], [0, 0, 0], [1, 1, 0]]), np.uint8([0, 1, 2]), "GY.").tolist()
    [True, False, False]
    """
    greens = [peg for peg, mark in enumerate(marks) if mark == "G"]
    heeds = np.asarray((guesses[greens] == earlier[greens, None]).all(axis=0))
    found = Counter(color for color, mark in zip(earlier.tolist(), marks, strict=True) if mark != ".")
    for color, copies in found.items():
        heeds &= _count(guesses == color) >= copies
    return heeds


def _count(pegs: NDArray[np.bool_]) -> Numbers:
    return np.asarray(pegs.view(np.int8).sum(axis=0, dtype=np.int8))
