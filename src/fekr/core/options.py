"""Options as data. Flags, address fields, forms, record headers and the wording of errors follow from it."""

import re
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass, field, replace
from numbers import Integral
from random import SystemRandom
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar, cast

from fekr.core.errors import InputError, LimitError, check_limit
from fekr.core.messages import Message, mark, msg, one_of, quoted
from fekr.core.spelling import OptionName
from fekr.core.text import MAX_DIGITS, clean, read_number, read_size
from fekr.core.values import Difficulty, Size, size_text

Value = TypeVar("Value")
Word = TypeVar("Word", bound=str)

_FRESH_SEEDS = 10**9  # Enough not to repeat, and short enough to type again.
_YES, _NO = ("yes", "true", "on", "1"), ("no", "false", "off", "0")


@dataclass(frozen=True, eq=False)
class Option(OptionName, Generic[Value]):
    """The base of every kind of option. By itself it is text, which the puzzle's notation checks."""

    help: str = ""
    """A `mark`ed sentence for `--help`, which may name `{default}`."""
    _: KW_ONLY
    default: Value | None = None
    example: str = ""
    """Shown in an empty field of a form, in place of the default."""
    metavar: str = "TEXT"
    choices: Mapping[Any, Message] | Sequence[Value] = ()
    """With their labels, if a form offers them."""
    unchosen: Message | None = None
    """What a form calls leaving such a choice open."""
    alias: str = ""
    """A second name for the flag, the field and the keyword."""
    length_is: str = ""
    """The name of an option that this one's length settles, and that a form may still hold."""

    @property
    def written_default(self) -> str:
        return "" if self.default is None else self.write(self.default)

    def read(self, value: object) -> Value:
        """Check a value from Python. None stands for the default."""
        return self.default if value is None and self.default is not None else self._checked(value)

    def read_if_given(self, value: object) -> Value | None:
        return None if value is None else self._checked(value)

    def parse(self, text: str) -> object:
        """Turn the text of an address or a record into a value that `read` takes."""
        return text

    def write(self, value: Value) -> str:
        """One line that `parse` takes back."""
        return str(value).replace("\n", " / ")

    def _checked(self, value: object) -> Value:
        return cast(Value, value)


class Content(Option[Any]):
    """A board, a field or rules. A command also takes a file in its place."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Words(Option[Any]):
    """A list of words, or the name of a bundled one. A command also takes a file in its place."""

    metavar: str = "FILE"
    bundled: Collection[str] = ()

    def write(self, value: str | Sequence[str]) -> str:
        return value if isinstance(value, str) else " ".join(value)


@dataclass(frozen=True, eq=False, kw_only=True)
class Dimensions(Option[Size]):
    metavar: str = "ROWSxCOLUMNS"

    def write(self, value: Size) -> str:
        return size_text(value)

    def _checked(self, value: Any) -> Size:
        return read_size(value)


class Box(NamedTuple):
    """A part of a picture, in pixels from its top left corner."""

    left: int
    top: int
    right: int
    bottom: int


@dataclass(frozen=True, eq=False, kw_only=True)
class Region(Option[Box]):
    metavar: str = "LEFT,TOP,RIGHT,BOTTOM"

    def write(self, value: Box) -> str:
        return ",".join(map(str, value))

    def _checked(self, value: Any) -> Box:
        edges = re.findall(r"[^\s,;()\[\]]+", clean(value)) if isinstance(value, str) else value
        with suppress(TypeError, ValueError, OverflowError):
            box = Box(*(round(float(edge)) for edge in edges))
            if 0 <= box.left < box.right and 0 <= box.top < box.bottom:
                return box
        problem = msg(
            "{option} is a left, a top, a right and a bottom in pixels, such as 10,40,170,200, not {text}.",
            option=self,
            text=quoted(str(value)),
        )
        raise InputError(problem)


@dataclass(frozen=True, eq=False, kw_only=True)
class Whole(Option[int]):
    metavar: str = "N"
    least: int | None = 0
    limit: tuple[int, Message] | None = None
    """The most allowed, and what is being counted: "pegs in a code"."""

    def parse(self, text: str) -> int:
        is_negative = re.fullmatch(r"-[0-9]+", clean(text))  # `read` then says if that is too little.
        return -read_number(clean(text)[1:], self) if is_negative else read_number(text, self)

    def _checked(self, value: object) -> int:
        number = _integer(value)
        if number is None and self.least is None:
            raise InputError(msg("{option} must be a whole number.", option=self))
        if number is None or (self.least is not None and number < self.least):
            raise InputError(
                msg("{option} must be a whole number, {least} or more.", option=self, least=self.least or 0)
            )
        if self.limit:
            check_limit(number, *self.limit)
        if abs(number) >= 10**MAX_DIGITS:
            raise LimitError(msg("{option} may have {most} digits at most.", option=self, most=MAX_DIGITS))
        return number


@dataclass(frozen=True, eq=False, kw_only=True)
class Interval(Option[range]):
    """One whole number, or all from a first to a last: `3-12`, `(3, 12)` or `range(3, 13)`."""

    metavar: str = "N|FIRST-LAST"
    least: int = 0

    def write(self, value: range) -> str:
        return str(value[0]) if value[0] == value[-1] else f"{value[0]}-{value[-1]}"

    def _checked(self, value: object) -> range:
        whole = Whole(self.name, self.label, least=self.least)
        match value:
            case str() if found := re.fullmatch(r"([0-9]+)\s*(?:-|\.\.)\s*([0-9]+)", clean(value).strip()):
                ends: Sequence[object] = [whole.parse(end) for end in found.groups()]
            case str() if re.fullmatch(r"-?[0-9]+", clean(value).strip()):
                ends = [whole.parse(value.strip())] * 2
            case range(step=1):
                ends = value.start, value.stop - 1
            case [_, _] if not isinstance(value, range):
                ends = value
            case str() | range():
                problem = msg(
                    "{option} is a whole number or a range such as 3-12, not {text}.",
                    option=self,
                    text=quoted(str(value)),
                )
                raise InputError(problem)
            case _:
                ends = value, value
        first, last = map(whole.read, ends)
        if first > last:
            raise InputError(
                msg("{option} must rise, but {first} is above {last}.", option=self, first=first, last=last)
            )
        return range(first, last + 1)


@dataclass(frozen=True, eq=False, kw_only=True)
class Switch(Option[bool]):
    """A switch that is on by default has a `no-` form, and its label describes that form."""

    default: bool = False

    def parse(self, text: str) -> bool:
        word = clean(text).strip().lower()
        if word not in _YES + _NO:
            raise _not_one_of(self, ("yes", "no"), text)
        return word in _YES

    def write(self, value: bool) -> str:
        return "yes" if value else "no"

    def _checked(self, value: object) -> bool:
        """Text is refused, since Python takes even "false" for true."""
        if not isinstance(value, Hashable) or value not in (True, False):
            raise InputError(msg("{option} must be true or false.", option=self))
        return bool(value)


class Choice(Option[Word]):
    """One of a few fixed words, in either case."""

    def _checked(self, value: object) -> Word:
        for choice in self.choices:
            if isinstance(value, str) and value.strip().lower() == choice:
                return choice
        raise _not_one_of(self, self.choices, value)


AnyOption: TypeAlias = Option[Any]
Chosen: TypeAlias = Mapping[AnyOption, Any]
"""Options with their values. None stands for an option that is left out."""


class Preset(NamedTuple):
    label: Message
    chosen: Chosen


@dataclass(frozen=True)
class OptionTable:
    """Where a puzzle takes each of its options, in the order in which people see them."""

    play: Sequence[AnyOption]
    """The flags of `play`, and the fields of its address. Every puzzle also takes `SEED`."""
    record: Sequence[AnyOption]
    """The lines that the header of a record may have."""
    worksheet: Sequence[AnyOption] = ()
    only_new: Sequence[AnyOption] = ()
    only_own: Sequence[AnyOption] = ()
    """Of the worksheet's options, those that apply only to new puzzles, or only to a teacher's own."""
    forms: Mapping[str, Sequence[AnyOption]] = field(default_factory=dict)
    """The fields of each form in the app, by the form's name."""
    presets: Sequence[Preset] = ()


