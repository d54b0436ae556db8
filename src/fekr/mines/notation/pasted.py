"""The steps that fields and positions share: from a source to its sheets, and what stands beside the rows."""

import re
from itertools import dropwhile
from typing import TypeAlias

from fekr.core.errors import InputError, check_limit, on_line
from fekr.core.messages import msg
from fekr.core.values import Size, size_text
from fekr.reading.grid import Alphabet
from fekr.reading.listed import listed_sheets
from fekr.reading.markup import unmarked
from fekr.reading.own_words import values_in
from fekr.reading.sheets import Sheet, setting
from fekr.reading.sources import Line, Source, decode, lines, read_text
from fekr.reading.tatham import without_links

Pasted: TypeAlias = Source | bytes

ALPHABET = Alphabet("0123456789?h#f.*", highest=3)
PADDING = " \t,;\"'"
SIZE_LINE = re.compile(r"([0-9]{1,9})[\s,;|x\"']+([0-9]{1,9})")
MINE_FILE_HEADER = re.compile(r"([0-9]{1,9})\s*x\s*([0-9]{1,9})\s*x\s*([0-9]{1,9})")

_MINES = (
    "(?:(?:total|num(?:ber)?|no\\.?|تعداد|عدد)[ _]?(?:of )?)?"
    "(?:mines?|bombs?|مین(?:ها)?|بمب|(?:ال)?[أا]لغام|لغم(?:اً|ًا|ا)?)(?:[ _]?(?:count|total))?"
)
_LEFT = "(?:left|remaining|to (?:flag|go|find)|باقی ?مانده|(?:ال)?متبقية)"
_FILLER = (
    r"(?:\W|[0-9]+ ?(?:x ?[0-9]+|rows?|col(?:umn)?s?)"
    r"|(?:flags?|time|rows?|col(?:umn)?s?|width|height)\W*[0-9:]+|there are|in all"
    "|beginner|intermediate|expert|easy|medium|hard|custom"
    "|minesweeper|board|field|grid|size|with|total(?![ _]?[mb]))*+"
)
"""The words that may stand around the total. In another sentence, "2 mines" may be about one clue."""


def _counting(mines: str) -> str:
    count = rf'([0-9]{{1,9}}) ?{mines}|{mines}["\s:=]+([0-9]{{1,9}})'
    return rf"(?=.{{1,100}}$){_FILLER}(?:{count}){_FILLER}"


SETTINGS = {
    "left": _counting(rf"(?:{_MINES}[ _]{_LEFT}|{_LEFT}[ _]{_MINES})") + "(?:(?<=[,.] )[^0-9]*)?",
    "mines": _counting(_MINES),
    "start": setting("start", "[0-9]{1,9} ?, ?[0-9]{1,9}"),
    "trust_flags": setting("trust[_-]flags", "true|yes"),
}


def pasted_text(source: Pasted, longest: int) -> str:
    text = read_text(decode(source) if isinstance(source, bytes) else source)
    check_limit(len(text), longest, msg("characters in a field"))
    return without_links(unmarked(text), "Mines")


def sheets_of(text: str) -> list[Sheet]:
    """Several only for a list of grids. One line with a header, or spaces for cells, is cut at `/`."""
    if listed := listed_sheets(text):
        return listed
    drawn = [_in_plain_words(line) for line in dropwhile(lambda line: not line.text, lines(text))]
    if len(drawn) == 1 and _needs_splitting(drawn[0].text):
        return [Sheet([Line(drawn[0].number, row) for row in drawn[0].text.rstrip("/").split("/")])]
    return [Sheet(drawn)]


def promised_size(text: str) -> Size | None:
    """The size on a header line. `0 0` is none: it ends the input, or is a row of two empty cells."""
    found = SIZE_LINE.fullmatch(text.strip(PADDING).lower())
    size = (int(found[1]), int(found[2])) if found else (0, 0)
    return size if any(size) else None


def check_promise(header: Line, promised: Size, found: Size) -> None:
    if promised != found:
        problem = msg(
            "The header promises {promised} (rows x columns), but the rows under it make {found}.",
            promised=size_text(promised),
            found=size_text(found),
        )
        raise InputError(on_line(header.number, problem))


def _needs_splitting(line: str) -> bool:
    head = line.partition("/")[0].strip()
    return bool(promised_size(head) or MINE_FILE_HEADER.fullmatch(head)) or not line.strip("*/ ")


def _in_plain_words(line: Line) -> Line:
    said = values_in(line.text, msg("Mines left to flag: {left}", left=0)) if ":" in line.text else None
    return Line(line.number, f"mines left: {said['left']}") if said else line
