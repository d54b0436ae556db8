"""The options that choose a field, checked once for the library, the command and the app."""

import secrets
from collections.abc import Collection, Sequence
from numbers import Integral
from typing import NamedTuple, TypeVar

from fekr.core.errors import InputError, check_limit
from fekr.core.messages import Message, msg, one_of, quoted
from fekr.core.text import read_number, read_size
from fekr.core.values import Size, readable, size_text
from fekr.mines.limits import MAX_CELLS
from fekr.mines.rules import DIFFICULTIES, PRESETS, Difficulty, FirstClick

Choice = TypeVar("Choice", bound=str)


class Settings(NamedTuple):
    size: Size
    mines: int


def read_settings(
    preset: str | None = None, size: str | Sequence[int] | None = None, mines: int | str | None = None
) -> Settings:
    """A preset, or a size with its mines. With neither, beginner; `mines` alone changes a preset's."""
    if size is None:
        shape, usual = PRESETS[read_choice(preset or "beginner", PRESETS, "--preset")]
        mines = usual if mines is None else mines
    elif preset is not None:
        raise InputError(msg("Give {one} or {other}, not both.", one="--preset", other="--size"))
    else:
        shape = read_size(size)
        check_size(shape)
    if mines is None:
        raise InputError(msg("Say how many mines the field holds, with --mines."))
    total = read_total(mines, shape)
    if total == shape[0] * shape[1]:
        raise InputError(msg("The mines would fill the whole field. Leave at least one cell to open."))
    return Settings(shape, total)


def check_size(size: Size) -> None:
    check_limit(size[0] * size[1], MAX_CELLS, msg("cells in a field"))


def read_total(mines: object, size: Size) -> int:
    total = read_count(mines, msg("the number of mines"))
    if total > size[0] * size[1]:
        raise InputError(
            msg(
                "There are more mines than cells: {mines} mines cannot fit in a {size} field.",
                mines=readable(total),
                size=size_text(size),
            )
        )
    return total


def read_count(value: object, what: Message) -> int:
    """A whole number, 0 or more, as a number or as text."""
    if isinstance(value, Integral) and not isinstance(value, bool) and int(value) >= 0:
        return int(value)
    return read_number(str(value), what)


def read_seed(seed: object) -> int:
    """The seed given, or a fresh one."""
    if seed is None:
        return secrets.randbits(32)
    if not isinstance(seed, Integral) or isinstance(seed, bool):
        raise InputError(
            msg(
                "Expected a whole number for {what}, not {text}.",
                what=msg("the seed"),
                text=quoted(str(seed)),
            )
        )
    return int(seed)


def read_first_click(value: object) -> FirstClick:
    choices: tuple[FirstClick, ...] = ("safe", "opens")
    return read_choice(value, choices, "--first-click")


def read_difficulty(value: object) -> Difficulty | None:
    return None if value is None else read_choice(value, DIFFICULTIES, "--difficulty")


def read_choice(value: object, choices: Collection[Choice], option: str) -> Choice:
    for choice in choices:
        if isinstance(value, str) and value.lower() == choice:
            return choice
    raise InputError(
        msg(
            "{option} is {choices}, not {text}.",
            option=option,
            choices=one_of(choices),
            text=quoted(str(value)),
        )
    )
