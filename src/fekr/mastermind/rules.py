"""The vocabulary of Mastermind: rules, codes, replies and clues."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from operator import eq
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from fekr.core.values import Json

Code: TypeAlias = tuple[int, ...]
"""The colour of each peg, from 0."""

Codes: TypeAlias = NDArray[np.uint8]
"""One code a row."""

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
    def code_count(self) -> int:
        return int(self.colors**self.pegs) if self.repeats else math.perm(self.colors, self.pegs)

    @property
    def win(self) -> Reply:
        return Reply(self.pegs, 0)

    def to_json(self) -> Json:
        return {"pegs": self.pegs, "colors": self.colors, "repeats": self.repeats, "symbols": self.symbols}


def reply_to(secret: Code, guess: Code) -> Reply:
    """Each peg counts once: the colours in common, less those in place, are the whites."""
    black = sum(map(eq, secret, guess))
    shared = sum(min(secret.count(color), guess.count(color)) for color in set(guess))
    return Reply(black, shared - black)


@lru_cache(maxsize=4)
def all_codes(rules: Rules) -> Codes:
    """Every legal code in lexicographic order, read-only. Each peg's column is contiguous."""
    columns = np.zeros((0, 1), np.uint8)
    for _ in range(rules.pegs):
        # Put each colour in front of the shorter codes; without repeats, they step over that colour.
        first_colors = range(rules.colors if rules.repeats else rules.colors - rules.pegs + len(columns) + 1)
        blocks = [
            np.vstack(
                [
                    np.full_like(columns, color, shape=columns.shape[1]),
                    columns if rules.repeats else columns + (columns >= color),
                ]
            )
            for color in first_colors
        ]
        columns = np.hstack(blocks)
    columns.flags.writeable = False
    return columns.T


def code_at(rules: Rules, index: int) -> Code:
    return tuple(all_codes(rules)[index].tolist())


class CodeList(Sequence[Code]):
    """`all_codes` as codes, each made when it is asked for."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def __len__(self) -> int:
        return self._rules.code_count

    def __getitem__(self, index: Any) -> Any:
        rows = range(len(self))[index]
        return code_at(self._rules, rows) if isinstance(rows, int) else [self[row] for row in rows]


def index_of(rules: Rules, code: Code) -> int:
    """The row of a legal code in `all_codes`."""
    index = 0
    for peg, color in enumerate(code):
        if rules.repeats:
            index = index * rules.colors + color
        else:
            index = index * (rules.colors - peg) + color - sum(used < color for used in code[:peg])
    return index
