"""Makes fields: at random, or such that they can be cleared by reasoning from the first click."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from fekr.core.budget import Budget, batch, search_budget
from fekr.core.errors import InputError, OutOfBudgetError, OutOfTimeError, counted_from_zero
from fekr.core.messages import msg, plural
from fekr.core.options import DIFFICULTY, read_count, read_seed
from fekr.core.shown import Batch, Shown
from fekr.core.values import DIFFICULTIES, Cell, Difficulty, Json, Size, cell_to_json, size_text
from fekr.mines.cells import EMPTY, MINE, middle_of, neighbours
from fekr.mines.counting.bitboard import grid_of
from fekr.mines.generation.laying import lay_without_guesses, scatter
from fekr.mines.limits import GENERATE_STEPS, MAX_FIELDS
from fekr.mines.notation.moves import read_cell
from fekr.mines.options import NO_GUESS, read_settings
from fekr.mines.rules import Field, FirstClick, check_inside

_CELLS_A_TASK = 20_000
_GAVE_UP = msg("No such field that needs no guess was found in time. Try other settings.")


class Order(NamedTuple):
    """The kind of field that is wanted."""

    size: Size
    mines: int
    start: Cell
    seed: int
    no_guess: bool = False
    difficulty: Difficulty | None = None
    first_click: FirstClick = "opens"

    @property
    def needs_its_start(self) -> bool:
        """Whether a player must be told the first click: on a no-guess field, or if it is off centre."""
        return self.no_guess or self.start != middle_of(self.size)

    @property
    def can_open(self) -> bool:
        """Whether the mines fit with none next to the first click."""
        return self.mines < self.size[0] * self.size[1] - len(neighbours(self.start, self.size))


@dataclass(frozen=True)
class Generated(Shown, brief=("number", "difficulty", "field")):
    field: Field
    difficulty: Difficulty | None
    """Given only to a field that was made to need no guess."""
    order: Order
    number: int
    """Its place, from 1, among the fields of its seed."""

    def to_json(self) -> Json:
        order = self.order
        question = {"size": size_text(order.size), "mines": order.mines, "start": cell_to_json(order.start)}
        question |= {"no_guess": order.no_guess, "difficulty": order.difficulty, "seed": order.seed}
        return {
            "format": "mines.generate/1",
            "question": question,
            "number": self.number,
            "rows": list(self.field.rows),
            "start": cell_to_json(order.start),
            "difficulty": self.difficulty,
        }

    def picture(self) -> str | None:
        return self.field.picture()


def generate(
    *,
    preset: str | None = None,
    size: str | int | Sequence[int] | None = None,
    mines: int | None = None,
    no_guess: bool = False,
    difficulty: str | None = None,
    start: str | Sequence[int] | None = None,
    count: int = 1,
    seed: int | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
    time_limit: float | None = None,
    budget: Budget | None = None,
) -> Iterator[Generated]:
    """Fields whose first click, by default in the middle, opens. A `difficulty` implies `no_guess`.

    A seed gives the same fields for any number of jobs. If one cannot be made within the budget,
    `OutOfBudgetError` is raised in its place.
    """
    shape, total = read_settings(preset, size, mines)
    click = middle_of(shape) if start is None else read_cell(start)
    with counted_from_zero(start):
        check_inside(click, shape)
    grade = DIFFICULTY.read_if_given(difficulty)
    order = Order(shape, total, click, read_seed(seed), NO_GUESS.read(no_guess) or bool(grade), grade)
    check_order(order)
    count = read_count(count, MAX_FIELDS, msg("fields"))
    budget = search_budget(budget, time_limit)
    return Batch(batch(_fields(order, count, jobs, scheduler, budget), count, budget))


def check_order(order: Order) -> None:
    is_one_click = order.mines == order.size[0] * order.size[1] - 1
    if order.no_guess and not (order.can_open or is_one_click):
        raise InputError(
            plural(
                "A field that needs no guess has no mine next to its first click, "
                "and that leaves no room for {count} mine.",
                "A field that needs no guess has no mine next to its first click, "
                "and that leaves no room for {count} mines.",
                order.mines,
            )
        )


def make_field(order: Order, number: int, budget: Budget) -> Generated:
    random = Random(f"{order.seed}/{number}")
    grid = grid_of(order.size)
    start = grid.spot(order.start)
    opens = order.can_open and (order.no_guess or order.first_click == "opens")
    room = grid.everything & ~(grid.spread(1 << start) if opens else 1 << start)
    difficulty = None
    if order.no_guess:
        wanted = DIFFICULTIES.index(order.difficulty) if order.difficulty else None
        try:
            laid, grade = lay_without_guesses(grid, room, order.mines, start, wanted, random, budget)
        except OutOfTimeError:
            raise OutOfTimeError(_GAVE_UP) from None
        difficulty = DIFFICULTIES[grade]
    else:
        laid = scatter(room, order.mines, random)
    return Generated(Field(grid.write(laid, MINE, EMPTY), order.start), difficulty, order, number)


def _fields(
    order: Order, count: int, jobs: int, scheduler: str | None, budget: Budget
) -> Iterator[Generated]:
    from fekr.core.jobs import run_jobs

    step = 1 if jobs == 1 and not scheduler else max(1, _CELLS_A_TASK // (order.size[0] * order.size[1]))
    tasks = ((order, range(first, min(first + step, count + 1))) for first in range(1, count + 1, step))
    made = 0
    budget.report(msg("Making field {number} of {count}", number=1, count=count), 0, count)
    for fields, is_complete in run_jobs(_make_some, tasks, jobs=jobs, scheduler=scheduler, budget=budget):
        yield from fields
        made += len(fields)
        if not is_complete:
            break
        budget.report(
            msg("Making field {number} of {count}", number=min(made + 1, count), count=count), made, count
        )
    if made < count:
        raise OutOfTimeError(_GAVE_UP) if order.no_guess else budget.ending()


def _make_some(task: tuple[Order, range], budget: Budget) -> tuple[list[Generated], bool]:
    """The fields with these numbers, and whether that is all of them."""
    order, numbers = task
    fields = []
    try:
        for number in numbers:
            fields.append(make_field(order, number, search_budget(budget, steps=GENERATE_STEPS)))
    except OutOfBudgetError:
        return fields, False
    return fields, True
