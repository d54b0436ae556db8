"""Elimination modulo the number of states, as it is done on paper, with every operation written down.

Equations keep their numbers, since rows are never swapped. With a composite number of states, an unknown
may have no coefficient that can be scaled to 1; the steps are then those that reach the Howell form.

Example: modulo 4, 2x + y = 1 cannot be divided by 2. Doubled, it gives the new equation 2y = 2. So y is 1
or 3, and each leaves two values of x.

>>> eliminate([(2,), (1,)], (1,), 4).solutions()
[(0, 1), (1, 3), (2, 1), (3, 3)]
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import gcd, prod
from operator import mul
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
    """It ends at the first absurd equation, such as 0 = 1, or else after the last unknown."""

    states: int
    given: tuple[Equation, ...]
    stages: tuple[Stage, ...]

    @property
    def final(self) -> tuple[Equation, ...]:
        return self.stages[-1].equations if self.stages else self.given

    @property
    def absurdity(self) -> Equation | None:
        """The absurd equation that is a sum of the fewest given ones, if there is any."""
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
        """An unknown whose pivot has the coefficient c has c values, since c divides the modulus."""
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
                tails = [tail for tail in tails if sum(map(mul, known, tail)) % self.states == formula.total]
        return tails

    def to_json(self) -> Json:
        return {
            "equations": [equation.to_json() for equation in self.given],
            "operations": [operation.to_json() for stage in self.stages for operation in stage.operations],
            "free": None if self.absurdity else [unknown + 1 for unknown in self.free],
            "absurd_sum": list(self.absurdity.recipe) if self.absurdity else None,
        }


def eliminate(effects: Sequence[Vector], totals: Sequence[int], states: int) -> Elimination:
    """Solves for the multiple of each of the `effects` that makes them add up to `totals`."""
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
    """The equations as they stand, rewritten by each operation."""

    def __init__(self, equations: Sequence[Equation], states: int) -> None:
        self.equations = list(equations)
        self._states = states
        self._pivots: set[int] = set()

    def work_on(self, unknown: int) -> Stage:
        if not self._candidates(unknown):
            return Stage(unknown, None, (), tuple(self.equations))
        operations = list(self._make_a_divisor(unknown))
        pivot = self._best_pivot(unknown)
        operations += self._cancel(unknown, pivot)
        self._pivots.add(pivot)
        return Stage(unknown, pivot, tuple(operations), tuple(self.equations))

    def _candidates(self, unknown: int) -> dict[int, int]:
        """The equations that could be the pivot for an unknown, each with its coefficient."""
        return {
            number: equation.coefficients[unknown]
            for number, equation in enumerate(self.equations)
            if equation.coefficients[unknown] and number not in self._pivots
        }

    def _best_pivot(self, unknown: int) -> int:
        candidates = self._candidates(unknown)
        return min(candidates, key=lambda number: (gcd(candidates[number], self._states), candidates[number]))

    def _make_a_divisor(self, unknown: int) -> Iterator[Operation]:
        """Euclid's algorithm, until one coefficient divides all the others and the number of states."""
        states = self._states
        while True:
            candidates, best = self._candidates(unknown), self._best_pivot(unknown)
            divisor = gcd(candidates[best], states)
            if candidates[best] != divisor:
                units = (unit for unit in range(states) if gcd(unit, states) == 1)
                factor = next(unit for unit in units if unit * candidates[best] % states == divisor)
                yield self._write(best, best, factor, replaces=True)
            other = next((number for number, held in candidates.items() if held % divisor), None)
            if other is None:
                return
            if candidates[other] < divisor:
                yield self._write(best, other, -(divisor // candidates[other]))
            else:
                yield self._write(other, best, -(candidates[other] // divisor))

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
        old, added, kept = self.equations[target], self.equations[source], 0 if replaces else 1

        def combined(ours: int, theirs: int) -> int:
            return (kept * ours + factor * theirs) % self._states

        coefficients = tuple(map(combined, old.coefficients, added.coefficients))
        recipe = tuple(map(combined, old.recipe, added.recipe))
        self.equations[target] = Equation(coefficients, combined(old.total, added.total), recipe)
        return Operation(target, source, factor % self._states, replaces, self.equations[target])
