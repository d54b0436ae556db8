"""How hard a riddle is.

With counts, that is the number of suppositions that it needs. With a printed list it is the number of clues,
and otherwise, with marks, the number of pegs whose colour no green or yellow shows.
"""

from collections.abc import Sequence

from fekr.core.values import DIFFICULTIES, Difficulty
from fekr.mastermind.facts import colors_found
from fekr.mastermind.position import Position
from fekr.mastermind.replies import Replies
from fekr.mastermind.riddles.deduction import Deduction, Why
from fekr.mastermind.rules import Rules


def has_unprinted_list(rules: Rules) -> bool:
    """Whether the answer is a word that the solver must come up with, since the list is too long to print."""
    return bool(rules.words) and not rules.short_list


def is_graded_by_suppositions(rules: Rules) -> bool:
    return not rules.words and rules.replies is not Replies.BY_PEG


def grade(position: Position, steps: Sequence[Deduction]) -> Difficulty | None:
    """None if it asks too much of a person."""
    rules, clues = position.rules, len(position.clues)
    if steps and steps[-1].why is Why.TRY_ALL:
        return None
    if is_graded_by_suppositions(rules):
        suppositions = sum(step.why is Why.SUPPOSITION for step in steps)
        return "hard" if suppositions > 2 else "medium" if suppositions else "easy"
    if rules.short_list:
        return "hard" if clues > 2 else "medium" if clues == 2 else "easy"
    if rules.replies is not Replies.BY_PEG:
        return None
    pegs_unseen = rules.pegs - colors_found(position.clues).total()
    return dict(enumerate(DIFFICULTIES)).get(pegs_unseen)
