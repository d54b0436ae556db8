"""Remarks made on the way to an answer. Engines never print, so a front end listens for them."""

import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple, TypeAlias

from fekr.core.messages import Message, msg, paragraph

Listener: TypeAlias = Callable[[Message], None]


class Note(NamedTuple):
    message: Message
    must_be_heard: bool = False
    """With no listener, it becomes a Python warning."""
    is_doubt: bool = False
    """The input may have meant something else. The message is tagged with the cells in doubt, if any."""
    is_echo: bool = False
    """It only repeats what was read, so a `Reading` does not list it."""


_ear: ContextVar[Callable[[Note], None] | None] = ContextVar("ear", default=None)


def notify(message: Message) -> None:
    """Tell whoever listens something that is merely good to know."""
    tell(Note(message))


def warn(message: Message) -> None:
    """Tell of something that must not pass in silence."""
    tell(Note(message, must_be_heard=True))


def doubt(message: Message) -> None:
    """Tell of a guess at what the input meant."""
    tell(Note(message, must_be_heard=True, is_doubt=True))


def echo(rows: Sequence[str]) -> None:
    """Show what was made of a picture, since that is not what the user wrote."""
    tell(Note(paragraph([msg("The picture was read as:"), *rows], joint="\n"), is_echo=True))


def tell(note: Note) -> None:
    if hear := _ear.get():
        hear(note)
    elif note.must_be_heard:
        warnings.warn(str(note.message), stacklevel=3)


@contextmanager
def listening(listener: Listener) -> Iterator[None]:
    with hearing(lambda note: listener(note.message)):
        yield


@contextmanager
def hearing(hear: Callable[[Note], None]) -> Iterator[None]:
    """Each note is heard once, though every level of a pack may give rise to it."""
    heard: set[str] = set()

    def hear_once(note: Note) -> None:
        if (text := str(note.message)) not in heard:
            heard.add(text)
            hear(note)

    token = _ear.set(hear_once)
    try:
        yield
    finally:
        _ear.reset(token)
