"""What `Puzzle.show` gives after each move of a game, in a reply that does not grow as moves times cells."""

import json
from collections.abc import Iterable, Iterator
from typing import Any, TypeAlias

from fekr.core.values import Json

Changes: TypeAlias = list[list[Any]]
"""Each is `[key, value]`, `[key]` for a key that is gone, or `[key, start, end, items]` within a list."""

_BYTES_SENT_WHOLE = 2**18


def frames(positions: Iterable[Json]) -> Iterator[Json | Changes]:
    """Whole positions up to `_BYTES_SENT_WHOLE` in all, and from then on only what changed in each."""
    sent, before = 0, Json()
    for shown in positions:
        if sent < _BYTES_SENT_WHOLE:
            sent += len(json.dumps(shown))
            yield shown
        else:
            yield changes(before, shown)
        before = shown


def changes(before: Json, after: Json) -> Changes:
    """What turns one position into the next.

    >>> changes({"rows": ["0", "0", "0"], "left": 2, "guess": "a"}, {"rows": ["0", "1", "0"], "left": 1})
    [['rows', 1, 2, ['1']], ['left', 1], ['guess']]
    """
    changed = [
        [key, *_change(before.get(key), value)]
        for key, value in after.items()
        if key not in before or (before[key] is not value and before[key] != value)
    ]
    return changed + [[key] for key in before if key not in after]


def _change(old: Any, new: Any) -> list[Any]:
    if not (isinstance(old, list) and isinstance(new, list)):
        return [new]
    start = _shared_length(old, new)
    tail = _shared_length(old[start:][::-1], new[start:][::-1])
    return [start, len(old) - tail, new[start : len(new) - tail]]


def _shared_length(one: list[Any], other: list[Any]) -> int:
    differences = (index for index, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differences, min(len(one), len(other)))
