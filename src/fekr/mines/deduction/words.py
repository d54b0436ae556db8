"""The sentences of a deduction: its conclusion, its argument step by step, and its pattern."""

from collections.abc import Callable, Iterator, Sequence

from fekr.core.messages import Message, all_of, cell_name, mark, msg, paragraph, plural
from fekr.core.values import Cell
from fekr.mines.deduction.argument import Claim, Step
from fekr.mines.deduction.chains import Chain, Link
from fekr.mines.deduction.easiest import Deduction
from fekr.mines.deduction.patterns import Pattern

_MOST_NAMED = 12
_MOST_LINKS_TOLD = 12
_PATTERNS_BY_LENGTH = {
    2: mark("Going by the mines that they still need, {clues} make the {name} pattern."),
    3: mark("{clues} make the {name} pattern: a mine faces each 1, and the cell facing the 2 is safe."),
    4: mark("{clues} make the {name} pattern: a mine faces each 2, and the cells facing the 1s are safe."),
}


def describe_deduction(deduction: Deduction) -> list[Message]:
    """The conclusion, and then the argument for it."""
    return [
        conclusion(deduction),
        *map(describe_step, deduction.argument),
        *map(_pattern, deduction.patterns),
    ]


def conclusion(deduction: Deduction) -> Message:
    template = mark("{cell} is safe.") if deduction.kind == "safe" else mark("{cell} is a mine.")
    return Message(template, {"cell": cell_name(deduction.cell)}).about(cells=[deduction.cell])


def describe_chain(chain: Chain) -> Iterator[Message]:
    """The argument of each step in turn. Of a long chain, only the last step is argued."""
    *earlier, last = chain
    if len(chain) > _MOST_LINKS_TOLD:
        yield from _summary(earlier, last)
        earlier = []
    for link in (*earlier, last):
        sentences = [*_left_out(link.known_safe), *map(describe_step, link.deduction.argument)]
        if earlier and link.deduction.difficulty == "easy":
            sentences = [paragraph(sentences).about(cells=link.deduction.clues + link.cells)]
        yield from sentences
    yield from map(_pattern, last.deduction.patterns)


def _summary(earlier: Sequence[Link], last: Link) -> Iterator[Message]:
    settled = {cell for link in earlier for cell in link.cells}
    known, safe = [cell for cell in last.deduction.known if cell in settled], list(last.known_safe)
    if facts := [fact(cells) for fact, cells in ((are_mines, known), (are_safe, safe)) if cells]:
        yield msg(
            "Earlier steps show that {facts}. Ask about any of these cells to see why.", facts=all_of(facts)
        ).about(cells=known + safe)


def _left_out(safe: Sequence[Cell]) -> Iterator[Message]:
    if safe:
        yield plural(
            "Leave out {cells}, which is safe.",
            "Leave out {cells}, which are safe.",
            len(safe),
            cells=named(safe),
        ).about(cells=safe)


def named(cells: Sequence[Cell]) -> Message:
    """The cells by name; when there are many, the first few and the number of the others."""
    names = [cell_name(cell) for cell in cells[:_MOST_NAMED]]
    if len(cells) > _MOST_NAMED:
        names[3:] = [plural("{count} other", "{count} others", len(cells) - 3).about(cells=cells[3:])]
    return Message("{cells}", {"cells": all_of(names)}).about(cells=cells)


def mines(count: int) -> Message:
    return plural("{count} mine", "{count} mines", count)


def hidden_cells(cells: Sequence[Cell]) -> Message:
    return plural("{count} hidden cell", "{count} hidden cells", len(cells)).about(cells=cells)


def are_safe(cells: Sequence[Cell]) -> Message:
    return plural("{cells} is safe", "{cells} are safe", len(cells), cells=named(cells))


def are_mines(cells: Sequence[Cell]) -> Message:
    return plural("{cells} is a mine", "{cells} are mines", len(cells), cells=named(cells))


def describe_step(step: Step) -> Message:
    return _SENTENCES[step.claim](step).about(cells=step.clues + step.others + step.cells)


def _fact(step: Step) -> Message:
    if step.count in (0, len(step.cells)):
        return are_mines(step.cells) if step.count else are_safe(step.cells)
    return msg("{cells} hold {amount}", cells=named(step.cells), amount=_amount(step.count, step.at_least))


