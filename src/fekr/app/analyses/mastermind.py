"""Mastermind's analysis and lessons."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from fekr import mastermind
from fekr.app.fields import Fields, to_fields
from fekr.app.prose import Sentence, sentences
from fekr.core.budget import Budget
from fekr.core.lesson import Lesson
from fekr.core.messages import Message, msg
from fekr.core.options import Chosen
from fekr.core.values import Json
from fekr.mastermind import words
from fekr.mastermind.conflict import Contradiction
from fekr.mastermind.conflict_words import diagnosis, mistyped_guess, repaired
from fekr.mastermind.notation.codes import write_clue
from fekr.mastermind.notation.marks_and_counts.pairing import MissingGuessesError
from fekr.mastermind.options import GUESSES, RULE_OPTIONS, SYMBOLS, WORDS, beyond_pegs, make_rules
from fekr.mastermind.phrasing.terms import in_terms_of
from fekr.mastermind.position import read_position
from fekr.mastermind.solving import Analysis
from fekr.mastermind.solving import split as split_of
from fekr.reading.readings import first_reading
from fekr.reading.sources import Source, decode


def lesson(fields: Fields, budget: Budget) -> Lesson[Any]:
    return mastermind.explain(_clues(fields), budget=budget, **fields.options(*RULE_OPTIONS))


def read(fields: Fields, budget: Budget) -> Json:
    return _position(_clues(fields), fields.options(*RULE_OPTIONS))


def refit(fields: Fields, budget: Budget) -> Json:
    """The clues under other rules. If their `old-symbols` are gone, each colour gets its new one."""
    # Apart, since in a form the symbols and the number of colours must agree.
    others = (each for each in RULE_OPTIONS if each is not SYMBOLS)
    options = fields.options(*others) | fields.options(SYMBOLS)
    if WORDS.name in options or "old-symbols" not in fields:
        return _position(_clues(fields), options)
    old, new = fields.text("old-symbols"), make_rules(**options).symbols
    clues = [clue.partition("=") for clue in _clues(fields)]
    are_gone = any(symbol not in new for guess, _, _ in clues for symbol in guess)
    renaming = str.maketrans(dict(zip(old, new, strict=False)) if are_gone else {})
    return _position([guess.translate(renaming) + sign + reply for guess, sign, reply in clues], options)


def load(fields: Fields, budget: Budget) -> Json:
    """Under the editor's rules if the clues fit, else under their own. Bare replies take its guesses."""
    text, options = decode(fields.file()), fields.options(*RULE_OPTIONS)
    try:
        return first_reading(partial(_position, text, options), partial(_position, text, {}))
    except MissingGuessesError:
        guesses = [clue.partition("=")[0] for clue in _clues(fields)]
        return _position("\n".join([text, *guesses]), options)


def solve(fields: Fields, budget: Budget) -> Json:
    """`words` is all that there is to say. The other sentences are its parts, for the page to lay out."""
    answer = mastermind.solve(_clues(fields), budget=budget, **fields.options(*RULE_OPTIONS))
    if isinstance(answer, Contradiction):
        parts = {
            "words": [*diagnosis(answer), *mistyped_guess(answer)],
            "offers": [repaired(answer.position, repair) for repair in answer.repairs],
        }
    else:
        parts = {
            "words": words.describe(answer),
            "offers": [],
            "wider": [*words.wider_list(answer.position)],
            "facts": [*words.certain(answer)],
            "reason": [*words.why_guess(answer)],
        }
    told = answer.to_json()
    if answer.position.rules.words:
        del told["question"]  # The page has it, and it may hold 200,000 words.
    return {"answer": told} | {name: _said(answer, part) for name, part in parts.items()}


def question(fields: Fields, budget: Budget) -> Json:
    """For the check of an answer that `solve` sent without it."""
    return read_position(_clues(fields), **fields.options(*RULE_OPTIONS)).settled(budget).to_json()


def split(fields: Fields, budget: Budget) -> Json:
    answer = split_of(fields.text("guess"), _clues(fields), **fields.options(*RULE_OPTIONS))
    return {"answer": answer.to_json(), "words": sentences(words.describe(answer))}


def cost(fields: Fields, budget: Budget) -> Json:
    """Apart from `split`, which comes at once, since this needs a search."""
    options = fields.options(*RULE_OPTIONS)
    answer = mastermind.solve(_clues(fields), guess=fields.text("guess"), budget=budget, **options)
    if isinstance(answer, Contradiction):
        return {"words": []}
    if answer.own and answer.own.played.guess == answer.choice.guess:
        return {"words": sentences([msg("{guess} is the suggested guess.", guess=answer.guess)])}
    return {"words": _said(answer, [next(words.own_guess(answer))])}


ANALYSES = {"read": read, "refit": refit, "load": load, "solve": solve, "split": split, "cost": cost}


def _clues(fields: Fields) -> list[str]:
    return fields.text("clues").split() if "clues" in fields else []


def _position(clues: Source, options: Json) -> Json:
    """Its `options` keep the lists as they were given, so that a mistyped guess leaves with its clue."""
    position = read_position(clues, **options)
    rules, chosen = position.rules, beyond_pegs(position.rules)
    lists: Chosen = {WORDS: options.get(WORDS.name) or chosen[WORDS], GUESSES: options.get(GUESSES.name)}
    return rules.summary() | {
        "clues": [write_clue(rules, clue) for clue in position.clues],
        "options": to_fields({**chosen, **lists}),
    }


def _said(answer: Analysis | Contradiction, messages: Iterable[Message]) -> list[Sentence]:
    return sentences(in_terms_of(answer.position.rules, messages))
