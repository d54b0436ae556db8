"""The text that `census`, `generate` and `audit` print."""

from collections.abc import Sequence

from rich.text import Text

from fekr.cli.output import print_lines, show
from fekr.core.messages import Message, msg, quoted
from fekr.core.values import readable, size_text
from fekr.lights import Audit, Census, Generated, Impossible, words
from fekr.lights.design.audit import AuditedLevel
from fekr.lights.notation.printed import level_title, setting_lines

_BAR_WIDTH = 40
_MOST_PROOFS = 200


def show_census(census: Census) -> None:
    show(words.heading(census.goal), *words.describe(census))
    if counts := census.boards_by_presses:
        rows = [
            [str(presses), f"{count:,}", "█" * round(_BAR_WIDTH * count / max(counts))]
            for presses, count in enumerate(counts)
        ]
        show("", _table([msg("Presses"), msg("Boards"), ""], rows, left=[2]))


def show_level(made: Generated) -> None:
    """A title, any settings and a board, as `audit` reads them."""
    title = str(level_title(made.number, made.min_presses))
    print_lines([*([""] if made.number > 1 else []), title, *setting_lines(made.position), *made.board.rows])


def show_audit(audit: Audit) -> None:
    headings = [msg("Level"), msg("Line"), msg("Size"), msg("Presses"), msg("Solutions"), msg("Title")]
    rows = [_audit_row(number, level) for number, level in enumerate(audit.levels, start=1)]
    show(_table(headings, rows, left=[5]), "", *words.describe(audit))
    for number in audit.unsolvable[:_MOST_PROOFS]:
        show("", Text(str(msg("Level {level}", level=number)), "bold red"))
        show(*words.describe(audit.levels[number - 1].answer))
    if audit.unsolvable[_MOST_PROOFS:]:
        show("", msg("These are the first {count} proofs. Add --json for them all.", count=_MOST_PROOFS))


def _audit_row(number: int, level: AuditedLevel) -> list[str]:
    answer = level.answer
    if isinstance(answer, Impossible):
        presses = str(msg("impossible"))
    else:
        presses = f"{'' if answer.optimal else f'{answer.lower_bound}-'}{len(answer.presses)}"
    size = size_text(answer.position.board.size)
    return [
        str(number),
        str(level.line),
        size,
        presses,
        readable(answer.solution_count),
        quoted(level.title)[1:-1],
    ]


def _table(headings: Sequence[Message | str], rows: list[list[str]], *, left: Sequence[int]) -> Text:
    """Plain columns, since Rich's tables take seconds over a long pack of levels."""
    cells = [[str(heading) for heading in headings], *rows]
    widths = [
        0 if index in left else max(map(len, column)) for index, column in enumerate(zip(*cells, strict=True))
    ]
    head, *body = ("  ".join(map(str.rjust, row, widths)).rstrip() for row in cells)
    return Text.assemble((head, "bold"), "\n", "\n".join(body))