def _amount(count: int, at_least: bool) -> Message:
    if at_least:
        return plural("at least {count} mine", "at least {count} mines", count)
    return plural("at most {count} mine", "at most {count} mines", count) if count else msg("no mine")


def _need(step: Step) -> Message:
    had = len(step.others)
    clue = msg("The {number} at {cell}", number=step.count + had, cell=cell_name(step.clues[0]))
    parts = {"clue": clue.about(cells=step.clues), "cells": named(step.cells), "known": named(step.others)}
    if not had and not step.count:
        return msg("{clue} has no mine next to it.", **parts)
    if not had:
        return msg("{clue} needs {mines}, and can only use {cells}.", mines=mines(step.count), **parts)
    if not step.count:
        return plural(
            "{clue} already has its mine, at {known}.",
            "{clue} already has its {count} mines, at {known}.",
            had,
            **parts,
        )
    template = mark("{clue} already has {mines}, at {known}. It needs {more} more, and can only use {cells}.")
    return Message(template, {"mines": mines(had), "more": step.count, **parts})


def _left(step: Step) -> Message:
    left, hidden, known = mines(step.count), hidden_cells(step.cells), len(step.others)
    if not known:
        return msg("The field has {mines} in its {hidden}.", mines=left, hidden=hidden)
    return msg(
        "The field has {total}. Without the {known} already known, that leaves {left} for {hidden}.",
        total=mines(step.count + known),
        known=known,
        left=left,
        hidden=hidden,
    )


def _bound(step: Step) -> Message:
    clue, fact = cell_name(step.clues[0]), _fact(step)
    if not step.others:
        if step.count in (0, len(step.cells)):
            return msg("So {fact}.", fact=fact)
        return msg("Because of the clue at {clue}, {fact}.", clue=clue, fact=fact)
    given = {"amount": _amount(step.given, not step.at_least), "others": named(step.others)}
    return msg("The clue at {clue} gets {amount} from {others}, so {fact}.", clue=clue, fact=fact, **given)


def _clash(step: Step) -> Message:
    if step.clues and step.at_least:
        template = mark("But then the clue at {clue} gets {amount} from {cells}, which is too many.")
    elif step.clues:
        template = mark("But then the clue at {clue} gets {amount} from {cells}, which is too few.")
    elif step.at_least:
        template = mark("With that one, it comes to {amount}, more than the {left} left.")
    else:
        template = mark(
            "Even with a mine in every other hidden cell, it comes to {amount}, fewer than the {left} left."
        )
    clue, cells, amount = named(step.clues), named(step.cells), _amount(step.count, step.at_least)
    return Message(template, {"clue": clue, "cells": cells, "amount": amount, "left": step.given})


def _group(step: Step) -> Message:
    if len(step.clues) == 1:
        parts = {"clue": named(step.clues), "mines": mines(step.count), "cells": named(step.cells)}
        return msg("The clue at {clue} takes {mines}, from {cells}.", **parts)
    parts = {"clues": named(step.clues), "amount": _amount(step.count, step.at_least)}
    return plural(
        "However they are met, the clues at {clues} together take {amount}.",
        "However they are met, the clues at {clues} together take {amount}.",
        len(step.clues),
        **parts,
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
    return plural(
        "Try every way to lay the mines around the clues at {clues}: in each one that fits, {fact}.",
        "Try every way to lay the mines around the clues at {clues}: in each one that fits, {fact}.",
        len(step.clues),
        clues=named(step.clues),
        fact=_fact(step),
    )


def _pattern(pattern: Pattern) -> Message:
    template = _PATTERNS_BY_LENGTH[len(pattern.clues)]
    return Message(template, {"clues": named(pattern.clues), "name": pattern.name}).about(cells=pattern.clues)


_SENTENCES: dict[Claim, Callable[[Step], Message]] = {
    Claim.NEED: _need,
    Claim.LEFT: _left,
    Claim.BOUND: _bound,
    Claim.SUPPOSE: lambda step: msg("Suppose that {fact}.", fact=_fact(step)),
    Claim.CLASH: _clash,
    Claim.THEREFORE: lambda step: msg("So {fact}.", fact=_fact(step)),
    Claim.GROUP: _group,
    Claim.USED_UP: _used_up,
    Claim.EVERY_CASE: _every_case,
}
