"""How a message names an option. Engines mention the option itself, and each front end chooses a spelling.

>>> advice = msg("Give the total with {option}.", option=OptionName("mines", msg("Mines")))
>>> for way in (as_keyword, as_flag, as_label):
...     with spelling(way):
...         print(advice)
Give the total with mines=.
Give the total with --mines.
Give the total with “Mines”.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import TypeAlias

from fekr.core.language import RIGHT_TO_LEFT, current_language
from fekr.core.messages import Message, Phrase, Span, literal, msg


@dataclass(frozen=True, eq=False)
class OptionName(Phrase):
    name: str
    """The keyword in Python."""
    label: Message | None = None
    """What a form calls it."""

    @property
    def key(self) -> str:
        """The name in a flag, an address and a record."""
        return self.name.replace("_", "-")

    def spans(self) -> Iterator[Span]:
        return _spelling.get()(self).spans()


Spelling: TypeAlias = Callable[[OptionName], Message]


def as_keyword(option: OptionName) -> Message:
    return literal(f"{option.name}=")


def as_flag(option: OptionName) -> Message:
    """The mark keeps the dashes in front of the name in right-to-left text."""
    anchor = "\N{LEFT-TO-RIGHT MARK}" if current_language() in RIGHT_TO_LEFT else ""
    return literal(f"{anchor}--{option.key}")


def as_key(option: OptionName) -> Message:
    return literal(option.key)


def as_label(option: OptionName) -> Message:
    return msg("“{label}”", label=option.label) if option.label else as_key(option)


_spelling = ContextVar[Spelling]("spelling", default=as_keyword)


@contextmanager
def spelling(way: Spelling) -> Iterator[None]:
    """Spell options this way in the messages that are shown inside the block."""
    token = _spelling.set(way)
    try:
        yield
    finally:
        _spelling.reset(token)


@dataclass(frozen=True)
class Spelled(Phrase):
    """A message that keeps one spelling in every front end, as one about the lines of a record must."""

    message: Message
    way: Spelling

    def spans(self) -> Iterator[Span]:
        with spelling(self.way):
            return iter(list(self.message.spans()))
