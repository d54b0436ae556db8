"""The sentences of a deduction: its conclusion, its argument step by step, and its pattern."""

from collections.abc import Sequence

from fekr.core.messages import Message, all_of, msg, plural
from fekr.core.values import Cell
from fekr.mines.deduction.argument import Claim, Step
from fekr.mines.deduction.easiest import Deduction
from fekr.mines.deduction.patterns import Pattern
from fekr.mines.rules import cell_name

_MOST_NAMED = 12


def describe_deduction(deduction: Deduction) -> list[Message]:
    return [conclusion(deduction), *argument(deduction)]


def argument(deduction: Deduction) -> list[Message]:
    return [*map(_sentence, deduction.argument), *map(_pattern, deduction.patterns)]


def conclusion(deduction: Deduction) -> Message:
    cell = cell_name(deduction.cell)
    sentence = (
        msg("{cell} is safe.", cell=cell) if deduction.kind == "safe" else msg("{cell} is a mine.", cell=cell)
    )
    return sentence.about(cells=[deduction.cell])


def named(cells: Sequence[Cell]) -> Message:
    """The cells by name; when there are many, the first few and the number of the others."""
    names = [cell_name(cell) for cell in cells[:_MOST_NAMED]]
    if len(cells) > _MOST_NAMED:
        names[3:] = [plural("{count} other", "{count} others", len(cells) - 3).about(cells=cells[3:])]
    return Message("{cells}", {"cells": all_of(names)}).about(cells=cells)


def mines(count: int) -> Message:
    return plural("{count} mine", "{count} mines", count)


def _sentence(step: Step) -> Message:
    match step.claim:
        case Claim.NEED:
            sentence = _need(step)
        case Claim.LEFT:
            sentence = _left(step)
        case Claim.BOUND:
            sentence = _bound(step)
        case Claim.SUPPOSE:
            sentence = msg("Suppose that {fact}.", fact=_fact(step))
        case Claim.CLASH:
            sentence = _clash(step) if step.clues else _clash_with_total(step)
        case Claim.THEREFORE:
            sentence = msg("So {fact}.", fact=_fact(step))
        case Claim.GROUP:
            sentence = _group(step)
        case Claim.USED_UP:
            sentence = _used_up(step)
        case Claim.EVERY_CASE:
            sentence = _every_case(step)
    return sentence.about(cells=step.clues + step.others + step.cells)


def _fact(step: Step) -> Message:
    cells, count = named(step.cells), len(step.cells)
    if step.count == 0:
        return plural("{cells} is safe", "{cells} are safe", count, cells=cells)
    if step.count == count:
        return plural("{cells} is a mine", "{cells} are mines", count, cells=cells)
    return msg("{cells} hold {amount}", cells=cells, amount=_amount(step.count, step.at_least))


def _amount(count: int, at_least: bool) -> Message:
    if at_least:
        return plural("at least {count} mine", "at least {count} mines", count)
    return plural("at most {count} mine", "at most {count} mines", count) if count else msg("no mine")


def _need(step: Step) -> Message:
    clue = msg("The {number} at {cell}", number=step.count + len(step.others), cell=cell_name(step.clues[0]))
    clue, cells, known = clue.about(cells=step.clues), named(step.cells), named(step.others)
    if not step.count and not step.others:
        return msg("{clue} has no mine next to it.", clue=clue)
    if not step.count:
        return plural(
            "{clue} already has its mine, at {known}.",
            "{clue} already has its {count} mines, at {known}.",
            len(step.others),
            clue=clue,
            known=known,
        )
    if not step.others:
        return msg(
            "{clue} needs {mines}, and can only use {cells}.", clue=clue, mines=mines(step.count), cells=cells
        )
    return msg(
        "{clue} already has {mines}, at {known}. It needs {more} more, and can only use {cells}.",
        clue=clue,
        mines=mines(len(step.others)),
        known=known,
        more=step.count,
        cells=cells,
    )


def _left(step: Step) -> Message:
    hidden = plural("{count} hidden cell", "{count} hidden cells", len(step.cells)).about(cells=step.cells)
    if not step.others:
        return msg("The field has {mines} in its {hidden}.", mines=mines(step.count), hidden=hidden)
    return msg(
        "The field has {total}. Without the {known} already known, that leaves {left} for {hidden}.",
        total=mines(step.count + len(step.others)),
        known=len(step.others),
        left=mines(step.count),
        hidden=hidden,
    )


def _bound(step: Step) -> Message:
    clue, fact = cell_name(step.clues[0]), _fact(step)
    if not step.others:
        if step.count in (0, len(step.cells)):
            return msg("So {fact}.", fact=fact)
        return msg("Because of the clue at {clue}, {fact}.", clue=clue, fact=fact)
    return msg(
        "The clue at {clue} gets {amount} from {others}, so {fact}.",
        clue=clue,
        amount=_amount(step.given, not step.at_least),
        others=named(step.others),
        fact=fact,
    )


def _clash(step: Step) -> Message:
    clue, amount, cells = cell_name(step.clues[0]), _amount(step.count, step.at_least), named(step.cells)
    if step.at_least:
        return msg(
            "But then the clue at {clue} gets {amount} from {cells}, which is too many.",
            clue=clue,
            amount=amount,
            cells=cells,
        )
    return msg(
        "But then the clue at {clue} gets {amount} from {cells}, which is too few.",
        clue=clue,
        amount=amount,
        cells=cells,
    )


def _clash_with_total(step: Step) -> Message:
    if step.at_least:
        return msg(
            "With that one, it comes to {amount}, more than the {left} left.",
            amount=_amount(step.count, True),
            left=step.given,
        )
    return msg(
        "Even with a mine in every other hidden cell, it comes to {amount}, fewer than the {left} left.",
        amount=_amount(step.count, False),
        left=step.given,
    )


def _group(step: Step) -> Message:
    if len(step.clues) == 1:
        return msg(
            "The clue at {clue} takes {mines}, from {cells}.",
            clue=cell_name(step.clues[0]),
            mines=mines(step.count),
            cells=named(step.cells),
        )
    return msg(
        "However they are met, the clues at {clues} together take {amount}.",
        clues=named(step.clues),
        amount=_amount(step.count, step.at_least),
    )


def _used_up(step: Step) -> Message:
    if step.at_least:
        return msg("That leaves no mine for any other cell.")
    return plural(
        "That leaves {count} mine with only one cell to go in.",
        "That leaves {count} mines with only as many cells to go in.",
        len(step.cells),
    )


def _every_case(step: Step) -> Message:
    return msg(
        "Try every way to lay the mines around the clues at {clues}: in each one that fits, {fact}.",
        clues=named(step.clues),
        fact=_fact(step),
    )


def _pattern(pattern: Pattern) -> Message:
    clues = named(pattern.clues)
    if len(pattern.clues) == 2:
        sentence = msg(
            "Going by the mines that they still need, {clues} make the {name} pattern.",
            clues=clues,
            name=pattern.name,
        )
    elif len(pattern.clues) == 3:
        sentence = msg(
            "{clues} make the {name} pattern: a mine faces each 1, and the cell facing the 2 is safe.",
            clues=clues,
            name=pattern.name,
        )
    else:
        sentence = msg(
            "{clues} make the {name} pattern: a mine faces each 2, and the cells facing the 1s are safe.",
            clues=clues,
            name=pattern.name,
        )
    return sentence.about(cells=pattern.clues)
