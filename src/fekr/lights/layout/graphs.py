"""Lamps with names, and the links between them. A board lists its lamps in one row."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import quote

from fekr.core.direction import is_right_to_left
from fekr.core.messages import Message, plural
from fekr.core.values import Json
from fekr.lights.layout.base import Layout, Link, Point

_LONGEST_TAG, _LONGEST_WORD = 3, 10


@dataclass(frozen=True)
class Graph(Layout):
    tile = "circle"

    names: tuple[str, ...]
    """In their natural order."""
    pairs: tuple[Link, ...]
    """Sorted, and each with its lower lamp first."""
    chosen_points: tuple[Point, ...] = ()
    """One for each lamp, in any unit, if the user has placed them."""

    @classmethod
    def of(
        cls, names: Iterable[str], links: Iterable[tuple[str, str]], points: Mapping[str, Point]
    ) -> "Graph":
        """A link counts once, and one from a lamp to itself adds nothing."""
        ordered = tuple(sorted(names, key=_natural_key))
        number = {name: lamp for lamp, name in enumerate(ordered)}
        ends = (sorted((number[one], number[other])) for one, other in links if one != other)
        pairs = tuple(sorted({(low, high) for low, high in ends}))
        return cls(ordered, pairs, tuple(points[name] for name in ordered) if points else ())

    @property
    def lengths(self) -> Sequence[int]:
        return (len(self.names),)

    @property
    def links(self) -> Sequence[Link]:
        return self.pairs

    @cached_property
    def points(self) -> Sequence[Point]:
        from fekr.lights.layout.arranging import arranged  # Imported late: most commands draw no graph.

        return arranged(self.linked, self.chosen_points)

    @property
    def title(self) -> Message:
        if self.is_ring:
            return plural("A ring of {count} lamp", "A ring of {count} lamps", self.cell_count)
        return plural("A graph of {count} lamp", "A graph of {count} lamps", self.cell_count)

    @property
    def written_size(self) -> None:
        return None

    @cached_property
    def linked(self) -> Sequence[Sequence[int]]:
        """Each lamp's neighbours, in order."""
        found: list[list[int]] = [[] for _ in self.names]
        for low, high in self.pairs:
            found[low].append(high)
            found[high].append(low)
        return found

    @cached_property
    def is_ring(self) -> bool:
        if any(len(others) != 2 for others in self.linked):
            return False
        before, lamp, length = 0, self.linked[0][0], 1
        while lamp:
            before, lamp, length = lamp, sum(self.linked[lamp]) - before, length + 1
        return length == self.cell_count

    @cached_property
    def text(self) -> str:
        """One line that reads back as this graph, even from a record, which loses its quotation marks.

        >>> Graph.of(["B", "A", "New York"], [("B", "A")], {}).text
        'New%20York, A-B'
        """
        names = [re.sub(r"[^\w.]", lambda sign: _escaped(sign[0]), name) for name in self.names]
        if self.chosen_points:
            lamps = [f"{name}@({x:g},{y:g})" for name, (x, y) in zip(names, self.chosen_points, strict=True)]
        else:  # In a graph with no links, a lamp named `AB` needs a colon, or it would be read as A-B.
            lone = (name for name, others in zip(names, self.linked, strict=True) if not others)
            lamps = [name if self.pairs else f"{name}:" for name in lone]
        return ", ".join([*lamps, *(f"{names[low]}-{names[high]}" for low, high in self.pairs)])

    @cached_property
    def names_mislead(self) -> bool:
        """Whether one lamp's name is another's number, as when names count from 0."""
        numbers = {str(lamp + 1): lamp for lamp in range(self.cell_count)}
        return any(numbers.get(name, lamp) != lamp for lamp, name in enumerate(self.names))

    @cached_property
    def numerals(self) -> Mapping[str, int]:
        """The lamps whose names could pass for numbers."""
        return {name: lamp for lamp, name in enumerate(self.names) if name.isascii() and name.isdigit()}

    @cached_property
    def names_are_words(self) -> bool:
        """Whether a name is enough in a text. Terminals mangle a drawing that has right-to-left letters."""
        fit = all(len(name) <= _LONGEST_WORD and name.isascii() and name.isalnum() for name in self.names)
        return fit and not self.names_mislead

    @cached_property
    def names_are_tags(self) -> bool:
        return self.names_are_words and max(map(len, self.names)) <= _LONGEST_TAG

    def neighbours(self, cell: int, *, wrap: bool = False) -> set[int]:
        return set(self.linked[cell])

    def name(self, cell: int) -> str:
        return self.names[cell]

    def label(self, cell: int) -> str:
        """A right-to-left name is left out, since in plain text it would reorder the numbers around it."""
        name = self.names[cell]
        if self.names_are_words or name == str(cell + 1) or is_right_to_left(name):
            return self.word(cell)
        return f"{cell + 1}({name})"

    def word(self, cell: int) -> str:
        return self.names[cell] if self.names_are_words else str(cell + 1)

    def tag(self, cell: int) -> str:
        return self.names[cell] if self.names_are_tags else str(cell + 1)

    def hides_names(self, called: Callable[[int], str]) -> bool:
        return any(called(lamp) != name for lamp, name in enumerate(self.names))

    def lamp_named(self, name: str) -> int | None:
        """Ignores case, unless two names differ only in that.

        If `names_mislead`, a numeral gives None, so that the caller reads it as a lamp's number.
        """
        if self.names_mislead and name.isdigit():
            return None
        return self._by_name.get(name, self._by_name.get(name.casefold()))

    def names_json(self) -> Json:
        return {"names": list(self.names)}

    @cached_property
    def _by_name(self) -> Mapping[str, int | None]:
        folded: dict[str, int | None] = {}
        for lamp, name in enumerate(self.names):
            folded[name.casefold()] = None if name.casefold() in folded else lamp
        labels = {self.label(lamp): lamp for lamp in range(self.cell_count)}
        return folded | labels | {name: lamp for lamp, name in enumerate(self.names)}


def _natural_key(name: str) -> tuple[list[str | float], str]:
    """Numbers go by their value, and letters ignore their case: -1, 2, 10, a, B2, B10."""
    if re.fullmatch(r"-?[0-9]+\.[0-9]+|-[0-9]+", name):
        return ["", float(name), ""], name
    parts = re.split("([0-9]+)", name.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)], name


def _escaped(sign: str) -> str:
    return f"%{ord(sign):02X}" if sign.isascii() else quote(sign)
