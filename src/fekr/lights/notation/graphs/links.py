"""Reads a graph that is written as a list: `A B` a line, `A-B-C`, `AB, AC`, or `A: B C`.

A name by itself is a lamp, and `A@(2,0.5)` also gives its place. A name with a space or a sign in it stands
in quotation marks, or has that written as in a web address: `New%20York`.

There are three steps. Every way to write a link becomes a single dash; `ambiguities` settles what could
mean two things; and each line is cut into items, each of which is a lamp, a chain or a lamp's neighbours.
"""

import re
from collections.abc import Iterator
from itertools import pairwise
from urllib.parse import quote, unquote

from fekr.core.errors import InputError, at_line
from fekr.core.messages import msg, quoted
from fekr.lights.notation.graphs import ambiguities
from fekr.lights.notation.graphs.ambiguities import NAME, TO
from fekr.lights.notation.graphs.lamps import Lamps
from fekr.reading.cells import is_line_art
from fekr.reading.sources import Line, lines

_QUOTED = re.compile(r""""([^"]{0,200})"|(?<!\w)'([^']{0,200})'(?!\w)""")
_REMARK = re.compile(r"(?:^|(?<=[\s,;]))(?:#|//).*|\{\}|\{[^{}:]{1,200}:[^{}]{0,200}\}")
"""A comment, or the attributes that networkx writes after a link: `{'weight': 2}`."""
_PLACE = re.compile(r"(?<![^\s,;/-])([^\s,;/@-]++) ?@ ?\(([^()]{0,80})\)")
"""`A@(2,0.5)`."""
_BRACKETED_PAIR = re.compile(r"[(\[{] *+([^\s,()\[\]{}]++) *+[, ] *+([^\s,()\[\]{}]++) *+[)\]}]")
"""`(A, B)`, in brackets of any kind."""
_BRACKETS = str.maketrans(dict.fromkeys("()[]{}`", " ") | {"|": ",", "\t": ","})
_ARROW = re.compile(r"(?<!<)-{1,3}>|→")
_DASH = re.compile(r"(?:(?<! ) ++)?(?:<?-++>?|[→↔]) *+")
"""A dash or an arrow of any length, with the spaces around it."""
_LIST_OF_LINKS = re.compile(r"\w+-?\w+(?:, ?\w+-?\w+)+")


def read_links(text: str, lamps: Lamps) -> None:
    has_places = "@" in text  # Then `A@(0,0), B@(1,0)` lists lamps, and is no link.
    body = ambiguities.without_title(ambiguities.without_count(list(_bare_lines(text, lamps))))
    body = [line if ":" in line.text else Line(line.number, TO.sub("-", line.text)) for line in body]
    body = body if has_places else ambiguities.with_fans_as_lists(body)
    has_dashes = any("-" in line.text for line in body)
    are_letters = not has_places and ambiguities.are_joined_letters(body)
    ambiguities.doubt_two_counts(body)
    for line in body:
        with at_line(line.number):
            if are_letters:
                for letters in NAME.findall(line.text):
                    lamps.link(letters[0], letters[-1])
            else:
                for item in _items(line.text, has_places=has_places, has_dashes=has_dashes):
                    _read_item(item, lamps)


def _bare_lines(text: str, lamps: Lamps) -> Iterator[Line]:
    """With only names, separators and single dashes left. Places go straight to `lamps`."""

    def placed(found: re.Match[str]) -> str:
        lamps.place(unquote(found[1]), found[2])
        return found[1]

    for number, line in lines(text):
        bare = _REMARK.sub("", _QUOTED.sub(_escaped, line))
        with at_line(number):
            bare = _BRACKETED_PAIR.sub(r" \1-\2 ", _PLACE.sub(placed, bare)).translate(_BRACKETS)
        lamps.are_arrows |= bool(_ARROW.search(bare))
        for part in bare.split("/"):
            if not is_line_art(part := part.strip(" ,;")):
                yield Line(number, _DASH.sub("-", part))


def _escaped(quotation: re.Match[str]) -> str:
    """A quoted name as one word, in which no sign can be taken for a separator: `New%20York`."""
    text = quotation[1] or quotation[2] or ""
    if _LIST_OF_LINKS.fullmatch(text) and quotation[0] == quotation.string.strip(" ,;"):
        return text  # A spreadsheet has quoted a whole line, because of its commas.
    return re.sub(r"[^\w%]", lambda sign: quote(sign[0], "").replace("-", "%2D"), text)


def _items(line: str, *, has_places: bool, has_dashes: bool) -> list[str]:
    """Commas divide items, unless they stand between the two ends of a link or in a lamp's neighbours.

    >>> [_items(line, has_places=False, has_dashes=True) for line in ("A-B, C D", "A, B", "A: B, C; B: D")]
    [['A-B', 'C D'], ['A-B'], ['A: B, C', 'B: D']]
    """
    if line.count(":") == 1 and len(NAME.findall(line.partition(":")[0])) == 1:
        return [line]
    separator = ";" if ":" in line and ";" in line else "[,;]"
    items = [item for part in re.split(separator, line) if (item := part.strip())]
    if len(items) < 2 or has_places or not all(map(NAME.fullmatch, items)):
        return items
    if len(items) == 2:
        return ["-".join(items)]
    if not has_dashes:  # A third column may be a weight, a remark or a neighbour.
        raise _not_a_link(line)
    return items


def _read_item(item: str, lamps: Lamps) -> None:
    if ":" in item:
        _read_neighbours(item, lamps)
        return
    for chain in _chains(item):
        lamps.add(unquote(chain[0]))
        for one, other in pairwise(map(unquote, chain)):
            lamps.link(one, other)


def _read_neighbours(item: str, lamps: Lamps) -> None:
    """`A: B C`."""
    head, _, tail = item.partition(":")
    if len(head.split()) != 1 or "-" in item or ":" in tail:
        raise _not_a_link(item)
    lamps.add(lamp := unquote(head.strip()))
    for other in NAME.findall(tail):
        lamps.link(lamp, unquote(other))


def _chains(item: str) -> list[list[str]]:
    """In a chain, each lamp is linked to the next.

    >>> _chains("A"), _chains("A B"), _chains("A-B-C D-E")
    ([['A']], [['A', 'B']], [['A', 'B', 'C'], ['D', 'E']])
    """
    words = item.split()
    if "-" not in item and len(words) <= 2:
        return [words]
    chains = [word.split("-") for word in words]
    if not all(len(chain) > 1 and all(chain) for chain in chains):
        raise _not_a_link(item)
    return chains


def _not_a_link(text: str) -> InputError:
    return InputError(
        msg(
            "A link is two lamps, such as A B or A-B, not {text}. "
            "Put quotation marks around a name with a space in it.",
            text=quoted(text),
        )
    )
