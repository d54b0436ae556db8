"""Pictures in a terminal: small ones side by side, and large ones without delay."""

from collections.abc import Iterable, Iterator
from itertools import zip_longest
from typing import TypeAlias

from rich.console import Console, ConsoleOptions, RenderResult
from rich.segment import Segment
from rich.text import Text

Picture: TypeAlias = list[Text]

_GAP = 4


class Painted:
    """Runs of text, each with its style. A `Text` takes seconds to lay out a quarter of a million of them."""

    def __init__(self, runs: Iterable[tuple[str, str]]) -> None:
        self._runs = list(runs)

    def __str__(self) -> str:
        return "".join([text for text, _ in self._runs])

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        segments = {run: Segment(run[0], console.get_style(run[1] or "none")) for run in set(self._runs)}
        yield from map(segments.__getitem__, self._runs)
        yield Segment.line()


def side_by_side(pictures: Iterable[Picture], width: int, indent: int = 2) -> Text:
    """As many to a band as fit in `width`, with an empty line between bands."""
    return Text("\n\n").join(_band(band, indent) for band in _bands(pictures, width))


def _bands(pictures: Iterable[Picture], width: int) -> Iterator[list[Picture]]:
    band: list[Picture] = []
    for picture in pictures:
        if band and sum(_width(each) + _GAP for each in [*band, picture]) > width:
            yield band
            band = []
        band.append(picture)
    yield band


def _band(pictures: list[Picture], indent: int) -> Text:
    widths = [_width(picture) for picture in pictures]
    rows = []
    for lines in zip_longest(*pictures, fillvalue=Text()):
        row = Text(" " * indent)
        for line, width in zip(lines, widths, strict=True):
            row += line + " " * (width - line.cell_len + _GAP)
        row.rstrip()
        rows.append(row)
    return Text("\n").join(rows)


def _width(picture: Picture) -> int:
    return max(line.cell_len for line in picture)
