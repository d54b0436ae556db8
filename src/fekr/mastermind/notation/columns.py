"""Clues in a table whose header names the columns, in any order and among others."""

import csv
import re
from collections.abc import Sequence
from typing import NamedTuple

from fekr.core.errors import InputError
from fekr.core.messages import msg
from fekr.mastermind.notation.replies import BLACK, WHITE

GUESS = "(?:guess(?:es)?|code|حدس|(?:ال)?تخمين)"
WORD = f"(?:{GUESS}|words?|passwords?|کلمه|واژه|(?:ال)?كلمة)"
ONE_REPLY = (
    "(?:marks?|patterns?|results?|feedback|repl(?:y|ies)|responses?|scores?|hints?|colou?rs?|evaluations?"
    "|likeness|correct|black|match(?:es)?|نتیجه|پاسخ|(?:ال)?(?:نتيجة|رد))"
)
"""The names of marks, or of a count."""
PEG = "(?:p|peg|pos|position|slot) ?[0-9]+"
_MOST_COLUMNS = 1_000
_STANDARD_CLUE = re.compile(r"^[^,;|\t]*\w ?= ?[0-9]{1,2} ?, ?[0-9]")
_PLACE = "[ -]?(?:place[ds]?|positions?|pos|spots?|locations?)"
_IN_PLACE = f"(?:(?:right|correct(?:ly)?|well|in){_PLACE}|exact|perfect|hits?)"
_RIGHT = "^(?:total|correct|right)(?: (?:digits?|numbers?|colou?rs?))?$"
_MISPLACED = f"(?:(?:wrong(?:ly)?|incorrect(?:ly)?|mis|out of){_PLACE}|near|close|partial|inexact|blows?)"


class Columns(NamedTuple):
    """Where a table has the guess, the blacks and the whites. `read_header` finds them."""

    delimiter: str
    width: int
    guess: list[int]  # One column for the whole guess, or one for each peg.
    black: int
    white: int
    is_total: bool = False  # The `white` column then counts the blacks too.

    def reply(self, black: str, white: str) -> str:
        are_counts = re.fullmatch("[0-9]{1,2},[0-9]{1,2}", f"{black},{white}")
        return f"{black},{int(white) - int(black) if self.is_total and are_counts else white}"

    def fits(self, row: str) -> bool:
        """Whether a row has the header's number of cells. The comma of `1122=1,0` is not a delimiter."""
        return len(_cells(row, self.delimiter)) == self.width and not _STANDARD_CLUE.search(row)

    def clue(self, row: str) -> str:
        """A row in the standard form, `GUESS=BLACK,WHITE`."""
        if self.fits(row):
            cells = _cells(row, self.delimiter)
            guess = " ".join(cells[column] for column in self.guess)
            return f"{guess}={self.reply(cells[self.black], cells[self.white])}"
        if "=" in row or (self.black, self.white) == (self.width - 2, self.width - 1):
            return row  # It reads the same without the header.
        raise InputError(msg("The row and the header have different numbers of columns."))


class Table(NamedTuple):
    """As `Columns`, for clues with marks or counts. `read_table` finds them."""

    delimiter: str
    width: int
    guess: list[int]
    reply: list[int]

    def clue(self, row: str) -> str:
        cells = _cells(row, self.delimiter)
        if len(cells) != self.width:
            return row  # It may still be read without the header.
        return "=".join(" ".join(cells[column] for column in part) for part in (self.guess, self.reply))


def read_table(row: str) -> Table | None:
    """None unless the row names a guess and a reply, each in one column or in one a peg."""
    if not re.search(WORD + "|letter|" + PEG, row, re.IGNORECASE):
        return None
    cells = _cells(row, delimiter := _delimiter(row))
    names = [cell.lower().replace("_", " ") for cell in cells]
    if any(re.match("[0-9]", name) for name in names):
        return None
    guess, reply = (
        [column for column, name in enumerate(names) if re.fullmatch(rf"{pattern} ?[0-9]+", name)]
        or [column for column, name in enumerate(names) if re.fullmatch(pattern, name)][:1]
        for pattern in (f"(?:{WORD}|letter|peg)", ONE_REPLY)
    )
    return Table(delimiter, len(names), guess, reply) if guess and reply else None


def read_header(row: str) -> Columns | None:
    """None unless the row names a guess, a black and a white column."""
    cells = _cells(row, delimiter := _delimiter(row))
    is_a_clue = any(re.match("[0-9]", cell) for cell in cells[1:])
    return None if is_a_clue or len(cells) > _MOST_COLUMNS else named_columns(cells, delimiter)


def named_columns(headings: Sequence[str], delimiter: str = ",") -> Columns | None:
    names = [re.sub("_|(?<=[a-z])(?=[A-Z])", " ", heading).lower() for heading in headings]

    def named(pattern: str) -> list[int]:
        return [column for column, name in enumerate(names) if re.search(rf"\b{pattern}\b", name)]

    placed, right = named(BLACK) or named(_IN_PLACE), named(_RIGHT)
    black, white = placed or right, named(WHITE) or named(_MISPLACED)
    if is_total := bool(placed and not white):
        white = right
    if len(black) != 1 or len(white) != 1 or black == white:
        return None
    others = [column for column in range(len(names)) if column not in black + white]
    pegs, guesses = ([column for column in named(name) if column in others] for name in (PEG, GUESS))
    guess = pegs or guesses[-1:] or others
    return Columns(delimiter, len(names), guess, black[0], white[0], is_total) if guess else None


def looks_like_header(row: str) -> bool:
    """Whether a row has enough cells to name a guess, a black and a white column."""
    return len(_cells(row, _delimiter(row))) >= 3


def _delimiter(row: str) -> str:
    return next((delimiter for delimiter in ("\t", ";", "|", ",", "  ") if delimiter in row.strip()), " ")


def _cells(row: str, delimiter: str) -> list[str]:
    if delimiter == "  ":
        return re.split(" {2,}", row.strip())
    (cells,) = csv.reader([row.strip(" |")], delimiter=delimiter, skipinitialspace=True)
    return [cell.strip().removesuffix(".0") for cell in cells]
