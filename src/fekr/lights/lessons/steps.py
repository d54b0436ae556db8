"""Writes a working out as the steps of a lesson."""

from collections.abc import Iterable, Iterator
from functools import partial

from fekr.core.lesson import Block, Figures, Formulas, Legend, Lesson, Omission, Step, Table
from fekr.core.messages import Message, msg
from fekr.core.values import readable
from fekr.lights import words
from fekr.lights.answers import Solution
from fekr.lights.layout.base import Layout
from fekr.lights.layout.graphs import Graph
from fekr.lights.lessons import chasing_steps, equation_steps, play_steps, proof_steps
from fekr.lights.lessons.equations import Elimination
from fekr.lights.lessons.formulas import Algebra
from fekr.lights.lessons.names import Names
from fekr.lights.lessons.working import Working
from fekr.lights.position import Position

_MOST_COLUMNS_SOLVED = 9
_MOST_BUTTONS_PLAYED = 400


def lesson(working: Working) -> Lesson[Working]:
    layout = working.position.wiring.layout
    if layout.tile == "square":
        title = msg("Lights Out by hand: a {size} board", size=layout.rows_text)
    else:
        title = msg("Lights Out by hand. {board}", board=layout.title)
    return Lesson(title, list(_steps(working)), working)


def _steps(working: Working) -> Iterator[Step]:
    position, answer, invariants = working.position, working.answer, working.invariants
    names = Names(position.wiring)
    step = partial(_step, names, position)
    yield step(msg("The board"), _the_board(names, working))
    if names.is_drawn and len(position.wiring.buttons) <= _MOST_BUTTONS_PLAYED and not position.solved:
        yield step(msg("Play first"), play_steps.playing(names, answer))
    if working.elimination is None:
        yield step(msg("The method"), _summary(working))
    else:
        yield from _algebra(working, names, working.elimination)
    if working.proof:
        yield step(msg("Why it cannot be done"), proof_steps.why_impossible(names, working.proof))
    elif isinstance(answer, Solution):
        top = tuple(answer.presses.counts[: position.board.size[1]].tolist())
        if working.chasing and any(top):
            yield step(msg("Chase again"), chasing_steps.second_chase(names, working.chasing, top))
        blocks = [*_why_shortest(working, answer), *the_solution(names, answer)]
        yield step(msg("The shortest solution"), blocks)
    if invariants:
        yield step(msg("Which boards can be solved"), proof_steps.which_boards(names, position, invariants))
    yield step(msg("Make your own puzzle"), play_steps.making(names, position, invariants))


def _step(names: Names, position: Position, title: Message, content: Iterable[Block]) -> Step:
    """One with no drawing of its own speaks of the board as it was given."""
    blocks = list(content)
    needs_board = names.is_drawn and not any(isinstance(block, Figures) for block in blocks)
    return Step(title, blocks, names.keyed(position.board) if needs_board else None)


def what_presses_do(names: Names) -> Table:
    wiring = names.wiring
    rows = [[names.buttons([button]), names.cells(wiring.reach(button))] for button in wiring.buttons]
    return Table([msg("Press"), msg("Changes")], rows)


def the_solution(names: Names, solution: Solution) -> Iterator[Block]:
    position, presses = solution.position, solution.presses
    if presses and position.wiring.buttons_are_cells and names.is_drawn:
        yield Figures([names.pressing(position.board, presses.counts)])
        yield names.pressing_legend
    yield words.length(solution) if presses else words.ALREADY_SOLVED
    if len(presses) > proof_steps.LONGEST_LIST:
        yield Omission(
            msg("The presses are too many to list here. Solving or analysing the board gives them.")
        )
    elif presses:
        yield msg("Press, in any order: {buttons}", buttons=names.presses(presses.counts))
    yield from words.ending(solution)


def _legend(layout: Layout) -> Legend:
    in_a_corner = msg("A shaded cell is lit. The small number in its corner names the cell.")
    at_the_top = msg("A shaded cell is lit. Its name is at its top.")
    if isinstance(layout, Graph):
        in_text = msg("First come the lights, with 0 for off, and then what each lamp is called.")
    else:
        in_text = msg(
            "On the left are the lights, with 0 for off. Beside them are the numbers that name the cells."
        )
    return Legend(in_a_corner if layout.tile == "square" else at_the_top, in_text)


