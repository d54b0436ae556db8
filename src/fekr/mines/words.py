"""Minesweeper's answers as sentences."""

from collections.abc import Iterator, Sequence

from fekr.core.errors import not_an_answer
from fekr.core.messages import Message, as_sentences, cell_name, mark, msg, plural
from fekr.core.puzzle import Advice
from fekr.core.values import Answer, Cell, Difficulty, Quantity, readable, size_text
from fekr.mines.cells import FLAG, HIDDEN, neighbours
from fekr.mines.counting.conflict import Contradiction
from fekr.mines.deduction.easiest import Deduction
from fekr.mines.deduction.words import (
    conclusion,
    describe_chain,
    describe_deduction,
    describe_step,
    mines,
    named,
)
from fekr.mines.generation.fields import Generated
from fekr.mines.hints import CellHint, Hint, Outlook
from fekr.mines.notation.moves import move_to_open, write_move
from fekr.mines.notation.positions import Reading
from fekr.mines.options import MINES
from fekr.mines.player.choice import Guess
from fekr.mines.player.words import describe_reason
from fekr.mines.rules import Field, Move, Position
from fekr.mines.series.results import Series
from fekr.mines.series.words import describe_series
from fekr.mines.solving import Odds, Solution
from fekr.mines.walkthroughs import Walkthrough

DIFFICULTY_NAMES: dict[Difficulty, Message] = {
    "easy": msg("Easy: one clue at a time is enough."),
    "medium": msg("Medium: it takes two clues together."),
    "hard": msg("Hard: it takes three clues or more together, or the count of mines left."),
}
NOTHING_FOUND = msg("No certain cell was found in time, though there may be one.")
NO_SAFE_CELL = msg("No cell is certain to be safe.")

_FINISHED = msg("There is nothing left to open: every hidden cell is a mine.")
_NEEDS_TOTAL = msg(
    "With the field's total of mines ({option}), there would be chances, and perhaps more certain cells.",
    option=MINES,
)
_NO_NEED_TO_GUESS = msg("You need not guess: there is a safe cell to find.")
_ESTIMATE = msg("That chance is an estimate.")


@as_sentences
def describe(answer: Answer | Field) -> list[Message]:
    """The sentences for any answer about Minesweeper, such as one of `solve`, `hint` or `generate`."""
    match answer:
        case Odds():
            return list(_odds(answer))
        case Contradiction():
            return _conflict(answer)
        case CellHint():
            return list(_cell_hint(answer))
        case Hint():
            return _hint(answer)
        case Deduction():
            return describe_deduction(answer)
        case Outlook():
            return [_outlook(answer)]
        case Walkthrough():
            return _walkthrough(answer)
        case Series():
            return describe_series(answer)
        case Field() | Position():
            return [_outline(answer)]
        case Reading(position):
            return [_outline(position), *answer.notes]
        case Generated(field, difficulty):
            return [_outline(field), *([DIFFICULTY_NAMES[difficulty]] if difficulty else [])]
    raise not_an_answer(msg("Minesweeper"), answer)


def advise(hint: Hint | Contradiction) -> Advice:
    if isinstance(hint, Contradiction):
        sentences = _conflict(hint)
        return Advice(sentences[0], sentences[1], sentences, None)
    deduction, sentences = hint.deduction, _hint(hint)
    if deduction is None:
        move = move_to_open(hint.position, hint.cell) if hint.cell else None
        return Advice(sentences[0], msg("No clue settles a cell."), sentences, move)
    if deduction.kind == "safe":
        outlook, move = msg("There is a safe cell to find."), move_to_open(hint.position, deduction.cell)
    else:
        outlook, move = msg("There is a mine to find."), write_move(Move("flag", deduction.cell))
    return Advice(outlook, _focus(deduction), sentences, move)


def instructions(position: Position) -> list[Message]:
    return [
        msg("This field hides {mines}.", mines=mines(position.mines or 0)),
        msg(
            "A number counts the mines in the eight cells around it. A flag marks a mine that you have found."
        ),
        msg("A chord opens the other cells around a number that has all its flags."),
    ]


