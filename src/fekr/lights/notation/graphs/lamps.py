"""Gathers a graph's lamps and links as a reader finds them, and holds them to the limits."""

import re
from contextlib import suppress
from typing import Any

from fekr.core.errors import InputError, check_limit
from fekr.core.messages import first_few, msg, quoted
from fekr.core.notices import doubt, notify
from fekr.core.text import clean
from fekr.lights import limits
from fekr.lights.layout.base import Point
from fekr.lights.layout.graphs import Graph
from fekr.lights.options import RULES

_FARTHEST = 1e9


class Lamps:
    """Anything can stand for a lamp, and its text is the lamp's name."""

    def __init__(self) -> None:
        self.are_arrows = False
        """Whether the source gives each link a direction."""
        self._names: set[str] = set()
        self._links: list[tuple[str, str]] = []
        self._points: dict[str, Point] = {}

    def add(self, lamp: object) -> bool:
        """Whether the lamp is new."""
        count = len(self._names)
        self._named(lamp)
        return len(self._names) > count

    def link(self, one: object, other: object) -> None:
        self._links.append((self._named(one), self._named(other)))
        if len(self._links) > limits.MAX_LINKS:
            check_limit(len(self._links), limits.MAX_LINKS, msg("links"))

    def place(self, lamp: object, point: Any, *, is_upward: bool = False) -> None:
        """`point` is two numbers, or their text. Graphviz and networkx count the second upward."""
        name = self._named(lamp)
        with suppress(TypeError, ValueError, OverflowError):
            x, y, *_ = map(float, re.findall(r"[^\s,;!]+", point) if isinstance(point, str) else point)
            if abs(x) < _FARTHEST and abs(y) < _FARTHEST:
                # Rounded as it will be written, so that a saved game has the same graph. `-y` could be -0.
                self._points[name] = float(f"{x:g}"), float(f"{0 - y if is_upward else y:g}")
                return
        raise InputError(
            msg(
                "The place of {name} must be two numbers, not {text}.",
                name=quoted(name),
                text=quoted(str(point)),
            )
        )

    def graph(self) -> Graph:
        if not self._names:
            raise InputError(msg("The graph has no lamp. Write a line for each link, such as A B"))
        if self.are_arrows and set(self._links) != {(other, one) for one, other in self._links}:
            doubt(
                msg(
                    "Some links go one way, and were taken to go both ways. To keep them so, use {rules}.",
                    rules=RULES,
                )
            )
        if self._points and (unplaced := sorted(self._names - self._points.keys())):
            names = first_few(list(map(quoted, unplaced[:9])))
            notify(msg("No place is given for {names}, so all the lamps were placed afresh.", names=names))
            self._points.clear()
        return Graph.of(self._names, self._links, self._points)

    def _named(self, lamp: object) -> str:
        if (text := str(lamp)) in self._names:
            return text
        name = " ".join(clean(text).split())
        check_limit(len(name), limits.MAX_NAME_LENGTH, msg("characters in a lamp's name"))
        if not name or not name.isprintable():
            raise InputError(msg("{text} cannot be the name of a lamp.", text=quoted(text)))
        self._names.add(name)
        check_limit(len(self._names), limits.MAX_LAMPS, msg("lamps"))
        return name
