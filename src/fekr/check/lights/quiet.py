"""Checks a basis of quiet patterns: each changes nothing, none is a sum of others, and none is missing.

The vectors of presses number as many as the changes that they can make, times the quiet patterns. So one
plain elimination, which counts the sums of some rows, settles both of the last two claims.

Example: modulo 4, the row (2, 1) has four multiples, and (0, 2) is one of them.

>>> _Elimination(4).count_sums(np.array([[2, 1], [0, 2]]))
4
"""

import re
from itertools import pairwise
from math import prod

import numpy as np

from fekr.check.fields import get, get_list, get_optional, malformed
from fekr.check.lights.claims import MAX_WORK
from fekr.check.lights.question import MAX_CELLS, MAX_GRAPH_ITEMS, Numbers, Question, read_question
from fekr.check.lights.shapes import graph_table, hexagon_rows
from fekr.check.report import TOO_HARD, Report, TooHardError, keys
from fekr.core.budget import Budget
from fekr.core.errors import check_limit
from fekr.core.messages import msg
from fekr.core.values import Json, decimal

MAX_ENTRIES = 2**25
"""Of a matrix that is eliminated."""

_ASKED = ("target", "rules", "graph", "locked", "states", "wrap")
_SIDE = "[1-9][0-9]{0,5}"
_SIZE = re.compile(f"{_SIDE}(?:x{_SIDE}|(?:/{_SIDE})*+)")
_PRIMES = (2, 3, 5, 7)
_WORK_A_ROW = 10_000


def check_quiet(answer: Json, report: Report, budget: Budget) -> None:
    asked = get(answer, "question", dict)
    question = read_question({"question": asked | {"board": _any_board(asked)}})
    report.settle(keys(answer, "question") + keys(asked, *_ASKED))
    report.confirm(asked, "size", asked.get("size") == question.size)
    report.confirm(answer, "names", answer.get("names") == question.names)

    patterns = _read_patterns(answer, question)
    loud = np.flatnonzero(_changes(question, patterns).any(axis=0)).tolist()
    culprit = msg("Pattern {number} changes a cell.", number=loud[0] + 1) if loud else None
    report.judge(msg("Each pattern changes nothing."), not loud, culprit, of=keys(answer, "patterns"))
    if not loud:
        _check_basis(question, patterns, answer, report)


def _check_basis(question: Question, patterns: Numbers, answer: Json, report: Report) -> None:
    states, elimination = question.states, _Elimination(question.states)
    orders = elimination.orders(patterns)
    report.judge(msg("No pattern is a sum of the later ones."), 1 not in orders)
    report.confirm(answer, "orders", get_list(answer, "orders", int) == orders)

    claim, count = msg("Every quiet pattern is a sum of these."), prod(orders)
    holds = get(answer, "count", str) == decimal(count)
    if "nullity" in answer:
        holds &= get(answer, "nullity", int) == len(patterns) and states in _PRIMES
    try:
        buttons = int(question.is_button.sum())
        holds = holds and elimination.count_sums(_matrix(question)) * count == states**buttons
    except TooHardError:
        report.judge(claim, None, TOO_HARD)
    else:
        report.judge(claim, holds, of=keys(answer, "count", "nullity"))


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


def _read_patterns(answer: Json, question: Question) -> Numbers:
    """A row for each pattern, with the presses of each button."""
    listed, slots = get_list(answer, "patterns", list), len(question.is_button)
    if len(listed) * max(slots, question.board.size) > MAX_ENTRIES:
        raise TooHardError
    patterns = np.zeros((len(listed), slots), np.int32)
    for row, presses in zip(patterns, listed, strict=True):
        if not all(type(press) is int and 0 < press <= slots for press in presses):
            raise malformed("patterns")
        row[:] = np.bincount(np.array(presses, int) - 1, minlength=slots)
    if patterns[:, ~question.is_button].any():
        raise malformed("patterns")
    return patterns % question.states


def _changes(question: Question, patterns: Numbers) -> Numbers:
    """A row for each cell, and a column for each pattern."""
    if question.link_count * len(patterns) > MAX_WORK:
        raise TooHardError
    changes = np.zeros((question.board.size, len(patterns)), np.int32)
    for buttons, cells in question.links() if len(patterns) else ():
        for change, pattern in zip(changes.T, patterns, strict=True):
            np.add.at(change, cells, pattern[buttons])
    return changes % question.states


def _matrix(question: Question) -> Numbers:
    """A row for each button, with a 1 for each light that it changes."""
    if len(question.is_button) * question.board.size > MAX_ENTRIES:
        raise TooHardError
    matrix = np.zeros((len(question.is_button), question.board.size), np.int32)
    for buttons, cells in question.links():
        matrix[buttons, cells] = 1
    return matrix


class _Elimination:
    """Counts modulo the number of states. All its counts together get `MAX_WORK`."""

    def __init__(self, states: int) -> None:
        self._states, self._work = states, 0

    def orders(self, rows: Numbers) -> list[int]:
        """For each row, how many times it multiplies the sums of the rows after it."""
        if self.count_sums(rows) == self._states ** len(rows):
            return [self._states] * len(rows)
        counts = [self.count_sums(rows[first:]) for first in range(len(rows) + 1)]
        return [more // fewer for more, fewer in pairwise(counts)]

    def count_sums(self, rows: Numbers) -> int:
        """By the Chinese remainder theorem, each prime of the number of states is counted apart."""
        powers = {prime: int(np.gcd(prime**3, self._states)) for prime in _PRIMES}
        return prod(self._count(rows, prime, power) for prime, power in powers.items() if power > 1)

    def _count(self, matrix: Numbers, prime: int, modulus: int) -> int:
        """Each entry that has an inverse clears its column. What is left then divides by the prime."""
        rows, count = (matrix % modulus).astype(np.uint8), 1
        for row in rows:
            self._spend(_WORK_A_ROW + len(row))
            if row[column := int((row % prime != 0).argmax())] % prime:
                less_one = row * (modulus - pow(int(row[column]), -1, modulus)) % modulus
                touched = np.flatnonzero(rows[:, column])
                self._spend(len(touched) * len(row))
                rows[touched] = (rows[touched] + np.outer(rows[touched, column], less_one)) % modulus
                count *= modulus
        if modulus == prime:
            return count
        return count * self._count(rows.astype(np.int32) // prime, prime, modulus // prime)

    def _spend(self, work: int) -> None:
        self._work += work
        if self._work > MAX_WORK:
            raise TooHardError
