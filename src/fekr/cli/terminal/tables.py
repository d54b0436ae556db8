"""Plain tables, padded by hand: Rich would cut IDs short to fit, and is slow on a long history."""

from collections.abc import Container, Iterable, Sequence

from rich.cells import cell_len

from fekr.cli.terminal.output import print_lines
from fekr.core.messages import Message


def show_table(headings: Sequence[Message], rows: Iterable[Sequence[str]]) -> None:
    print_lines(table_lines(headings, rows))


def table_lines(
    headings: Sequence[Message | str], rows: Iterable[Sequence[str]], right: Container[int] = ()
) -> list[str]:
    """The columns in `right`, counted from 0, are aligned to the right."""
    columns = zip(map(str, headings), *rows, strict=True)
    padded = [_padded(column, index in right) for index, column in enumerate(columns)]
    return ["  ".join(row).rstrip() for row in zip(*padded, strict=True)]


def _padded(column: Sequence[str], is_right: bool) -> list[str]:
    width = max(map(cell_len, column))
    gaps = (" " * (width - cell_len(text)) for text in column)
    return [gap + text if is_right else text + gap for text, gap in zip(column, gaps, strict=True)]


def clock(seconds: float) -> str:
    minutes, tenths = divmod(round(seconds * 10), 600)
    return f"{minutes}:{tenths / 10:04.1f}"
