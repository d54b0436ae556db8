"""The nullity of each size in a range."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from fekr.core.budget import Budget, search_budget
from fekr.core.errors import InputError, OutOfBudgetError, check_limit
from fekr.core.messages import msg, quoted
from fekr.core.notices import warn
from fekr.core.options import Interval
from fekr.core.shown import Shown, card_of, short
from fekr.core.text import clean
from fekr.core.values import Json, Size, decimal, size_text
from fekr.lights import limits
from fekr.lights.algebra.linear import PRIMES
from fekr.lights.algebra.solutions import find_solutions
from fekr.lights.assembly import GoalOptions, read_rules, target_word
from fekr.lights.design.goals import read_goal, shape_question
from fekr.lights.design.nullity import SHORTEST_RING, binary_nullities, modular_nullity
from fekr.lights.options import GRAPH, LOCKED, RULES, SIZE, TARGET
from fekr.lights.position import Position
from fekr.lights.rules import CLASSIC, HEX
from fekr.lights.wiring import Wiring

_SIDES = Interval(SIZE.name, SIZE.label, least=1)
_TO = r"(?:-|\.\.)"
_SIDE = rf"([0-9]+(?:{_TO}[0-9]+)?)"


class SizeRange(NamedTuple):
    rows: range
    columns: range | None = None
    """None for squares, or for hexagons of these sides."""

    @property
    def length(self) -> int:
        return len(self.rows) * len(self.columns or [None])

    @property
    def shapes(self) -> list[Size]:
        return [(rows, columns) for rows in self.rows for columns in self.columns or [rows]]

    @property
    def largest(self) -> Size:
        return self.rows[-1], (self.columns or self.rows)[-1]

    def written(self, shape: Size) -> str:
        """As `size` takes it."""
        return size_text(shape) if self.columns else str(shape[0])

    def __str__(self) -> str:
        if self.columns and self.length > 1:
            return f"{_SIDES.write(self.rows)}x{_SIDES.write(self.columns)}"
        return "{}-{}".format(*map(self.written, (self.shapes[0], self.largest)))


class Nullity(NamedTuple):
    size: str
    nullity: int | None
    """None unless the number of states is prime."""
    solutions_per_board: int

    def __repr__(self) -> str:
        solutions = short(self.solutions_per_board)
        return f"Nullity(size={self.size!r}, nullity={self.nullity}, solutions_per_board={solutions})"

    def _repr_html_(self) -> str:
        return card_of(self)

    def to_json(self) -> Json:
        nullity = {} if self.nullity is None else {"nullity": self.nullity}
        return {"size": self.size, **nullity, "solutions_per_board": decimal(self.solutions_per_board)}


@dataclass(frozen=True)
class Nullities(Shown):
    largest: Position = field(repr=False)
    asked: SizeRange = field(repr=False)
    sizes: tuple[Nullity, ...]
    """From the first, as far as the budget went."""
    complete: bool

    def __repr__(self) -> str:
        nullities = short([each.nullity for each in self.sizes])
        return f"Nullities(sizes='{self.asked}', nullities={nullities}, complete={self.complete})"

    def to_json(self) -> Json:
        return {
            "format": "lights.nullities/1",
            "question": shape_question(self.largest)
            | {"size": str(self.asked), "target": self.largest.target_word},
            "sizes": [each.to_json() for each in self.sizes],
            "complete": self.complete,
        }


def read_sizes(source: object) -> SizeRange | None:
    """None for a single size.

    >>> [read_sizes(text).shapes for text in ("2-3", "2x2-3x3", "5x1-2", "5x1-5x2")]
    [[(2, 2), (3, 3)], [(2, 2), (3, 3)], [(5, 1), (5, 2)], [(5, 1), (5, 2)]]
    """
    if isinstance(source, range):
        return SizeRange(_SIDES.read(source))
    if not isinstance(source, str) or not re.search(rf"[0-9]\s*{_TO}", text := clean(source).lower()):
        return None
    text = re.sub(rf"\s*(x|{_TO})\s*", r"\1", text.strip())
    if ends := re.fullmatch(rf"([0-9]+)x([0-9]+){_TO}([0-9]+)x([0-9]+)", text):
        rows, columns = _SIDES.read(f"{ends[1]}-{ends[3]}"), _SIDES.read(f"{ends[2]}-{ends[4]}")
        return SizeRange(rows, None if rows == columns else columns)
    if sides := re.fullmatch(f"{_SIDE}(?:x{_SIDE})?", text):
        return SizeRange(_SIDES.read(sides[1]), _SIDES.read_if_given(sides[2]))
    raise InputError(
        msg("A range of sizes is written as 1-100, 5x1-20 or 2-9x2-9, not {text}.", text=quoted(source))
    )


def nullities(asked: SizeRange, options: GoalOptions, budget: Budget) -> Nullities:
    """A time limit is for all the sizes; the default is for each."""
    _check_fits_every_size(options)
    largest, found = read_goal(asked.written(asked.largest), options), list[Nullity]()
    check_limit(asked.length, limits.MAX_CENSUS_SIZES, msg("sizes in a range"))
    try:
        for nullity in budget.paced(_each(asked, largest.wiring, options, budget)):
            found.append(nullity)
            budget.report(msg("Solving the equations"), len(found), asked.length)
    except OutOfBudgetError:
        if not found:
            raise
        warn(budget.ending(len(found), asked.length).message)
    return Nullities(largest, asked, tuple(found), complete=len(found) == asked.length)


def _check_fits_every_size(options: GoalOptions) -> None:
    target = options.get("target")
    names_cells = {
        GRAPH: options.get("graph") is not None,
        LOCKED: options.get("locked") is not None,
        RULES: read_rules(options.get("rules")).table is not None,
        TARGET: target is not None and not target_word(target),
    }
    if option := next(filter(names_cells.get, names_cells), None):
        raise InputError(
            msg("Here {option} fits only one board, so {size} cannot be a range.", option=option, size=SIZE)
        )


def _each(asked: SizeRange, largest: Wiring, options: GoalOptions, budget: Budget) -> Iterator[Nullity]:
    rules, shapes = largest.rules, asked.shapes
    if largest.is_plain_classic:
        for shape, nullity in zip(shapes, binary_nullities(shapes), strict=True):
            yield Nullity(size_text(shape), nullity, 2**nullity)
        return
    is_prime = rules.states in PRIMES
    has_formula = is_prime and rules.name == CLASSIC and not largest.any_state_wins
    for shape in shapes:
        if has_formula and not (rules.wrap and min(shape) < SHORTEST_RING):
            nullity = modular_nullity(shape, rules.states, wrap=rules.wrap)
            yield Nullity(size_text(shape), nullity, rules.states**nullity)
        else:
            goal = read_goal(asked.written(shape), options)
            allowance = search_budget(budget.quietly(), seconds=limits.SOLVE_SECONDS)
            solutions = find_solutions(goal.wiring, goal.need, allowance)
            size = asked.written(shape) if rules.name == HEX else size_text(shape)
            yield Nullity(size, len(solutions.orders) if is_prime else None, solutions.count)
