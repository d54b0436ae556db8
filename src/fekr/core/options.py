"""Checks the value of an option, which may have come from a keyword argument, a request or a record."""

from collections.abc import Collection, Hashable, Mapping
from numbers import Integral
from random import SystemRandom
from typing import TypeVar

from fekr.core.errors import InputError, check_limit
from fekr.core.messages import Message, msg, one_of, quoted
from fekr.core.text import MAX_DIGITS
from fekr.core.values import DIFFICULTIES, Difficulty

Choice = TypeVar("Choice", bound=str)

_FRESH_SEEDS = 10**9  # Enough not to repeat, and short enough to type again.


def read_whole(value: object, option: str, *, least: int = 0) -> int:
    number = _integer(value)
    if number is None or number < least:
        raise InputError(msg("{option} must be a whole number, {least} or more.", option=option, least=least))
    return number


def read_count(value: object, limit: int, what: Message) -> int:
    """How many of something, from 1 to its limit. `what` names the things counted: "riddles"."""
    count = _integer(value)
    if count is None or count < 1:
        raise InputError(msg("The number of {what} must be a whole number, 1 or more.", what=what))
    check_limit(count, limit, what)
    return count


def read_seed(value: object) -> int:
    """The seed given, or a fresh one, so that every run can be repeated."""
    if value is None:
        return SystemRandom().randrange(_FRESH_SEEDS)
    seed = _integer(value)
    if seed is None or abs(seed) >= 10**MAX_DIGITS:
        raise InputError(msg("{option} must be a whole number.", option="seed"))
    return seed


def read_choice(value: object, choices: Collection[Choice], option: str) -> Choice:
    """One of a few fixed words, in either case."""
    for choice in choices:
        if isinstance(value, str) and value.strip().lower() == choice:
            return choice
    problem = msg(
        "{option} is {choices}, not {text}.",
        option=option,
        choices=one_of(map(str, choices)),
        text=quoted(str(value)),
    )
    raise InputError(problem)


def read_difficulty(value: object) -> Difficulty | None:
    return None if value is None else read_choice(value, DIFFICULTIES, "--difficulty")


def read_switch(value: object, option: str) -> bool:
    """Text is refused, since Python takes even "false" for true."""
    if not isinstance(value, Hashable) or value not in (True, False):
        raise InputError(msg("{option} must be true or false.", option=option))
    return bool(value)


def read_yes_or_no(text: str, option: str) -> bool:
    """A switch as a record writes it."""
    return read_choice(text, ("yes", "no"), option) == "yes"


def check_record(fields: Mapping[str, str], *, needed: Collection[str], optional: Collection[str]) -> None:
    """The start of a recorded game has every line that it needs, and none that would be passed over."""
    known = [*needed, *optional]
    for name in fields:
        if name not in known:
            raise InputError(msg("Expected {choices}, not {text}.", choices=one_of(known), text=quoted(name)))
    for name in needed:
        if name not in fields:
            raise missing_line(name)


def refuse_unknown(keywords: Collection[str]) -> None:
    """For the keyword arguments that are left when a function has taken those that it knows."""
    if keywords:
        raise InputError(msg("There is no option named {name}.", name=quoted(min(keywords))))


def missing_line(name: str) -> InputError:
    return InputError(msg("The record has no {name} line.", name=quoted(name)))


def not_both(one: str, other: str) -> InputError:
    return InputError(msg("Give {one} or {other}, not both.", one=one, other=other))


def _integer(value: object) -> int | None:
    """NumPy's integers count, and booleans do not."""
    return int(value) if isinstance(value, Integral) and not isinstance(value, bool) else None
