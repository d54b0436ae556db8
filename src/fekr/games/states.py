"""The states of a game. Only a few are kept, since a long game on a large board would fill the memory."""

from collections.abc import Callable
from typing import Generic, TypeVar

State = TypeVar("State")


class States(Generic[State]):
    """The state after any number of moves, replayed from the nearest checkpoint before it.

    Checkpoints lie twice as far apart at each doubling of the distance from the latest state. So n moves
    need about 2 log2(n) of them, and taking back d moves replays about d log2(d).

    >>> states = States(0, lambda state, number: state + 1)
    >>> states.after(100)
    100
    >>> sorted(states._kept)
    [0, 32, 48, 64, 72, 80, 88, 92, 94, 96, 97, 98, 99, 100]
    """

    def __init__(self, start: State, step: Callable[[State, int], State]) -> None:
        """`step(state, number)` gives the state after the move of that number, which counts from 0."""
        self._step = step
        self._kept = {0: start}

    def after(self, moves: int) -> State:
        if moves not in self._kept:
            for number in range(max(kept for kept in self._kept if kept < moves), moves):
                self.keep(number + 1, self._step(self._kept[number], number))
        return self._kept[moves]

    def keep(self, moves: int, state: State) -> None:
        """This is now the latest state. Any beyond it belonged to moves that were taken back."""
        # `at & -at` is the largest power of two that divides `at`. A state goes once it is four times that
        # far behind, and the start never does.
        for at in [at for at in self._kept if at and not 0 < moves - at < 4 * (at & -at)]:
            del self._kept[at]
        self._kept[moves] = state
