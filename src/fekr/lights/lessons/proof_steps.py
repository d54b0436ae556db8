"""The steps of a lesson that watch cells: why one board cannot be solved, and which boards can."""

from collections.abc import Iterator

import numpy as np

from fekr.core.lesson import Block, Figures, Formula, Formulas, Omission, Table
from fekr.core.messages import Message, Value, msg, plural
from fekr.core.values import readable
from fekr.lights import words
from fekr.lights.answers import Impossible
from fekr.lights.board import Digits
from fekr.lights.lessons.invariants import Invariants
from fekr.lights.lessons.names import Names
from fekr.lights.position import Position
from fekr.lights.proofs import words as proof_words

LONGEST_LIST = 200
_MOST_BUTTONS_TABLED = 39
_TABLE_WIDTH = 9
_MOST_SETS_DRAWN = 12
_MOST_FACTORS = 4


def why_impossible(names: Names, proof: Impossible) -> Iterator[Block]:
    position, watched = proof.position, np.flatnonzero(proof.weights)
    if names.is_drawn:
        yield Figures([names.watching(position.board, proof.weights)])
        yield names.watching_legend
    yield words.UNSOLVABLE
    if len(watched) > LONGEST_LIST:
        yield Omission(
            msg("The cells to watch are too many to list here. Solving or analysing the board gives them.")
        )
    else:
        yield msg("Watch these cells: {cells}", cells=names.cells(watched.tolist()))
    if names.states > 2:
        yield proof_words.what_weights_are(proof.weights, LONGEST_LIST)
    yield proof_words.what_stays(names.states)
    yield from _watched_table(names, proof)
    yield from proof_words.why_out_of_reach(position, proof.weights)


def which_boards(names: Names, position: Position, invariants: Invariants) -> Iterator[Block]:
    if invariants.basis:
        yield from _the_sets(names, position, invariants)
        yield from _boards_that_pass(invariants)
    quiet = readable(invariants.quiet_patterns)
    if names.wiring.any_state_wins:
        yield msg(
            "Count the boards that presses can solve. Each button has {states} choices, "
            "and so has the state to end in, so multiply all those. "
            "Then divide by the number of solutions that each solvable board has, which is {quiet}:",
            states=names.states,
            quiet=quiet,
        )
    else:
        yield msg(
            "Count the boards that presses can solve. Each button has {states} choices, so multiply those. "
            "Then divide by the number of solutions that each solvable board has, which is {quiet}:",
            states=names.states,
            quiet=quiet,
        )
    yield _quotient(
        names.states ** (len(names.wiring.buttons) + names.wiring.any_state_wins), quiet, invariants
    )
    if invariants.basis:
        yield msg(
            "The two counts agree, so there is nothing else to watch: every board that passes can be solved. "
            "That is {solvable} of the {boards} boards.",
            solvable=readable(invariants.solvable_boards),
            boards=readable(invariants.boards),
        )
    else:
        yield msg(
            "That is all the boards there are. Every one can be solved, so there are no cells to watch."
        )


def _the_sets(names: Names, position: Position, invariants: Invariants) -> Iterator[Block]:
    states, rows = names.states, invariants.basis.rows
    yield _what_a_set_is(states)
    if names.wiring.any_state_wins:
        yield msg(
            "Here a set counts only if changing every cell at once leaves its test as it was. "
            "Then it is enough to compare with the goal of all off."
        )
    yield plural(
        "Here there is {count} set to watch.",
        "Here there are {count} independent sets to watch: none is a combination of the others.",
        len(rows),
    )
    shown = list(enumerate(rows[:_MOST_SETS_DRAWN], start=1))
    if names.is_drawn:
        yield Figures(
            [names.watching(position.board, row, msg("Set {number}", number=n)) for n, row in shown]
        )
        yield names.watching_legend
        headings = (
            [msg("Lit now"), msg("Lit at the goal")]
            if states == 2
            else [msg("Sum now"), msg("Sum at the goal")]
        )
        yield Table(
            [msg("Set"), msg("Cells"), *headings, msg("Passes")],
            [[number, *_test(names, position, row)] for number, row in shown],
        )
    if not names.is_drawn or len(shown) < len(rows):
        yield Omission(msg("There are too many sets to draw them all."))


def _test(names: Names, position: Position, weights: Digits) -> list[Value]:
    now, wanted = position.board.weighted_sum(weights), position.target.weighted_sum(weights)
    verdict = msg("no") if (now - wanted) % names.states else msg("yes")
    return [names.cells(np.flatnonzero(weights).tolist()), now, wanted, verdict]


def _what_a_set_is(states: int) -> Message:
    if states == 2:
        return msg(
            "In some sets of cells, every press changes an even number. "
            "The count of lit cells in such a set stays odd, or stays even. "
            "So a board passes the set's test only if it agrees with the goal in that."
        )
    return msg(
        "In some sets of cells, each cell can be given a weight, which says how many times its value counts, "
        "so that every press changes their sum by a multiple of {states}. "
        "A board passes the set's test only if its sum and the goal's leave the same remainder "
        "after dividing by {states}.",
        states=states,
    )


def _boards_that_pass(invariants: Invariants) -> Iterator[Block]:
    states, orders = invariants.basis.modulus, invariants.basis.orders
    if set(orders) == {states}:
        yield plural(
            "One board in {states} passes the test. Of all {boards} boards, that leaves:",
            "One board in {states} passes each test, whatever the other tests say. "
            "Of all {boards} boards, that leaves:",
            len(orders),
            states=states,
            boards=readable(invariants.boards),
        )
    else:
        yield msg(
            "A set's sum may not be able to leave every remainder. "
            "Only one remainder passes, so divide all {boards} boards by the number that each sum can leave:",
            boards=readable(invariants.boards),
        )
    is_worked = 1 < len(orders) <= _MOST_FACTORS
    divisor = f"({' × '.join(map(str, orders))})" if is_worked else readable(invariants.basis.count)
    yield _quotient(invariants.boards, divisor, invariants)


def _quotient(count: int, divisor: str, invariants: Invariants) -> Formulas:
    return Formulas([Formula(f"{readable(count)} / {divisor} = {readable(invariants.solvable_boards)}")])


def _watched_table(names: Names, proof: Impossible) -> Iterator[Block]:
    wiring = names.wiring
    if len(wiring.buttons) > _MOST_BUTTONS_TABLED:
        yield Omission(msg("The table that checks this for every press is left out, since it is long."))
        return
    heading = msg("Watched cells changed") if names.states == 2 else msg("Weights of the cells changed")
    for start in range(0, len(wiring.buttons), _TABLE_WIDTH):
        buttons = wiring.buttons[start : start + _TABLE_WIDTH]
        changes = (int(proof.weights[wiring.reach(button)].sum()) for button in buttons)
        yield Table([msg("Press"), *(names.buttons([button]) for button in buttons)], [[heading, *changes]])
