"""The tasks of the drills, and the reasons for their marks."""

from collections.abc import Sequence

import numpy as np

from fekr.core.messages import Message, msg, one_of, paragraph, plural
from fekr.lights.answers import Solution
from fekr.lights.board import Digits
from fekr.lights.lessons.chasing_steps import the_idea
from fekr.lights.rating import PressReason
from fekr.lights.wiring import Wiring
from fekr.lights.words import COUNTS_UNPROVEN, button_name, describe, solution_count

FIND_A_PRESS = msg("Make a press that is part of a shortest solution.")
CHASED = msg("Solved in the fewest presses: each row is cleared from the row below it.")


def chase_in(presses: int) -> Message:
    how = the_idea(states=2)[0]
    return paragraph([how, plural("Solve it in {count} press.", "Solve it in {count} presses.", presses)])


def off_the_chase(wiring: Wiring, wasted: int, due: int) -> list[Message]:
    width, button = wiring.size[1], button_name(wiring, wasted)
    if wasted < width:
        fault = msg("Pressing {button} is wasted: the chase never presses in the top row.", button=button)
    else:
        fault = msg(
            "Pressing {button} is wasted: when the chase gets there, cell {above} above it is off.",
            button=button,
            above=button_name(wiring, wasted - width),
        )
    remedy = msg(
        "The first light that is on is {light}, so press {button}, just below it.",
        light=button_name(wiring, due - width),
        button=button_name(wiring, due),
    )
    return [fault, remedy]


def chase_from(wiring: Wiring, edge: Sequence[int]) -> Message:
    return msg(
        "To find a shortest solution, chase the lights away from the edge that runs from {first} to {last}.",
        first=str(edge[0] + 1),
        last=str(edge[-1] + 1),
    ).about(cells=wiring.places_of(edge))


def press_verdict(reason: PressReason) -> list[Message]:
    button = button_name(reason.wiring, reason.press - 1)
    if reason.better is None:
        verdict = msg(
            "Pressing {button} takes the presses needed from {before} to {after}.",
            button=button,
            before=reason.needed_before,
            after=reason.needed_after,
        )
    else:
        verdict = msg(
            "Presses still needed: {after} if you press {button}, but {least} if you press {better}.",
            after=reason.needed_after,
            button=button,
            least=reason.needed_before - 1,
            better=button_name(reason.wiring, reason.better - 1),
        )
    return [verdict] if reason.proven else [verdict, COUNTS_UNPROVEN]


def presses_of(solution: Solution) -> list[Message]:
    return [sentence for sentence in describe(solution) if sentence != solution_count(solution)]


def is_it_solvable(named_patterns: Sequence[Digits]) -> Message:
    facts = [
        msg("Every press changes an even number of {cells}.", cells=_crossings(pattern))
        for pattern in named_patterns
    ]
    return paragraph([msg("Can this board be solved?"), *facts])


def solvable(solution: Solution, patterns: Sequence[Digits]) -> list[Message]:
    counts = [
        msg(
            "Lit among {cells}: {count}, an even number.",
            cells=_crossings(pattern),
            count=solution.position.board.weighted_sum(pattern.ravel()),
        )
        for pattern in patterns
    ]
    verdict = msg(
        "Only an odd number there makes a board of this size impossible, so this one can be solved."
    )
    return [*counts, verdict, *presses_of(solution)]


def _crossings(pattern: Digits) -> Message:
    """For a pattern that is every crossing of some rows with some columns."""
    rows, columns = (one_of((np.unique(lines) + 1).tolist()) for lines in np.nonzero(pattern))
    phrase = msg("the cells whose row is {rows} and whose column is {columns}", rows=rows, columns=columns)
    return phrase.about(cells=((row, column) for row, column in np.argwhere(pattern).tolist()))
