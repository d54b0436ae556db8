"""The three kinds of reply. In arrays a reply is its `number`, and the win has the highest."""

from enum import StrEnum
from itertools import compress
from math import isqrt
from operator import eq, ne
from typing import NamedTuple, TypeAlias

from fekr.core.shown import card_of
from fekr.core.values import Json

Code: TypeAlias = tuple[int, ...]  # The colour of each peg, from 0.

ABSENT, ELSEWHERE, IN_PLACE = MARKS = ".YG"


class Replies(StrEnum):
    PEGS = "pegs"
    BLACK = "black"
    BY_PEG = "by-peg"


class Reply(NamedTuple):
    """How many pegs are right (black), and how many more are of a right colour in a wrong place (white)."""

    black: int
    white: int

    def __str__(self) -> str:
        return f"{self.black},{self.white}"

    @classmethod
    def of(cls, secret: Code, guess: Code) -> "Reply":
        """Each peg counts once, so the whites are the colours in common less the blacks.

        Example: 1122 and 1213 have two 1s and a 2 in common, and one of these three is in place.
        >>> Reply.of((0, 0, 1, 1), (0, 1, 0, 2))
        Reply(black=1, white=2)
        """
        black, unclaimed = sum(map(eq, secret, guess)), list(secret)
        for color in guess:
            if color in unclaimed:
                unclaimed.remove(color)
        return cls(black, len(secret) - len(unclaimed) - black)

    @classmethod
    def numbered(cls, number: int, pegs: int) -> "Reply":
        key_pegs = (isqrt(8 * number + 1) - 1) // 2
        black = number - key_pegs * (key_pegs + 1) // 2
        return cls(black, key_pegs - black)

    @property
    def number(self) -> int:
        """In order of the key pegs (black and white together), and then of the blacks."""
        key_pegs = self.black + self.white
        return key_pegs * (key_pegs + 1) // 2 + self.black

    def to_json(self) -> Json:
        return self._asdict()

    def _repr_html_(self) -> str:
        return card_of(self)


class Blacks(NamedTuple):
    """Only how many pegs are right, as in Fallout's terminals."""

    black: int

    def __str__(self) -> str:
        return str(self.black)

    @classmethod
    def of(cls, secret: Code, guess: Code) -> "Blacks":
        return cls(sum(map(eq, secret, guess)))

    @classmethod
    def numbered(cls, number: int, pegs: int) -> "Blacks":
        return cls(number)

    @property
    def number(self) -> int:
        return self.black

    def to_json(self) -> Json:
        return self._asdict()

    def _repr_html_(self) -> str:
        return card_of(self)


class Marks(str):
    """A mark for each peg, as in Wordle: `G` in place, `Y` elsewhere, `.` absent."""

    __slots__ = ()

    @classmethod
    def of(cls, secret: Code, guess: Code) -> "Marks":
        """Greens come first. Then, from the left, a peg is yellow while the secret has a copy to spare.

        Example: against ERASE, SPEED finds the S and both Es elsewhere.
        >>> Marks.of(tuple(b"erase"), tuple(b"speed"))
        'Y.YY.'
        """
        spare = list(compress(secret, map(ne, secret, guess)))
        marks = ""
        for hidden, color in zip(secret, guess, strict=True):
            if hidden != color and color in spare:
                spare.remove(color)
                marks += ELSEWHERE
            else:
                marks += IN_PLACE if hidden == color else ABSENT
        return cls(marks)

    @classmethod
    def numbered(cls, number: int, pegs: int) -> "Marks":
        return cls("".join(MARKS[number // 3**place % 3] for place in reversed(range(pegs))))

    @property
    def number(self) -> int:
        """The marks are its digits in base 3."""
        return int(self.translate(_DIGITS), 3)

    def to_json(self) -> Json:
        return {"marks": str(self)}

    def _repr_html_(self) -> str:
        return card_of(self)


AnyReply: TypeAlias = Reply | Blacks | Marks

REPLY_TYPES: dict[Replies, type[AnyReply]] = {
    Replies.PEGS: Reply,
    Replies.BLACK: Blacks,
    Replies.BY_PEG: Marks,
}

_DIGITS = str.maketrans(MARKS, "012")


def is_unearnable(reply: AnyReply, pegs: int) -> bool:
    """Whether it has one peg elsewhere and all the others in place, which no guess can earn."""
    counts = (reply.count(IN_PLACE), reply.count(ELSEWHERE)) if isinstance(reply, Marks) else reply
    return counts == (pegs - 1, 1)


def slips_between(given: AnyReply, meant: AnyReply) -> int:
    """How many key pegs or marks must be added, removed or changed. Swapping black and white is one slip."""
    match given, meant:
        case Reply(), Reply():
            black, white = meant.black - given.black, meant.white - given.white
            return 1 if given[::-1] == meant else max(abs(black), abs(white), abs(black + white))
        case Marks(), Marks():
            return sum(map(ne, given, meant))
    return abs(given.number - meant.number)
