"""Writes the steps of a lesson, from the mathematics in `working`."""

from collections.abc import Iterator, Sequence

from fekr.core.lesson import Block, Figures, Formula, Formulas, Legend, Lesson, Omission, Step
from fekr.core.messages import Message, all_of, cell_name, msg, plural
from fekr.core.values import Cell, size_text
from fekr.mines import words
from fekr.mines.cells import FLAG, MINE
from fekr.mines.counting.conflict import Contradiction
from fekr.mines.deduction.words import are_mines, are_safe, describe_deduction, mines, named
from fekr.mines.lessons import chance_steps
from fekr.mines.lessons.names import HOW_CELLS_ARE_NAMED, SAFE, WHAT_A_NUMBER_COUNTS, Names
from fekr.mines.lessons.working import Equation, Inference, Working
from fekr.mines.solving import Odds

_MOST_EQUATIONS = 40
_MOST_CELLS_IN_A_FORMULA = 12


def lesson(working: Working) -> Lesson[Working]:
    title = msg("Minesweeper by hand: a {size} position", size=size_text(working.position.size))
    return Lesson(title, list(_steps(working)), working)


def _steps(working: Working) -> Iterator[Step]:
    position, answer, remainder = working.position, working.answer, working.remainder
    names = Names(position, working.equations)
    yield Step(msg("The position"), list(_the_position(names, working)))
    yield Step(msg("The equations"), list(_the_equations(names, working)), names.figure())
    if isinstance(answer, Contradiction):
        blocks = list(_contradiction(names, working.equations, answer))
        yield Step(msg("A contradiction"), blocks, names.figure(ringed=answer.clues))
        return
    safe: tuple[Cell, ...] = ()
    mined: tuple[Cell, ...] = ()
    for number, inference in enumerate(working.inferences, start=1):
        board = names.figure(safe=safe, mines=mined, ringed=[premise.clue for premise in inference.premises])
        title = msg("Deduction {number}", number=number)
        yield Step(title, list(_deduction(names, inference, number == 1)), board)
        safe, mined = safe + inference.safe, mined + inference.mines
    if remainder and (remainder.equations or remainder.interior):
        board = names.figure(safe=answer.safe_cells, mines=answer.mine_cells)
        blocks = list(_still_open(names, working, answer, remainder.equations))
        yield Step(msg("What is still unknown"), blocks, board)
        yield from chance_steps.steps(names, remainder, answer, board)
    yield Step(msg("The result"), list(_result(names, working, answer)))


def settled_cells(inference: Inference) -> Message:
    """What an inference shows, as a clause."""
    found = (are_mines, inference.mines), (are_safe, inference.safe)
    clauses = [clause(cells) for clause, cells in found if cells]
    return Message("{clauses}", {"clauses": all_of(clauses)})


def _the_position(names: Names, working: Working) -> Iterator[Block]:
    position, figure = working.position, names.figure()
    yield WHAT_A_NUMBER_COUNTS
    yield HOW_CELLS_ARE_NAMED
    yield msg(
        "Give each hidden cell next to a number an unknown, "
        "which is 1 if the cell holds a mine and 0 if it is safe."
    )
    yield Figures([figure]) if figure else Omission(msg("The position is too large to draw here."))
    if figure and working.inferences:
        yield Legend(
            msg("In later drawings, a ring marks a number in use, and a tick a cell found safe."),
            msg(
                "In later drawings, {mine} is a mine that was found, and {safe} a safe cell.",
                mine=MINE,
                safe=SAFE,
            ),
        )
    if position.count(FLAG) and position.trust_flags:
        yield msg("Each flag is taken for a mine, and is subtracted from the numbers next to it.")
    elif position.count(FLAG):
        yield msg("A flag may be wrong, so it counts as any other hidden cell.")


def _the_equations(names: Names, working: Working) -> Iterator[Block]:
    if working.equations:
        yield msg("Each number gives one equation: the unknowns around it add up to the mines that it needs.")
        yield from _listed(names, working.equations)
    else:
        yield msg("No number gives an equation.")
    if (total := working.position.mines) is not None:
        yield msg("The total gives one more: the whole field holds {mines}.", mines=mines(total))


