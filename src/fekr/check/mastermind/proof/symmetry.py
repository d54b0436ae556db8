"""Recognises a guess that is bound to total the same as an earlier one.

Renaming the colours, in a secret and a guess alike, changes no reply. Nor does reordering the pegs, unless
replies are by peg. So two series of guesses that differ only in these ways, given the same replies, leave
the same game under other names. A word list has neither symmetry.
"""

from collections.abc import Sequence
from itertools import islice, permutations

from fekr.check.mastermind.codes import Game
from fekr.check.mastermind.replies import MarksByPeg

_MOST_ORDERS = 120  # A symmetry that is missed only costs time.


class Likeness:
    """For the guesses that may follow those `played`.

    Example: after 1122, the guess 3411 is 2234 with the two pairs of pegs, and the colours 1 and 2, swapped.

    >>> likeness = Likeness(Game({"pegs": 4, "colors": 4, "symbols": "1234", "repeats": True}), ["1122"])
    >>> [likeness.has_met(guess) for guess in ("2234", "3411", "1134")]
    [False, True, False]
    """

    def __init__(self, game: Game, played: Sequence[str]) -> None:
        self._played, self._is_a_list = played, bool(game.words)
        most = 1 if isinstance(game.scoring, MarksByPeg) else _MOST_ORDERS
        orders = list(islice(permutations(range(game.pegs)), most))
        as_played = _pattern(played, orders[0])
        self._orders = [order for order in orders if _pattern(played, order) == as_played]
        self._met: set[tuple[int, ...]] = set()

    def has_met(self, guess: str) -> bool:
        """Whether an earlier call was about a guess like this one."""
        if self._is_a_list:
            return False
        series = [*self._played, guess]
        if _pattern(series, self._orders[0]) in self._met:
            return True
        self._met.update(_pattern(series, order) for order in self._orders)
        return False


def _pattern(codes: Sequence[str], order: Sequence[int]) -> tuple[int, ...]:
    """The codes with their pegs in this order, and each colour named by where it first appears."""
    pegs = [code[peg] for code in codes for peg in order]
    return tuple(map(pegs.index, pegs))