SEED = Whole("seed", msg("Seed"), mark("Make the run repeatable."), least=None)
DIFFICULTY_LABELS = {"easy": msg("Easy"), "medium": msg("Medium"), "hard": msg("Hard")}
DIFFICULTY: Choice[Difficulty] = Choice("difficulty", msg("Difficulty"), choices=DIFFICULTY_LABELS)
BOX = Region("box", msg("Box"), mark("Where the grid is in a picture, in pixels. Give --size with it."))
TITLE = Option[str]("title", msg("Title"), mark("The heading of the worksheet."))
COUNT = Whole(
    "count", msg("Puzzles"), mark("How many puzzles to make. The default is {default}."), default=12, least=1
)
SHEET_DIFFICULTY = replace(
    DIFFICULTY,
    help=mark("One difficulty for every puzzle. By default, they rise from easy to hard."),
    unchosen=msg("From easy to hard"),
)


def read_seed(value: object) -> int:
    """The seed given, or a fresh one, so that every run can be repeated."""
    return SystemRandom().randrange(_FRESH_SEEDS) if value is None else SEED.read(value)


def read_count(value: object, limit: int, what: Message) -> int:
    """How many of something, from 1 to its limit. `what` names the things counted: "riddles"."""
    count = _integer(value)
    if count is None or count < 1:
        raise InputError(msg("The number of {what} must be a whole number, 1 or more.", what=what))
    check_limit(count, limit, what)
    return count


def without_aliases(keywords: Mapping[str, Any], options: Iterable[AnyOption]) -> dict[str, Any]:
    """A Python caller's keywords, with each option under its own name."""
    named = dict(keywords)
    for option in options:
        if option.alias and (value := named.pop(option.alias, None)) is not None:
            if named.get(option.name) is not None:
                raise not_both(option, replace(option, name=option.alias))
            named[option.name] = value
    return named


def refuse_unknown(keywords: Collection[str]) -> None:
    """For the keyword arguments that are left when a function has taken those that it knows."""
    if keywords:
        raise InputError(msg("There is no option named {name}.", name=quoted(min(keywords))))


def require_lines(header: Collection[str], *needed: OptionName) -> None:
    """`header` has the names of a record's lines."""
    for option in needed:
        if option.name not in header:
            raise missing_line(option.key)


def missing_line(key: str) -> InputError:
    return InputError(msg("The record has no {name} line.", name=quoted(key)))


def only_for_pictures(option: AnyOption) -> InputError:
    return InputError(msg("{option} applies only to a picture.", option=option))


def not_both(one: AnyOption | str, other: AnyOption | str) -> InputError:
    return InputError(msg("Give {one} or {other}, not both.", one=one, other=other))


def _not_one_of(option: AnyOption, choices: Collection[str], value: object) -> InputError:
    known, text = one_of(map(str, choices)), quoted(str(value))
    return InputError(msg("{option} is {choices}, not {text}.", option=option, choices=known, text=text))


def _integer(value: object) -> int | None:
    """NumPy's integers count, and booleans do not."""
    return int(value) if isinstance(value, Integral) and not isinstance(value, bool) else None
