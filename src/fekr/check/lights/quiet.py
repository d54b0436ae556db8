"""Checks a basis of quiet patterns: each changes nothing, none is a sum of others, and none is missing.

Sums of quiet patterns are quiet, so none is missing if the basis has as many sums as there are patterns.
"""

import re
from dataclasses import replace
from itertools import chain, pairwise
from math import prod

import numpy as np

from fekr.check.effort import TooHardError
from fekr.check.fields import get, get_list, get_optional, malformed
from fekr.check.lights.pressing import boards_after, press_counts, require_pressable
from fekr.check.lights.question import MAX_CELLS, MAX_GRAPH_ITEMS, Numbers, Question, read_question
from fekr.check.lights.rows import arithmetic
from fekr.check.lights.shapes import graph_table, hexagon_rows
from fekr.check.lights.spans import span_of
from fekr.check.lights.wiring import Wiring, quiet_patterns
from fekr.check.report import Report, keys
from fekr.core.budget import Budget
from fekr.core.errors import check_limit
from fekr.core.messages import Message, msg
from fekr.core.values import Json, decimal, readable

MAX_ENTRIES = 2**25
"""Patterns times buttons."""

_ASKED = ("target", "rules", "graph", "locked", "states", "wrap")
_SIDE = "[1-9][0-9]{0,5}"
_SIZE = re.compile(f"{_SIDE}(?:x{_SIDE}|(?:/{_SIDE})*+)")
_PRIMES = (2, 3, 5, 7)


def check_quiet(answer: Json, report: Report, budget: Budget) -> None:
    asked = get(answer, "question", dict)
    question = read_question({"question": asked | {"board": _any_board(asked)}})
    report.settle(keys(answer, "question") + keys(asked, *_ASKED))
    report.confirm(asked, "size", asked.get("size") == question.size)
    report.confirm(answer, "names", answer.get("names") == question.names)

    patterns = _read_patterns(answer, question)
    changes = boards_after(question, np.zeros_like(question.board), patterns)
    loud = np.flatnonzero(changes.any(axis=1)).tolist()
    culprit = msg("Pattern {number} changes a cell.", number=loud[0] + 1) if loud else None
    report.judge(msg("Each pattern changes nothing."), not loud, culprit, of=keys(answer, "patterns"))
    if not loud:
        _check_basis(question, press_counts(question, patterns), answer, report, budget)


def _check_basis(question: Question, patterns: Numbers, answer: Json, report: Report, budget: Budget) -> None:
    orders = _orders(patterns, question.states, budget)
    report.judge(msg("No pattern is a sum of the later ones."), 1 not in orders)
    report.confirm(answer, "orders", get_list(answer, "orders", int) == orders)

    claim, count = msg("Every quiet pattern is a sum of these."), prod(orders)
    holds = get(answer, "count", str) == decimal(count)
    if "nullity" in answer:
        holds &= get(answer, "nullity", int) == len(patterns) and question.states in _PRIMES

    def missing() -> Message | None:
        fixed = replace(question, target=question.board)  # A quiet pattern may not move every light alike.
        total = quiet_patterns(Wiring(fixed, budget)).count
        return (
            None
            if total == count
            else msg("Quiet patterns, counting the empty one: {count}.", count=readable(total))
        )

    if holds:
        report.search(claim, missing, of=keys(answer, "count", "nullity"))
    else:
        report.judge(claim, False, of=keys(answer, "count", "nullity"))


def _any_board(asked: Json) -> list[str]:
    """The question has no board, but it says what shape one has."""
    if asked.get("target") is not None:
        return get_list(asked, "target", str)
    if (graph := get_optional(asked, "graph", str)) is not None:
        check_limit(graph.count(" "), MAX_GRAPH_ITEMS, msg("links"))
        return ["0" * len(graph_table(graph)[0])]
    if not _SIZE.fullmatch(size := get(asked, "size", str)):
        raise malformed("size")
    lengths = list(map(int, re.split("[x/]", size)))
    if "x" in size:
        lengths = [lengths[1]] * lengths[0]
    elif len(lengths) == 1:
        lengths = hexagon_rows(lengths[0])
    check_limit(sum(lengths), MAX_CELLS, msg("cells on a board"))
    return ["0" * length for length in lengths]


def _read_patterns(answer: Json, question: Question) -> list[list[int]]:
    patterns = get_list(answer, "patterns", list)
    if len(patterns) * max(len(question.is_button), question.board.size) > MAX_ENTRIES:
        raise TooHardError
    require_pressable(question.link_count * len(patterns))
    if not set(map(type, chain(*patterns))) <= {int} or question.strays(chain(*patterns)):
        raise malformed("patterns")
    return patterns


def _orders(patterns: Numbers, states: int, budget: Budget) -> list[int]:
    """For each pattern, how many times it multiplies the sums of those after it."""
    digits = arithmetic(states)

    def count_sums(first: int) -> int:
        return span_of(digits.pack(patterns[first:]), digits, budget).count

    if count_sums(0) == states ** len(patterns):
        return [states] * len(patterns)
    return [more // fewer for more, fewer in pairwise(map(count_sums, range(len(patterns) + 1)))]
