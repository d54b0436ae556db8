"""Sets small pictures side by side while they fit the terminal."""

from collections.abc import Iterable, Iterator
from itertools import zip_longest
from typing import TypeAlias

from rich.text import Text

Picture: TypeAlias = list[Text]

_GAP = 4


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