def percent(chance: float) -> Quantity:
    """Never 0% or 100% unless it is certain."""
    if 0 < chance < 0.001 or 0.999 < chance < 1:
        return Quantity("<0.1%" if chance < 0.5 else ">99.9%")
    return Quantity(f"{100 * chance:.1f}".removesuffix(".0") + "%")


def describe_guess(guess: Guess, position: Position) -> list[Message]:
    cell, why = cell_name(guess.cell), describe_reason(guess.why) if guess.why else []
    if position.is_blank and position.start:
        return [msg("This field was laid for a first click at {cell}.", cell=cell)]
    if position.is_blank:
        return [msg("Start at {cell}. In a new game, the first click is always safe.", cell=cell), *why]
    template = mark("A good guess is {cell}, where the chance of a mine is {risk}. It is not proven best.")
    if guess.why and guess.why.is_proven:
        template = mark("The best guess is {cell}, where the chance of a mine is {risk}.")
    return [Message(template, {"cell": cell, "risk": percent(guess.risk)}), *why]


def _outline(cells: Field | Position) -> Message:
    if cells.mines is None:
        return msg("A {size} Minesweeper position", size=size_text(cells.size))
    return msg("Size: {size}. Mines: {mines}.", size=size_text(cells.size), mines=cells.mines)


def _odds(odds: Odds) -> Iterator[Message]:
    if odds.layouts is not None:
        layouts = readable(odds.layouts)
        yield msg("Layouts of mines that fit: {layouts}. The chances are exact.", layouts=layouts)
    if not odds.exact:
        yield msg(
            "This was too hard to count in full. The certain cells are proven; the rest is an estimate."
        )
    if odds.safe_cells:
        yield plural("Safe: {cells}.", "Safe: {cells}.", len(odds.safe_cells), cells=named(odds.safe_cells))
    if odds.mine_cells:
        yield plural("Mines: {cells}.", "Mines: {cells}.", len(odds.mine_cells), cells=named(odds.mine_cells))
    hidden = odds.position.count(HIDDEN + FLAG)
    if len(odds.mine_cells) == hidden:
        yield _FINISHED
    elif not odds.safe_cells:
        yield NO_SAFE_CELL if odds.exact else NOTHING_FOUND
    if odds.position.mines is None and len(odds.safe_cells) + len(odds.mine_cells) < hidden:
        yield _NEEDS_TOTAL
    if isinstance(odds, Solution) and odds.guess:
        yield from describe_guess(odds.guess, odds.position)
    elif isinstance(odds, Solution) and odds.best:
        yield msg("The best move is to open a safe cell, such as {cell}.", cell=cell_name(odds.best))


def _conflict(conflict: Contradiction) -> list[Message]:
    sentences = [msg("No layout of mines fits this position."), _clash(conflict).about(cells=conflict.clues)]
    if conflict.flags:
        sentences.append(wrong_flags(conflict.flags))
    if not conflict.minimal:
        sentences.append(msg("Time ran out, so fewer of these may be enough to conflict."))
    return sentences


def wrong_flags(flags: Sequence[Cell]) -> Message:
    return plural(
        "The flag at {flags} is wrong.",
        "At least one of the flags at {flags} is wrong.",
        len(flags),
        flags=named(flags),
    ).about(cells=flags)


def _clash(conflict: Contradiction) -> Message:
    position, clues, count = conflict.position, named(conflict.clues), len(conflict.clues)
    total = mines(position.mines or 0)
    if conflict.uses_total and not count:
        if conflict.flags:
            return msg("There are more flags than the total of {total}.", total=total)
        hidden = position.count(HIDDEN + FLAG)
        return msg(
            "The total is {total}, but the hidden cells number only {hidden}.", total=total, hidden=hidden
        )
    if conflict.uses_total:
        return plural(
            "The clue at {clues} cannot be met with a total of {total}.",
            "The clues at {clues} cannot all be met with a total of {total}.",
            count,
            clues=clues,
            total=total,
        )
    if count == 1 and not conflict.flags:
        (clue,) = conflict.clues
        hidden = sum(position[near] in HIDDEN + FLAG for near in neighbours(clue, position.size))
        return msg(
            "The clue at {clue} needs {mines}, but the hidden cells next to it number {hidden}.",
            clue=clues,
            mines=mines(int(position[clue])),
            hidden=hidden,
        )
    return plural(
        "The clue at {clues} cannot be met.", "The clues at {clues} cannot all be met.", count, clues=clues
    )


