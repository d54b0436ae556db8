"""Equations modulo the number of states, solved as on paper, with every operation written down.

The shortest equation is solved for one unknown, which is then substituted in all the others. Equations keep
their numbers. With a composite number of states, there may be no coefficient left that can be scaled to 1;
the remaining steps are then those that reach the Howell form.

Example: modulo 6, neither coefficient of 2x + 3y = 1 can be divided out. Tripled, it gives the new equation
3y = 3. So y is odd, and each such y leaves two values of x.

>>> eliminate([(2,), (3,)], (1,), 6).solutions()
[(2, 1), (2, 3), (2, 5), (5, 1), (5, 3), (5, 5)]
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

    @property
    def unknowns(self) -> list[int]:
        return [unknown for unknown, times in enumerate(self.coefficients) if times]

    def plus(self, factor: int, other: "Equation", states: int) -> "Equation":
        def combined(ours: int, theirs: int) -> int:
            return (ours + factor * theirs) % states

        coefficients = tuple(map(combined, self.coefficients, other.coefficients))
        recipe = tuple(map(combined, self.recipe, other.recipe))
        return Equation(coefficients, combined(self.total, other.total), recipe)

    def times(self, factor: int, states: int) -> "Equation":
        return self.plus(factor - 1, self, states)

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
    substitutions: tuple[Stage, ...]
    remainder: tuple[Stage, ...]
    """For the unknowns that no substitution removed. With a prime number of states, all are free."""

    @property
    def stages(self) -> tuple[Stage, ...]:
        return self.substitutions + self.remainder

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
        """For each unknown that is not free, the equation that gives it from those of later stages."""
        pivots = {stage.unknown: stage.pivot for stage in self.stages if stage.pivot is not None}
        return {unknown: self.final[pivots[unknown]] for unknown in sorted(pivots)}

    @property
    def solution_count(self) -> int:
        """An unknown whose pivot has the coefficient c has c values, since c divides the modulus."""
        if self.absurdity:
            return 0
        leeway = prod(equation.coefficients[unknown] for unknown, equation in self.formulas.items())
        return int(self.states ** len(self.free) * leeway)

    def solutions(self) -> list[Vector]:
        """All of them, by substituting from the last unknown back."""
        found: list[Vector] = [] if self.absurdity else [(0,) * len(self.stages)]
        formulas = self.formulas
        for unknown, *_ in reversed(self.stages):
            found = [
                (*old[:unknown], new, *old[unknown + 1 :]) for new in range(self.states) for old in found
            ]
            if formula := formulas.get(unknown):
                times, total = formula.coefficients, formula.total
                found = [values for values in found if sum(map(mul, times, values)) % self.states == total]
        return sorted(found)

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
    paper = _Paper(given, states)
    substitutions = tuple(iter(paper.substitute, None))
    waiting = sorted(set(range(len(effects))) - {stage.unknown for stage in substitutions})
    remainder = tuple(paper.work_on(unknown) for unknown in waiting if not paper.is_absurd)
    return Elimination(states, given, substitutions, remainder)


class _Paper:
    """The equations as they stand, rewritten by each operation."""

    def __init__(self, equations: Sequence[Equation], states: int) -> None:
        self.equations = list(equations)
        self._states = states
        self._pivots: set[int] = set()

    @property
    def is_absurd(self) -> bool:
        return any(equation.is_absurd for equation in self.equations)

    def substitute(self) -> Stage | None:
        """Solves the shortest equation that can be, for its first unknown that can be divided out."""
        choices = [
            (len(equation.unknowns), number, unknown)
            for number, equation in enumerate(self.equations)
            for unknown in equation.unknowns
            if number not in self._pivots and gcd(equation.coefficients[unknown], self._states) == 1
        ]
        if self.is_absurd or not choices:
            return None
        _, pivot, unknown = min(choices)
        return self._keep(unknown, pivot, list(self._scale(unknown, pivot)))

    def work_on(self, unknown: int) -> Stage:
        if not self._candidates(unknown):
            return Stage(unknown, None, (), tuple(self.equations))
        preparation = list(self._make_a_divisor(unknown))
        return self._keep(unknown, self._best_pivot(unknown), preparation)

    def _keep(self, unknown: int, pivot: int, preparation: list[Operation]) -> Stage:
        operations = (*preparation, *self._cancel(unknown, pivot))
        self._pivots.add(pivot)
        return Stage(unknown, pivot, operations, tuple(self.equations))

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

    def _scale(self, unknown: int, number: int) -> Iterator[Operation]:
        """Makes a coefficient a divisor of the number of states, by a multiplication that can be undone."""
        states, held = self._states, self.equations[number].coefficients[unknown]
        if held != (divisor := gcd(held, states)):
            units = (unit for unit in range(states) if gcd(unit, states) == 1)
            factor = next(unit for unit in units if unit * held % states == divisor)
            yield self._write(number, number, factor, replaces=True)

    def _make_a_divisor(self, unknown: int) -> Iterator[Operation]:
        """Euclid's algorithm, until one coefficient divides all the others and the number of states."""
        while True:
            yield from self._scale(unknown, best := self._best_pivot(unknown))
            candidates = self._candidates(unknown)
            divisor = candidates[best]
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
        old, added, states = self.equations[target], self.equations[source], self._states
        self.equations[target] = added.times(factor, states) if replaces else old.plus(factor, added, states)
        return Operation(target, source, factor % states, replaces, self.equations[target])
