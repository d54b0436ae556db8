"""Writes a working out as the steps of a lesson."""

from collections.abc import Iterator

import numpy as np

from fekr.core.lesson import Block, Figures, Formulas, Lesson, Omission, Step, Table
from fekr.core.messages import Message, msg
from fekr.core.values import readable, size_text
from fekr.lights import words
from fekr.lights.answers import Impossible, Solution
from fekr.lights.lessons import chasing_steps, elimination_steps
from fekr.lights.lessons.equations import Elimination
from fekr.lights.lessons.names import Algebra, Names
from fekr.lights.lessons.working import Working
from fekr.lights.rules import Position

_MOST_CELLS_DRAWN = 400
_MOST_COLUMNS_ELIMINATED = 9
_MOST_BUTTONS_TABLED = 39
_TABLE_WIDTH = 13
_LONGEST_LIST = 200


def lesson(working: Working) -> Lesson[Working]:
    title = msg("Lights Out by hand: a {size} board", size=size_text(working.position.board.size))
    return Lesson(title, list(_steps(working)), working)


def _steps(working: Working) -> Iterator[Step]:
    position, elimination, chasing = working.position, working.elimination, working.chasing
    names = Names(position.wiring)
    yield Step(msg("The board"), list(_the_board(names, position)))
    if elimination is None:
        yield Step(msg("The method"), list(_summary(working)))
    else:
        yield from _algebra(working, names, elimination)
    if working.proof:
        yield Step(msg("Why it cannot be done"), list(why_impossible(names, working.proof)))
    elif isinstance(answer := working.answer, Solution):
        top = tuple(answer.presses.counts[: position.board.size[1]].tolist())
        if chasing and any(top):
            yield Step(msg("Chase again"), list(chasing_steps.second_chase(names, chasing, top)))
        blocks = [*_why_shortest(working, answer), *the_solution(names, answer)]
        yield Step(msg("The shortest solution"), blocks)


def what_presses_do(names: Names) -> Table:
    wiring = names.wiring
    rows = [[names.buttons([button]), names.cells(wiring.reach(button))] for button in wiring.buttons]
    return Table([msg("Press"), msg("Changes")], rows)


def the_solution(names: Names, solution: Solution) -> Iterator[Block]:
    position, presses = solution.position, solution.presses
    if presses and position.wiring.buttons_are_cells and _is_drawn(position):
        yield Figures([names.figure(position.board, rings=presses.counts)])
    yield words.length(solution) if presses else words.ALREADY_SOLVED
    if len(presses) > _LONGEST_LIST:
        yield Omission(msg("The presses are too many to list here. The solve command gives them."))
    elif presses:
        yield msg("Press, in any order: {buttons}", buttons=names.presses(presses.counts))


def why_impossible(names: Names, proof: Impossible) -> Iterator[Block]:
    position, watched = proof.position, np.flatnonzero(proof.weights)
    if _is_drawn(position):
        yield Figures([names.figure(position.board, rings=proof.weights)])
    yield words.UNSOLVABLE
    if len(watched) > _LONGEST_LIST:
        yield Omission(msg("The cells to watch are too many to list here. The solve command gives them."))
    else:
        yield msg("Watch these cells: {cells}", cells=names.cells(watched.tolist()))
    invariant, conclusion = words.invariant(proof)
    yield invariant
    yield from _watched_table(names, proof)
    yield conclusion


def _the_board(names: Names, position: Position) -> Iterator[Block]:
    yield from words.instructions(position)
    if _is_drawn(position):
        figures = [names.key(position.board, msg("Names")), names.figure(position.board, msg("Board"))]
        if position.has_target:
            figures.append(names.figure(position.target, msg("Target")))
        yield Figures(figures)
        if position.rules.states == 2:
            yield msg("In the equations and tables, 1 is a light that is on, and 0 is one that is off.")


