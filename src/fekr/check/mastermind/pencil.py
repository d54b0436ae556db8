"""Solves a riddle of key pegs by the steps that its grade allows a person, and counts the suppositions.

A direct step looks at one clue, one peg or one colour. A supposition is a fact from which direct steps lead
to a contradiction, and so proves its opposite.

Example: 11=0,0 rules out the colour 1. Then 12=0,1 needs a 2, which is not at peg 2, so the code is 23.

>>> game = Game({"pegs": 2, "colors": 3, "symbols": "123", "repeats": True})
>>> Pencil(game, [Clue("11", "0,0"), Clue("12", "0,1")], Budget()).solves(suppositions=0)
True
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from fekr.check.mastermind.codes import Clue, Game
from fekr.core.budget import Budget

_FEW_PLACES = 2  # A person notes that a colour has at most so many copies, and no higher cap.


class Range(NamedTuple):
    least: int
    most: int


Unknown: TypeAlias = tuple[str, int | None]
"""How often a colour occurs: at one peg, or with None in the whole code."""
Notes: TypeAlias = dict[Unknown, Range]


class _ContradictionError(Exception):
    pass


class Pencil:
    def __init__(self, game: Game, clues: list[Clue], budget: Budget) -> None:
        self._game, self._clues, self._budget = game, clues, budget

    def solves(self, suppositions: int) -> bool:
        """Whether some chain with at most so many suppositions finds the code."""
        game = self._game
        blank: Notes = {(color, peg): Range(0, 1) for color in game.symbols for peg in range(game.pegs)}
        blank |= {(color, None): Range(0, game.pegs if game.repeats else 1) for color in game.symbols}
        return self._solves(self._followed(blank), suppositions, set())

    def _solves(self, notes: Notes | None, suppositions: int, tried: set[tuple[object, ...]]) -> bool:
        if notes is None or (attempt := (suppositions, *notes.values())) in tried:
            return False
        tried.add(attempt)
        if all(least == most for (_, peg), (least, most) in notes.items() if peg is not None):
            return True
        return suppositions > 0 and any(
            self._followed(notes | {unknown: fact}) is None
            and self._solves(self._followed(notes | {unknown: opposite}), suppositions - 1, tried)
            for unknown, fact, opposite in _suppositions(notes)
        )

    def _followed(self, notes: Notes) -> Notes | None:
        """The notes after every direct step, or None after a contradiction."""
        before = None
        try:
            while notes != before:
                self._budget.require()
                before, notes = notes, dict(notes)
                self._step(notes)
        except _ContradictionError:
            return None
        return notes

    def _step(self, notes: Notes) -> None:
        pegs, colors = range(self._game.pegs), self._game.symbols
        for guess, reply in self._clues:
            counts = [int(count) for count in reply.split(",")]
            _add_up(notes, dict.fromkeys(zip(guess, pegs, strict=True), 1), Range(counts[0], counts[0]))
            if counts[1:]:
                _add_up(notes, Counter((color, None) for color in guess), Range(sum(counts), sum(counts)))
        for peg in pegs:
            _add_up(notes, {(color, peg): 1 for color in colors}, Range(1, 1))
        for color in colors:
            placed, room = _add_up(notes, {(color, peg): 1 for peg in pegs}, notes[color, None])
            _narrow(notes, (color, None), placed, room if room <= _FEW_PLACES else len(pegs))
        if sum(notes[color, None].least for color in colors) >= len(pegs):
            _add_up(notes, {(color, None): len(pegs) for color in colors}, Range(len(pegs), len(pegs)))


def _add_up(notes: Notes, caps: dict[Unknown, int], total: Range) -> Range:
    """Each unknown adds at most its cap to the total. Narrows them, and returns their sum's old range."""
    adds = {
        each: Range(min(cap, notes[each].least), min(cap, notes[each].most)) for each, cap in caps.items()
    }
    reach = Range(*map(sum, zip(*adds.values(), strict=True)))
    missing, spare = total.most - reach.least, reach.most - total.least
    if missing < 0 or spare < 0:
        raise _ContradictionError
    for each, (least, most) in adds.items():
        _narrow(notes, each, most - spare, least + missing if least + missing < most else notes[each].most)
    return reach


def _narrow(notes: Notes, unknown: Unknown, least: int, most: int) -> None:
    notes[unknown] = narrower = Range(max(least, notes[unknown].least), min(most, notes[unknown].most))
    if narrower.least > narrower.most:
        raise _ContradictionError


def _suppositions(notes: Notes) -> Iterator[tuple[Unknown, Range, Range]]:
    """What may be supposed, and its opposite: a colour at a peg, or more copies of it than known, or none."""
    for unknown, (least, most) in notes.items():
        if least < most:
            more, no_more = Range(least + 1, most), Range(least, least)
            yield unknown, more, no_more
            if unknown[1] is None:
                yield unknown, no_more, more
