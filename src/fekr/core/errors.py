"""Fekr's own errors. Each carries a translatable message that names the cause and the place."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from fekr.core.messages import Message, msg, paragraph
from fekr.core.shown import short
from fekr.core.values import readable


class FekrError(Exception):
    """The base of every error that Fekr raises on purpose."""

    def __init__(self, message: Message) -> None:
        self.message = message.kept()  # An error is mostly caught outside the block that chose its language.
        super().__init__(self.message)


class InputError(FekrError, ValueError):
    """A text, a file or an option cannot be understood."""


class LimitError(InputError):
    """The input is understood, but it is past a stated limit."""


class WrongTypeError(InputError, TypeError):
    """A function was given a kind of value that it does not take."""


class NoBoardError(InputError):
    """A picture can be opened, but shows no board of the puzzle."""


class IllegalMoveError(FekrError, ValueError):
    """The move is understood, but the rules forbid it here."""


class OutOfBudgetError(FekrError):
    """The budget ran out, or was cancelled, before there was a usable answer."""


class OutOfTimeError(OutOfBudgetError):
    """More time might give an answer. A front end that has a way to ask for more can say so."""


class StoppedError(OutOfBudgetError):
    """The budget was cancelled."""


class WorkerError(FekrError):
    """The workers cannot be reached, cannot do the work, or keep dying."""

    partial: Any = None
    """The answer from the work that was finished, if there is one."""


def check_limit(amount: int, limit: int, what: Message) -> None:
    """Refuse an `amount` past its `limit`. `what` names the things counted: "cells on a board"."""
    if amount > limit:
        raise LimitError(
            msg(
                "Too many {what}: {amount}, and the limit is {limit}.",
                what=what,
                amount=readable(amount),
                limit=readable(limit),
            )
        )


def wrong_type(expected: Message, value: object) -> WrongTypeError:
    """A puzzle's class is named with its package, since two puzzles may each have a `Solution`."""
    kind = type(value)
    home = re.match(r"fekr\.(?!core)(\w+\.)", kind.__module__)
    name = (home[1] if home else "") + kind.__name__
    return WrongTypeError(msg("Expected {expected}, not {kind}.", expected=expected, kind=name))


def not_an_answer(puzzle: Message, value: object) -> WrongTypeError:
    return wrong_type(msg("an answer about {puzzle}", puzzle=puzzle), value)


@contextmanager
def counted_from_zero(cell: object) -> Iterator[None]:
    """Explains the numbers in a refusal, if the cell came as a pair from Python and not as text."""
    try:
        yield
    except (InputError, IllegalMoveError) as error:
        if not (isinstance(cell, tuple | list) and error.message.values):
            raise
        note = msg("This message counts from 1, but {cell} in Python counts from 0.", cell=short(cell))
        raise type(error)(paragraph([error.message, note])) from None


def on_line(number: int, message: Message) -> Message:
    return msg("Line {line}: {problem}", line=number, problem=message)


@contextmanager
def at_line(number: int) -> Iterator[None]:
    """Add the line's number to any refusal raised inside the block."""
    try:
        yield
    except (InputError, IllegalMoveError) as error:
        raise type(error)(on_line(number, error.message)) from None
