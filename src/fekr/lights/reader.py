"""How a text was read: one board with its assumptions, or a whole pack of levels."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple, Unpack

from fekr.core.errors import InputError
from fekr.core.messages import msg, paragraph
from fekr.core.values import Json
from fekr.lights.assembly import BoardOptions, PositionReader, read_position, with_settings
from fekr.lights.notation.boards import BoardSource, pasted_text
from fekr.lights.notation.levels import doubts, marks_of, report_titles, split_levels, title_of
from fekr.lights.notation.printed import SETTINGS, is_own_title, loose_settings
from fekr.lights.position import Position
from fekr.reading import readings
from fekr.reading.sheets import take_settings
from fekr.reading.sources import Source


class Reading(readings.Reading[Position], brief=("rows", "sure")):
    @property
    def rows(self) -> list[str]:
        return self.value.board.rows

    def to_json(self) -> Json:
        about = {"format": "lights.read/1", "question": self.value.to_json(), "rows": self.rows}
        return about | self.value.names_json() | super().to_json()


class Level(NamedTuple):
    title: str
    """Empty if the level has none."""
    line: int
    position: Position


def read(board: BoardSource, **options: Unpack[BoardOptions]) -> Reading:
    """The board as `solve` would read it, with the assumptions made."""
    return Reading.of(lambda: read_position(board, **options))


def read_levels(source: Source, **options: Unpack[BoardOptions]) -> list[Level]:
    return list(Pack(source, **options))


class Pack:
    """A text cut into its levels. Each is read only when it is reached, since that takes longer."""

    def __init__(self, source: Source, **options: Unpack[BoardOptions]) -> None:
        self._reader = cache(lambda *settings: PositionReader(**with_settings(options, dict(settings))))
        sheets = split_levels(pasted_text(source), self._reader().syntax)
        taken = [take_settings(sheet, SETTINGS) for sheet in sheets]
        self._levels = [(settings | loose_settings(sheet), sheet) for settings, sheet in taken if sheet.rows]
        if not self._levels:
            raise InputError(msg("There is no board in this text."))
        self._marks = marks_of([sheet for _, sheet in self._levels])
        report_titles(
            [line.number for _, sheet in taken for line in sheet.titles if not is_own_title(line.text)]
        )

    def __len__(self) -> int:
        return len(self._levels)

    def __iter__(self) -> Iterator[Level]:
        for number, (settings, sheet) in enumerate(self._levels, start=1):
            line = sheet.rows[0].number
            try:
                position = self._reader(*settings.items()).read(sheet, settings, self._marks)
            except InputError as error:
                problem = msg(
                    "Level {level}, from line {line}: {problem}",
                    level=number,
                    line=line,
                    problem=error.message,
                )
                raise type(error)(paragraph([problem, *doubts(sheet)])) from None
            yield Level(title_of(sheet), line, position)
