"""Reads a graph in Graphviz's DOT language. Of a lamp's attributes, only `pos` counts."""

import re
from collections.abc import Iterator
from itertools import product

from fekr.core.errors import InputError, at_line, check_limit, on_line
from fekr.core.messages import msg, quoted
from fekr.lights import limits
from fekr.lights.notation.graphs.lamps import Lamps
from fekr.reading.captions import report_ignored, report_title
from fekr.reading.sources import Line

_START = re.compile(
    r'^[ \t"]*+((?:strict\s++)?(?:di)?graph\b\s*+(?:"[^"\n]{0,200}"|[\w.]++)?\s*+)\{',
    re.IGNORECASE | re.MULTILINE,
)
_COMMENT = r"//[^\n]*+|\#[^\n]*+|/\*(?:[^*]++|\*(?!/))*+(?:\*/)?"
_ID = r'"(?:[^"\\]++|\\.)*+"|<(?:[^<>]++|<[^<>]*+>)*+>|-?[\w.]++|[^\x00-\x7f]++'
_TOKEN = re.compile(rf"(?P<gap>\s++|{_COMMENT})|--|->|(?P<id>{_ID})|.", re.DOTALL)
_DEEPEST = 50


def is_graphviz(text: str) -> bool:
    return _START.search(text) is not None


def read_graphviz(text: str, lamps: Lamps) -> None:
    start = _START.search(text)
    assert start
    if title := next(_tokens(text[: start.start()], 1), None):
        report_title(Line(title.number, text.split("\n")[title.number - 1]))
    _Parser(_tokens(text[start.end() :], 1 + text.count("\n", 0, start.end())), lamps).read()


def _tokens(text: str, number: int) -> Iterator[Line]:
    for found in _TOKEN.finditer(text):
        if not found["gap"]:
            yield Line(number, found[0])
        number += found[0].count("\n")


class _Parser:
    """Recursive descent. `_next` is the token in view, and is empty at the end of the text."""

    def __init__(self, tokens: Iterator[Line], lamps: Lamps) -> None:
        self._tokens, self._lamps, self._next, self._count = tokens, lamps, Line(1, ""), 0
        self._advance()

    def read(self) -> None:
        self._block(depth=0)
        while self._take(";", ",", '"'):
            pass
        report_ignored([self._next] if self._next.text else [])

    def _block(self, depth: int) -> list[str]:
        """The lamps that are named up to the closing brace."""
        check_limit(depth, _DEEPEST, msg("braces inside each other"))
        named: dict[str, None] = {}
        while not self._take("}"):
            if self._take("graph", "node", "edge"):
                self._attributes()
            elif not self._take(";", ","):
                named |= dict.fromkeys(self._statement(depth))
        return list(named)

    def _statement(self, depth: int) -> list[str]:
        line, ends = self._next.number, [self._end(depth)]
        if self._take("="):  # A setting of the whole graph.
            self._id()
            return []
        while self._next.text in ("--", "->"):
            self._lamps.are_arrows |= self._advance() == "->"
            ends.append(self._end(depth))
        attributes, named = self._attributes(), [name for end in ends for name in end]
        with at_line(line):
            for name in named:
                self._lamps.add(name)
                if "pos" in attributes and len(ends) == 1:
                    self._lamps.place(name, attributes["pos"], is_upward=True)
            for index in range(1, len(ends)):
                for one, other in product(ends[index - 1], ends[index]):
                    self._lamps.link(one, other)
        return named

    def _end(self, depth: int) -> list[str]:
        """One end of a link: some lamps, or all those of a subgraph."""
        if self._take("subgraph") and self._next.text != "{":
            self._id()
        if self._take("{"):
            return self._block(depth + 1)
        name = self._id()
        while self._take(":"):  # A port says only where a line is drawn.
            self._id()
        return [name]

    def _attributes(self) -> dict[str, str]:
        found = {}
        while self._take("["):
            while not self._take("]"):
                if not self._take(";", ","):
                    key = self._id()
                    found[key] = self._id() if self._take("=") else ""
        return found

    def _id(self) -> str:
        number, text = self._next
        if not text:
            raise InputError(
                on_line(number, msg("The graph ends without its closing brace. Was it cut short?"))
            )
        if not re.fullmatch(_ID, text, re.DOTALL):
            raise InputError(
                on_line(number, msg("Expected the name of a lamp, not {text}.", text=quoted(text)))
            )
        self._advance()
        return text[1:-1].replace('\\"', '"').replace("\\\n", "") if text[0] in '"<' else text

    def _take(self, *words: str) -> bool:
        return self._next.text.lower() in words and bool(self._advance())

    def _advance(self) -> str:
        self._count += 1
        if self._count > limits.MAX_GRAPH_WORDS:
            check_limit(self._count, limits.MAX_GRAPH_WORDS, msg("words and signs in a graph"))
        passed, self._next = self._next, next(self._tokens, Line(self._next.number, ""))
        return passed.text
