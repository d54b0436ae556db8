"""Mastermind in the app."""

from typing import Any

from fekr import mastermind
from fekr.core.budget import Budget
from fekr.core.lesson import Lesson
from fekr.core.values import Json
from fekr.mastermind import words
from fekr.mastermind.conflict import Contradiction
from fekr.mastermind.options import make_rules
from fekr.mastermind.position import read_position
from fekr.mastermind.solving import split as split_of
from fekr.mastermind.state import State
from fekr.reading.sources import decode
from fekr.web.fields import Fields
from fekr.web.prose import sentences


def deal_options(fields: Fields) -> Json:
    return _rule_options(fields) | fields.given(texts=["role"], numbers=["attempts"])


def options_of(start: State) -> Json:
    rules = start.rules
    has_own_symbols = rules.symbols != make_rules(pegs=1, colors=rules.colors).symbols
    return {
        "pegs": str(rules.pegs),
        "colors": str(rules.colors),
        "symbols": rules.symbols if has_own_symbols else "",
        "no-repeats": "" if rules.repeats else "1",
        "attempts": str(start.view.attempts),
        "role": start.view.role.value,
    }


def check_drawable(start: State) -> None:
    """Any game of Mastermind fits a page."""


def lesson(fields: Fields, budget: Budget) -> Lesson[Any]:
    return mastermind.explain(_clues(fields), budget=budget, **_rule_options(fields))


def worksheet_options(fields: Fields) -> Json:
    return _rule_options(fields) | fields.given(texts=["difficulty"])


def read(fields: Fields, budget: Budget) -> Json:
    return read_position(_clues(fields), **_rule_options(fields)).to_json()


def load(fields: Fields, budget: Budget) -> Json:
    return read_position(decode(fields.file()), **_rule_options(fields)).to_json()


def solve(fields: Fields, budget: Budget) -> Json:
    answer = mastermind.solve(_clues(fields), budget=budget, **_rule_options(fields))
    # The sentence for each repair goes apart, so that it can stand beside the button that applies it.
    repairs = answer.repairs if isinstance(answer, Contradiction) else ()
    offers, told = [words.repaired(answer.position, repair) for repair in repairs], words.describe(answer)
    return {
        "answer": answer.to_json(),
        "words": sentences(message for message in told if message not in offers),
        "offers": sentences(message for message in told if message in offers),
    }


def split(fields: Fields, budget: Budget) -> Json:
    answer = split_of(fields.text("guess"), _clues(fields), **_rule_options(fields))
    return {"answer": answer.to_json(), "words": sentences(words.describe(answer))}


ANALYSES = {"read": read, "load": load, "solve": solve, "split": split}


def _clues(fields: Fields) -> list[str]:
    return fields.text("clues").split() if "clues" in fields else []


def _rule_options(fields: Fields) -> Json:
    options = fields.given(texts=["preset", "symbols"], numbers=["pegs", "colors"])
    if "symbols" in options:
        options.pop("colors", None)  # The symbols say how many colours there are.
    return options | ({"repeats": False} if fields.switch("no-repeats") else {})
