"""Reads a graph that is written as a list: `A B` a line, `A-B-C`, `AB, AC`, or `A: B C`.

A name by itself is a lamp, and `A@(2,0.5)` also gives its place. A name with a space or a sign in it stands
in quotation marks, or has that written as in a web address: `New%20York`.
"""

import re
from collections.abc import Iterator
from itertools import pairwise
from urllib.parse import quote, unquote

from fekr.core.errors import InputError, at_line, on_line
from fekr.core.messages import msg, quoted
from fekr.core.notices import doubt
from fekr.lights.notation.lamps import Lamps
from fekr.lights.notation.link_tables import ENDS
from fekr.reading.captions import has_word, report_title
from fekr.reading.cells import is_line_art
from fekr.reading.sources import Line, lines

_QUOTED = re.compile(r""""([^"]{0,200})"|(?<!\w)'([^']{0,200})'(?!\w)""")
_REMARK = re.compile(r"(?:^|(?<=[\s,;]))(?:#|//).*|\{\}|\{[^{}:]{1,200}:[^{}]{0,200}\}")
"""A comment, or the facts that networkx writes after a link."""
_PLACE = re.compile(r"(?<![^\s,;/-])([^\s,;/@-]++) ?@ ?\(([^()]{0,80})\)")
_BRACKETED_PAIR = re.compile(r"[(\[{] *+([^\s,()\[\]{}]++) *+[, ] *+([^\s,()\[\]{}]++) *+[)\]}]")
_BRACKETS = str.maketrans(dict.fromkeys("()[]{}`", " ") | {"|": ",", "\t": ","})
_ARROW = re.compile(r"(?<!<)-{1,3}>|→")
_DASH = re.compile(r"(?:(?<! ) ++)?(?:<?-++>?|[→↔]) *+")
_NAME = re.compile(r"[^\s,;:-]+")
_HEADER = re.compile(rf"\W*(?:{ENDS})\W*", re.IGNORECASE)
_TO = re.compile(r"(?<=\w) ++(?:to|به|إلى) ++(?=[\w%])", re.IGNORECASE)
_WORD_BETWEEN_LETTERS = re.compile(r"(?:^|[,;] ?)\w ++\w\w ++\w(?:$|[,;])")
_FAN = re.compile(r"[^\s,;:-]++-[^\s,;:-]++(?: ?, *+[^\s,;:-]++)*+")
"""`A-B, C`, in which C may be linked to A or stand alone."""


def matrix_in(text: str) -> list[list[str]]:
    """The rows of a square of 0 and 1. Two rows are likelier two links."""
    rows = [row for line in re.split("[\n/]", text) if (row := re.sub(r"[\s,;]+", "", line))]
    is_square = len(rows) > 2 and all(len(row) == len(rows) and not row.strip("01") for row in rows)
    return list(map(list, rows)) if is_square else []


def read_links(text: str, lamps: Lamps) -> None:
    has_places = "@" in text
    body = _without_title(_without_count(list(_bare_lines(text, lamps))))
    body = [line if ":" in line.text else Line(line.number, _TO.sub("-", line.text)) for line in body]
    body = body if has_places else _with_fans_as_lists(body)
    has_dashes = any("-" in line.text for line in body)
    are_letters = not has_places and _are_joined_letters(body)
    _doubt_counts(body)
    for line in body:
        with at_line(line.number):
            if are_letters:
                for letters in _NAME.findall(line.text):
                    lamps.link(letters[0], letters[-1])
            else:
                for item in _items(line.text, are_lamps=has_places, has_dashes=has_dashes):
                    _read_item(item, lamps)


def _bare_lines(text: str, lamps: Lamps) -> Iterator[Line]:
    """With only names, spaces, commas, colons and single dashes left. Places go straight to `lamps`."""

    def placed(found: re.Match[str]) -> str:
        lamps.place(unquote(found[1]), found[2])
        return found[1]

    for number, line in lines(text):
        bare = _REMARK.sub("", _QUOTED.sub(_unquoted, line))
        with at_line(number):
            bare = _BRACKETED_PAIR.sub(r" \1-\2 ", _PLACE.sub(placed, bare)).translate(_BRACKETS)
        lamps.are_arrows |= bool(_ARROW.search(bare))
        for part in bare.split("/"):
            if not is_line_art(part := part.strip(" ,;")):
                yield Line(number, _DASH.sub("-", part))


def _unquoted(found: re.Match[str]) -> str:
    """A spreadsheet quotes a whole cell, which may be a list of links."""
    text = found[1] or found[2] or ""
    is_a_list = re.fullmatch(r"\w+-?\w+(?:, ?\w+-?\w+)+", text) and found[0] == found.string.strip(" ,;")
    return text if is_a_list else re.sub(r"[^\w%]", lambda sign: quote(sign[0], "").replace("-", "%2D"), text)


def _names_in(text: list[Line]) -> set[str]:
    return {name for line in text for name in _NAME.findall(_TO.sub(" ", line.text))}


