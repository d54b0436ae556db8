"""Some games in right-to-left scripts share their squares mirrored, so that a left-to-right chat shows them
as the board did. Nothing in the text says so, and only the word list can tell."""

from collections.abc import Sequence

from fekr.core.budget import Budget
from fekr.core.direction import is_right_to_left
from fekr.core.messages import msg
from fekr.core.notices import doubt
from fekr.mastermind.replies import Marks
from fekr.mastermind.rules import Clue, Rules, all_codes
from fekr.mastermind.scoring import rows_fitting


def in_reading_order(rules: Rules, clues: Sequence[Clue], are_squares: Sequence[bool]) -> tuple[Clue, ...]:
    """The first square belongs to the first letter, unless a word fits only the other way round."""
    mirrored = tuple(
        Clue(clue.guess, Marks(str(clue.reply)[::-1])) if is_squares else clue
        for clue, is_squares in zip(clues, are_squares, strict=True)
    )
    if mirrored == tuple(clues) or not is_right_to_left(rules.symbols):
        return tuple(clues)
    if not _may_be_true(rules, mirrored):
        return tuple(clues)
    if _may_be_true(rules, clues):
        doubt(
            msg(
                "The first square of each row was taken for the first letter, though the other way round "
                "fits too. If the game mirrors its squares, type the marks as letters, from the first on."
            )
        )
        return tuple(clues)
    doubt(msg("The last square of each row was taken for the first letter, since no word fits otherwise."))
    return mirrored


def _may_be_true(rules: Rules, clues: Sequence[Clue]) -> bool:
    return len(rows_fitting(rules, all_codes(rules), clues, Budget())) > 0