def _hint(hint: Hint) -> list[Message]:
    if hint.deduction:
        return [*describe_deduction(hint.deduction), *_flag_in_the_way(hint)]
    if hint.finished:
        return [_FINISHED]
    if hint.guess is None:
        return [msg("The clues alone settle no more cells.") if hint.exact else NOTHING_FOUND, _NEEDS_TOTAL]
    if hint.position.is_blank:
        return [msg("Nothing is open yet."), *describe_guess(hint.guess, hint.position)]
    opening = msg("Nothing more is certain, so you must guess.") if hint.exact else NOTHING_FOUND
    caveat = [] if hint.exact else [_ESTIMATE]
    return [opening, *describe_guess(hint.guess, hint.position), *caveat, *_flag_in_the_way(hint)]


def _cell_hint(hint: CellHint) -> Iterator[Message]:
    if hint.deduction is None:
        yield from _uncertain_cell(hint)
        return
    if hint.steps:
        yield conclusion(hint.deduction)
        yield from describe_chain(hint.steps)
    else:
        yield from describe_deduction(hint.deduction)
    yield from _flag_in_the_way(hint)


def _uncertain_cell(hint: CellHint) -> Iterator[Message]:
    cell = cell_name(hint.cell)
    if hint.exact:
        yield msg("The clues do not settle {cell}.", cell=cell)
    else:
        yield msg("No proof about {cell} was found in time, though there may be one.", cell=cell)
    if hint.guess:
        yield msg("The chance of a mine there is {risk}.", risk=percent(hint.guess.risk)).about(
            cells=[hint.cell]
        )
        yield from [] if hint.exact else [_ESTIMATE]
    if not hint.needs:
        yield msg("No clue touches it.")
    elif hint.has_safe_cell:
        yield msg("Leaving out the cells that are certain to be safe, this much is known.")
    yield from map(describe_step, hint.needs)
    if hint.position[hint.cell] == FLAG and hint.exact:
        yield msg("Its flag is only a guess.").about(cells=[hint.cell])
    if hint.has_safe_cell:
        yield _NO_NEED_TO_GUESS
    elif not hint.guess:
        yield _NEEDS_TOTAL
    elif hint.exact:
        yield NO_SAFE_CELL


def _flag_in_the_way(hint: Hint) -> Iterator[Message]:
    """For a cell that is to be opened, and has a flag."""
    if hint.cell and hint.position[hint.cell] == FLAG:
        if hint.kind == "safe":
            yield wrong_flags([hint.cell])
        elif hint.kind == "guess":
            yield msg("Take the flag off {cell} first.", cell=cell_name(hint.cell))


def _focus(deduction: Deduction) -> Message:
    if not deduction.clues:
        return msg("Count the mines that are left.")
    template = mark("Look at {clues}.")
    if deduction.uses_total:
        template = mark("Count the mines that are left, and look at {clues}.")
    return Message(template, {"clues": named(deduction.clues)}).about(cells=deduction.clues)


def _outlook(outlook: Outlook) -> Message:
    if outlook.finished:
        return _FINISHED
    if outlook.must_guess is None:
        return NOTHING_FOUND
    if not outlook.must_guess:
        return _NO_NEED_TO_GUESS
    if outlook.position.mines is None:
        return msg("You must guess, unless the total of mines ({option}) settles a cell.", option=MINES)
    return msg("You must guess: no cell is certain to be safe.")


def _walkthrough(walk: Walkthrough) -> list[Message]:
    start = cell_name(walk.start)
    if walk.stuck:
        stuck = msg("This field cannot be cleared from {start} without a guess.", start=start)
        return [stuck, *_hint(walk.stuck)[1:]]
    assert walk.difficulty is not None
    cleared = msg("This field is cleared from {start} without a guess.", start=start)
    return [cleared, DIFFICULTY_NAMES[walk.difficulty]]
