"""The classes into which a guess splits the secrets, and how much to ask of each.

To refute a guess, the floors of its classes must together rise by some gap. Raising a floor costs far more
with each further point, so the gap is spread over all the classes before any one is asked for all of it.
"""

import numpy as np

from fekr.core.kernels import lean
from fekr.mastermind.strategies.compiled.bounds import count_classes, member_floor, size_floor
from fekr.mastermind.strategies.compiled.cache import key_of, recall
from fekr.mastermind.strategies.compiled.workspace import NEVER, UNKNOWN, Numbers, Records, Workspace

CLASS = np.dtype([("start", "i8"), ("size", "i8"), ("floor", "i8"), ("exact", "?")], align=True)
ROUNDS = 3

_GLANCE, _SHARE, _WHOLE = range(ROUNDS)
_LARGEST_GLANCED_AT = 100
_SHARE_ASKED = 1.4  # More than a fair share, since some classes turn out to have less to give.


@lean
def known_total(work: Workspace, secrets: Numbers, left: int, fan: int) -> tuple[int, int]:
    """What is known without a look at every guess: the total and its guess, or a floor and `UNKNOWN`."""
    count = len(secrets)
    floor = size_floor(work.bounds, count, fan, left)
    if floor == NEVER:
        return NEVER, UNKNOWN
    if count <= 2:
        return floor, work.table.as_guess[secrets[0]]
    if floor <= 2 * count:
        floor, guess = member_floor(work.table, secrets, left)
        if guess != UNKNOWN:
            return floor, guess
    total, guess = recall(work.cache, key_of(work.cache, secrets, left))
    return (max(floor, total) if guess == UNKNOWN else total), guess


@lean
def split(work: Workspace, secrets: Numbers, guess: int, grouped: Numbers, classes: Records) -> int:
    """Copy the secrets to `grouped` by their reply, and list the classes but the win, smallest first.

    Returns how many there are.
    """
    table, places = work.table, work.bounds.sizes
    count_classes(table, places, secrets, guess)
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
def set_floors(work: Workspace, grouped: Numbers, classes: Records, left: int, fan: int) -> int:
    """Give each class what is known of its total. Returns their sum."""
    total = 0
    for part in classes:
        floor, guess = known_total(work, grouped[part["start"] : part["start"] + part["size"]], left, fan)
        part["floor"], part["exact"] = floor, guess != UNKNOWN
        total += floor
    return total


@lean
def demand(classes: Records, turn: int, gap: int) -> int:
    """How far to raise the floor of the class whose turn it is. The last round settles it either way."""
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
