"""What a person pencils beside a riddle: where each colour may still be, and how often it occurs."""

from collections.abc import Iterable
from dataclasses import dataclass

from fekr.mastermind.facts import Claim, Fact
from fekr.mastermind.rules import Rules


@dataclass
class PencilMarks:
    placed: list[int | None]  # The colour of each peg, once it is known.
    places: list[set[int]]  # For each colour, the pegs where it is or may be.
    least: list[int]  # For each colour, how often it must occur.
    most: list[int]  # For each colour, how often it may occur.

    @classmethod
    def blank(cls, rules: Rules) -> "PencilMarks":
        places = [set(range(rules.pegs)) for _ in range(rules.colors)]
        most = rules.pegs if rules.repeats else 1
        return cls([None] * rules.pegs, places, [0] * rules.colors, [most] * rules.colors)

    @property
    def complete(self) -> bool:
        return None not in self.placed

    def supposing(self, facts: Iterable[Fact]) -> "PencilMarks":
        """A copy that has learnt these facts."""
        copy = PencilMarks(self.placed[:], [set(pegs) for pegs in self.places], self.least[:], self.most[:])
        copy.learn(facts)
        return copy

    def open_places(self, color: int) -> list[int]:
        return sorted(peg for peg in self.places[color] if self.placed[peg] is None)

    def knows(self, fact: Fact) -> bool:
        return self.supposing([fact]) == self

    def learn(self, facts: Iterable[Fact]) -> None:
        for color, claim, number in facts:
            match claim:
                case Claim.AT:
                    self._place(color, number)
                case Claim.NOT_AT:
                    self.places[color].discard(number)
                case Claim.AT_LEAST:
                    self.least[color] = max(self.least[color], number)
                case Claim.AT_MOST:
                    self.most[color] = min(self.most[color], number)
                    if number == 0:
                        self.places[color].clear()
                case Claim.EXACTLY:
                    self.learn(Fact(color, bound, number) for bound in (Claim.AT_LEAST, Claim.AT_MOST))

    def _place(self, color: int, peg: int) -> None:
        self.placed[peg] = color
        self.least[color] = max(self.least[color], self.placed.count(color))
        for other, pegs in enumerate(self.places):
            if other != color:
                pegs.discard(peg)
