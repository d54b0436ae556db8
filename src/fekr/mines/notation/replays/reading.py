"""Tells a replay from other files, and reads it."""

import re

from fekr.core.budget import Budget
from fekr.core.errors import InputError, check_limit
from fekr.core.messages import msg
from fekr.core.origin import Played
from fekr.mines.limits import MAX_REPLAY_BYTES
from fekr.mines.notation.replays import avf, evf, rawvf, rmv
from fekr.mines.notation.replays.playback import play_back
from fekr.mines.notation.replays.words import MVF, NOT_A_REPLAY
from fekr.reading.pictures.kinds import is_picture

_FORMATS = {
    "rmv": (rmv.is_rmv, rmv.read_rmv),
    "evf": (evf.is_evf, evf.read_evf),
    "avf": (avf.is_avf, avf.read_avf),
    "rawvf": (rawvf.is_rawvf, rawvf.read_rawvf),
}
_MVF = re.compile(
    rb"\x11Minesweeper Clone"
    # One layout has only a date for a header.
    rb"|\0\0.{5}[\1-\x0c][\1-\x1f]\x07[\xd0-\xff]"
    # The oldest are an MBF file of one of the three levels, and more.
    rb"|\x08\x08\0\x0a.{21}|\x10\x10\0\x28.{81}|\x1e\x10\0\x63.{199}",
    re.DOTALL,
)


def is_replay(data: bytes) -> bool:
    """True also of one that `read_replay` will refuse: cut, damaged, or MVF."""
    return bool(_MVF.match(data) or _form(data))


def read_replay(data: bytes, budget: Budget) -> Played:
    check_limit(len(data), MAX_REPLAY_BYTES, msg("bytes in a replay"))
    if _MVF.match(data):
        raise InputError(MVF)
    if not (form := _form(data)):
        raise InputError(NOT_A_REPLAY)
    _, read = _FORMATS[form]
    return play_back(read(data, budget), form, budget)


def _form(data: bytes) -> str | None:
    forms = (form for form, (is_form, _) in _FORMATS.items() if is_form(data))
    return None if is_picture(data) else next(forms, None)
