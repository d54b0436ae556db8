"""Minesweeper's answers as sentences."""

from collections.abc import Sequence

from fekr.core.messages import Message, msg, plural
from fekr.core.puzzle import Advice
from fekr.core.values import Answer, Cell, Difficulty, readable
from fekr.mines.cells import FLAG, HIDDEN, neighbours
from fekr.mines.counting.conflict import Contradiction
from fekr.mines.deduction.easiest import Deduction
from fekr.mines.deduction.words import argument, conclusion, describe_deduction, mines, named
from fekr.mines.hints import Hint, Outlook
from fekr.mines.notation.moves import write_move
from fekr.mines.options import MINES
from fekr.mines.player.choice import Guess
from fekr.mines.player.words import describe_reason
from fekr.mines.rating import Finding, Judgement
from fekr.mines.rules import Move, Position, cell_name
from fekr.mines.series.results import Series
from fekr.mines.series.words import describe_series
from fekr.mines.solving import Odds, Solution
from fekr.mines.walkthroughs import Walkthrough

DIFFICULTY_NAMES: dict[Difficulty, Message] = {
    "easy": msg("Easy: one clue at a time is enough."),
    "medium": msg("Medium: it takes two clues together."),
    "hard": msg("Hard: it takes three clues or more together, or the count of mines left."),
}

_FINISHED = msg("There is nothing left to open: every hidden cell is a mine.")
_NEEDS_TOTAL = msg(
    "With the field's total of mines ({option}), there would be chances, and perhaps more certain cells.",
    option=MINES,
)
_NOTHING_FOUND = msg("No certain cell was found in time, though there may be one.")


def describe(answer: Answer) -> list[Message]:
    """The sentences for an answer of `solve`, `probabilities`, `hint`, `walkthrough` or `autoplay`."""
    match answer:
        case Odds():
            return _odds(answer)
        case Contradiction():
            return _conflict(answer)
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
        case Judgement():
            return _judgement(answer)
    raise TypeError(f"there are no sentences for {type(answer).__name__}")


def advise(hint: Hint | Contradiction) -> Advice:
    if isinstance(hint, Contradiction):
        sentences = _conflict(hint)
        return Advice(sentences[0], sentences[1], sentences, None)
    deduction, sentences = hint.deduction, _hint(hint)
    if deduction is None:
        move = hint.cell and write_move(
            Move("flag" if hint.position[hint.cell] == FLAG else "open", hint.cell)
        )
        return Advice(sentences[0], msg("No clue settles a cell."), sentences, move or None)
    is_safe = deduction.kind == "safe"
    outlook = msg("There is a safe cell to find.") if is_safe else msg("There is a mine to find.")
    action = Move("open" if is_safe and hint.position[deduction.cell] != FLAG else "flag", deduction.cell)
    return Advice(outlook, _focus(deduction), sentences, write_move(action))


def instructions(position: Position) -> list[Message]:
    return [
        msg("Open every cell that has no mine. This field hides {mines}.", mines=mines(position.mines or 0)),
        msg(
            "A number counts the mines in the eight cells around it. A flag marks a mine that you have found."
        ),
        msg("A chord opens the other cells around a number that has all its flags."),
    ]


def percent(chance: float) -> str:
    """Never 0% or 100% unless it is certain."""
    if 0 < chance < 0.001 or 0.999 < chance < 1:
        return "<0.1%" if chance < 0.5 else ">99.9%"
    return f"{100 * chance:.1f}".removesuffix(".0") + "%"


def describe_guess(guess: Guess, position: Position) -> list[Message]:
    cell, why = cell_name(guess.cell), describe_reason(guess.why) if guess.why else []
    if position.is_blank and position.start:
        return [msg("This field was laid for a first click at {cell}.", cell=cell)]
    if position.is_blank:
        return [msg("Start at {cell}. In a new game, the first click is always safe.", cell=cell), *why]
    return [
        msg(
            "The best guess is {cell}, where the chance of a mine is {risk}.",
            cell=cell,
            risk=percent(guess.risk),
        ),
        *why,
    ]


def _odds(odds: Odds) -> list[Message]:
    sentences = []
    if odds.layouts is not None:
        layouts = msg(
            "Layouts of mines that fit: {layouts}. The chances are exact.", layouts=readable(odds.layouts)
        )
        sentences.append(layouts)
    if not odds.exact:
        sentences.append(
            msg("This was too hard to count in full. The certain cells are proven; the rest is an estimate.")
        )
    if odds.safe_cells:
        sentences.append(msg("Safe: {cells}.", cells=named(odds.safe_cells)))
    if odds.mine_cells:
        sentences.append(msg("Mines: {cells}.", cells=named(odds.mine_cells)))
    if len(odds.mine_cells) == odds.position.count(HIDDEN + FLAG):
        return [*sentences, _FINISHED]
    if not odds.safe_cells:
        sentences.append(msg("No cell is certain to be safe.") if odds.exact else _NOTHING_FOUND)
    return sentences + _next_move(odds)


