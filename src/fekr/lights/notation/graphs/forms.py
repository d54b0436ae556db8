"""Reads a graph: from a list of links, Graphviz or JSON, or from a networkx graph, a dict or a matrix.

>>> [read_graph(form).text for form in ("A B\\nA C", "AB, AC", "graph { A -- {B C} }", {"A": "BC"})]
['A-B, A-C', 'A-B, A-C', 'A-B, A-C', 'A-BC']
"""

import re
from collections.abc import Collection, Iterable, Mapping, Set
from itertools import pairwise
from pathlib import Path
from typing import Any, Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray

from fekr.core.errors import InputError, check_limit
from fekr.core.messages import msg, quoted
from fekr.core.notices import doubt, notify
from fekr.lights import limits
from fekr.lights.layout.graphs import Graph
from fekr.lights.notation.graphs.graphviz import is_graphviz, read_graphviz
from fekr.lights.notation.graphs.lamps import Lamps
from fekr.lights.notation.graphs.links import read_links
from fekr.lights.notation.graphs.tables import read_link_table
from fekr.reading.markup import unmarked
from fekr.reading.nested import Captioned, Flat, Node, parse_nested
from fekr.reading.sources import Line, Source, read_text

_COMMENT_LINE = re.compile(r"^ *(?:#|//).*", re.MULTILINE)


class Network(Protocol):
    """As much of a networkx graph as is read."""

    @property
    def adj(self) -> Any: ...
    @property
    def nodes(self) -> Any: ...
    def is_directed(self) -> bool: ...


GraphSource: TypeAlias = Source | Network | Mapping[Any, Any] | NDArray[Any] | Iterable[Collection[Any]]


def read_graph(source: GraphSource) -> Graph:
    lamps = Lamps()
    is_lines = isinstance(source, list | tuple) and all(isinstance(line, str) for line in source)
    if isinstance(source, str | Path) or is_lines:
        _from_text(unmarked(read_text(source, limits.MAX_RULE_BYTES)), lamps)  # type: ignore[arg-type]
    else:
        _from_value(source, lamps)
    graph = lamps.graph()
    if twins := _differing_in_case(graph.names):
        one, other = map(quoted, twins)
        doubt(msg("{one} and {other} were taken for two lamps, as their case differs.", one=one, other=other))
    return graph


def _differing_in_case(names: Iterable[str]) -> tuple[str, str] | None:
    """In their natural order, such names are neighbours."""
    return next((pair for pair in pairwise(names) if pair[0].casefold() == pair[1].casefold()), None)


def _from_text(text: str, lamps: Lamps) -> None:
    check_limit(text.count("\n") + text.count("/"), limits.MAX_LINKS, msg("lines in a text"))
    check_limit(sum(map(text.count, ',;-("')), limits.MAX_GRAPH_WORDS, msg("words and signs in a graph"))
    if is_graphviz(text):
        read_graphviz(text, lamps)
    elif matrix := _matrix_in(text):
        notify(msg("The graph was read as a matrix, with a 1 for each link."))
        _from_value(matrix, lamps)
    elif node := _only_value(text):
        _from_value(_plain(node), lamps)
    elif not read_link_table(text, lamps):
        read_links(text, lamps)


def _matrix_in(text: str) -> list[list[str]]:
    """The rows of a square of 0 and 1. Two rows are likelier two links."""
    rows = [row for line in re.split("[\n/]", text) if (row := re.sub(r"[\s,;]+", "", line))]
    is_square = len(rows) > 2 and all(len(row) == len(rows) and not row.strip("01") for row in rows)
    return list(map(list, rows)) if is_square else []


def _only_value(text: str) -> "Node | None":
    """JSON or code, if that is all that the text holds. A line of words beside it would be a link."""
    match parse_nested(_COMMENT_LINE.sub("", text)):
        case [Captioned([], dict() | list() as node)]:
            return node
    return None


def _plain(node: Node) -> Any:
    if isinstance(node, dict):
        return {key: _plain(value) for key, value in node.items()}
    if isinstance(node, Line):
        return node.text
    return list(map(_plain, node.items() if isinstance(node, Flat) else node))


