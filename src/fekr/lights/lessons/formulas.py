"""How a lesson writes its unknowns and equations."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from string import ascii_lowercase
from typing import TypeAlias

from fekr.core.lesson import Formula
from fekr.core.messages import Message, literal
from fekr.lights.lessons.equations import Equation
from fekr.lights.lessons.names import Names

Formulary: TypeAlias = Mapping[int, Equation]
"""For some unknowns, the equation that was solved for each."""


@dataclass(frozen=True)
class Algebra:
    """Writes the equations about `cells`, in which each unknown counts the presses of one of `buttons`.

    If any state wins, one last unknown counts the presses of an imagined button that changes every cell.
    """

    names: Names
    buttons: Sequence[int]
    cells: Sequence[int]

    @cached_property
    def letters(self) -> dict[int, str]:
        """By button. Each is the letter that presses that button in `play`, unless the alphabet runs out."""
        names = {button: self.names.wiring.layout.name(button).lower() for button in self.buttons}
        if len(set(names.values()) & set(ascii_lowercase)) == len(names):
            return names
        fits = self.buttons[-1] < len(ascii_lowercase)
        return {button: ascii_lowercase[button if fits else n] for n, button in enumerate(self.buttons)}

    def label(self, number: int) -> Message:
        """An equation has its cell's number. One that the elimination adds has a star."""
        if number >= len(self.cells):
            return literal(f"(*{number - len(self.cells) + 1})")
        cell, layout = self.cells[number], self.names.wiring.layout
        return literal(f"({layout.word(cell)})").about(cells=[layout.place(cell)])

    def unknown(self, unknown: int) -> Message:
        if unknown == len(self.buttons):
            return literal(max(set(ascii_lowercase) - set(self.letters.values())))
        button = self.buttons[unknown]
        return literal(self.letters[button]).about(cells=self.names.wiring.places_of([button]))

    def equation(self, number: int, equation: Equation) -> Formula:
        return Formula(self.written(equation), str(self.label(number)))

    def written(self, equation: Equation, formulas: Formulary | None = None) -> str:
        """An unknown that has one of `formulas` is replaced by it, in brackets."""
        terms = self._terms(enumerate(equation.coefficients), formulas or {})
        return self._equal(self._sum(terms), str(equation.total))

    def solved_for(self, unknown: int, equation: Equation, formulas: Formulary | None = None) -> str:
        (own,) = self._terms([(unknown, equation.coefficients[unknown])], {})
        return self._equal(own, self._value(unknown, equation, formulas or {}))

    def _value(self, unknown: int, equation: Equation, formulas: Formulary) -> str:
        moved = ((other, -times % self.names.states) for other, times in enumerate(equation.coefficients))
        constant = [str(equation.total)] if equation.total else []
        return self._sum(constant + self._terms((term for term in moved if term[0] != unknown), formulas))

    def _terms(self, terms: Iterable[tuple[int, int]], formulas: Formulary) -> list[str]:
        def name(unknown: int) -> str:
            formula = formulas.get(unknown)
            return f"({self._value(unknown, formula, {})})" if formula else str(self.unknown(unknown))

        return [f"{times if times > 1 else ''}{name(unknown)}" for unknown, times in terms if times]

    def _sum(self, terms: Sequence[str]) -> str:
        return (" ⊕ " if self.names.states == 2 else " + ").join(terms) or "0"

    def _equal(self, left: str, right: str) -> str:
        return f"{left} {'=' if self.names.states == 2 else '≡'} {right}"
