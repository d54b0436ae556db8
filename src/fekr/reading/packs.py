"""Cuts a teacher's file into its puzzles."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, takewhile

from fekr.core.errors import InputError
from fekr.core.exercise import check_count
from fekr.core.messages import msg
from fekr.reading.cells import is_blank
from fekr.reading.sources import Line, lines


def split_puzzles(text: str, is_content: Callable[[str], bool]) -> list[list[Line]]:
    """The lines of each puzzle. A blank line ends one; lines with no content are a title for the next."""
    puzzles: list[list[Line]] = [[]]
    for run in _filled_runs(text):
        puzzles[-1] += run
        if any(is_an_answer(line.text) or is_content(line.text) for line in run):
            puzzles.append([])
    *puzzles, afterword = puzzles
    if not puzzles:
        raise InputError(msg("There is no puzzle in this text."))
    check_count(len(puzzles))
    puzzles[-1] += afterword
    return puzzles


def title_above(
    puzzle: Sequence[Line], is_content: Callable[[str], bool], is_name: Callable[[str], bool]
) -> str:
    """The last line above a puzzle's content that could name it. Empty if there is none."""
    above = takewhile(
        lambda line: not is_an_answer(line) and not is_content(line), (text for _, text in puzzle)
    )
    return bare_title(["", *filter(is_name, above)][-1])


def bare_title(line: str) -> str:
    """Without what a comment or a spreadsheet puts around it."""
    return line.strip(" \t,;#*\"'")


def in_place(puzzle: Sequence[Line]) -> str:
    """The text of one puzzle with the rest of its file left blank, so that an error names the right line."""
    by_number = dict(puzzle)
    return "\n".join(by_number.get(number, "") for number in range(1, puzzle[-1].number + 1))


def _filled_runs(text: str) -> Iterator[list[Line]]:
    """The runs of lines between blank ones. In a run of JSON answers, each line is a run by itself."""
    is_bare = not text.translate(str.maketrans("", "", " ,*\n"))

    def is_filled(line: Line) -> bool:
        # Spaces and commas may be a row of empty cells, if the text has no other symbol for those.
        return bool(line.text) if is_bare else not is_blank(line.text)

    for run in (list(run) for filled, run in groupby(lines(text), is_filled) if filled):
        yield from ([line] for line in run) if all(map(is_an_answer, (line.text for line in run))) else [run]


def is_an_answer(line: str) -> bool:
    """`generate --json` writes a puzzle a line."""
    return line.startswith('{"format":')