def _from_value(value: Any, lamps: Lamps) -> None:
    if hasattr(value, "adj") and hasattr(value, "is_directed"):
        _from_network(value, lamps)
    elif isinstance(value, Set):  # Before a mapping, since the `edges` of a networkx graph are both.
        _from_pairs(value, lamps)
    elif isinstance(value, Mapping) and not _is_node_link_data(value):
        _from_neighbours(value, lamps)
    elif isinstance(value, Mapping):
        for node in value.get("nodes", ()):
            lamps.add(node.get("id") if isinstance(node, Mapping) else node)
        _from_pairs(value.get("edges", value.get("links")), lamps)
    elif hasattr(value, "toarray"):  # A sparse matrix.
        check_limit(max(value.shape), limits.MAX_LAMPS, msg("lamps"))
        _from_value(value.toarray(), lamps)
    elif isinstance(value, Iterable) and not isinstance(value, bytes) and getattr(value, "ndim", 1) > 0:
        rows = np.asarray(value) if hasattr(value, "shape") else list(value)
        (_from_matrix if _is_a_matrix(rows) else _from_rows)(rows, lamps)
    else:
        kind = type(value).__name__
        raise InputError(msg("A graph is text, a networkx graph, a dict or a matrix, not {kind}.", kind=kind))


def _from_network(network: Network, lamps: Lamps) -> None:
    lamps.are_arrows = network.is_directed()
    _from_neighbours(network.adj, lamps)
    for node, facts in network.nodes.items():
        if "pos" in facts:
            lamps.place(node, facts["pos"], is_upward=True)


def _from_neighbours(neighbours: Mapping[Any, Any], lamps: Lamps) -> None:
    for lamp in neighbours:
        if not lamps.add(lamp):
            raise InputError(msg("Two lamps have the name {name}.", name=quoted(str(lamp))))
    for lamp, others in neighbours.items():
        if isinstance(others, Iterable) and not isinstance(others, str):
            for other in others:
                lamps.link(lamp, other)
        elif others not in (None, ""):
            lamps.link(lamp, others)


def _is_node_link_data(value: Mapping[Any, Any]) -> bool:
    """As in `{"nodes": [...], "edges": [...]}`."""
    links = value.get("edges", value.get("links"))
    are_lists = isinstance(links, list) and isinstance(value.get("nodes", []), list | tuple | Set)
    return are_lists and not any(isinstance(link, str | int) for link in links)


def _from_rows(rows: Any, lamps: Lamps) -> None:
    """A list of links, unless it is an adjacency list, whose row n has the neighbours of lamp n."""
    if not (neighbours := _neighbours_in(rows, 0) or _neighbours_in(rows, 1)):
        _from_pairs(rows, lamps)
        return
    links = {frozenset((lamp, other)) for lamp, others in neighbours.items() for other in others}
    if all(len(row) == 2 for row in rows) and links != set(map(frozenset, neighbours.values())):
        doubt(msg("Each pair was taken for one lamp's neighbours. If it is a link, write links as 1-2, 2-3"))
    _from_neighbours(neighbours, lamps)


def _neighbours_in(rows: Any, first: int) -> dict[str, set[str]]:
    """As an adjacency list, numbered from `first`. Empty unless it is symmetric, as pairs seldom are."""
    if len(rows) > limits.MAX_LAMPS or not all(
        isinstance(row, list | tuple | Set | np.ndarray) for row in rows
    ):
        return {}
    listed = {str(lamp): set(map(str, row)) for lamp, row in enumerate(rows, start=first)}
    is_mutual = all(
        other != lamp and lamp in listed.get(other, ()) for lamp, others in listed.items() for other in others
    )
    return listed if is_mutual else {}


def _from_pairs(pairs: Iterable[Any], lamps: Lamps) -> None:
    for pair in pairs:
        match pair.tolist() if isinstance(pair, np.ndarray) else [*pair] if isinstance(pair, set) else pair:
            case [one, other] | [one, other, {}] | {"source": one, "target": other}:
                lamps.link(one, other)
            case _:
                problem = msg(
                    "{text} is neither a pair of lamps nor a row of a square matrix of 0 and 1.",
                    text=quoted(str(pair)),
                )
                raise InputError(problem)


def _is_a_matrix(rows: Any) -> bool:
    if not all(isinstance(row, list | tuple | np.ndarray) and len(row) == len(rows) for row in rows):
        return False
    check_limit(len(rows), limits.MAX_LAMPS, msg("lamps"))
    if isinstance(rows, np.ndarray):
        return rows.ndim == 2 and rows.dtype.kind in "biuf" and bool(((rows == 0) | (rows == 1)).all())
    return all(np.isscalar(entry) and entry in (0, 1, "0", "1") for row in rows for entry in row)


def _from_matrix(rows: Any, lamps: Lamps) -> None:
    lamps.are_arrows = True
    for lamp, row in enumerate(rows, start=1):
        lamps.add(lamp)
        for other in np.flatnonzero(np.asarray(row, float)).tolist():
            lamps.link(lamp, other + 1)
