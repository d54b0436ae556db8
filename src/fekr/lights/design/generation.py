"""Makes boards whose shortest solution has a chosen length."""

from collections.abc import Iterator
from hashlib import sha256
from itertools import count as counter
from itertools import islice
from typing import NamedTuple

import numpy as np

from fekr.core.budget import Budget, search_budget
from fekr.core.errors import InputError, OutOfBudgetError, check_limit
from fekr.core.messages import Message, msg, plural
from fekr.core.values import Json
from fekr.lights import limits
from fekr.lights.algebra.solutions import find_solutions
from fekr.lights.board import Digits
from fekr.lights.dealing import check_playable, random_presses, random_source, start_for
from fekr.lights.design.census import boards_by_presses
from fekr.lights.design.goals import shape_question
from fekr.lights.options import PRESSES
from fekr.lights.position import Position
from fekr.lights.search.coset import Coset, Lightest
from fekr.lights.search.lightest import lightest
from fekr.lights.solving import counting_bound

TRIES_FOR_A_NEW_BOARD = 100

_STEPS_A_BOARD = limits.SOLVE_SECONDS * limits.STEPS_PER_SECOND
_STEPS_A_TRY = 5 * limits.STEPS_PER_SECOND
_TRIES_BEFORE_A_CENSUS = 200


class NoSuchBoardError(InputError):
    """It is proven that no board needs so many presses. None needs more than `most`."""

    def __init__(self, message: Message, most: int = 0, question: Json | None = None) -> None:
        super().__init__(message)
        self.most = most
        self.question = question

    def to_json(self) -> Json:
        return {"format": "lights.generate/1", "question": self.question, "board": None, "most": self.most}


class Made(NamedTuple):
    position: Position
    presses: Digits
    """The shortest solution found."""
    min_presses: int | None
    """Its length, if it is proven that none is shorter."""

    @property
    def digest(self) -> bytes:
        return sha256(self.position.board.cells.tobytes()).digest()  # In a browser, `hash` has only 32 bits.


class BoardMaker:
    """Makes one board after another for a goal. None of them needs more than `presses`, if that is given."""

    def __init__(self, goal: Position, presses: int | None, seed: int | None, budget: Budget) -> None:
        check_limit(goal.wiring.cell_count, limits.MAX_CELLS, msg("cells on a board"))
        check_playable(goal.wiring)
        self.goal, self.presses = goal, PRESSES.read_if_given(presses)
        self._wiring, self._budget = goal.wiring, budget
        self._random = random_source(seed)
        self._solutions = find_solutions(goal.wiring, goal.need, self._allowance())
        self._quiet = self._solutions.quiet()
        self._heaviest = goal.rules.states - 1
        self._seen: set[bytes] = set()
        self._used_up: set[int | None] = set()
        self._longest_made = 0
        self._refuse_above(self._average_bound())

    def another(self) -> Made:
        """A board that needs exactly `presses`, or any number if that is None."""
        return self.fresh(self.presses)

    def fresh(self, length: int | None) -> Made:
        """A new board if a few tries find one, else a repeat. After a repeat, that length gets one try."""
        for made in islice(self.boards(length), 1 if length in self._used_up else TRIES_FOR_A_NEW_BOARD):
            if made.digest not in self._seen:
                break
        else:
            self._used_up.add(length)
        self._seen.add(made.digest)
        return made

    def boards(self, length: int | None) -> Iterator[Made]:
        """Random unsolved boards that need this many presses, or any number. They share one allowance."""
        budget = self._allowance()
        while True:
            found = self._any_length(budget) if length is None else self._climb(length, budget)
            position = start_for(self.goal, found.vector, self._random)
            yield Made(position, found.vector, found.weight if found.proven else None)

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

        >>> from fekr.lights.assembly import read_position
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
            # After many failures there may be no such board, which only a census can prove.
            is_in_doubt = tries == _TRIES_BEFORE_A_CENSUS and wanted > self._longest_made
            if is_in_doubt and (counts := boards_by_presses(self._wiring, self._solutions, budget)):
                self._refuse_above(len(counts) - 1)
        self._longest_made = max(self._longest_made, wanted)
        return found

    def _topped_up(self, presses: Digits, wanted: int) -> Digits:
        buttons = np.array(self._wiring.buttons)
        room = np.repeat(buttons, self._heaviest - presses[buttons])
        added = self._random.choice(room, wanted - int(presses.sum()), replace=False)
        return presses + np.bincount(added, minlength=len(presses)).astype(np.uint8)

    def _shortened(self, presses: Digits, budget: Budget) -> Lightest:
        floor = counting_bound(self._wiring, self.goal.solved_by(presses).need)
        coset = Coset(presses, self._quiet, self._heaviest)
        return lightest(coset, budget.share(steps=_STEPS_A_TRY), floor=floor, width=self._wiring.grid_width)

    def _average_bound(self) -> int:
        """An upper bound on any board's shortest solution: the average length of its solutions.

        Across the solutions, a button's count is spread evenly over values g apart, where g is the gcd of its
        column of quiet patterns and the number of states s. So it averages at most (g - 1 + s - 1) / 2.

        Example: on the 4x4 board, each button is pressed in half the solutions, so no board needs over 8.

        >>> from fekr.lights.assembly import read_position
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
            raise NoSuchBoardError(problem, most, shape_question(self.goal) | {"presses": self.presses})
