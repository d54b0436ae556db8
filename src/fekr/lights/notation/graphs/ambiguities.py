"""Decides what a list of links means where it could mean two things, and reports each choice as a doubt.

| Text | Could be | Settled by |
|---|---|---|
| `Friends`, on the first line | A title, or a lamp | `without_title` |
| `5`, on the first line | A count, or a lamp | `without_count` |
| `5 4`, on the first line | Two counts, or a link | `doubt_two_counts` |
| `A-B, C` | A's neighbours, or a link and a lone lamp | `with_fans_as_lists` |
| `AB` | A link, or a lamp | `are_joined_letters` |

The lines come from `links`, which has left only names, spaces, commas, semicolons, colons and single dashes.
"""

import re

from fekr.core.errors import on_line
from fekr.core.messages import msg
from fekr.core.notices import doubt
from fekr.lights.notation.graphs.tables import END_HEADINGS
from fekr.reading.captions import has_word, report_title
from fekr.reading.sources import Line

NAME = re.compile(r"[^\s,;:-]+")
TO = re.compile(r"(?<=\w) ++(?:to|به|إلى) ++(?=[\w%])", re.IGNORECASE)
"""The word in `A to B`, in each of Fekr's languages."""

_HEADINGS = re.compile(rf"\W*(?:{END_HEADINGS})\W*", re.IGNORECASE)
_FAN = re.compile(r"[^\s,;:-]++-[^\s,;:-]++(?: ?, *+[^\s,;:-]++)*+")
"""One link, and then any lone names: `A-B, C, D`."""
_WORD_BETWEEN_LETTERS = re.compile(r"(?:^|[,;] ?)\w ++\w\w ++\w(?:$|[,;])")
"""`A zu B`, in which `zu` is a word, and no link from z to u."""


def without_title(text: list[Line]) -> list[Line]:
    """A first line that names no lamp below is a title if it heads two columns, or is unlike the rest."""
    if len(text) < 2:
        return text
    first, below = text[0].text, _names_in(text[1:])
    has_the_only_word = has_word(first) and not any(has_word(line.text) for line in text[1:1000])
    heads_numbers = len(text) > 2 and all(map(str.isdigit, below)) and not re.search("[0-9:]", first)
    is_unlike = "-" not in first and (has_the_only_word or heads_numbers)
    if below.isdisjoint(NAME.findall(first)) and (is_unlike or _HEADINGS.fullmatch(first)):
        report_title(text[0])
        return text[1:]
    return text


def without_count(text: list[Line]) -> list[Line]:
    """A number alone on the first line is a count if it is the number of lamps, or of lines, below it."""
    if len(text) < 2 or not text[0].text.isdigit():
        return text
    first, *below = text
    if first.text in (names := _names_in(below)):
        return text
    letters = set("".join(names))
    lamps = letters if all(map(str.isalpha, letters)) and are_joined_letters(below) else names
    if first.text in (str(len(lamps)), str(len(below))):
        doubt(msg("Line {line} was taken for a count, and not for a lamp.", line=first.number))
        return below
    doubt(msg("Line {line} was taken for a lamp. If it is a count, leave it out.", line=first.number))
    return text


def doubt_two_counts(text: list[Line]) -> None:
    """In programming contests, a first line counts the lamps and the links. It is still read as a link."""
    counts = len(text) > 2 and re.fullmatch(rf"([0-9]+) +{len(text) - 1}", text[0].text)
    if counts and counts[1] == str(len(_names_in(text[1:]))):
        problem = msg(
            "Line {line} was taken for a link. If it counts the lamps and the links, leave it out.",
            line=text[0].number,
        )
        doubt(problem)


def with_fans_as_lists(text: list[Line]) -> list[Line]:
    """Rewrites `A-B, C` as `A:B, C`, if there are several lines and none of them has a second dash."""
    if not (fan := next((line for line in text if "," in line.text and _FAN.fullmatch(line.text)), None)):
        return text
    if len(text) == 1 or not all(_FAN.fullmatch(line.text) or "-" not in line.text for line in text):
        problem = msg("Only the names beside a dash were linked. For a lamp's neighbours, write A: B C")
        doubt(on_line(fan.number, problem))
        return text
    doubt(on_line(fan.number, msg("All the names after the dash were linked to the one before it.")))
    return [Line(number, line.replace("-", ":")) for number, line in text]


def are_joined_letters(text: list[Line]) -> bool:
    """Whether `AB` is the link from A to B, and not the name of one lamp.

    >>> lists = ("AB AC BC", "AB, AC", "CA OR/OR WA", "12 13/13 14", "AB-CD")
    >>> [are_joined_letters([Line(1, line) for line in each.split("/")]) for each in lists]
    [True, True, False, False, False]
    """
    rows = [NAME.findall(line.text) for line in text]
    names = [name for row in rows for name in row]
    are_short = all(len(name) == 2 or (len(name) == 1 and name.isalpha()) for name in names)
    if not are_short or all(len(name) == 1 for name in names):
        return False
    if any(re.search("[-:]", line.text) or _WORD_BETWEEN_LETTERS.search(line.text) for line in text):
        return False  # The links are written in some other way.
    if max(map(len, rows)) != 2:
        return True
    # Two names on a line may be the ends of one link. Only commas between letters say that they are not.
    if not all(map(str.isalpha, names)):
        return False
    if len(text) == 1:
        return bool(re.search("[,;]", text[0].text))
    if are_links := any(", " in line.text for line in text):  # A spreadsheet puts no space after a comma.
        doubt(msg("Each pair of letters was taken for a link. If it is one lamp, write links as AB-CD."))
    return are_links


def _names_in(text: list[Line]) -> set[str]:
    return {name for line in text for name in NAME.findall(TO.sub(" ", line.text))}
