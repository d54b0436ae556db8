"""Solves a riddle as a person would, and grades it by how often that person must say "suppose"."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import inf

from fekr.core.budget import Budget
from fekr.core.values import Difficulty
from fekr.mastermind.certainty import Claim, Fact
from fekr.mastermind.position import Position
from fekr.mastermind.riddles.pencil_marks import Notes
from fekr.mastermind.riddles.techniques import Look, Step, Why, direct_looks


def deductions(position: Position, budget: Budget) -> tuple[Step, ...]:
    """Steps from the clues to the one code that fits them, without those that the answer does not need.

    Where even a supposition leads nowhere, the last step is `TRY_ALL`, which gives the code.
    """
    looks, notes, blank = direct_looks(position), Notes.blank(position.rules), Notes.blank(position.rules)
    route = _follow(looks, notes)
    while not notes.complete and (supposition := _quickest_supposition(looks, notes, budget)):
        _replay([supposition], notes)
        route += [supposition, *_follow(looks, notes)]
    if notes.complete:
        return _replay(_needed(route, blank), blank)
    secret = tuple(Fact(color, Claim.AT, peg) for peg, color in enumerate(position.secrets[0].tolist()))
    return (*_replay(route, blank), Step(Why.TRY_ALL, facts=secret))


def needs_no_supposition(position: Position) -> bool:
    notes = Notes.blank(position.rules)
    _follow(direct_looks(position), notes)
    return notes.complete


def grade(steps: Sequence[Step]) -> Difficulty:
    """By the suppositions that a riddle needs: none, one or two, or more."""
    suppositions = sum(step.why is Why.SUPPOSITION for step in steps)
    if suppositions > 2 or steps[-1].why is Why.TRY_ALL:
        return "hard"
    return "medium" if suppositions else "easy"


def _follow(looks: Sequence[Look], notes: Notes, longest: float = inf) -> list[Look]:
    """Takes the first step on offer, again and again, up to an absurdity. Returns where it found them."""
    route: list[Look] = []
    while len(route) < longest and (offers := [(look, step) for look in looks if (step := look(notes))]):
        look, step = next((offer for offer in offers if not offer[1].facts), offers[0])
        route.append(look)
        if not step.facts:
            break
        notes.learn(step.facts)
    return route


def _replay(route: Sequence[Look], notes: Notes) -> tuple[Step, ...]:
    """The steps that these looks give in this order, up to an absurdity."""
    steps = []
    for look in route:
        if step := look(notes):
            steps.append(step)
            if not step.facts:
                break
            notes.learn(step.facts)
    return tuple(steps)


def _needed(route: Sequence[Look], notes: Notes, *, to_absurdity: bool = False) -> list[Look]:
    """The route without each look that it can arrive without."""
    kept = list(route)
    for index in reversed(range(len(kept))):
        shorter, trial = kept[:index] + kept[index + 1 :], notes.copy()
        steps = _replay(shorter, trial)
        if _is_absurd(steps) if to_absurdity else trial.complete:
            kept = shorter
    return kept


def _quickest_supposition(looks: Sequence[Look], notes: Notes, budget: Budget) -> Look | None:
    found, longest = None, inf
    for fact in _open_questions(notes):
        budget.require(len(looks))
        route = _follow(looks, _supposing(notes, fact), longest)
        if _is_absurd(_replay(route, _supposing(notes, fact))):
            found, longest = (fact, route), len(route) - 1
    if found is None:
        return None
    fact, route = found
    return partial(_refute, fact, _needed(route, _supposing(notes, fact), to_absurdity=True))


def _open_questions(notes: Notes) -> Iterator[Fact]:
    """What may be supposed. Those whose refuting would tell the most come first."""
    for color, (least, most) in enumerate(zip(notes.least, notes.most, strict=True)):
        if least < most:
            yield Fact(color, Claim.AT_LEAST, least + 1)
            yield Fact(color, Claim.AT_MOST, least)
    for color in range(len(notes.places)):
        yield from (Fact(color, Claim.AT, peg) for peg in notes.open_places(color))


def _refute(fact: Fact, route: Sequence[Look], notes: Notes) -> Step | None:
    chain = _replay(route, _supposing(notes, fact))
    return Step(Why.SUPPOSITION, 0, (fact.opposite,), fact, chain) if _is_absurd(chain) else None


def _supposing(notes: Notes, fact: Fact) -> Notes:
    trial = notes.copy()
    trial.learn([fact])
    return trial


def _is_absurd(steps: Sequence[Step]) -> bool:
    return bool(steps) and not steps[-1].facts
