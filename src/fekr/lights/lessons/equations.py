"""Elimination modulo the number of states, as it is done on paper, with every operation written down.

Equations keep their numbers, since rows are never swapped. With a composite number of states, an unknown
may have no coefficient that can be scaled to 1; the steps are then those that reach the Howell form.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import gcd, prod
from typing import NamedTuple, TypeAlias

from fekr.core.values import Json

Vector: TypeAlias = tuple[int, ...]


class Equation(NamedTuple):
    coefficients: Vector
    total: int
    recipe: Vector
    """The multiple of each given equation that adds up to this one."""

    @property
    def is_absurd(self) -> bool:
        return self.total != 0 and not any(self.coefficients)

    def to_json(self) -> Json:
        return {"coefficients": list(self.coefficients), "total": self.total}


class Operation(NamedTuple):
    """Equation `target` becomes `factor` times equation `source`, added to itself unless it `replaces`."""

    target: int
    source: int
    factor: int
    replaces: bool
    result: Equation

    def to_json(self) -> Json:
        places = {"target": self.target + 1, "source": self.source + 1}
        return places | {"factor": self.factor, "replaces": self.replaces, "result": self.result.to_json()}


class Stage(NamedTuple):
    """The work on one unknown. `pivot` is the equation kept for it; a free unknown has none."""

    unknown: int
    pivot: int | None
    operations: tuple[Operation, ...]
    equations: tuple[Equation, ...]


@dataclass(frozen=True)
class Elimination:
    """It ends at the first absurd equation, or else after the last unknown."""

    states: int
    given: tuple[Equation, ...]
    stages: tuple[Stage, ...]

    @property
    def final(self) -> tuple[Equation, ...]:
        return self.stages[-1].equations if self.stages else self.given

    @property
    def absurdity(self) -> Equation | None:
        """Of the equations such as 0 = 1, the one that takes the fewest of those given."""
        absurd = (equation for equation in self.final if equation.is_absurd)
        return max(absurd, key=lambda equation: equation.recipe.count(0), default=None)

    @property
    def free(self) -> list[int]:
        return [stage.unknown for stage in self.stages if stage.pivot is None]

    @property
    def formulas(self) -> dict[int, Equation]:
        """For each unknown that is not free, the equation that gives it from later unknowns."""
        return {stage.unknown: self.final[stage.pivot] for stage in self.stages if stage.pivot is not None}

    @property
    def solution_count(self) -> int:
        """A pivot that is left with a coefficient has that many values."""
        if self.absurdity:
            return 0
        leeway = prod(equation.coefficients[unknown] for unknown, equation in self.formulas.items())
        return int(self.states ** len(self.free) * leeway)

    def solutions(self) -> list[Vector]:
        """All of them, by substituting from the last unknown back."""
        tails: list[Vector] = [] if self.absurdity else [()]
        formulas = self.formulas
        for unknown in reversed(range(len(self.stages))):
            tails = [(value, *tail) for value in range(self.states) for tail in tails]
            if formula := formulas.get(unknown):
                known = formula.coefficients[unknown:]
                tails = [tail for tail in tails if dot(known, tail) % self.states == formula.total]
        return tails

    def to_json(self) -> Json:
        return {
            "equations": [equation.to_json() for equation in self.given],
            "operations": [operation.to_json() for stage in self.stages for operation in stage.operations],
            "free": None if self.absurdity else [unknown + 1 for unknown in self.free],
            "absurd_sum": list(self.absurdity.recipe) if self.absurdity else None,
        }


def dot(these: Sequence[int], those: Sequence[int]) -> int:
    return sum(this * that for this, that in zip(these, those, strict=True))


def eliminate(effects: Sequence[Vector], totals: Vector, states: int) -> Elimination:
    """Which multiples of `effects`, one an unknown, add up to `totals`?"""
    places = range(len(totals))
    given = tuple(
        Equation(tuple(effect[place] for effect in effects), total, tuple(int(place == n) for n in places))
        for place, total in enumerate(totals)
    )
    paper, stages = _Paper(given, states), []
    for unknown in range(len(effects)):
        if any(equation.is_absurd for equation in paper.equations):
            break
        stages.append(paper.work_on(unknown))
    return Elimination(states, given, tuple(stages))


class _Paper:
    def __init__(self, equations: Sequence[Equation], states: int) -> None:
        self.equations = list(equations)
        self._states = states
        self._pivots: set[int] = set()

    def work_on(self, unknown: int) -> Stage:
        if not self._holders(unknown):
            return Stage(unknown, None, (), tuple(self.equations))
        operations = list(self._make_a_divisor(unknown))
        pivot = self._best_holder(unknown)
        operations += self._cancel(unknown, pivot)
        self._pivots.add(pivot)
        return Stage(unknown, pivot, tuple(operations), tuple(self.equations))

    def _holders(self, unknown: int) -> dict[int, int]:
        """The equations not yet kept for another unknown that hold this one, with its coefficient in each."""
        return {
            number: equation.coefficients[unknown]
            for number, equation in enumerate(self.equations)
            if equation.coefficients[unknown] and number not in self._pivots
        }

    def _best_holder(self, unknown: int) -> int:
        holders = self._holders(unknown)
        return min(holders, key=lambda number: (gcd(holders[number], self._states), holders[number]))

    def _make_a_divisor(self, unknown: int) -> Iterator[Operation]:
        """Euclid's algorithm, until one holder's coefficient divides the others' and the number of states."""
        states = self._states
        while True:
            holders, best = self._holders(unknown), self._best_holder(unknown)
            divisor = gcd(holders[best], states)
            if holders[best] != divisor:
                units = (unit for unit in range(states) if gcd(unit, states) == 1)
                factor = next(unit for unit in units if unit * holders[best] % states == divisor)
                yield self._write(best, best, factor, replaces=True)
            other = next((number for number, held in holders.items() if held % divisor), None)
            if other is None:
                return
            if holders[other] < divisor:
                yield self._write(best, other, -(divisor // holders[other]))
            else:
                yield self._write(other, best, -(holders[other] // divisor))

    def _cancel(self, unknown: int, pivot: int) -> Iterator[Operation]:
        divisor = self.equations[pivot].coefficients[unknown]
        for number, equation in enumerate(list(self.equations)):
            if number != pivot and (times := equation.coefficients[unknown] // divisor):
                yield self._write(number, pivot, -times)
        # A multiple in which the unknown vanishes is a condition on the later ones, and must not be lost.
        factor, kept = self._states // divisor, self.equations[pivot]
        if any(factor * entry % self._states for entry in (*kept.coefficients, kept.total)):
            self.equations.append(kept)
            yield self._write(len(self.equations) - 1, pivot, factor, replaces=True)

    def _write(self, target: int, source: int, factor: int, *, replaces: bool = False) -> Operation:
        states, old, added = self._states, self.equations[target], self.equations[source]

        def combined(ours: Sequence[int], theirs: Sequence[int]) -> Vector:
            pairs = zip(ours, theirs, strict=True)
            return tuple(((0 if replaces else our) + factor * their) % states for our, their in pairs)

        (total,) = combined([old.total], [added.total])
        result = Equation(
            combined(old.coefficients, added.coefficients), total, combined(old.recipe, added.recipe)
        )
        self.equations[target] = result
        return Operation(target, source, factor % states, replaces, result)
