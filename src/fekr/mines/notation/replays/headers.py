"""What a replay says of its game: the player, the date and the mode."""

import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from fekr.core.errors import InputError
from fekr.core.messages import msg, quoted
from fekr.core.notices import warn

_LONGEST_NAME = 100
_JOINERS = "\u200c\u200d"
"""They do not print, but Persian and emoji need them."""
_CHINESE = re.compile(rb"(?<![A-Za-z\x80-\xff])[\x80-\xff]{2}|[\x80-\xff]{4}")
"""Most Western names are valid GBK too, but their accented letters stand among plain ones."""

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_ARBITER_DATE = re.compile(r"\b[0-9]{1,2}\.[0-9]{1,2}\.[0-9]{4}\.[0-9]{1,2}:[0-9]{2}:[0-9]{2}")

_MODES = (
    *("classic", "upk", "cheat", "density", "win7", "competitive solvable"),
    *("strong solvable", "weak solvable", "to be solvable", "strong guessable", "weak guessable"),
    *("recursive chords", "recursive flags", "recursive chords and flags"),
    *("solvable, recursive chords", "solvable, recursive flags", "solvable, recursive chords and flags"),
)
"""By their numbers in RMV and EVF."""
_FIXED_MINES = {"", "classic", "normal", "standard", "upk", "density", "win7", "competitive solvable"}
_MOVING_MINES = {"lucky", *_MODES[6:11]}


def read_name(name: bytes) -> str:
    r"""One line of printable text. Older programs write in the player's code page, and do not say which.

    Example:
        >>> read_name(b"\xd6\xd0\xce\xc4"), read_name(b"Gr\xf6\xdfe\r\n")
        ('中文', 'Größe')
    """
    text = name.decode("cp1252", "replace")
    for encoding in ("gbk", "utf-8") if _CHINESE.search(name) else ("utf-8",):
        with suppress(UnicodeDecodeError):
            text = name.decode(encoding)
    shown = (char if char.isprintable() or char in _JOINERS else " " for char in text.strip()[:_LONGEST_NAME])
    return " ".join("".join(shown).split())


def date_after_epoch(seconds: int) -> datetime | None:
    with suppress(OverflowError):
        return _EPOCH + timedelta(seconds=seconds) if seconds else None
    return None


def read_date(text: str) -> datetime | None:
    """Arbiter's form, ISO 8601, or a count since 1970. A time with no zone is taken for UTC."""
    with suppress(ValueError, OverflowError):
        if found := _ARBITER_DATE.search(text):
            return datetime.strptime(found[0], "%d.%m.%Y.%H:%M:%S").replace(tzinfo=UTC)
        if text.isdecimal():
            is_in_microseconds = len(text) > 12
            return date_after_epoch(int(text[:-6] if is_in_microseconds else text))
        date = datetime.fromisoformat(text)
        return date.replace(tzinfo=date.tzinfo or UTC, microsecond=0).astimezone(UTC)
    return None


def check_mode(mode: int | str) -> None:
    name = _MODES[mode] if isinstance(mode, int) and mode < len(_MODES) else str(mode).lower()
    if name in _MOVING_MINES:
        warn(
            msg(
                "In the mode {mode}, mines can move during the game. Fekr takes them as they lay at its end.",
                mode=quoted(name),
            )
        )
    elif name not in _FIXED_MINES:
        raise InputError(msg("Fekr does not have the rules of the mode {mode}.", mode=quoted(name)))
