"""The sentences that say why a move got its verdict, and what a game came to."""

from collections.abc import Iterator

from fekr.core.messages import Message, cell_name, mark, msg, plural
from fekr.core.values import Quantity
from fekr.mines.deduction.words import conclusion, describe_chain, named
from fekr.mines.performance import Performance
from fekr.mines.rating import Finding, Judgement
from fekr.mines.words import percent, wrong_flags

_FINDINGS = {
    Finding.FIRST_CLICK: mark("There is nothing to go on before the first click."),
    Finding.SAFE: mark("The clues proved {cells} safe."),
    Finding.CERTAIN_MINE: mark("The clues proved that opening {cells} would hit a mine."),
    Finding.NEEDLESS_GUESS: mark(
        "{cells} was a guess, with a risk of {risk}, while a safe cell could be deduced."
    ),
    Finding.FORCED_GUESS: mark(
        "No cell was proven safe, and {cells} was a sound guess, with a risk of {risk}."
    ),
    Finding.RISKIER_GUESS: mark("No cell was proven safe, but {cells} was riskier than needed, at {risk}."),
    Finding.RIGHT_FLAG: mark("The clues proved {cells} a mine."),
    Finding.UNPROVEN_FLAG: mark("The flag at {cells} was a guess: the chance of a mine there was {risk}."),
    Finding.FLAG_REMOVED: mark("Nothing proved {cells} a mine, so the flag was right to go."),
    Finding.RIGHT_FLAG_REMOVED: mark("The clues proved {cells} a mine, so the flag could have stayed."),
}


def describe_judgement(judgement: Judgement) -> Iterator[Message]:
    finding, cells, guess = judgement.finding, judgement.cells, judgement.guess
    if finding is Finding.WRONG_FLAG:
        yield wrong_flags(cells)
    else:
        risk = percent(judgement.risk)
        yield Message(_FINDINGS[finding], {"cells": named(cells), "risk": risk}).about(cells=cells)
    if judgement.exploded and finding in (Finding.FORCED_GUESS, Finding.FIRST_CLICK):
        yield msg("It was a mine. That loss was not your fault.")
    elif judgement.exploded and finding is not Finding.CERTAIN_MINE:
        yield msg("It hit a mine.").about(cells=cells)
    if judgement.wrong_flags:
        yield msg("A chord trusts the flags around its number.")
        yield wrong_flags(judgement.wrong_flags)
    if chain := judgement.deductions:
        if judgement.wrong_flags or (chain[-1].deduction.cell,) != cells:  # Otherwise it was just said.
            yield conclusion(chain[-1].deduction)
        yield from describe_chain(chain)
    if guess and finding is not Finding.FORCED_GUESS:
        template = mark("A good guess was {cell}, where the chance of a mine was {risk}.")
        if guess.why and guess.why.is_proven:
            template = mark("The best guess was {cell}, where the chance of a mine was {risk}.")
        yield Message(template, {"cell": cell_name(guess.cell), "risk": percent(guess.risk)})


def describe_performance(game: Performance) -> Iterator[Message]:
    yield msg("3BV: {solved} of {total}.", solved=game.bbbv_solved, total=game.bbbv)
    if pace := game.bbbv_per_second:
        yield msg("Time: {seconds:.2f} s, or {pace:.2f} 3BV a second.", seconds=game.seconds, pace=pace)
    if game.efficiency is not None:
        yield msg(
            "Clicks: {clicks}, with {wasted} wasted. Efficiency: {efficiency}.",
            clicks=game.clicks,
            wasted=game.wasted_clicks,
            efficiency=Quantity(f"{game.efficiency:.0%}"),
        )
    if game.forced_guesses:
        yield plural(
            "{count} guess was forced, and the chance of surviving it was {chance}.",
            "{count} guesses were forced, and the chance of surviving them all was {chance}.",
            game.forced_guesses,
            chance=percent(game.survival_chance),
        )
    else:
        yield msg("No guess was forced.")