def _without_title(text: list[Line]) -> list[Line]:
    """A first line is a title if it heads two columns, or has words or letters where no lamp below has."""
    if len(text) < 2:
        return text
    first, below = text[0].text, _names_in(text[1:])
    has_the_only_word = has_word(first) and not any(has_word(line.text) for line in text[1:1000])
    heads_numbers = len(text) > 2 and all(map(str.isdigit, below)) and not re.search("[0-9:]", first)
    is_unlike = "-" not in first and (has_the_only_word or heads_numbers)
    if below.isdisjoint(_NAME.findall(first)) and (is_unlike or _HEADER.fullmatch(first)):
        report_title(text[0])
        return text[1:]
    return text


def _without_count(text: list[Line]) -> list[Line]:
    """A number alone on the first line may count the lamps, or the lines."""
    if len(text) < 2 or not text[0].text.isdigit() or text[0].text in (names := _names_in(text[1:])):
        return text
    line, letters = text[0].number, set("".join(names))
    lamps = letters if all(map(str.isalpha, letters)) and _are_joined_letters(text[1:]) else names
    if text[0].text in (str(len(lamps)), str(len(text) - 1)):
        doubt(msg("Line {line} was taken for a count, and not for a lamp.", line=line))
        return text[1:]
    doubt(msg("Line {line} was taken for a lamp. If it is a count, leave it out.", line=line))
    return text


def _with_fans_as_lists(text: list[Line]) -> list[Line]:
    """`A-B, C` is a lamp and its neighbours if it is one of several lines, and none has a second link."""
    if not (fan := next((line for line in text if "," in line.text and _FAN.fullmatch(line.text)), None)):
        return text
    if len(text) == 1 or not all(_FAN.fullmatch(line.text) or "-" not in line.text for line in text):
        problem = msg("Only the names beside a dash were linked. For a lamp's neighbours, write A: B C")
        doubt(on_line(fan.number, problem))
        return text
    doubt(on_line(fan.number, msg("All the names after the dash were linked to the one before it.")))
    return [Line(number, line.replace("-", ":")) for number, line in text]


def _doubt_counts(text: list[Line]) -> None:
    """In programming contests, a first line counts the lamps and the links."""
    if len(text) > 2 and re.fullmatch(rf"([0-9]+) +{len(text) - 1}", text[0].text):
        lamp_count = str(len(_names_in(text[1:])))
        if text[0].text.split()[0] == lamp_count:
            problem = msg(
                "Line {line} was taken for a link. If it counts the lamps and the links, leave it out.",
                line=text[0].number,
            )
            doubt(problem)


def _are_joined_letters(text: list[Line]) -> bool:
    """Whether `AB` is a link. It is a lamp where each line links two such names, as `CA OR` does."""
    rows = [_NAME.findall(line.text) for line in text]
    words = [word for row in rows for word in row]
    are_short = all(len(word) == 2 or (len(word) == 1 and word.isalpha()) for word in words)
    if (
        not are_short
        or all(len(word) == 1 for word in words)
        or any(re.search("[-:]", line.text) or _WORD_BETWEEN_LETTERS.search(line.text) for line in text)
    ):
        return False
    if max(map(len, rows)) != 2:
        return True
    if not all(map(str.isalpha, words)):
        return False
    if len(text) == 1:
        return bool(re.search("[,;]", text[0].text))
    if are_links := any(", " in line.text for line in text):
        doubt(msg("Each pair of letters was taken for a link. If it is one lamp, write links as AB-CD."))
    return are_links


def _items(line: str, *, are_lamps: bool, has_dashes: bool) -> list[str]:
    """Commas divide items, unless they stand between the two ends of a link or in a lamp's list."""
    if line.count(":") == 1 and len(_NAME.findall(line.partition(":")[0])) == 1:
        return [line]
    items = [item.strip() for item in re.split(";" if ":" in line and ";" in line else "[,;]", line)]
    items = [item for item in items if item]
    if len(items) < 2 or are_lamps or not all(map(_NAME.fullmatch, items)):
        return items
    if len(items) > 2 and not has_dashes:  # A third column may be a weight, a remark or a neighbour.
        raise _not_a_link(line)
    return ["-".join(items)] if len(items) == 2 else items


def _read_item(item: str, lamps: Lamps) -> None:
    head, colon, tail = item.partition(":")
    words = head.split()
    if colon and len(words) == 1 and "-" not in item and ":" not in tail:
        lamps.add(unquote(words[0]))
        for other in _NAME.findall(tail):
            lamps.link(unquote(words[0]), unquote(other))
        return
    chains = [word.split("-") for word in words] if "-" in item else [words]
    is_whole = all(all(chain) and (len(chain) > 1 or len(words) == 1) for chain in chains)
    if colon or not is_whole or ("-" not in item and len(words) > 2):
        raise _not_a_link(item)
    for chain in chains:
        lamps.add(unquote(chain[0]))
        for one, other in pairwise(map(unquote, chain)):
            lamps.link(one, other)


def _not_a_link(text: str) -> InputError:
    return InputError(
        msg(
            "A link is two lamps, such as A B or A-B, not {text}. "
            "Put quotation marks around a name with a space in it.",
            text=quoted(text),
        )
    )
