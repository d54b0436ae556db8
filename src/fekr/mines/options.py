"""The options that choose a field, checked once for the library, the command and the app."""

from collections.abc import Sequence
from typing import NamedTuple

from fekr.core.errors import InputError
from fekr.core.messages import msg
from fekr.core.options import not_both, read_choice
from fekr.core.text import read_size
from fekr.core.values import Size
from fekr.mines.notation.text import read_total
from fekr.mines.rules import FIRST_CLICKS, PRESETS, FirstClick, check_size


class Settings(NamedTuple):
    size: Size
    mines: int


def read_settings(
    preset: str | None = None, size: str | Sequence[int] | None = None, mines: int | None = None
) -> Settings:
    """A preset, or a size with its mines. With neither, beginner; `mines` alone changes a preset's."""
    if size is None:
        shape, usual = PRESETS[read_choice(preset or "beginner", PRESETS, "--preset")]
        mines = usual if mines is None else mines
    elif preset is not None:
        raise not_both("--preset", "--size")
    else:
        shape = read_size(size)
        check_size(shape)
    if mines is None:
        raise InputError(msg("Say how many mines the field holds, with --mines."))
    total = read_total(mines, shape)
    if total == shape[0] * shape[1]:
        raise InputError(msg("The mines would fill the whole field. Leave at least one cell to open."))
    return Settings(shape, total)


def read_first_click(value: object) -> FirstClick:
    return read_choice(value, FIRST_CLICKS, "--first-click")
