"""Makes a pack of levels: boards with their solutions, in a rising range of presses."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from operator import attrgetter
from typing import Unpack

from fekr.core.budget import Budget, batch, search_budget
from fekr.core.errors import InputError, OutOfBudgetError
from fekr.core.exercise import rising
from fekr.core.messages import msg, plural
from fekr.core.notices import notify
from fekr.core.options import read_count, read_seed
from fekr.core.shown import Batch, Shown
from fekr.core.values import Json
from fekr.lights import limits
from fekr.lights.answers import Presses
from fekr.lights.assembly import GoalOptions
from fekr.lights.board import Board
from fekr.lights.design.distinct import DistinctMaker
from fekr.lights.design.generation import BoardMaker, Made, NoSuchBoardError
from fekr.lights.design.goals import read_goal, shape_question
from fekr.lights.notation.boards import SizeSource
from fekr.lights.options import DISTINCT, PRESS_RANGE
from fekr.lights.position import Position


class TooFewLevelsError(InputError):
    """It is proven that only `available` levels differ under symmetry, and they have all been given."""

    def __init__(self, available: int, question: Json) -> None:
        super().__init__(
            plural(
                "There is only {count} such level, counting those that are alike under symmetry as one.",
                "There are only {count} such levels, counting those that are alike under symmetry as one.",
                available,
            )
        )
        self.available = available
        self.question = question

    def to_json(self) -> Json:
        about = {"format": "lights.generate/1", "question": self.question}
        return about | {"board": None, "available": self.available}


@dataclass(frozen=True)
class Generated(Shown, brief=("board", "min_presses")):
    position: Position = field(repr=False)
    board: Board
    min_presses: int | None
    """None if no length was asked for, and the board has too many solutions to prove one the shortest."""
    question: Json = field(repr=False, compare=False)
    number: int = field(repr=False, compare=False)
    """Its place, from 1, among the boards of its question."""
    presses: Presses = field(repr=False, compare=False)
    """A solution, which is a shortest one unless `min_presses` is None."""
    repeats: int | None = field(repr=False, compare=False)
    """The number of an earlier level with the very same board."""

    def to_json(self) -> Json:
        level = {
            "format": "lights.generate/1",
            "question": self.question,
            "number": self.number,
            "board": self.board.rows,
            "min_presses": self.min_presses,
            "presses": list(self.presses),
        }
        return level | self.position.names_json() | ({"repeats": self.repeats} if self.repeats else {})

    def picture(self) -> str | None:
        return self.position.picture()


def generate(
    size: SizeSource | None = None,
    *,
    presses: int | str | Sequence[int] | None = None,
    count: int | None = None,
    distinct: bool = False,
    seed: int | None = None,
    time_limit: float | None = None,
    budget: Budget | None = None,
    **options: Unpack[GoalOptions],
) -> Iterator[Generated]:
    """Solvable boards, which need exactly `presses` if that is given, and differ while they can.

    `presses` may be a range, such as `"3-12"`, through which the levels rise. There is one of each length
    unless `count` is given. With `distinct`, no two are alike under a symmetry of the rules.

    Raises `NoSuchBoardError` if there is none, or after the levels of a range that rises too high;
    `TooFewLevelsError` after the last distinct level that there is;
    and `OutOfBudgetError` if no more were found in time.
    """
    goal, span = read_goal(size, options), PRESS_RANGE.read_if_given(presses)
    distinct, seed, budget = DISTINCT.read(distinct), read_seed(seed), search_budget(budget, time_limit)
    total = None if count is None else read_count(count, limits.MAX_GENERATED_BOARDS, msg("boards to make"))
    return Batch(_as_far_as_possible(partial(_pack, goal, total, distinct, seed, budget), span))


def _as_far_as_possible(
    pack: Callable[[range | None], Iterator[Generated]], span: range | None
) -> Iterator[Generated]:
    """If no board needs the top of `span`, makes the pack for the part that is possible, and then raises.

    The refusal comes from `pack` at once, or later from its iterator. Even then no level is given twice,
    since a range's levels are all made, and sorted, before the first is given.
    """

    def lowered(refusal: NoSuchBoardError) -> Iterator[Generated]:
        if not span or refusal.most < span[0]:
            raise refusal
        return _ending_in(refusal, _as_far_as_possible(pack, range(span[0], refusal.most + 1)))

    def watched(levels: Iterator[Generated]) -> Iterator[Generated]:
        try:
            yield from levels
        except NoSuchBoardError as refusal:
            yield from lowered(refusal)

    try:
        return watched(pack(span))
    except NoSuchBoardError as refusal:
        return lowered(refusal)


def _ending_in(refusal: NoSuchBoardError, levels: Iterator[Generated]) -> Iterator[Generated]:
    yield from levels
    problem = plural(
        "The levels stop here: with this size and these rules, no board needs more than {count} press.",
        "The levels stop here: with this size and these rules, no board needs more than {count} presses.",
        refusal.most,
    )
    raise NoSuchBoardError(problem, refusal.most, refusal.question)


def _pack(
    goal: Position, total: int | None, distinct: bool, seed: int, budget: Budget, span: range | None
) -> Iterator[Generated]:
    maker = BoardMaker(goal, span[-1] if span else None, seed, budget)
    lengths: Sequence[int | None] = span or [None]
    total = total or read_count(len(lengths), limits.MAX_GENERATED_BOARDS, msg("boards to make"))
    asked = PRESS_RANGE.write(span) if span and len(span) > 1 else maker.presses
    question = shape_question(goal) | {"presses": asked, "count": total, "seed": seed}
    question |= {"distinct": True} if distinct else {}
    source = DistinctMaker(maker, budget) if distinct else maker

    def levels() -> Iterator[Generated]:
        boards, done = _spread(source.fresh, lengths, total, budget), 0
        for level in _numbered(_easiest_first(boards) if len(lengths) > 1 else boards, question):
            yield level
            done += 1
        if done < total and isinstance(source, DistinctMaker):
            raise TooFewLevelsError(done, question) if source.missed_none else _none_found(done)

    return batch(levels(), total, budget)


def _spread(
    fresh: Callable[[int | None], Made | None], lengths: Sequence[int | None], count: int, budget: Budget
) -> Iterator[Made]:
    """`count` boards, shared evenly among the lengths. If one runs out, the others make up for it."""
    used_up: set[int | None] = set()
    done = 0
    while done < count and (left := [length for length in lengths if length not in used_up]):
        for length in rising(left, count - done):
            budget.report(msg("Making boards"), done, count)
            if made := fresh(length):
                yield made
                done += 1
            else:
                used_up.add(length)


def _easiest_first(boards: Iterable[Made]) -> Iterator[Made]:
    """Sorts the boards. If the budget ends, it gives those that were made, and only then raises."""
    made, ending = [], None
    try:
        for board in boards:
            made.append(board)
    except OutOfBudgetError as error:
        ending = error
    yield from sorted(made, key=attrgetter("min_presses"))
    if ending:
        raise ending


def _numbered(boards: Iterable[Made], question: Json) -> Iterator[Generated]:
    numbers: dict[bytes, int] = {}
    for number, made in enumerate(boards, start=1):
        first = numbers.setdefault(made.digest, number)
        if first < number == len(numbers) + 1:  # Only the first repeat, since thousands may follow.
            notify(
                msg(
                    "No new board was found, so level {level} repeats level {first}. More may repeat.",
                    level=number,
                    first=first,
                )
            )
        position, repeats = made.position, first if first < number else None
        yield Generated(
            position, position.board, made.min_presses, question, number, Presses(made.presses), repeats
        )


def _none_found(done: int) -> OutOfBudgetError:
    return OutOfBudgetError(
        plural(
            "Only {count} distinct level was found. More may exist.",
            "Only {count} distinct levels were found. More may exist.",
            done,
        )
    )
