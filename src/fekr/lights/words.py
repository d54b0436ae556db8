"""The sentences for every answer."""

from collections.abc import Iterator

import numpy as np

from fekr.core.errors import not_an_answer
from fekr.core.messages import Message, all_of, as_sentences, literal, msg, plural
from fekr.core.puzzle import Advice
from fekr.core.values import Answer, readable
from fekr.lights.algebra.solutions import Method
from fekr.lights.answers import Impossible, Repair, Solution
from fekr.lights.design import words as design_words
from fekr.lights.design.packs import Generated
from fekr.lights.hints import Hint
from fekr.lights.notation import printed
from fekr.lights.position import Position
from fekr.lights.proofs import words as proof_words
from fekr.lights.rating import Hopeless, PressReason
from fekr.lights.rules import SAME
from fekr.lights.search.coset import Search
from fekr.lights.wiring import Wiring
from fekr.reading.readings import Reading

LONGEST_LIST = 60
_MOST_CHANGES_NAMED = 20
_MOST_TAGGED = 2_500

UNSOLVABLE = msg("This board cannot be solved.")
ASK_WHY_UNSOLVABLE = msg("This board cannot be solved. A hint shows why.")
ALREADY_SOLVED = msg("The board is already solved.")
COUNTS_UNPROVEN = msg("These counts are the best found in the time, and are not proven.")

_RULES = {
    "classic": msg("A press changes its cell and the four cells beside it."),
    "merlin": msg("A corner changes its block of four, an edge its side, and the centre the middle cross."),
    "diagonal": msg("A press changes its cell and the four cells at its corners."),
    "king": msg("A press changes its cell and the eight cells around it."),
    "knight": msg("A press changes its cell and every cell a knight's move away."),
    "row-column": msg("A press changes every cell in its row and its column."),
    "hex": msg("A press changes its cell and the six cells around it."),
    "graph": msg("A press changes its lamp and the lamps that are linked to it."),
    "custom": msg("Each button changes its own list of cells."),
    "machine": msg("Each button changes its own list of cells."),
}
_METHODS = {
    Method.POLYNOMIAL: msg("Method: chasing the lights with one polynomial gcd, as the rules are classic."),
    Method.LINE_SUMS: msg("Method: solving for the totals of rows and columns, as these fix every press."),
    Method.CHASING: msg("Method: chasing the lights, then elimination for the presses that are not forced."),
    Method.ELIMINATION: msg("Method: plain elimination, as few presses are forced by others."),
}
_SEARCHES = {
    Search.EXHAUSTIVE: msg("Search: comparing all the solutions, as there are few enough."),
    Search.PARITY_CLASSES: msg(
        "Search: odd and even rows and columns apart, as there are too many solutions to compare."
    ),
    Search.INFORMATION_SETS: msg(
        "Search: solutions that spare chosen buttons first, as there are too many to compare."
    ),
}


@as_sentences
def describe(answer: Answer) -> list[Message]:
    """The sentences for an answer of `solve`, `census`, `quiet`, `audit`, `generate` or `read`."""
    match answer:
        case Solution():
            return _solution(answer)
        case Impossible():
            return _proof(answer) + (_repair(answer.position, answer.repair) if answer.repair else [])
        case Hint(Impossible() as proof):
            return _proof(proof)
        case Hint(Solution() as solution, press=press):
            return [_next_press(solution, press), *ending(solution)] if press else [ALREADY_SOLVED]
        case _ if isinstance(answer, design_words.DesignAnswer):
            return design_words.describe(answer)
        case PressReason():
            return _rating(answer)
        case Hopeless(proof):  # A long proof would be repeated for every move of a review.
            return describe(proof) if len(_watched(proof)) <= LONGEST_LIST else [ASK_WHY_UNSOLVABLE]
        case Generated(position):
            return [printed.level_title(answer.number, answer.min_presses), heading(position)]
        case Reading(Position() as position):
            return [heading(position), *answer.notes]
    raise not_an_answer(msg("Lights Out"), answer)


def heading(position: Position) -> Message:
    return printed.heading(position.wiring.layout, rules_label(position))


