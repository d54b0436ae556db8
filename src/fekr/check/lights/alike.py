"""Looks for two levels that are alike: renumbering the lights and buttons of one gives the other.

A level is a graph of lights and buttons. Each starts with a colour that says what it is, and again and again
mixes its neighbours' colours into its own. Nothing in that depends on the numbering, so levels whose colours
differ are not alike. Where they agree, one node is singled out and tried against each node of its colour in
the other level. A renumbering is believed only once it has been tried on every link.

Example: on a row of three lights, 100 is like 001, and neither is like 010.

>>> from fekr.check.lights.question import read_question
>>> asked = {"rules": "classic", "states": 2, "wrap": False}
>>> levels = [read_question({"question": asked | {"board": [row]}}) for row in ("100", "010", "001")]
>>> print(alike_pair(enumerate(levels, start=1), Budget()))
Levels 1 and 3 are alike.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from fekr.check.effort import TooHardError
from fekr.check.lights.question import Question
from fekr.check.lights.wiring import Wiring
from fekr.core.budget import Budget
from fekr.core.messages import Message, msg

Colours: TypeAlias = NDArray[np.uint64]

MAX_SINGLED_OUT = 200
_BUTTON = 0
_ANY_TARGET = 10


def alike_pair(levels: Iterable[tuple[int, Question]], budget: Budget) -> Message | None:
    """The levels come with their numbers."""
    suspects = defaultdict[int, list[tuple[int, Question]]](list)
    for number, question in levels:
        graph = _Graph(question, budget)
        fingerprint = min(int(graph.refined(start).sum()) for start in graph.starts)
        for earlier, suspect in suspects[fingerprint]:
            if graph.is_like(_Graph(suspect, budget)):
                return msg("Levels {one} and {other} are alike.", one=earlier, other=number)
        suspects[fingerprint].append((number, question))
    return None


class _Graph:
    """The lights are the first nodes, and the buttons the rest."""

    def __init__(self, question: Question, budget: Budget) -> None:
        wiring, self._budget = Wiring(question, budget), budget
        buttons, lights = wiring.links
        # If every button changes the light that it sits on, it must move with it. That link is made double.
        is_seat = wiring.buttons[buttons] == wiring.lights[lights]
        is_seat &= is_seat.sum() == len(wiring.buttons) and not question.rules.startswith("machine")
        self._links = np.repeat([buttons + len(wiring.lights), lights], 1 + is_seat, axis=1)
        self.starts = [
            np.append(contents.take(wiring.lights), [_BUTTON] * len(wiring.buttons)).astype(np.uint64)
            for contents in _contents(question)
        ]

    def refined(self, colours: Colours) -> Colours:
        """Until a round tells no more nodes apart."""
        known = 0
        while (count := len(set(colours.tolist()))) > known:
            self._budget.require()
            known, told = count, _scrambled(colours)
            colours = _scrambled(told)
            np.add.at(colours, self._links.ravel(), told[self._links[::-1].ravel()])
        return colours

    def is_like(self, other: "_Graph") -> bool:
        goal = other.starts[0]
        return any(
            np.array_equal(start, goal[image]) and _pairs(image[self._links]) == _pairs(other._links)
            for start in self.starts
            for image in self._renumberings(start, other, goal, 0)
        )

    def _renumberings(
        self, mine: Colours, other: "_Graph", theirs: Colours, depth: int
    ) -> Iterator[NDArray[np.intp]]:
        """Each gives every node's image. If the levels are alike, one of these shows it."""
        if depth > MAX_SINGLED_OUT:
            raise TooHardError
        mine, theirs = self.refined(mine), other.refined(theirs)
        if not np.array_equal(in_order := np.sort(mine), np.sort(theirs)):
            return
        yield theirs.argsort(kind="stable")[mine.argsort(kind="stable").argsort()]
        if len(repeated := in_order[1:][in_order[1:] == in_order[:-1]]):
            marked = _singled_out(mine, int((mine == repeated[0]).argmax()))
            for node in np.flatnonzero(theirs == repeated[0]).tolist():
                yield from self._renumberings(marked, other, _singled_out(theirs, node), depth + 1)


def _contents(question: Question) -> Iterator[NDArray[np.int32]]:
    """The number of states, the target and the state, as one number a cell.

    Where any state wins, one number may be added to every light, so there is a board for each such number.
    """
    states, board = question.states, question.board
    if question.target is None:
        return (1000 * states + 10 * _ANY_TARGET + (board + shift) % states for shift in range(states))
    return iter([1000 * states + 10 * question.target + board])


def _pairs(links: NDArray[np.intp]) -> list[tuple[int, int]]:
    return sorted(zip(*links.tolist(), strict=True))


def _singled_out(colours: Colours, node: int) -> Colours:
    marked = colours.copy()
    marked[node] ^= 1
    return marked


def _scrambled(colours: Colours) -> Colours:
    """Any function would be sound. One that looks random seldom gives different nodes the same sum."""
    colours = (colours + np.uint64(1)) * np.uint64(0xD1342543DE82EF95)
    return colours ^ colours >> np.uint64(29)
