"""How hard a riddle is. A code is reasoned out, but a word is crossed off a list or thought of."""

from collections import Counter
from collections.abc import Sequence

from fekr.core.values import DIFFICULTIES, Difficulty
from fekr.mastermind.position import Position
from fekr.mastermind.replies import ABSENT, Replies
from fekr.mastermind.riddles.deduction import Deduction, Why
from fekr.mastermind.rules import Rules


def is_thought_of(rules: Rules) -> bool:
    """Whether the answer is a word that the solver must come up with, since the list is too long to print."""
    return bool(rules.words) and not rules.short_list


def grade(position: Position, steps: Sequence[Deduction]) -> Difficulty | None:
    """None if it asks too much of a person."""
    if is_thought_of(position.rules):
        is_marked = position.rules.replies is Replies.BY_PEG
        return dict(enumerate(DIFFICULTIES)).get(_letters_unseen(position)) if is_marked else None
    if position.rules.words:
        return "easy" if len(position.clues) < 2 else "medium" if len(position.clues) == 2 else "hard"
    if steps[-1].why is Why.TRY_ALL:
        return None
    suppositions = sum(step.why is Why.SUPPOSITION for step in steps)
    return "hard" if suppositions > 2 else "medium" if suppositions else "easy"


def _letters_unseen(position: Position) -> int:
    """How many letters of the answer no clue has in green or yellow."""
    seen = Counter[int]()
    for guess, marks in position.clues:
        seen |= Counter(color for color, mark in zip(guess, str(marks), strict=True) if mark != ABSENT)
    return position.rules.pegs - seen.total()
