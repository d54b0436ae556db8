"""Counts the solutions of a board, and looks for a shorter one.

Two solutions differ by a quiet pattern, and a solution plus a quiet pattern is another. So there are as many
solutions as quiet patterns, and adding each pattern to the answer's own presses goes through them all.

Example: the board 001/110 has four solutions, and two of them are shorter than 2, 3, 4 and 6.

>>> from fekr.check.lights.question import read_question
>>> asked = {"board": ["001", "110"], "rules": "classic", "states": 2, "wrap": False}
>>> question = read_question({"question": asked})
>>> print(other_count(question, "5", Budget()), shorter(question, np.array([0, 1, 1, 1, 0, 1]), 4, Budget()))
The check counts 4. These 2 presses are enough: 1 and 2.
"""

import numpy as np

from fekr.check.lights.question import Numbers, Question
from fekr.check.lights.wiring import Wiring, quiet_patterns
from fekr.check.report import miscounted
from fekr.core.budget import Budget
from fekr.core.messages import Message, first_few, msg, plural

COUNT = msg("The number of solutions is right.")
MAX_SHOWN = 10_000


def other_count(question: Question, claimed: str, budget: Budget) -> Message | None:
    """For a board that has a solution."""
    return miscounted(claimed, quiet_patterns(Wiring(question, budget)).count)


def shorter(question: Question, solution: Numbers, bound: int, budget: Budget) -> Message | None:
    """A solution of fewer than `bound` presses. `solution` says how often to press each button."""
    if bound <= 0 or bound <= _plainly_needed(question):
        return None
    wiring = Wiring(question, budget)
    digits, buttons = wiring.digits, wiring.buttons
    best = quiet_patterns(wiring).lighter(digits.pack(solution[buttons]), digits.total, bound, budget)
    if best is None:
        return None
    presses = np.repeat(buttons + 1, digits.unpack(best, len(buttons))).tolist()
    if not presses:
        return msg("The board is solved already.")
    return plural(
        "This {count} press is enough: {presses}.",
        "These {count} presses are enough: {presses}.",
        len(presses),
        presses=first_few(presses, MAX_SHOWN),
    )


def _plainly_needed(question: Question) -> int:
    """A press adds only 1 to each light that it reaches. This bound needs no algebra, so any board has it."""
    needs = ((target - question.board) % question.states for target in question.targets())
    widest = max(1, question.widest_reach)
    return min(max(int(need.max()), -(-int(need.sum()) // widest)) for need in needs)
