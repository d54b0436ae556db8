"""The vocabulary of Mastermind: rules, codes, replies and clues."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, lru_cache
from operator import eq
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from fekr.core.values import Json

Code: TypeAlias = tuple[int, ...]  # The colour of each peg, from 0.
Codes: TypeAlias = NDArray[np.uint8]  # One code a row.

SEPARATORS = " \t\n,;|/:=-<>()[]{}\"'`"
"""These may stand between the pegs of a code and the parts of a clue, so none can be a colour."""


class Role(StrEnum):
    BREAKER = "breaker"
    MAKER = "maker"


class Reply(NamedTuple):
    """How many pegs are right (black), and how many more are of a right colour in a wrong place (white)."""

    black: int
    white: int

    def __str__(self) -> str:
        return f"{self.black},{self.white}"


class Clue(NamedTuple):
    guess: Code
    reply: Reply


@dataclass(frozen=True)
class Rules:
    """Made by `make_rules`, which checks them."""

    pegs: int
    colors: int
    repeats: bool
    symbols: str

    @property
    def choices(self) -> list[int]:
        """How many colours each peg can take, once the earlier pegs are chosen."""
        return [self.colors - (0 if self.repeats else peg) for peg in range(self.pegs)]

    @cached_property
    def code_count(self) -> int:
        return math.prod(self.choices)

    @property
    def win(self) -> Reply:
        return Reply(self.pegs, 0)

    def to_json(self) -> Json:
        return {"pegs": self.pegs, "colors": self.colors, "repeats": self.repeats, "symbols": self.symbols}


def reply_to(secret: Code, guess: Code) -> Reply:
    """Each peg counts once, so the whites are the colours in common less the blacks.

    Example: 1122 and 1213 have two 1s and a 2 in common, and one of these three is in place.
    >>> reply_to((0, 0, 1, 1), (0, 1, 0, 2))
    Reply(black=1, white=2)
    """
    black = sum(map(eq, secret, guess))
    shared = sum(min(secret.count(color), guess.count(color)) for color in set(guess))
    return Reply(black, shared - black)


@lru_cache(maxsize=4)
def all_codes(rules: Rules) -> Codes:
    """Every legal code in lexicographic order, read-only. Each peg's column is contiguous.

    Without repeats, a peg first counts among the colours not yet used, and then steps over the used ones.

    Example: of three colours, (1, 1) means colour 1 and then the second of 0 and 2, so it becomes (1, 2).
    >>> all_codes(Rules(2, 3, False, "123")).tolist()
    [[0, 1], [0, 2], [1, 0], [1, 2], [2, 0], [2, 1]]
    """
    columns = np.indices(rules.choices, np.uint8).reshape(rules.pegs, -1)
    if not rules.repeats:
        for peg in reversed(range(rules.pegs)):
            columns[peg + 1 :] += columns[peg + 1 :] >= columns[peg]
    columns.flags.writeable = False
    return columns.T


def code_at(rules: Rules, index: int) -> Code:
    return tuple(all_codes(rules)[index].tolist())


class CodeList(Sequence[Code]):
    """`all_codes` as a sequence of tuples, each made on demand."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def __len__(self) -> int:
        return self._rules.code_count

    def __getitem__(self, index: Any) -> Any:
        rows = range(len(self))[index]
        return code_at(self._rules, rows) if isinstance(rows, int) else [self[row] for row in rows]


def index_of(rules: Rules, code: Code) -> int:
    """The row of a legal code in `all_codes`: the code read as a number, with `choices` as its radices.

    Example: of three colours without repeats, (1, 2) takes choice 1 of 3 and then 1 of 2, so 1 * 2 + 1.
    >>> index_of(Rules(2, 3, False, "123"), (1, 2))
    3
    """
    index = 0
    for peg, (color, choices) in enumerate(zip(code, rules.choices, strict=True)):
        index = index * choices + color - (0 if rules.repeats else sum(used < color for used in code[:peg]))
    return index
