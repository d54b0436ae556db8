"""The three kinds of reply, worked out afresh. In an array a reply is a number, and elsewhere its text."""

import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence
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
    def numbers(self, guess: Sequence[int], secrets: Codes) -> Numbers:
        """Each secret's reply to the guess."""

    @abstractmethod
    def text(self, number: int) -> str: ...

    @abstractmethod
    def number(self, text: str) -> int | None:
        """None if the text is no reply."""

    def text_in(self, fields: Json) -> str:
        return ",".join(str(get_count(fields, key, most=99)) for key in self.keys)


class BlackPegs(Scoring):
    keys = ("black",)

    def numbers(self, guess: Sequence[int], secrets: Codes) -> Numbers:
        return np.asarray(_in_place(guess, secrets).sum(axis=0, dtype=np.int16))

    def text(self, number: int) -> str:
        return str(number)

    def number(self, text: str) -> int | None:
        return int(text) if re.fullmatch("[0-9]{1,2}", text) else None


class KeyPegs(Scoring):
    keys = ("black", "white")

    def numbers(self, guess: Sequence[int], secrets: Codes) -> Numbers:
        """100 times the black pegs, plus the white ones.

        Example: against 112, the secret 121 has one peg in place, and shares all three: 1 black and 2 white.

        >>> KeyPegs(3).numbers([0, 0, 1], np.uint8([[0], [1], [0]])).tolist()
        [102]
        """
        black = _in_place(guess, secrets).sum(axis=0, dtype=np.int16)
        shared = np.zeros_like(black)
        for color in set(guess):
            shared += np.minimum((secrets == color).sum(axis=0, dtype=np.uint8), guess.count(color))
        return np.asarray(100 * black + (shared - black))

    def text(self, number: int) -> str:
        return f"{number // 100},{number % 100}"

    def number(self, text: str) -> int | None:
        found = re.fullmatch("([0-9]{1,2}),([0-9]{1,2})", text)
        return 100 * int(found[1]) + int(found[2]) if found else None


class MarksByPeg(Scoring):
    keys = ("marks",)

    def numbers(self, guess: Sequence[int], secrets: Codes) -> Numbers:
        """The marks as digits in base 3. Each yellow, from the left, uses up a copy that no green has.

        Example: the secret 121 has one 1 and one 2 to spare after the first peg of 112, so that earns GYY.

        >>> scoring = MarksByPeg(3)
        >>> scoring.text(scoring.numbers([0, 0, 1], np.uint8([[0], [1], [0]]))[0])
        'GYY'
        """
        green = _in_place(guess, secrets)
        spare = {color: ((secrets == color) & ~green).sum(axis=0, dtype=np.int8) for color in set(guess)}
        numbers = np.zeros(secrets.shape[1], np.int64)
        for color, is_green in zip(guess, green, strict=True):
            is_yellow = ~is_green & (spare[color] > 0)
            spare[color] -= is_yellow
            numbers = 3 * numbers + 2 * is_green + is_yellow
        return numbers

    def text(self, number: int) -> str:
        return "".join(_MARKS[number // 3**place % 3] for place in reversed(range(self.pegs)))

    def number(self, text: str) -> int | None:
        are_marks = len(text) == self.pegs and set(text) <= set(_MARKS)
        return int(text.translate(str.maketrans(_MARKS, "012")), 3) if are_marks else None

    def text_in(self, fields: Json) -> str:
        return get(fields, "marks", str)


SCORINGS: dict[str, type[Scoring]] = {"pegs": KeyPegs, "black": BlackPegs, "by-peg": MarksByPeg}


def heeds(guess: str, earlier: str, marks: str) -> bool:
    """Whether a guess keeps every green of an earlier one in place, and uses every yellow.

    >>> [heeds(guess, "speed", "GY.Y.") for guess in ("spice", "epics", "spoil")]
    [True, False, False]
    """
    greens_stay = all(new == old for new, old, mark in zip(guess, earlier, marks, strict=True) if mark == "G")
    found = Counter(old for old, mark in zip(earlier, marks, strict=True) if mark != ".")
    return greens_stay and found <= Counter(guess)


def _in_place(guess: Sequence[int], secrets: Codes) -> NDArray[np.bool_]:
    return np.asarray(secrets == np.array(guess, secrets.dtype)[:, None])