def rules_label(position: Position) -> str:
    """The rules as they are typed, the same in every language: `king wrap mod 3`."""
    rules = position.rules
    marks = {
        "wrap": rules.wrap,
        f"mod {rules.states}": rules.states > 2,
        SAME: position.wiring.any_state_wins,
    }
    return " ".join([rules.name, *filter(marks.get, marks)])


def methods(solution: Solution) -> list[Message]:
    """How the solution was found, and why in that way."""
    search = [_SEARCHES[solution.search]] if solution.search in _SEARCHES else []
    return [_METHODS[solution.method], *search]


def goal(position: Position) -> Message:
    if position.wiring.any_state_wins:
        if position.rules.states == 2:
            return msg("Make all the lights alike: all on, or all off.")
        return msg("Bring all the cells to one state, whichever you like.")
    if position.target_word and position.rules.states == 2:
        return msg("Turn every light on.")
    return msg("Make the board match the target.") if position.has_target else msg("Turn every light off.")


def instructions(position: Position) -> list[Message]:
    return [goal(position), *how_presses_work(position)]


def how_presses_work(position: Position) -> list[Message]:
    rules = position.rules
    sentences = [_RULES[rules.name]]
    if rules.states > 2:
        sentences.append(msg("A change adds 1 to a cell, and {last} goes back to 0.", last=rules.states - 1))
    if rules.wrap:
        sentences.append(msg("Opposite edges of the board are joined."))
    if position.wiring.holes:
        sentences.append(msg("A hole has no light, and a press reaches past it."))
    if position.wiring.unpressable:
        sentences.append(msg("A locked cell changes like any other, but cannot be pressed."))
    return sentences


def advise(hint: Hint) -> Advice:
    answer, wiring = hint.answer, hint.answer.position.wiring
    if isinstance(answer, Impossible):
        focus = msg("Look at what each press does to the marked cells.")
        return Advice(UNSOLVABLE, _about_cells(focus, wiring, _watched(answer)), describe(answer), None)
    if hint.press is None:
        return Advice(ALREADY_SOLVED, ALREADY_SOLVED, [], None)
    if wiring.buttons_are_cells and wiring.layout.tile != "circle":
        row = wiring.place(hint.press - 1)[0]
        columns = range(wiring.layout.lengths[row])
        focus = msg("Look at row {row}.", row=row + 1).about(cells=[(row, column) for column in columns])
    else:
        focus = msg("Look for a button that changes the marked cells.")
        focus = _about_cells(focus, wiring, wiring.reach(hint.press - 1))
    return Advice(length(answer), focus, describe(hint), str(hint.press))


def _solution(solution: Solution) -> list[Message]:
    presses, wiring = solution.presses, solution.position.wiring
    if not presses:
        return [ALREADY_SOLVED]
    sentences = [length(solution)]
    if len(presses) <= LONGEST_LIST:
        buttons = literal(wiring.layout.labels(button - 1 for button in presses))
        order = msg("Press, in any order: {buttons}", buttons=buttons)
        sentences.append(order.about(cells=wiring.places_of([button - 1 for button in presses])))
    return [*sentences, *ending(solution), *doubt(solution), solution_count(solution)]


def ending(solution: Solution) -> Iterator[Message]:
    """Which state the cells end in, if any would do."""
    if (state := solution.final_state) is None or not solution.presses:
        return
    if solution.position.rules.states > 2:
        yield msg("That solution brings every cell to {state}.", state=str(state))
    elif state:
        yield msg("That solution turns every light on.")
    else:
        yield msg("That solution turns every light off.")


def doubt(solution: Solution) -> Iterator[Message]:
    if not solution.optimal:
        yield plural(
            "A shorter solution may exist, but none has fewer than {count} press.",
            "A shorter solution may exist, but none has fewer than {count} presses.",
            solution.lower_bound,
        )


def solution_count(solution: Solution) -> Message:
    if solution.solution_count == 1:
        return msg("This is the only solution.")
    return msg("Solutions in all: {count}.", count=readable(solution.solution_count))