def _listed(names: Names, equations: Sequence[Equation]) -> Iterator[Block]:
    if equations:
        yield Formulas([names.equation(equation) for equation in equations[:_MOST_EQUATIONS]])
    if more := len(equations[_MOST_EQUATIONS:]):
        left_out = plural("{count} more equation is left out.", "{count} more equations are left out.", more)
        yield Omission(left_out)


def _contradiction(names: Names, equations: Sequence[Equation], conflict: Contradiction) -> Iterator[Block]:
    yield from words.describe(conflict)
    yield from _listed(names, [equation for equation in equations if equation.clue in conflict.clues])


def _deduction(names: Names, inference: Inference, is_first: bool) -> Iterator[Block]:
    clues = [equation.clue for equation in inference.premises]
    if not clues:
        yield msg("Count the mines that are left.")
    elif is_first:
        yield msg("Look at {clues}.", clues=named(clues))
    else:
        yield msg("Look at {clues}, and put in the values found so far.", clues=named(clues))
    yield from _listed(names, inference.premises)
    settled = len(inference.safe) + len(inference.mines)
    if inference.argument:
        yield from describe_deduction(inference.argument)[1:]
    else:
        yield from _plain_algebra(names, inference)
        yield msg("So {fact}.", fact=settled_cells(inference))
    # If one equation settles one cell, the equation already states its value.
    if (inference.argument or settled > 1) and settled <= _MOST_CELLS_IN_A_FORMULA:
        found = ((inference.mines, 1), (inference.safe, 0))
        yield Formulas([Formula(names.values(cells, value), changed=True) for cells, value in found if cells])


def _plain_algebra(names: Names, inference: Inference) -> Iterator[Block]:
    """Explains one equation, or the difference of two, whose sum is the least or the most possible."""
    safe, mines = inference.safe, inference.mines
    if len(inference.premises) == 2:
        first, second = inference.premises if mines else reversed(inference.premises)
        yield msg(
            "Subtract {second} from {first}. The cells that they share cancel.",
            first=cell_name(first.clue),
            second=cell_name(second.clue),
        )
        left = " − ".join([str(names.sum(mines)), *map(names.unknown, safe)]) if mines else names.sum(safe)
        yield Formulas([Formula(f"{left} = {first.mines - second.mines}")])
    if safe and mines:
        yield msg(
            "That is the most that the left side can be. "
            "So every unknown that is added is 1, and every one that is subtracted is 0."
        )
    elif len(safe) > 1:
        yield msg("A sum of zeros and ones is 0 only if every term is 0.")
    elif len(mines) > 1:
        yield msg("The sum is as large as the number of its terms, so every term is 1.")


def _still_open(names: Names, working: Working, odds: Odds, equations: Sequence[Equation]) -> Iterator[Block]:
    if _skips_deductions(working, odds):
        yield Omission(msg("The later deductions are left out."))
    yield msg("No more cells are certain.") if working.inferences else msg("No cell is certain.")
    if equations and working.inferences:
        yield msg("With the values found so far, these equations remain:")
        yield from _listed(names, equations)


def _skips_deductions(working: Working, odds: Odds) -> bool:
    told = sum(len(inference.safe) + len(inference.mines) for inference in working.inferences)
    trusted = working.position.count(FLAG) * working.position.trust_flags
    return told + trusted < len(odds.safe_cells) + len(odds.mine_cells)


def _result(names: Names, working: Working, odds: Odds) -> Iterator[Block]:
    remainder = working.remainder
    if remainder is None:
        yield Omission(
            msg("The deductions and the cases are left out, since they were not finished in time.")
        )
    elif not (remainder.equations or remainder.interior) and _skips_deductions(working, odds):
        yield Omission(msg("The later deductions are left out."))
    if names.is_drawn:
        yield chance_steps.chances_figure(odds)
    yield from words.describe(odds)
