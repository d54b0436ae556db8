"""The text that `census`, `quiet`, `generate` and `audit` print."""

from collections.abc import Sequence

import numpy as np
from rich.text import Text

from fekr.cli.lights import grids
from fekr.cli.terminal.output import console, print_lines, show
from fekr.cli.terminal.pictures import side_by_side
from fekr.cli.terminal.tables import table_lines
from fekr.core.messages import Message, msg, quoted
from fekr.core.values import readable
from fekr.lights import Audit, Census, Generated, Impossible, Nullities, Quiet, words
from fekr.lights.design.audit import AuditedLevel
from fekr.lights.layout.graphs import Graph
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
        show("", _table([msg("Presses"), msg("Boards"), ""], rows, ends_in_text=True))


def show_nullities(answer: Nullities) -> None:
    headings = [msg("Size"), msg("Nullity"), msg("Solutions")]
    rows = [[size, str(nullity), readable(solutions)] for size, nullity, solutions in answer.sizes]
    if answer.sizes[0].nullity is None:
        headings, rows = headings[::2], [row[::2] for row in rows]
    show(msg("Rules: {rules}", rules=words.rules_label(answer.largest)), "")
    show(_table(headings, rows), "", *words.describe(answer))


def show_quiet(quiet: Quiet) -> None:
    wiring = quiet.goal.wiring
    show(words.heading(quiet.goal), *words.describe(quiet))
    numbered = list(enumerate(quiet.patterns, start=1))
    if not wiring.buttons_are_cells:
        print_lines(f"  ({number})  {' '.join(map(str, pattern))}" for number, pattern in numbered)
    elif wiring.cell_count > grids.MOST_DRAWN:
        for number, pattern in numbered:
            counts = np.pad(pattern.counts, (0, wiring.cell_count - wiring.slots))
            print_lines(["", f"({number})", *quiet.goal.board.filled(counts).rows])
    elif numbered:
        pictures = ([Text(f"({n})", "cyan"), *grids.presses(wiring, each.counts)] for n, each in numbered)
        show("", side_by_side(pictures, console().width))


def level_text(made: Generated) -> str:
    """A title, any settings and a board, as `audit` reads them."""
    title = str(level_title(made.number, made.min_presses))
    return "\n".join(
        [*([""] if made.number > 1 else []), title, *setting_lines(made.position), *made.board.rows]
    )


def show_audit(audit: Audit) -> None:
    headings = [msg("Level"), msg("Line"), msg("Size"), msg("Presses"), msg("Solutions"), msg("Title")]
    rows = [_audit_row(number, level) for number, level in enumerate(audit.levels, start=1)]
    rules = [words.rules_label(level.answer.position) for level in audit.levels]
    if len(set(rules)) > 1:
        headings.insert(2, msg("Rules"))
        for row, label in zip(rows, rules, strict=True):
            row.insert(2, label)
    show(_table(headings, rows, ends_in_text=True), "", *words.describe(audit))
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
    layout = answer.position.wiring.layout
    size = str(layout.cell_count) if isinstance(layout, Graph) else layout.rows_text
    return [
        str(number),
        str(level.line),
        size,
        presses,
        readable(answer.solution_count),
        quoted(level.title)[1:-1],
    ]


def _table(headings: Sequence[Message | str], rows: list[list[str]], *, ends_in_text: bool = False) -> Text:
    """Columns of numbers, aligned to the right, and perhaps a last one of text."""
    head, *body = table_lines(headings, rows, right=range(len(headings) - ends_in_text))
    return Text.assemble((head, "bold"), "\n", "\n".join(body))
