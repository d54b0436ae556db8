"""Sentences as values: translated only when shown, into spans that know what they speak of.

In a message's values, a `str` is literal text (a code, a formula, a file name): it is never translated and
always runs left to right. A number takes the language's digits. Words that need translating go in as a
nested `Message`.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import wraps
from string import Formatter
from typing import ParamSpec, TypeAlias

from fekr.core.direction import Symbols
from fekr.core.language import (
    REPEATING_CONJUNCTIONS,
    chosen_language,
    current_language,
    in_numerals,
    remembering,
    translations,
)
from fekr.core.shown import Shown
from fekr.core.values import Cell, Json, Quantity, cells_to_json

Value: TypeAlias = "Phrase | str | int | float"
Arguments = ParamSpec("Arguments")

_LONGEST_REPR = 160
_MOST_IN_A_REPR = 4


@dataclass(frozen=True)
class Span:
    """A run of text, with the cells and the Mastermind clues (both from 0) that it speaks of."""

    text: str
    cells: tuple[Cell, ...] = ()
    clues: tuple[int, ...] = ()
    literal: bool = False
    spelled: bool = False
    """Whether it is `Symbols`, to be shown letter by letter."""

    def to_json(self) -> Json:
        return {
            "text": self.text,
            "cells": cells_to_json(self.cells),
            "clues": [clue + 1 for clue in self.clues],
            "literal": self.literal,
            "spelled": self.spelled,
        }


class Phrase:
    """Anything that is put into words only when it is shown."""

    def spans(self) -> Iterator[Span]:
        raise NotImplementedError


@dataclass(frozen=True)
class Message(Phrase, Shown):
    """A sentence or a phrase. `str()` gives it in the language in force."""

    template: str
    values: Mapping[str, Value] = field(default_factory=dict)
    plural: tuple[str, int] | None = None
    cells: tuple[Cell, ...] = ()
    clues: tuple[int, ...] = ()
    language: str | None = field(default=None, compare=False)
    """The language that it is shown in when none is in force."""

    def kept(self) -> "Message":
        """Remembering the language of the block that is running, since it may be shown after that ends."""
        return replace(self, language=language) if (language := chosen_language()) else self

    def about(self, *, cells: Iterable[Cell] = (), clues: Iterable[int] = ()) -> "Message":
        """Tag the message, so that pointing at it lights these up. A nested message keeps its own tags."""
        return replace(self, cells=tuple(cells), clues=tuple(clues))

    def spans(self) -> Iterator[Span]:
        for span in self._filled():
            yield span if span.cells or span.clues else replace(span, cells=self.cells, clues=self.clues)

    def _filled(self) -> Iterable[Span]:
        if not self.language:
            return self._in_the_language_in_force()
        with remembering(self.language):
            return list(self._in_the_language_in_force())

    def _in_the_language_in_force(self) -> Iterator[Span]:
        for text, name, spec, _ in Formatter().parse(self._translated()):
            if text:
                yield Span(text)
            if name is not None:
                yield from _spans_of(self.values[name], spec or "")

    def _translated(self) -> str:
        catalogue = translations(current_language())
        if self.plural is None:
            return catalogue.gettext(self.template)
        return catalogue.ngettext(self.template, *self.plural)

    def __str__(self) -> str:
        return "".join(span.text for span in self._filled())

    def __repr__(self) -> str:
        text = str(self)
        return f"<Message {text[:_LONGEST_REPR] + '...' * (len(text) > _LONGEST_REPR)!r}>"


class Sentences(Shown, list[Message]):
    """A list of messages that prints as prose, a sentence a line."""

    def __str__(self) -> str:
        return "\n".join(map(str, self))

    def __repr__(self) -> str:
        rest = ", ..." if len(self) > _MOST_IN_A_REPR else ""
        return f"[{', '.join(map(repr, self[:_MOST_IN_A_REPR]))}{rest}]"


def as_sentences(describe: Callable[Arguments, Iterable[Message]]) -> Callable[Arguments, Sentences]:
    """For a public `describe`, whose caller may print the result after its `language` block has ended."""

    @wraps(describe)
    def described(*arguments: Arguments.args, **keywords: Arguments.kwargs) -> Sentences:
        return Sentences(sentence.kept() for sentence in describe(*arguments, **keywords))

    return described


@dataclass(frozen=True)
class Listing(Phrase):
    """Values joined as the language joins them: "1, 2 and 3"."""

    items: tuple[Value, ...]
    last_joint: Message

    def spans(self) -> Iterator[Span]:
        joint = self.last_joint if current_language() in REPEATING_CONJUNCTIONS else msg(", ")
        for index, item in enumerate(self.items):
            if index:
                yield from (self.last_joint if index == len(self.items) - 1 else joint).spans()
            yield from _spans_of(item, "")


def msg(template: str, /, **values: Value) -> Message:
    """A translatable message. The template is a string literal, so that it can be extracted."""
    return Message(template, values)


def plural(one: str, many: str, count: int, /, **values: Value) -> Message:
    """A message whose form depends on `count`, which the templates name as `{count}`."""
    return Message(one, {"count": count, **values}, plural=(many, count))


def literal(text: str) -> Message:
    """Text that is the same in every language, as a message that can be tagged."""
    return Message("{text}", {"text": text})


def cell_name(cell: Cell) -> Message:
    """A cell as people read it, tagged so that it can be lit up."""
    return literal(f"({cell[0] + 1},{cell[1] + 1})").about(cells=[cell])


def mark(template: str, /) -> str:
    """Offer a plain string to translators, for a place that calls `msg` on it later."""
    return template


def all_of(items: Iterable[Value]) -> Listing:
    return Listing(tuple(items), msg(" and "))


def first_few(items: Sequence[Value], most: int = 8) -> Listing:
    return all_of([*items[:most], "..."] if items[most:] else items)


def one_of(items: Iterable[Value]) -> Listing:
    return Listing(tuple(items), msg(" or "))


def paragraph(sentences: Iterable[Value], joint: str = " ") -> Message:
    """Whole sentences or labels, one after another."""
    parts = {f"s{index}": sentence for index, sentence in enumerate(sentences)}
    return Message(joint.join(f"{{{name}}}" for name in parts), parts)


def quoted(text: str, longest: int = 40) -> str:
    """A user's text, fit to stand inside an error: short, and with no control characters."""
    shown = printable(text[:longest])
    return f"'{shown}...'" if len(text) > longest else f"'{shown}'"


def printable(text: str) -> str:
    """With its control characters written out, so that a terminal does not obey them."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def _spans_of(value: Value, spec: str) -> Iterator[Span]:
    if isinstance(value, Phrase):
        yield from value.spans()
    else:
        text, is_number = format(value, spec), isinstance(value, Quantity | int | float)
        shown = in_numerals(text) if is_number else text
        yield Span(shown, literal=isinstance(value, str), spelled=isinstance(value, Symbols))