def _the_board(names: Names, working: Working) -> Iterator[Block]:
    position = working.position
    yield from words.instructions(position)
    if names.is_drawn:
        target = [names.figure(position.target, msg("Target"))] if position.has_target else []
        yield Figures([names.keyed(position.board, msg("Board")), *target])
        yield _legend(position.wiring.layout)
        yield from names.lock_legend
    if working.elimination and not working.chasing:
        yield what_presses_do(names)


def _algebra(working: Working, names: Names, elimination: Elimination) -> Iterator[Step]:
    wiring, chasing = names.wiring, working.chasing
    if chasing:  # The unknowns are the top row's presses, and the equations are the bottom row's.
        algebra = Algebra(names, wiring.buttons[: wiring.size[1]], wiring.lights[-wiring.size[1] :])
        board = names.keyed(chasing.first.boards[-1], msg("After the chase"), algebra.letters)
        first = chasing_steps.first_chase(names, chasing, has_target=working.position.has_target)
        yield Step(msg("Chase the lights"), list(first))
        yield Step(msg("The bottom-row table"), list(chasing_steps.bottom_row_table(names, chasing)), board)
    else:
        algebra = Algebra(names, wiring.buttons, wiring.lights)
        letters = algebra.letters if wiring.buttons_are_cells else None
        board = names.keyed(working.position.board, letters=letters)
    for title, blocks in _solving(working, algebra, elimination):
        yield Step(title, list(blocks), board if names.is_drawn else None)


def _solving(
    working: Working, algebra: Algebra, elimination: Elimination
) -> Iterator[tuple[Message, Iterable[Block]]]:
    equations = list(_the_equations(working, algebra, elimination))
    if working.chasing and len(algebra.buttons) > _MOST_COLUMNS_SOLVED:
        skipped = Omission(msg("The substitution is left out, since it is long. Its result comes next."))
        yield msg("The equations"), [*equations, skipped]
    else:
        yield msg("The equations"), equations
        if elimination.substitutions:
            yield msg("Substitute"), equation_steps.substituting(algebra, elimination)
        if any(stage.pivot is not None for stage in elimination.remainder):
            yield msg("The equations that remain"), equation_steps.eliminating(algebra, elimination)
    if absurdity := elimination.absurdity:
        yield msg("A contradiction"), equation_steps.contradiction(algebra, elimination, absurdity)
    else:
        yield msg("Free variables and formulas"), equation_steps.the_formulas(algebra, elimination)
        yield msg("All the solutions"), _all_solutions(working, algebra, elimination)


def _the_equations(working: Working, algebra: Algebra, elimination: Elimination) -> Iterator[Block]:
    names = algebra.names
    yield _presses_commute(names.states)
    yield _unknowns(algebra, names.states)
    if not names.wiring.buttons_are_cells:
        yield Table([msg("Press"), msg("Letter")], [[one + 1, name] for one, name in algebra.letters.items()])
    if names.wiring.any_state_wins:
        yield msg(
            "The cells may end in any one state. So imagine one more button, which changes every cell and is "
            "free: the cells are all alike just when it can turn them all off. "
            "Let {unknown} count its presses.",
            unknown=algebra.unknown(len(algebra.buttons)),
        )
    if working.chasing:
        yield msg(
            "To find every top row that works, write one equation for each cell of the bottom row: "
            "the top presses must add just what clears it."
        )
    else:
        yield msg(
            "Write one equation for each cell. "
            "On the left are the presses that change it, and on the right is the change that it needs."
        )
    yield Formulas([algebra.equation(*numbered) for numbered in enumerate(elimination.given)])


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
            "Let {unknown} be 1 if button {button} is pressed and 0 if not, and so on. "
            "The sign {plus} adds, except that {rule}.",
            unknown=unknown,
            button=button,
            plus="⊕",
            rule="1 ⊕ 1 = 0",
        )
    return msg(
        "Let {unknown} be the number of presses of button {button}, and so on. "
        "The sign {sign} says that both sides leave the same remainder after dividing by {states}: "
        "they are equal modulo {states}.",
        sign="≡",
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
