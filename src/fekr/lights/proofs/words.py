"""The sentences that say what no press can change, and how to mend a board that cannot be solved."""

import numpy as np

from fekr.core.messages import Message, msg
from fekr.lights.board import Board, Digits
from fekr.lights.position import Position

_MOST_TERMS = 5


def what_stays(states: int) -> Message:
    if states == 2:
        return msg("Every press changes an even number of them.")
    return msg(
        "Every press changes that sum by a multiple of {states}. "
        "So its remainder after dividing by {states}, called the sum modulo {states}, never changes.",
        states=states,
    )


def what_weights_are(weights: Digits, most_listed: int) -> Message:
    if np.count_nonzero(weights) > most_listed:
        return msg("Count each cell's value as many times as its weight says, and add them all up.")
    return msg(
        "Count each cell's value as many times as its weight says, and add them all up. "
        "In the same order, the weights are: {weights}",
        weights=" ".join(map(str, weights[weights != 0].tolist())),
    )


def why_out_of_reach(position: Position, weights: Digits) -> list[Message]:
    """Compares the board with the goal, in what no press can change."""
    states = position.rules.states
    now, wanted = (board.weighted_sum(weights) % states for board in (position.board, position.target))
    if states == 2 and position.wiring.any_state_wins:
        return [
            msg("An odd number of them are lit, so that number stays odd."),
            msg(
                "With all off it would be 0, and with all on it would be {count}. Both are even.",
                count=int(np.count_nonzero(weights)),
            ),
        ]
    if states == 2:
        return [
            msg("An odd number of them are lit, so that number stays odd, but the goal needs it even.")
            if now
            else msg("An even number of them are lit, so that number stays even, but the goal needs it odd.")
        ]
    grouping = msg("To keep the sum short, first add up the values that have the same weight.")
    return [
        *([grouping] if _is_long(weights) else []),
        msg(
            "On this board the sum is {sum}, which leaves the remainder {now}.",
            sum=_worked_sum(position.board, weights),
            now=now,
        ),
        _sum_at_the_goal(position, weights, wanted),
    ]


def _sum_at_the_goal(position: Position, weights: Digits, wanted: int) -> Message:
    if position.wiring.any_state_wins:
        return msg(
            "The weights add up to {total}, a multiple of {states}. "
            "So with all cells alike, in whichever state, the sum would leave 0, and no presses lead there.",
            total=int(weights.sum()),
            states=position.rules.states,
        )
    return msg(
        "At the goal it would be {sum}, which leaves {wanted}, so no presses lead there.",
        sum=_worked_sum(position.target, weights) if position.has_target else "0",
        wanted=wanted,
    )


def change(name: str, value: int, states: int) -> Message:
    """As a clause about the cell of this name."""
    if value == 0:
        return msg("turn cell {cell} off", cell=name)
    if states == 2:
        return msg("turn cell {cell} on", cell=name)
    return msg("set cell {cell} to {value}", cell=name, value=str(value))


def _is_long(weights: Digits) -> bool:
    return bool(np.count_nonzero(weights) > _MOST_TERMS)


def _worked_sum(board: Board, weights: Digits) -> str:
    """Each term is a weight times a value, as in `2×2 + 1×2 = 6`."""
    values, used = board.cells.ravel()[weights != 0], weights[weights != 0]
    if _is_long(weights):
        terms = [(weight, values[used == weight].sum()) for weight in np.unique(used)]
    else:
        terms = list(zip(used, values, strict=True))
    return f"{' + '.join(f'{weight}×{value}' for weight, value in terms)} = {board.weighted_sum(weights)}"