def _algebra(working: Working, names: Names, elimination: Elimination) -> Iterator[Step]:
    wiring, chasing, states = names.wiring, working.chasing, elimination.states
    algebra = Algebra(names, wiring.buttons, wiring.lights)
    if chasing:  # The unknowns are the top row's presses, and the equations are the bottom row's.
        algebra = Algebra(names, wiring.buttons[: wiring.size[1]], wiring.lights[-wiring.size[1] :])
    given = Formulas([algebra.equation(*numbered) for numbered in enumerate(elimination.given)])
    if chasing:
        first = chasing_steps.first_chase(names, chasing, has_target=working.position.has_target)
        yield Step(msg("Chase the lights"), list(first))
        yield Step(msg("The bottom-row table"), list(chasing_steps.bottom_row_table(names, chasing)))
        purpose = msg(
            "To find every top row that works, write one equation for each cell of the bottom row: "
            "the top presses must add just what clears it."
        )
    else:
        yield Step(msg("What each press does"), [what_presses_do(names), _presses_commute(states)])
        purpose = msg(
            "Write one equation for each cell. "
            "On the left are the presses that change it, and on the right is the change that it needs."
        )
    if chasing and len(algebra.buttons) > _MOST_COLUMNS_ELIMINATED:
        skipped = Omission(msg("The elimination is left out, since it is long. Its result comes next."))
        yield Step(msg("The equations"), [purpose, _unknowns(algebra, states), given, skipped])
    else:
        yield Step(msg("The equations"), [purpose, _unknowns(algebra, states), given])
        yield from elimination_steps.eliminating(algebra, elimination)
    yield elimination_steps.outcome(algebra, elimination)
    if elimination.solution_count:
        yield Step(msg("All the solutions"), list(_all_solutions(working, algebra, elimination)))


def _presses_commute(states: int) -> Message:
    if states == 2:
        return msg(
            "The order of presses does not matter, and pressing a button twice cancels. "
            "So all that counts is which buttons are pressed once."
        )
    return msg(
        "The order of presses does not matter, and pressing a button {states} times cancels. "
        "So all that counts is how often each is pressed, from 0 to {last}.",
        states=states,
        last=states - 1,
    )


def _unknowns(algebra: Algebra, states: int) -> Message:
    unknown, button = algebra.unknown(0), algebra.names.buttons(algebra.buttons[:1])
    if states == 2:
        return msg(
            "Let {unknown} be 1 if {button} is pressed and 0 if not, and so on. "
            "The sign {plus} adds, except that {rule}.",
            unknown=unknown,
            button=button,
            plus="⊕",
            rule="1 ⊕ 1 = 0",
        )
    return msg(
        "Let {unknown} be the number of presses of {button}, and so on. "
        "Only remainders after dividing by {states} count.",
        unknown=unknown,
        button=button,
        states=states,
    )


def _all_solutions(working: Working, algebra: Algebra, elimination: Elimination) -> Iterator[Block]:
    free = elimination.free
    if free:
        yield msg("Try every value of the free variables, and work out the others from the formulas.")
    if working.chasing:
        yield msg("Each top row that works gives one solution, since chasing fixes the rest.")
    yield msg("Solutions in all: {count}.", count=readable(elimination.solution_count))
    if working.solutions is None:
        yield Omission(
            msg("The table is left out, since the solutions are too many. The solver searched them instead.")
        )
        return
    rows = sorted(
        ([values[unknown] for unknown in free], len(presses), [number - 1 for number in presses])
        for values, presses in working.solutions.items()
    )
    yield Table(
        [*map(algebra.unknown, free), msg("Presses"), msg("Length")],
        [[*values, algebra.names.buttons(buttons), length] for values, length, buttons in rows],
    )


def _why_shortest(working: Working, solution: Solution) -> Iterator[Message]:
    if working.solutions:
        yield msg(
            "Take any sequence of presses that solves the board. "
            "Order does not matter, so bring the presses of each button together, "
            "and drop those that cancel."
        )
        yield msg(
            "What remains is in the table, and it has not grown. So nothing beats the table's shortest row."
        )
    else:
        yield from words.doubt(solution)


def _watched_table(names: Names, proof: Impossible) -> Iterator[Block]:
    wiring = names.wiring
    if len(wiring.buttons) > _MOST_BUTTONS_TABLED:
        yield Omission(msg("The table that checks this for every press is left out, since it is long."))
        return
    heading = msg("Watched cells changed") if wiring.rules.states == 2 else msg("Added to the sum")
    for start in range(0, len(wiring.buttons), _TABLE_WIDTH):
        buttons = wiring.buttons[start : start + _TABLE_WIDTH]
        changes = (int(proof.weights[wiring.reach(button)].sum()) for button in buttons)
        yield Table([msg("Press"), *(names.buttons([button]) for button in buttons)], [[heading, *changes]])


def _summary(working: Working) -> Iterator[Block]:
    states = working.position.rules.states
    yield _presses_commute(states)
    if working.method == "chasing":
        yield from chasing_steps.the_idea(states)
        yield msg(
            "So only the top row is open to choice, "
            "and elimination finds the choices that clear the bottom row."
        )
    else:
        yield msg(
            "Each cell gives one equation in the numbers of presses, and elimination solves them together."
        )
    left_out = msg(
        "This board is too large to work by hand, so the equations, "
        "the elimination and the table of solutions are left out. The answer is the solver's."
    )
    yield Omission(left_out)


def _is_drawn(position: Position) -> bool:
    return position.wiring.cell_count <= _MOST_CELLS_DRAWN
