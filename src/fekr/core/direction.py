"""Right-to-left letters. Words stay as their script writes them, and only `Symbols` are taken apart."""

from unicodedata import bidirectional

_APART = "\N{ZERO WIDTH NON-JOINER}\N{LEFT-TO-RIGHT MARK}"


class Symbols(str):
    """A row of symbols that are right-to-left letters, which would join and run against their pegs."""

    __slots__ = ()


def is_right_to_left(text: str) -> bool:
    """Whether any of its letters is."""
    return not text.isascii() and any(bidirectional(char) in ("R", "AL") for char in text)


def as_symbols(text: str) -> str:
    """The same text, which a page or a lesson will spell out if it needs that."""
    return Symbols(text) if is_right_to_left(text) else text


def spelled_out(text: str) -> str:
    """With its letters kept apart, from left to right."""
    return "".join(char + _APART * is_right_to_left(char) for char in text)
