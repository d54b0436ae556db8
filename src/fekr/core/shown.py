"""How a public value shows itself in Python: a short `repr`, and a card of HTML in a notebook.

A value's module cannot import the `words` that describe it, which are in a higher layer. So its card is found
by name: it is `to_html` in the `display` module of the value's package, loaded on first use.
"""

import reprlib
from collections.abc import Generator, Iterator
from importlib import import_module
from typing import Any, ClassVar, TypeVar

from fekr.core.values import readable

Item = TypeVar("Item")

MAX_CHARACTERS = 500_000
"""Of one card or picture. A notebook is saved with all its outputs, and a browser must lay them out."""


class Shown:
    """A base for public values. `brief` names the attributes that the `repr` gives, each cut short.

    >>> class Primes(Shown, brief=("below", "found")):
    ...     below, found = 30, [2, 3, 5, 7, 11, 13, 17, 19, 23, 29]
    >>> Primes()
    Primes(below=30, found=[2, 3, 5, 7, 11, 13, 17, 19, ...])
    """

    __slots__ = ()
    _brief: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls, brief: tuple[str, ...] = ()) -> None:
        super().__init_subclass__()
        cls._brief = brief or cls._brief
        # `dataclass` writes a `__repr__` of every field, unless the class itself has one.
        cls.__repr__ = cls.__repr__  # type: ignore[method-assign]

    def __repr__(self) -> str:
        attributes = (f"{name}={text}" for name, text in in_brief(self).items())
        return f"{type(self).__name__}({', '.join(attributes)})"

    def _repr_html_(self) -> str | None:
        return card_of(self)

    def picture(self) -> str | None:
        """The value as SVG with no sentences, if it has such a picture and is small enough for one."""
        return None

    def _repr_svg_(self) -> str | None:
        """For where a notebook cannot show HTML, as in a PDF."""
        svg = self.picture()
        return svg if svg and len(svg) <= MAX_CHARACTERS else None


class Document(Shown, str):
    """The text of a whole file. It is a `str` in every way, but its `repr` gives only its length."""

    __slots__ = ()

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of {len(self):,} characters>"


class Batch(Shown, Generator[Item, None, None]):
    """What `generate` gives: a generator that says how to use it. Showing it takes none of its items."""

    def __init__(self, items: Iterator[Item]) -> None:
        self._items = _delegated(items)

    def send(self, value: None) -> Item:
        return self._items.send(value)

    def throw(self, *error: Any) -> Item:
        return self._items.throw(*error)

    def __repr__(self) -> str:
        return "<Batch of puzzles: take one with next(), or all with list()>"


def _delegated(items: Iterator[Item]) -> Generator[Item, None, None]:
    """Unlike a generator expression, this closes `items` when it is closed."""
    yield from items


def in_brief(value: Shown) -> dict[str, str]:
    return {name: short(getattr(value, name)) for name in value._brief}


def card_of(value: object) -> str:
    """The value's card. A named tuple cannot derive from `Shown`, so its `_repr_html_` calls this."""
    home = next(kind.__module__ for kind in type(value).__mro__ if kind.__module__.startswith("fekr."))
    package = home.split(".")[1]
    html: str = import_module(f"fekr.{package}.display").to_html(value)
    return html


class _Short(reprlib.Repr):
    """Unlike `repr`, this takes an integer of any length.

    >>> short([1 / 3, -(10**5000)])
    '[0.333333, -1.00e+5000]'
    """

    def __init__(self) -> None:
        super().__init__()
        self.maxlist = self.maxtuple = self.maxdict = 8
        self.maxlevel, self.maxstring, self.maxother = 2, 48, 120

    def repr_instance(self, x: object, level: int) -> str:
        if isinstance(x, str):  # `reprlib` knows types by their exact names.
            return self.repr_str(str(x), level)
        text = repr(x)
        return text if len(text) <= self.maxother else text[: self.maxother] + "..."

    def repr_int(self, x: int, level: int) -> str:
        return repr(x) if abs(x) < 10**15 else "-" * (x < 0) + readable(abs(x))

    def repr_float(self, x: float, level: int) -> str:
        return repr(float(f"{x:.6g}"))


short = _Short().repr
"""A `repr` that is cut short, however large the value."""
