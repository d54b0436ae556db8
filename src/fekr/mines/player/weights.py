"""The weights of the look-ahead's rating, as a value and as a file."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from types import MappingProxyType
from typing import Any

import numpy as np

from fekr.core.errors import InputError
from fekr.core.messages import msg, printable, quoted
from fekr.core.shown import Shown
from fekr.core.values import Json
from fekr.mines.cells import Floats
from fekr.mines.player.tree import FEATURES
from fekr.reading.json_text import read_json_values
from fekr.reading.sources import Source, read_text

FORMAT = "mines.weights/1"
FITTED = Path(__file__).with_name("weights.json")
DEPTHS = (1, 2, 4)
"""A feature has a weight for each of these numbers of clicks ahead."""

MAX_WEIGHT = 1000
MAX_FILE_BYTES = 2**20


@dataclass(frozen=True, init=False)
class Weights(Shown, brief=("name",)):
    """How the look-ahead values a guess. Give it to `autoplay` as a strategy, which then reports its `name`.

    Each feature has three weights, for looking 1, 2 and 4 clicks ahead. One that is left out has zeros.

    Example:
        >>> plain = Weights({"log_safety": (1, 1, 1)}, name="plain")
        >>> hopeful = Weights(plain.by_feature | {"end_hope": (0.1, 0.1, 0.05)}, name="hopeful")
        >>> hopeful.by_feature["end_hope"], hopeful.by_feature["twins"]
        ((0.1, 0.1, 0.05), (0.0, 0.0, 0.0))
    """

    name: str = field(compare=False)
    _rows: tuple[tuple[float, ...], ...]

    def __init__(self, by_feature: Mapping[str, Sequence[float]], name: str = "weights") -> None:
        if not isinstance(by_feature, Mapping):
            raise InputError(msg("Weights are a table from each feature's name to its three numbers."))
        rows = dict.fromkeys(FEATURES, (0.0,) * len(DEPTHS))
        rows |= {feature: _checked(feature, row) for feature, row in by_feature.items()}
        object.__setattr__(self, "name", printable(str(name)))
        object.__setattr__(self, "_rows", tuple(rows.values()))

    @staticmethod
    @cache
    def fitted() -> "Weights":
        """The weights that Fekr plays with."""
        return Weights(Weights.read(FITTED).by_feature, "fitted")

    @staticmethod
    def read(source: Json | Source) -> "Weights":
        """From what `to_json` gives: the object, its text, or a file, whose `Path` is then the name."""
        stored = source if isinstance(source, dict) else read_text(source, MAX_FILE_BYTES)
        if not isinstance(source, Path):
            return Weights(_table_in(stored))
        try:
            return Weights(_table_in(stored), str(source))
        except InputError as error:
            path = quoted(str(source), longest=200)
            raise InputError(msg("In {path}: {problem}", path=path, problem=error.message)) from None

    @property
    def by_feature(self) -> MappingProxyType[str, tuple[float, ...]]:
        """Read-only, so that an edit is refused and not lost. `|` gives a changed copy."""
        return MappingProxyType(dict(zip(FEATURES, self._rows, strict=True)))

    def at_depth(self, depth: int) -> Floats:
        """One weight for each of the `FEATURES`."""
        column = DEPTHS.index(depth)
        return np.array([row[column] for row in self._rows])

    def to_json(self) -> Json:
        return {"format": FORMAT, "weights": {feature: list(row) for feature, row in self.by_feature.items()}}


def _table_in(stored: Json | str) -> Any:
    only, *more = [stored] if isinstance(stored, dict) else [value for _, value in read_json_values(stored)]
    if more or not isinstance(only, dict) or only.get("format") != FORMAT:
        raise InputError(msg("Weights are one JSON object, whose format is {format}.", format=FORMAT))
    return only.get("weights")


def _checked(feature: str, row: object) -> tuple[float, ...]:
    name = quoted(str(feature))
    if feature not in FEATURES:
        raise InputError(msg("The look-ahead has no feature named {name}.", name=name))
    numbers = row.tolist() if isinstance(row, np.ndarray) else row
    if not (isinstance(numbers, Sequence) and len(numbers) == len(DEPTHS) and all(map(_is_weight, numbers))):
        raise InputError(
            msg(
                "The feature {name} needs three numbers, each from {least} to {most}.",
                name=name,
                least=str(-MAX_WEIGHT),
                most=str(MAX_WEIGHT),
            )
        )
    return tuple(map(float, numbers))


def _is_weight(value: object) -> bool:
    if isinstance(value, bool) or not isinstance(value, int | float | np.integer | np.floating):
        return False
    return bool(-MAX_WEIGHT <= value <= MAX_WEIGHT)
