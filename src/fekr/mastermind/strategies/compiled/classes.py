"""The classes into which a guess splits the secrets, and how far to search each.

A guess is refuted once the bounds of its classes together rise by the gap to the limit. Each further point
on one bound costs far more than the last. So the search makes three rounds: it raises each small class by
one, then asks each class for a share of the gap, and only then asks each for all that is left.
"""

import numpy as np

from fekr.core.compiling.kernels import lean
from fekr.mastermind.guessing.bounds import NEVER
from fekr.mastermind.strategies.compiled.bounds import class_sizes
from fekr.mastermind.strategies.compiled.cache import known_total
from fekr.mastermind.strategies.compiled.workspace import UNKNOWN, Numbers, Records, Workspace

CLASS = np.dtype([("start", "i8"), ("size", "i8"), ("bound", "i8"), ("exact", "?")], align=True)
ROUNDS = 3

_GLANCE, _SHARE, _WHOLE = range(ROUNDS)
_LARGEST_GLANCED_AT = 100
_SHARE_ASKED = 1.4  # More than a fair share, since some bounds turn out to be nearly exact.


@lean
def split(work: Workspace, secrets: Numbers, guess: int, grouped: Numbers, classes: Records) -> int:
    """A counting sort of the secrets into `grouped`. Fills `classes`, the win aside, and returns how many.

    Example: 12 sorts the nine codes of 2 pegs and 3 colours into 33 | 23 31 | 11 13 22 32 | 21 | 12. The
    classes are listed smallest first, as (start, size): (0, 1), (7, 1), (1, 2), (3, 4).
    """
    table, places = work.table, work.bounds.sizes
    class_sizes(table, places, secrets, guess)
    count, start = 0, 0
    for reply in range(table.win + 1):
        size, places[reply] = places[reply], start
        if size and reply != table.win:
            _insert(classes, count, start, size)
            count += 1
        start += size
    for secret in secrets:
        reply = table.replies[secret, guess]
        grouped[places[reply]] = secret
        places[reply] += 1
    return count


@lean
def _insert(classes: Records, index: int, start: int, size: int) -> None:
    while index and classes[index - 1]["size"] > size:
        classes[index] = classes[index - 1]
        index -= 1
    classes[index]["start"], classes[index]["size"] = start, size


@lean
def bound_classes(
    work: Workspace, grouped: Numbers, classes: Records, depth: int, left: int, branching: int
) -> int:
    """Gives each class its known total or bound. Returns their sum."""
    total = 0
    for part in classes:
        members = grouped[part["start"] : part["start"] + part["size"]]
        bound, guess = known_total(work, members, depth, left, branching)
        part["bound"], part["exact"] = bound, guess != UNKNOWN
        total += bound
    return total


@lean
def rise_asked(classes: Records, turn: int, gap: int) -> int:
    """How far to raise the bound of the class whose turn it is. 0 means to skip it.

    Example: with a gap of 30, classes of 10 and 200 secrets are asked for 1 and 0, for 3 and 30, and then
    for 30 each. In a real search the gap shrinks as their bounds rise.
    """
    stage, index = divmod(turn, len(classes))
    size: int = classes[index]["size"]
    if classes[index]["exact"]:
        return 0
    if stage == _GLANCE:
        return int(size <= _LARGEST_GLANCED_AT)
    if stage == _WHOLE or gap > NEVER // 2:
        return gap
    still_to_ask = 0
    for part in classes[index:]:
        still_to_ask += 0 if part["exact"] else part["size"]
    return min(gap, 1 + int(_SHARE_ASKED * gap * size / still_to_ask))
