"""Judges one press by the presses still needed before and after it."""

from dataclasses import dataclass

from fekr.core.budget import Budget, search_budget
from fekr.core.puzzle import Rating, Verdict
from fekr.core.values import Json
from fekr.lights import limits
from fekr.lights.answers import Impossible, Solution
from fekr.lights.hints import hint
from fekr.lights.position import Position
from fekr.lights.solving import solve_position
from fekr.lights.wiring import Wiring


@dataclass(frozen=True)
class PressReason:
    """Buttons count from 1. `better` is None when the press was as good as any."""

    wiring: Wiring
    press: int
    needed_before: int
    needed_after: int
    better: int | None
    proven: bool

    def to_json(self) -> Json:
        return {
            "kind": "presses-needed",
            "press": self.press,
            "needed_before": self.needed_before,
            "needed_after": self.needed_after,
            "better": self.better,
            "proven": self.proven,
        }


@dataclass(frozen=True)
class Hopeless:
    """The board cannot be solved, so no press is better than another."""

    proof: Impossible

    def to_json(self) -> Json:
        return self.proof.to_json()


def rate(before: Position, button: int, after: Position, budget: Budget) -> Rating:
    advice = hint(before, budget)
    plan = advice.answer
    if not isinstance(plan, Solution):
        return Rating(Verdict.GOOD, None, Hopeless(plan), cost=0, before=0, after=0)
    needed_after, proven = _needed_after(plan, button, after, budget)
    # An unproven plan may be beaten by this press and the plan that follows it.
    needed = min(len(plan.presses), needed_after + 1)
    wasted = needed_after + 1 - needed
    better = advice.press if wasted else None
    reason = PressReason(before.wiring, button + 1, needed, needed_after, better, proven)
    better_text = None if better is None else str(better)
    return Rating(_verdict(wasted, needed), better_text, reason, wasted, needed, needed_after, proven=proven)


def _needed_after(plan: Solution, button: int, after: Position, budget: Budget) -> tuple[int, bool]:
    """The fewest presses found for `after`, and whether both that count and the plan's are proven."""
    if plan.presses.counts[button]:
        return len(plan.presses) - 1, plan.optimal
    next_plan = solve_position(after, search_budget(budget, seconds=limits.MOVE_SECONDS))
    assert isinstance(next_plan, Solution)  # A press can always be undone by more of the same.
    by_undoing = len(plan.presses) + after.rules.states - 1
    return min(len(next_plan.presses), by_undoing), plan.optimal and next_plan.optimal


def _verdict(wasted: int, needed: int) -> Verdict:
    if wasted == 0:
        return Verdict.BEST
    if wasted > 2 or needed == 1:
        return Verdict.BLUNDER
    return Verdict.INACCURACY if wasted == 1 else Verdict.MISTAKE
