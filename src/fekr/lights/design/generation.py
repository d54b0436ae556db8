"""Makes boards whose shortest solution has a chosen length."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from hashlib import sha256
from itertools import count as counter

import numpy as np

from fekr.core.budget import Budget, batch, search_budget
from fekr.core.errors import InputError, OutOfBudgetError, check_limit
from fekr.core.messages import Message, msg, plural
from fekr.core.options import read_count, read_seed
from fekr.core.values import Json
from fekr.lights import limits
from fekr.lights.algebra.solutions import find_solutions
from fekr.lights.board import Board, Digits
from fekr.lights.dealing import check_playable, random_presses, random_source
from fekr.lights.design.census import boards_by_presses, shape_question
from fekr.lights.notation.boards import BoardSource, SizeSource
from fekr.lights.options import PRESSES
from fekr.lights.positions import read_position
from fekr.lights.rules import Position
from fekr.lights.search.coset import Coset, Lightest
from fekr.lights.search.lightest import lightest
from fekr.lights.solving import counting_bound
from fekr.reading.sources import Source

_STEPS_A_BOARD = limits.SOLVE_SECONDS * limits.STEPS_PER_SECOND
_STEPS_A_TRY = 5 * limits.STEPS_PER_SECOND
_TRIES_BEFORE_A_CENSUS = 200
_TRIES_FOR_A_NEW_BOARD = 100


class NoSuchBoardError(InputError):
    """It is proven that no board needs so many presses. None needs more than `most`."""

    def __init__(self, message: Message, most: int = 0, question: Json | None = None) -> None:
        super().__init__(message)
        self.most = most
        self.question = question

    def to_json(self) -> Json:
        return {"format": "lights.generate/1", "question": self.question, "board": None, "most": self.most}


@dataclass(frozen=True)
class Generated:
    position: Position = field(repr=False)
    board: Board
    min_presses: int | None
    """None if no length was asked for, and the board has too many solutions to prove one the shortest."""
    question: Json = field(repr=False, compare=False)
    number: int = field(repr=False, compare=False)
    """Its place, from 1, among the boards of its question."""

    def to_json(self) -> Json:
        return {
            "format": "lights.generate/1",
            "question": self.question,
            "number": self.number,
            "board": self.board.rows,
            "min_presses": self.min_presses,
        }

    def _repr_svg_(self) -> str | None:
        return self.position._repr_svg_()


def generate(
    size: SizeSource | None = None,
    *,
    presses: int | None = None,
    count: int = 1,
    rules: Source | None = None,
    states: int = 2,
    wrap: bool = False,
    target: BoardSource | None = None,
    seed: int | None = None,
    time_limit: float | None = None,
    budget: Budget | None = None,
) -> Iterator[Generated]:
    """Solvable boards, which need exactly `presses` if that is given, and differ while they can.

    Raises `NoSuchBoardError` if there is none, and `OutOfBudgetError` if none was found in time.
    """
    goal = read_position(rules=rules, states=states, wrap=wrap, target=target, size=size)
    count, seed = read_count(count, limits.MAX_GENERATED_BOARDS, msg("boards to make")), read_seed(seed)
    budget = search_budget(budget, time_limit)
    maker = BoardMaker(goal, presses, seed, budget)
    question = shape_question(goal) | {"presses": maker.presses, "count": count, "seed": seed}

    def boards() -> Iterator[Generated]:
        for done in range(count):
            budget.report(msg("Making boards"), done, count)
            position, fewest = maker.another()
            yield Generated(position, position.board, fewest, question, done + 1)

    return batch(boards(), count, budget)


class BoardMaker:
    """Makes one board after another for a goal, and avoids repeats for as long as it can."""

    def __init__(self, goal: Position, presses: int | None, seed: int | None, budget: Budget) -> None:
        check_limit(goal.wiring.cell_count, limits.MAX_CELLS, msg("cells on a board"))
        check_playable(goal.wiring)
        self.presses = PRESSES.read_if_given(presses)
        self._goal, self._wiring, self._budget = goal, goal.wiring, budget
        self._random = random_source(seed)
        self._solutions = find_solutions(goal.wiring, goal.need, self._allowance())
        self._quiet = self._solutions.quiet()
        self._heaviest = goal.rules.states - 1
        self._seen: set[bytes] = set()
        self._novel_tries = _TRIES_FOR_A_NEW_BOARD
        self._refuse_above(self._average_bound())

    def another(self) -> tuple[Position, int | None]:
        """A board that is not the target, and its fewest presses if they are proven."""
        budget = self._allowance()
        for _ in range(self._novel_tries):
            found = self._any_length(budget) if self.presses is None else self._climb(self.presses, budget)
            position = self._goal.solved_by(found.vector)
            digest = sha256(position.board.cells.tobytes()).digest()  # In a browser, `hash` has only 32 bits.
            if digest not in self._seen:
                break
        else:
            self._novel_tries = 1  # There seem to be no more, so boards may now come again.
        self._seen.add(digest)
        return position, found.weight if found.proven else None

    def _allowance(self) -> Budget:
        return search_budget(self._budget, steps=_STEPS_A_BOARD)

    def _any_length(self, budget: Budget) -> Lightest:
        while True:
            budget.require()
            found = self._shortened(random_presses(self._wiring, self._random), budget)
            if found.weight:
                return found

    def _climb(self, wanted: int, budget: Budget) -> Lightest:
        """Hill climbing: add random presses up to the length wanted, shorten them, and go on from there.

        Example: on the 2x3 board, buttons 1, 3 and 4 shorten to button 6, and the climb goes on from there.

        >>> maker = BoardMaker(read_position(size="2x3"), None, 0, Budget())
        >>> maker._shortened(np.array([1, 0, 1, 1, 0, 0], np.uint8), Budget()).vector.tolist()
        [0, 0, 0, 0, 0, 1]
        """
        presses = np.zeros(self._wiring.slots, np.uint8)
        for tries in counter(1):
            if not budget.spend(100_000 + 100 * len(presses)):
                problem = plural(
                    "No board proven to need {count} press was found in time. One may still exist.",
                    "No board proven to need {count} presses was found in time. One may still exist.",
                    wanted,
                )
                raise OutOfBudgetError(problem)
            found = self._shortened(self._topped_up(presses, wanted), budget)
            if found.weight == wanted and found.proven:
                break
            # Dropping a few presses escapes a local maximum.
            kept = self._random.random(len(presses)) >= 1 / wanted
            presses = found.vector * kept
            if tries == _TRIES_BEFORE_A_CENSUS and not self._seen:
                counts = boards_by_presses(self._wiring, self._solutions, budget)
                self._refuse_above(len(counts) - 1 if counts else wanted)
        return found

    def _topped_up(self, presses: Digits, wanted: int) -> Digits:
        buttons = np.array(self._wiring.buttons)
        room = np.repeat(buttons, self._heaviest - presses[buttons])
        added = self._random.choice(room, wanted - int(presses.sum()), replace=False)
        return presses + np.bincount(added, minlength=len(presses)).astype(np.uint8)

    def _shortened(self, presses: Digits, budget: Budget) -> Lightest:
        floor = counting_bound(self._wiring, self._goal.solved_by(presses).need)
        coset = Coset(presses, self._quiet, self._heaviest)
        return lightest(coset, budget.share(steps=_STEPS_A_TRY), floor=floor, width=self._wiring.grid_width)

    def _average_bound(self) -> int:
        """An upper bound on any board's shortest solution: the average length of its solutions.

        Across the solutions, a button's count is spread evenly over values g apart, where g is the gcd of its
        column of quiet patterns and the number of states s. So it averages at most (g - 1 + s - 1) / 2.

        Example: on the 4x4 board, each button is pressed in half the solutions, so no board needs over 8.

        >>> BoardMaker(read_position(size="4x4"), None, 0, Budget())._average_bound()
        8
        """
        states = self._heaviest + 1
        gaps = np.gcd(np.gcd.reduce(self._quiet.rows[:, self._wiring.buttons], axis=0), states).astype(int)
        return int((gaps - 1 + self._heaviest).sum()) // 2

    def _refuse_above(self, most: int) -> None:
        if self.presses is not None and self.presses > most:
            problem = plural(
                "No such board exists: with this size and these rules, none needs more than {count} press.",
                "No such board exists: with this size and these rules, none needs more than {count} presses.",
                most,
            )
            raise NoSuchBoardError(problem, most, shape_question(self._goal) | {"presses": self.presses})
