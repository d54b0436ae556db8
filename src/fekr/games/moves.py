"""A move as a Python program gives it, to a game or to an environment."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from numbers import Integral
from typing import TypeAlias

import numpy as np

from fekr.core.errors import counted_from_zero, wrong_type
from fekr.core.messages import msg
from fekr.core.values import decimal
from fekr.games.puzzles import AnyPuzzle

Move: TypeAlias = str | int | Sequence[int | str]


@contextmanager
def as_typed(puzzle: AnyPuzzle, move: object) -> Iterator[str]:
    """The move's text. If that has other numbers than the move, a refusal inside the block says why."""
    match move.tolist() if isinstance(move, np.ndarray | np.generic) else move:
        case str(text):
            yield text
        case Integral() as number if not isinstance(number, bool):
            yield decimal(int(number))
        case tuple(parts) | list(parts):
            text = puzzle.join_move(parts)
            is_renumbered = text != " ".join(map(_text_of, parts))
            with counted_from_zero(parts) if is_renumbered else nullcontext():
                yield text
        case _:
            raise wrong_type(msg("a move as text, a whole number or a tuple"), move)


def _text_of(part: object) -> str:
    return decimal(int(part)) if isinstance(part, Integral) else str(part)