def length(solution: Solution) -> Message:
    count = len(solution.presses)
    if solution.optimal:
        return plural(
            "The shortest solution has {count} press.", "The shortest solution has {count} presses.", count
        )
    return plural(
        "There is a solution with {count} press.", "There is a solution with {count} presses.", count
    )


def _proof(proof: Impossible) -> list[Message]:
    wiring, watched = proof.position.wiring, _watched(proof)
    if len(watched) > LONGEST_LIST:
        watch = msg("Watch the cells that the proof marks.")
    else:
        watch = msg("Watch these cells: {cells}", cells=wiring.layout.labels(watched))
    states = wiring.rules.states
    sentences = [watch]
    if states > 2:
        sentences.append(proof_words.what_weights_are(proof.weights, LONGEST_LIST))
    sentences += [
        proof_words.what_stays(states),
        *proof_words.why_out_of_reach(proof.position, proof.weights),
    ]
    return [UNSOLVABLE, *(_about_cells(sentence, wiring, watched) for sentence in sentences)]


def _repair(position: Position, repair: Repair) -> list[Message]:
    wiring, values = position.wiring, repair.board.cells.ravel()
    if len(repair.cells) > _MOST_CHANGES_NAMED:
        advice = plural(
            "Changing {count} cell would make it solvable.",
            "Changing {count} cells would make it solvable.",
            len(repair.cells),
        )
        advice = _about_cells(advice, wiring, [cell - 1 for cell in repair.cells])
    else:
        changes = []
        for cell in repair.cells:
            change = proof_words.change(
                wiring.layout.label(cell - 1), int(values[cell - 1]), position.rules.states
            )
            changes.append(_about_cells(change, wiring, [cell - 1]))
        advice = msg("To make it solvable, {changes}.", changes=all_of(changes))
    if len(repair.cells) == 1:
        return [advice]
    return [advice, msg("No fewer cells will do.") if repair.optimal else msg("Fewer cells may do.")]


def _next_press(solution: Solution, press: int) -> Message:
    button, count = button_name(solution.position.wiring, press - 1), len(solution.presses)
    if count == 1:
        return msg("Press {button}: it solves the board.", button=button)
    if solution.optimal:
        return plural(
            "Press {button}: it is part of a shortest solution, which has {count} press.",
            "Press {button}: it is part of a shortest solution, which has {count} presses.",
            count,
            button=button,
        )
    return plural(
        "Press {button}: it is part of the best solution found, which has {count} press.",
        "Press {button}: it is part of the best solution found, which has {count} presses.",
        count,
        button=button,
    )


def _rating(reason: PressReason) -> list[Message]:
    before, after = reason.needed_before, reason.needed_after
    if after == 0:
        sentences = [msg("This press solved the board.")]
    elif after < before:
        sentences = [msg("The presses needed fell from {before} to {after}.", before=before, after=after)]
    elif after == before:
        sentences = [msg("The presses needed stayed at {before}.", before=before)]
    else:
        sentences = [msg("The presses needed rose from {before} to {after}.", before=before, after=after)]
    if reason.better is not None:
        button = button_name(reason.wiring, reason.better - 1)
        sentences.append(
            msg("Pressing {button} would have solved the board.", button=button)
            if before == 1
            else msg("Pressing {button} would have left {left}.", button=button, left=before - 1)
        )
    if not reason.proven:
        sentences.append(COUNTS_UNPROVEN)
    return sentences


def button_name(wiring: Wiring, button: int) -> Message:
    """`button` counts from 0. The name is tagged with the button's cell, if it sits on one."""
    return literal(wiring.layout.label(button)).about(cells=wiring.places_of([button]))


def _watched(proof: Impossible) -> list[int]:
    """The cells with a weight, cut short once they are too many to list or to tag."""
    watched: list[int] = np.flatnonzero(proof.weights)[: _MOST_TAGGED + 1].tolist()
    return watched


def _about_cells(message: Message, wiring: Wiring, cells: list[int]) -> Message:
    return message.about(cells=map(wiring.place, cells)) if len(cells) <= _MOST_TAGGED else message
