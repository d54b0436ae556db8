"""Plain tables, padded by hand: Rich would cut IDs short to fit, and is slow on a long history."""

from collections.abc import Iterable, Sequence

from rich.cells import cell_len, set_cell_size

from fekr.cli.output import print_lines
from fekr.core.messages import Message


def show_table(headings: Sequence[Message], rows: Iterable[Sequence[str]]) -> None:
    table = [[str(heading) for heading in headings], *rows]
    widths = [max(map(cell_len, column)) for column in zip(*table, strict=True)]
    print_lines("  ".join(map(set_cell_size, row, widths)).rstrip() for row in table)


def clock(seconds: float) -> str:
    minutes, tenths = divmod(round(seconds * 10), 600)
    return f"{minutes}:{tenths / 10:04.1f}"
