"""Solves a riddle as a person would: by direct steps, and where they run out by saying "suppose"."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import inf

from fekr.core.budget import Budget
from fekr.mastermind.facts import Claim, Fact
from fekr.mastermind.position import Position
from fekr.mastermind.riddles.deduction import Deduction, Why
from fekr.mastermind.riddles.pencil_marks import PencilMarks
from fekr.mastermind.riddles.techniques import Technique, mark_readings, techniques_for


def deductions(position: Position, budget: Budget) -> tuple[Deduction, ...]:
    """The deductions that lead from the clues to the one code that fits, without any needless ones.

    When no technique applies, it supposes a fact and refutes it. If that fails too, `TRY_ALL` gives the code.
    A word takes the list to find, so its deductions stop at what the marks show.

    Example: 11=0,0 shows that there is no 1. Then 12=0,1 needs a 2, which is not at peg 2, so it is at peg 1.
    Only 3 is left for peg 2.
    >>> from fekr.mastermind.position import read_position
    >>> [step.why.value for step in deductions(read_position("11=0,0 12=0,1", pegs=2, colors=3), Budget())]
    ['no_more_colors', 'colors_needed', 'no_more_blacks', 'only_color', 'only_places']
    """
    marks, blank = PencilMarks.blank(position.rules), PencilMarks.blank(position.rules)
    if position.rules.words:
        return _replay(mark_readings(position), blank)
    techniques = techniques_for(position)
    route = _follow(techniques, marks)
    while not marks.complete and (supposition := _quickest_supposition(techniques, marks, budget)):
        _replay([supposition], marks)
        route += [supposition, *_follow(techniques, marks)]
    if marks.complete:
        return _replay(_pruned(route, blank), blank)
    secret = tuple(Fact(color, Claim.AT, peg) for peg, color in enumerate(position.secrets[0].tolist()))
    return (*_replay(route, blank), Deduction(Why.TRY_ALL, facts=secret))


def needs_no_supposition(position: Position) -> bool:
    marks = PencilMarks.blank(position.rules)
    _follow(techniques_for(position), marks)
    return marks.complete


def _follow(techniques: Sequence[Technique], marks: PencilMarks, longest: float = inf) -> list[Technique]:
    """Applies techniques to `marks` until none has news, or one meets a contradiction. Returns those used.

    Each time it takes a contradiction if there is one, and otherwise the easiest technique that works.
    """
    route: list[Technique] = []
    while len(route) < longest and (offers := [(one, step) for one in techniques if (step := one(marks))]):
        technique, step = next((offer for offer in offers if not offer[1].facts), offers[0])
        route.append(technique)
        if not step.facts:
            break
        marks.learn(step.facts)
    return route


def _replay(route: Sequence[Technique], marks: PencilMarks) -> tuple[Deduction, ...]:
    """Applies each technique once, in order, and stops at a contradiction."""
    steps = []
    for technique in route:
        if step := technique(marks):
            steps.append(step)
            if not step.facts:
                break
            marks.learn(step.facts)
    return tuple(steps)


def _pruned(route: list[Technique], marks: PencilMarks, *, refuting: bool = False) -> list[Technique]:
    """Drops each technique without which the route still reaches the code, or its contradiction."""
    for index in reversed(range(len(route))):
        shorter, trial = route[:index] + route[index + 1 :], marks.supposing([])
        steps = _replay(shorter, trial)
        if _is_refuted(steps) if refuting else trial.complete:
            route = shorter
    return route


def _quickest_supposition(
    techniques: Sequence[Technique], marks: PencilMarks, budget: Budget
) -> Technique | None:
    """The shortest proof by contradiction that `marks` allow, as a technique."""
    found, longest = None, inf
    for fact in _open_questions(marks):
        budget.require(len(techniques))
        route = _follow(techniques, marks.supposing([fact]), longest)
        if _refute(fact, route, marks):
            found, longest = (fact, route), len(route) - 1
    if found is None:
        return None
    fact, route = found
    return partial(_refute, fact, _pruned(route, marks.supposing([fact]), refuting=True))


def _open_questions(marks: PencilMarks) -> Iterator[Fact]:
    """The facts that may be supposed. Counts come before places, since refuting them tells more."""
    for color, (least, most) in enumerate(zip(marks.least, marks.most, strict=True)):
        if least < most:
            yield Fact(color, Claim.AT_LEAST, least + 1)
            yield Fact(color, Claim.AT_MOST, least)
    for color in range(len(marks.places)):
        yield from (Fact(color, Claim.AT, peg) for peg in marks.open_places(color))


def _refute(fact: Fact, route: Sequence[Technique], marks: PencilMarks) -> Deduction | None:
    chain = _replay(route, marks.supposing([fact]))
    return Deduction(Why.SUPPOSITION, 0, (fact.opposite,), fact, chain) if _is_refuted(chain) else None


def _is_refuted(steps: Sequence[Deduction]) -> bool:
    return bool(steps) and not steps[-1].facts
