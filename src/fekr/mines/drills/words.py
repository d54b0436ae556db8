"""The themes' names, and why an answer is right or wrong. Nothing here knows what lies under a cell."""

from collections.abc import Iterator
from dataclasses import replace

from fekr.core.messages import Message, cell_name, literal, msg
from fekr.core.puzzle import Rating
from fekr.mines.deduction.chains import Chain
from fekr.mines.deduction.words import conclusion, describe_chain, named
from fekr.mines.drills.themes import PATTERNS, Theme, longest_pattern
from fekr.mines.notation.moves import read_move
from fekr.mines.rating import Finding, Judgement
from fekr.mines.rules import Position
from fekr.mines.words import NO_SAFE_CELL, NOTHING_FOUND, describe_guess, percent

THEME_NAMES: dict[str, Message] = {
    Theme.ONE_CLUE.value: msg("One clue at a time"),
    **{pattern.value: literal(pattern.value) for pattern in PATTERNS},
    Theme.SEVERAL_CLUES.value: msg("Several clues together"),
    Theme.COUNTING.value: msg("Counting what is left"),
    Theme.BEST_GUESS.value: msg("The best guess"),
}

TASK = msg("Open a cell that is proven safe or, if there is none, make a good guess.")

_AS_GOOD = msg("No other guess is clearly better.")


def describe_answer(rating: Rating, judgement: Judgement, position: Position) -> Iterator[Message]:
    if judgement.finding is Finding.FIRST_CLICK:
        yield msg("There is nothing to go on before the first click.")
        return
    yield from _what_is_known(judgement)
    if judgement.deductions:
        yield from describe_chain(_naming_its_pattern(judgement.deductions))
    if judgement.guess:
        yield NO_SAFE_CELL if rating.proven else NOTHING_FOUND
        yield from [_AS_GOOD] if rating.verdict.is_sound else describe_guess(judgement.guess, position)
    if rating.better and not rating.verdict.is_sound and (move := read_move(rating.better)).action == "flag":
        yield msg("Take the flag off {cell} first.", cell=cell_name(move.cell))


def _what_is_known(judgement: Judgement) -> Iterator[Message]:
    """Of the cells that were opened, and of the cell that the argument is about."""
    cells, chain = judgement.cells, judgement.deductions
    if judgement.finding is Finding.SAFE:
        yield msg("The clues prove {cells} safe.", cells=named(cells)).about(cells=cells)
        return
    if judgement.finding is not Finding.CERTAIN_MINE:
        risk = percent(judgement.risk)
        yield msg("Opening {cells} is a guess, with a risk of {risk}.", cells=named(cells), risk=risk)
    elif not chain or (chain[-1].deduction.cell,) != cells:  # Otherwise the conclusion says it.
        yield msg("Opening {cells} is sure to hit a mine.", cells=named(cells))
    if chain:
        yield conclusion(chain[-1].deduction)


def _naming_its_pattern(chain: Chain) -> Chain:
    """Only a chain's last step has its patterns told, and the step that matters is often an earlier one."""
    *earlier, last = chain
    found = (longest_pattern(link.deduction.patterns, link.deduction.clues) for link in chain)
    patterns = tuple(dict.fromkeys(filter(None, found)))
    return (*earlier, last._replace(deduction=replace(last.deduction, patterns=patterns)))
