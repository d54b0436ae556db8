"""Mastermind's analysis and lessons."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from fekr import mastermind
from fekr.app.fields import Fields, to_fields
from fekr.app.prose import Sentence, sentences
from fekr.app.recent import Recent
from fekr.core.budget import Budget
from fekr.core.lesson import Lesson
from fekr.core.messages import Message, msg
from fekr.core.options import Chosen
from fekr.core.values import Json
from fekr.mastermind import words
from fekr.mastermind.guessing.choice import compare
from fekr.mastermind.inference.conflict import Contradiction
from fekr.mastermind.inference.words import diagnosis, mistyped_guess, repaired
from fekr.mastermind.legality import require_legal
from fekr.mastermind.notation.codes import read_code, write_clue
from fekr.mastermind.notation.marks_and_counts.pairing import MissingGuessesError
from fekr.mastermind.options import GUESSES, RULE_OPTIONS, SYMBOLS, WORDS, beyond_pegs, make_rules
from fekr.mastermind.phrasing.terms import in_terms_of
from fekr.mastermind.position import read_position
from fekr.mastermind.solving import Analysis
from fekr.mastermind.solving import split as split_of
from fekr.reading.readings import first_reading
from fekr.reading.sources import Source, decode

_latest: Recent[Analysis] = Recent(4)
"""By clues and options. A page asks the `cost` of each guess that is typed, against the same best guess."""


def lesson(fields: Fields, budget: Budget) -> Lesson[Any]:
    return mastermind.explain(_clues(fields), budget=budget, **fields.options(*RULE_OPTIONS))


def read(fields: Fields, budget: Budget) -> Json:
    return _position(_clues(fields), fields.options(*RULE_OPTIONS))


def refit(fields: Fields, budget: Budget) -> Json:
    """The clues under other rules. If those lack a played symbol, `old-symbols` map to the new ones."""
    # Read apart, so that a number of colours that disagrees with the symbols is refused, and not dropped.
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
    """Under the editor's rules if the clues fit, else their own. Replies alone get the editor's guesses."""
    text, options = decode(fields.file()), fields.options(*RULE_OPTIONS)
    try:
        return first_reading(partial(_position, text, options), partial(_position, text, {}))
    except MissingGuessesError:
        guesses = [clue.partition("=")[0] for clue in _clues(fields)]
        return _position("\n".join([text, *guesses]), options)


def solve(fields: Fields, budget: Budget) -> Json:
    """`words` is the whole explanation, for a screen reader. The other keys are its parts, to lay out."""
    clues, options = _clues(fields), fields.options(*RULE_OPTIONS)
    answer = mastermind.solve(clues, budget=budget, **options)
    if isinstance(answer, Analysis) and not budget.cancelled:
        _latest.put(repr((clues, options)), answer)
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
    """What a guess loses against the best one. It may need a search, so `split` does not wait for it."""
    answer = _with_own_guess(fields.text("guess"), _clues(fields), fields.options(*RULE_OPTIONS), budget)
    if isinstance(answer, Contradiction):
        return {"words": []}
    if answer.own and answer.own.played.guess == answer.choice.guess:
        return {"words": sentences([msg("{guess} is the suggested guess.", guess=answer.guess)])}
    return {"words": _said(answer, [next(words.own_guess(answer))])}


ANALYSES = {"read": read, "refit": refit, "load": load, "solve": solve, "split": split, "cost": cost}


def _clues(fields: Fields) -> list[str]:
    return fields.text("clues").split() if "clues" in fields else []


def _with_own_guess(guess: str, clues: list[str], options: Json, budget: Budget) -> Analysis | Contradiction:
    known = _latest.get(repr((clues, options)))
    listed = known and known.position.rules.words
    # A word that the list lacks becomes a legal guess, which may change the best one.
    if not known or (listed and guess not in listed.rows):
        return mastermind.solve(clues, guess=guess, budget=budget, **options)
    code = require_legal(known.position, read_code(known.position.rules, guess))
    return replace(known, own=compare(known.position, code, budget, known.choice))


def _position(clues: Source, options: Json) -> Json:
    """Its `options` keep the lists as given, or a mistyped guess would stay in them once corrected."""
    position = read_position(clues, **options)
    rules, chosen = position.rules, beyond_pegs(position.rules)
    lists: Chosen = {WORDS: options.get(WORDS.name) or chosen[WORDS], GUESSES: options.get(GUESSES.name)}
    return rules.summary() | {
        "clues": [write_clue(rules, clue) for clue in position.clues],
        "options": to_fields({**chosen, **lists}),
    }


def _said(answer: Analysis | Contradiction, messages: Iterable[Message]) -> list[Sentence]:
    return sentences(in_terms_of(answer.position.rules, messages))