def _next_move(odds: Odds) -> list[Message]:
    if odds.position.mines is None:
        is_settled = len(odds.safe_cells) + len(odds.mine_cells) == odds.position.count(HIDDEN + FLAG)
        return [] if is_settled else [_NEEDS_TOTAL]
    if not isinstance(odds, Solution) or odds.best is None:
        return []
    if odds.guess:
        return describe_guess(odds.guess, odds.position)
    return [msg("The best move is to open a safe cell, such as {cell}.", cell=cell_name(odds.best))]


def _conflict(conflict: Contradiction) -> list[Message]:
    sentences = [msg("No layout of mines fits this position."), _clash(conflict).about(cells=conflict.clues)]
    if conflict.flags:
        sentences.append(_wrong_flags(conflict.flags))
    if not conflict.minimal:
        sentences.append(msg("Time ran out, so fewer of these may be enough to conflict."))
    return sentences


def _wrong_flags(flags: Sequence[Cell]) -> Message:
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
    if deduction := hint.deduction:
        sentences = describe_deduction(deduction)
        if deduction.kind == "safe" and hint.position[deduction.cell] == FLAG:
            sentences.append(_wrong_flags([deduction.cell]))
        return sentences
    if hint.finished:
        return [_FINISHED]
    if hint.guess is None:
        return [msg("The clues alone settle no more cells.") if hint.exact else _NOTHING_FOUND, _NEEDS_TOTAL]
    if hint.position.is_blank:
        return [msg("Nothing is open yet."), *describe_guess(hint.guess, hint.position)]
    opening = msg("Nothing more is certain, so you must guess.") if hint.exact else _NOTHING_FOUND
    caveat = [] if hint.exact else [msg("That chance is an estimate.")]
    return [opening, *describe_guess(hint.guess, hint.position), *caveat]


def _focus(deduction: Deduction) -> Message:
    clues = named(deduction.clues)
    if not deduction.uses_total:
        return msg("Look at {clues}.", clues=clues).about(cells=deduction.clues)
    if not deduction.clues:
        return msg("Count the mines that are left.")
    return msg("Count the mines that are left, and look at {clues}.", clues=clues).about(
        cells=deduction.clues
    )


def _outlook(outlook: Outlook) -> Message:
    if outlook.finished:
        return _FINISHED
    if outlook.must_guess is None:
        return _NOTHING_FOUND
    if not outlook.must_guess:
        return msg("You need not guess: there is a safe cell to find.")
    if outlook.position.mines is None:
        return msg("You must guess, unless the total of mines ({option}) settles a cell.", option=MINES)
    return msg("You must guess: no cell is certain to be safe.")


def _walkthrough(walk: Walkthrough) -> list[Message]:
    if walk.stuck:
        return [
            msg("This field cannot be cleared from {start} without a guess.", start=cell_name(walk.start)),
            *_hint(walk.stuck)[1:],
        ]
    assert walk.difficulty is not None
    cleared = msg("This field is cleared from {start} without a guess.", start=cell_name(walk.start))
    return [cleared, DIFFICULTY_NAMES[walk.difficulty]]


def _judgement(judgement: Judgement) -> list[Message]:
    sentences = [_finding(judgement).about(cells=judgement.cells)]
    if judgement.guess and judgement.finding is not Finding.FORCED_GUESS:
        cell, risk = cell_name(judgement.guess.cell), percent(judgement.guess.risk)
        sentences.append(
            msg("The best guess was {cell}, where the chance of a mine was {risk}.", cell=cell, risk=risk)
        )
    if judgement.exploded and judgement.finding in (Finding.FORCED_GUESS, Finding.FIRST_CLICK):
        sentences.append(msg("It was a mine. That loss was not your fault."))
    if judgement.deductions:
        sentences.append(conclusion(judgement.deductions[-1]))
    return sentences + [line for deduction in judgement.deductions for line in argument(deduction)]


def _finding(judgement: Judgement) -> Message:
    cells, risk = named(judgement.cells), percent(judgement.risk)
    return {
        Finding.FIRST_CLICK: msg("There is nothing to go on before the first click."),
        Finding.SAFE: msg("The clues proved {cells} safe.", cells=cells),
        Finding.CERTAIN_MINE: msg("The clues proved that opening {cells} would hit a mine.", cells=cells),
        Finding.NEEDLESS_GUESS: msg(
            "{cells} was a guess, with a risk of {risk}, while a safe cell could be deduced.",
            cells=cells,
            risk=risk,
        ),
        Finding.FORCED_GUESS: msg(
            "No cell was safe, and {cells} was a sound guess, with a risk of {risk}.",
            cells=cells,
            risk=risk,
        ),
        Finding.RISKIER_GUESS: msg(
            "No cell was safe, but {cells} was riskier than needed, at {risk}.",
            cells=cells,
            risk=risk,
        ),
        Finding.RIGHT_FLAG: msg("The clues proved {cells} a mine.", cells=cells),
        Finding.WRONG_FLAG: _wrong_flags(judgement.cells),
        Finding.UNPROVEN_FLAG: msg(
            "The flag at {cells} was a guess: the chance of a mine there was {risk}.", cells=cells, risk=risk
        ),
        Finding.FLAG_REMOVED: msg("Nothing proved {cells} a mine, so the flag was right to go.", cells=cells),
        Finding.RIGHT_FLAG_REMOVED: msg(
            "The clues proved {cells} a mine, so the flag could have stayed.", cells=cells
        ),
    }[judgement.finding]
