"""The steps of a lesson that show where a chance comes from."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial

from fekr.core.lesson import Block, Figure, Figures, Formula, Formulas, Omission, Step, Table
from fekr.core.messages import Message, Value, msg
from fekr.core.values import readable
from fekr.mines.cells import MINE
from fekr.mines.deduction.words import hidden_cells, mines
from fekr.mines.draw import draw_position, whole_percent
from fekr.mines.lessons.cases import Case, Cases
from fekr.mines.lessons.names import SAFE, Names, as_text
from fekr.mines.lessons.working import Remainder
from fekr.mines.solving import Odds
from fekr.mines.words import percent

_LONGEST_SUM = 6
_LARGEST_DENOMINATOR = 9_999
_MOST_BOXES_ACROSS = 6
_LINE_WIDTH = 34


def steps(names: Names, remainder: Remainder, odds: Odds, board: Figure | None) -> Iterator[Step]:
    if not remainder.tables:
        too_many = msg(
            "The groups of clues have too many cases to list by hand, so they are left out. "
            "The solver counts them for the chances at the end."
        )
        yield Step(msg("The cases"), [Omission(too_many)], board)
    elif not remainder.is_joint:
        apart = msg(
            "The cases are too many for one table. "
            "Clues that share no cell are linked only by the total, so take each group of clues by itself."
        )
        left_out = msg(
            "Only a few small groups are worked here, and how the ways elsewhere are counted is left out. "
            "The solver's chances, at the end, cover every cell."
        )
        yield Step(msg("Groups of clues"), [apart, Omission(left_out)], board)
    for table in remainder.tables:
        is_first = table is remainder.tables[0]
        if table.boxes:
            advice = list(_how_to_count(table, remainder)) if is_first else []
            yield Step(msg("The cases"), [*advice, _table(names, table, remainder)], board)
        if odds.layouts is not None:
            yield Step(msg("The chances"), list(_chances(names, table, remainder, is_first)), board)


def chances_figure(odds: Odds) -> Figures:
    position, chances = odds.position, odds.probabilities
    written = {
        (r, c): f"{whole_percent(chance)}%"
        for r, row in enumerate(chances or ())
        for c, chance in enumerate(row)
        if chance is not None
    }
    written |= dict.fromkeys(odds.safe_cells, SAFE) | dict.fromkeys(odds.mine_cells, MINE)
    drawn = partial(draw_position, position.rows, **odds.marks())
    return Figures([Figure(as_text(position.rows, written), drawn)])


def _how_to_count(table: Cases, remainder: Remainder) -> Iterator[Message]:
    yield msg("List every case that meets the equations.")
    if any(len(box) > 1 for box in table.boxes):
        yield msg(
            "Cells that touch the same numbers cannot be told apart, "
            "so a case says only how many mines they hold together. "
            "There are {ways} ways to put {k} mines in {n} cells. "
            "Multiply those for a case, to get its ways here.",
            ways="C(n, k)",
            k="k",
            n="n",
        )
    if remainder.mines is None:
        return
    if remainder.is_joint:
        yield msg(
            "Still to be placed: {mines}. "
            "Those that a case does not use go elsewhere, in the {room} that no number touches.",
            mines=mines(remainder.mines),
            room=hidden_cells(remainder.interior),
        )
    yield msg(
        "Multiply the ways here by the ways elsewhere, to get the layouts of the whole field in each case."
    )


def _table(names: Names, table: Cases, remainder: Remainder) -> Table:
    """A row for each case, or a column if that is narrower."""
    headings: list[Value] = [*map(names.sum, table.boxes), msg("Ways here")]
    if remainder.mines is not None:
        headings += [msg("Ways elsewhere"), msg("Layouts")]
    rows: list[list[Value]] = [[*case.loads, case.ways, *_counts(case, remainder)] for case in table.cases]
    if len(table.boxes) <= max(_MOST_BOXES_ACROSS, len(rows)):
        return Table(headings, rows)
    return Table([msg("Case"), *range(1, len(rows) + 1)], list(zip(headings, *rows, strict=True)))


def _counts(case: Case, remainder: Remainder) -> list[str]:
    if case.elsewhere is None or remainder.mines is None:
        return []
    rest = remainder.mines - sum(case.loads)
    choice = f"C({len(remainder.interior)}, {rest}) = " if remainder.is_joint and rest >= 0 else ""
    return [choice + readable(case.elsewhere), readable(case.layouts)]


def _chances(names: Names, table: Cases, remainder: Remainder, is_first: bool) -> Iterator[Block]:
    if is_first:
        yield msg(
            "Every layout is equally likely, "
            "so a cell's chance is the share of all {total} layouts that put a mine on it.",
            total="N",
        )
    yield Formulas([_sum_of(table.cases)])
    if table.boxes:
        if is_first:
            yield msg(
                "In a case that puts {k} mines in {n} cells, "
                "each of those cells is a mine in {share} of the layouts.",
                k="k",
                n="n",
                share="k/n",
            )
        lines = []
        for index, box in enumerate(table.boxes):
            chance = _chance(table.cases, [case.loads[index] for case in table.cases], len(box))
            lines += _on_short_lines([" = ".join(f"P({names.unknown(cell)})" for cell in box), *chance])
        yield Formulas(lines)
    if remainder.is_joint and remainder.interior and remainder.mines is not None:
        rest = [remainder.mines - sum(case.loads) for case in table.cases]
        yield msg(
            "The cells that no number touches share the other mines equally. The chance for each is:"
        ).about(cells=remainder.interior)
        yield Formulas(_on_short_lines(_chance(table.cases, rest, len(remainder.interior))))


def _on_short_lines(sides: Sequence[str]) -> list[Formula]:
    """A chain of equal things. It breaks before an equals sign, to fit a phone."""
    lines = [sides[0]]
    for side in sides[1:]:
        joined = f"{lines[-1]} = {side}"
        lines[-1:] = [joined] if len(joined) <= _LINE_WIDTH else [lines[-1], f"  = {side}"]
    return list(map(Formula, lines))


def _sum_of(cases: Sequence[Case]) -> Formula:
    terms = [readable(case.layouts) for case in cases if case.layouts]
    shown = [" + ".join(terms)] if 1 < len(terms) <= _LONGEST_SUM else []
    return Formula(" = ".join(["N", *shown, readable(sum(case.layouts for case in cases))]))


def _chance(cases: Sequence[Case], loads: Sequence[int], size: int) -> list[str]:
    """The chance for one of `size` cells that hold these loads, as a sum and as a number."""
    shares = [(load, case.layouts) for load, case in zip(loads, cases, strict=True) if load and case.layouts]
    if size > 1:  # Cases with the same load share one term.
        distinct = dict.fromkeys(load for load, _ in shares)
        shares = [(load, sum(layouts for each, layouts in shares if each == load)) for load in distinct]
    total = sum(case.layouts for case in cases)
    mined = Fraction(sum(load * layouts for load, layouts in shares), size)
    chance = mined / total
    terms = [f"{load}/{size} × " * (size > 1) + readable(layouts) for load, layouts in shares]
    above = " + ".join(terms) if len(terms) <= _LONGEST_SUM else readable(int(mined))
    share = f"{f'({above})' if ' ' in above else above} / N"
    if chance.denominator > _LARGEST_DENOMINATOR:
        return [f"{share} {_rounded(chance)}"]
    return [share, f"{chance} {_rounded(chance)}"]


def _rounded(chance: Fraction) -> str:
    text = percent(float(chance))
    return text if text[0] in "<>" else f"{'=' if 1000 % chance.denominator == 0 else '≈'} {text}"
