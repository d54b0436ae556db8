"""Finds the easiest deduction: from one clue, then two, then more, then the count of mines left."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Literal, NamedTuple

from fekr.core.budget import Budget
from fekr.core.values import DIFFICULTIES, Cell, Difficulty, Json, cell_to_json, cells_to_json
from fekr.mines.counting.bitboard import Bits, Spot, bits_of, first
from fekr.mines.counting.conflict import needed_clues
from fekr.mines.counting.exact import certain_cells
from fekr.mines.counting.frontier import boxes_of, components_of
from fekr.mines.counting.knowledge import Constraint, Knowledge
from fekr.mines.deduction.argument import Step, argue_from_clues, argue_from_total
from fekr.mines.deduction.patterns import Pattern, patterns_at

_TARGETS = 8  # The most cells whose proofs are compared, in search of the shortest.


@dataclass(frozen=True)
class Deduction:
    """`clues` prove `cell`, given the mines at `known`, and the total if `uses_total`."""

    kind: Literal["safe", "mine"]
    cell: Cell
    clues: tuple[Cell, ...]
    known: tuple[Cell, ...]
    uses_total: bool
    argument: tuple[Step, ...]
    patterns: tuple[Pattern, ...] = ()
    minimal: bool = True
    """False if the budget ran out before every spare clue was dropped."""

    @property
    def difficulty(self) -> Difficulty:
        return "hard" if self.uses_total else DIFFICULTIES[min(len(self.clues), 3) - 1]

    def to_json(self) -> Json:
        return {
            "kind": self.kind,
            "cell": cell_to_json(self.cell),
            "clues": cells_to_json(self.clues),
            "known": cells_to_json(self.known),
            "uses_total": self.uses_total,
            "minimal": self.minimal,
            "patterns": [pattern.to_json() for pattern in self.patterns],
            "argument": [step.to_json() for step in self.argument],
        }


class Proof(NamedTuple):
    """A deduction before it is argued."""

    spot: Spot
    is_mine: bool
    clues: Bits
    uses_total: bool = False
    minimal: bool = True

    def premises(self, known: Knowledge) -> Knowledge:
        """What is known, without the clues and the total that this proof does not use."""
        return (known if self.uses_total else known.without_total()).heeding(self.clues)

    def opposite(self, known: Knowledge) -> Knowledge:
        """The premises with the conclusion denied, which no layout fits."""
        premises, bit = self.premises(known), 1 << self.spot
        return premises.assuming(safe=bit) if self.is_mine else premises.assuming(mines=bit)

    def trimmed(self, known: Knowledge, budget: Budget) -> "Proof":
        """With no clue to spare. The farthest are dropped first."""
        if budget.exhausted:
            return self._replace(minimal=False)
        order = known.grid.farthest_first(self.clues, self.spot)
        clues, minimal = needed_clues(self.opposite(known), order, budget)
        return self._replace(clues=clues, minimal=minimal)


def easiest_deduction(known: Knowledge, budget: Budget) -> Deduction | None:
    """None if no cell is certain. No clue may be broken. Among equals, a safe cell comes first.

    Example:
        No single clue settles a cell. The left 1 has its mine in the first two cells, which the next 1 also
        touches, so the third is safe.

        >>> from fekr.mines import read_position
        >>> found = easiest_deduction(Knowledge.of(read_position("????/11??")), Budget())
        >>> found.kind, found.cell, found.clues, found.patterns[0].name
        ('safe', (0, 2), ((1, 0), (1, 1)), '1-1')
    """
    proof = easiest_proof(known, budget)
    return proof and argued(known, proof, budget)


def easiest_proof(known: Knowledge, budget: Budget, wanted: Bits = -1) -> Proof | None:
    wanted &= known.unknown
    return (
        _by_one_clue(known, wanted)
        or _by_two_clues(known, wanted, budget)
        or _by_counting(known, wanted, budget)
    )


def argued(known: Knowledge, proof: Proof, budget: Budget) -> Deduction:
    grid, premises = known.grid, proof.premises(known)
    if proof.uses_total:
        used, argument = known.mines, argue_from_total(premises, proof.spot, proof.is_mine, budget)
    else:
        used = known.mines & grid.spread(proof.clues)
        argument = argue_from_clues(premises, proof.spot, proof.is_mine)
    is_pair = proof.clues.bit_count() == 2 and not proof.uses_total
    return Deduction(
        "mine" if proof.is_mine else "safe",
        grid.cell(proof.spot),
        grid.cells(proof.clues),
        grid.cells(used),
        proof.uses_total,
        tuple(argument),
        patterns_at(known, proof.clues) if is_pair else (),
        proof.minimal,
    )


def _by_one_clue(known: Knowledge, wanted: Bits) -> Proof | None:
    spread = known.grid.spread
    satisfied, tight = (clues & spread(wanted) for clues in known.decisive_clues())
    if not satisfied | tight:
        return None
    clue = 1 << first(satisfied or tight)
    return Proof(first(wanted & spread(clue)), not satisfied, clue)


def _by_two_clues(known: Knowledge, wanted: Bits, budget: Budget) -> Proof | None:
    proofs = [
        Proof(at, at in mines, pair)
        for pair, safe, mines in settling_pairs(known, budget)
        for at in sorted(safe | mines)
        if wanted >> at & 1
    ]
    return min(proofs, key=lambda proof: (proof.is_mine, not _side_by_side(known, proof.clues)), default=None)


def settling_pairs(known: Knowledge, budget: Budget) -> Iterator[tuple[Bits, set[Spot], set[Spot]]]:
    """Two clues, with the safe cells and the mines that they show together.

    If one clue needs n more mines than another and has only n cells of its own, those are all mines.
    The shared cells then hold all of the other's mines, so the other's own cells are safe.
    """
    is_large = known.is_large
    for needier, other in overlapping(known.constraints(budget)):
        if is_large:
            budget.require(0)
        mines, safe = set(needier.cells) - set(other.cells), set(other.cells) - set(needier.cells)
        if needier.need - other.need == len(mines) and (safe or mines):
            yield bits_of([needier.clue, other.clue]), safe, mines


def overlapping(constraints: Sequence[Constraint]) -> Iterator[tuple[Constraint, Constraint]]:
    """Each pair of clues that share a cell, both ways round."""
    by_cell = defaultdict(list)
    for constraint in constraints:
        for cell in constraint.cells:
            by_cell[cell].append(constraint)
    pairs = dict.fromkeys(pair for sharing in by_cell.values() for pair in combinations(sharing, 2))
    for one, other in pairs:
        yield from ((one, other), (other, one))


def _side_by_side(known: Knowledge, pair: Bits) -> bool:
    return bool(pair & (pair >> 1 | pair >> known.grid.stride))


def _by_counting(known: Knowledge, wanted: Bits, budget: Budget) -> Proof | None:
    """Tries the smallest component first, as its proofs are likely to be the shortest, and the total last."""
    for component in components_of(known.constraints(budget)):
        if proof := _shortest_proof(known.without_total().heeding(bits_of(component.needs)), wanted, budget):
            return proof
    return None if known.total is None else _shortest_proof(known.heeding(known.active), wanted, budget)


def _shortest_proof(known: Knowledge, wanted: Bits, budget: Budget) -> Proof | None:
    """A proof by contradiction: suppose the opposite of a certain cell, and find the clues that conflict."""
    certain = certain_cells(known, budget)
    if certain is None:
        return None
    groups = [known.interior, *(bits_of(box.cells) for box in boxes_of(known.constraints(budget)))]
    targets = [first(target) for cells in certain for group in groups if (target := group & cells & wanted)]
    uses_total = known.total is not None
    proofs = []
    for spot in targets[:_TARGETS]:
        is_mine = bool(certain.mines >> spot & 1)
        proofs.append(Proof(spot, is_mine, known.clues, uses_total).trimmed(known, budget))
        if uses_total or proofs[-1].clues.bit_count() == 3:  # One or two clues have been ruled out.
            break
    return min(proofs, key=lambda proof: proof.clues.bit_count(), default=None)
