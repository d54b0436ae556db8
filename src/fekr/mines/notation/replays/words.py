"""Why a replay is refused."""

from collections.abc import Callable
from typing import TypeAlias

from fekr.core.messages import Message, msg

Place: TypeAlias = Callable[[int, Message], Message]
"""Puts a line's number or a byte's offset before a problem."""

NOT_A_REPLAY = msg("This is not a replay. Fekr reads AVF, RMV, EVF and RAWVF.")
MVF = msg("This is an MVF replay, from Minesweeper Clone. Fekr reads AVF, RMV, EVF and RAWVF.")
CUT_SHORT = msg("The replay is cut short.")
GOES_ON = msg("The replay goes on after its end.")
BAD_HEADER = msg("The replay's header is damaged.")
BAD_FIELD = msg("The replay's field does not have the size and the mines that its header gives.")
BAD_EVENT = msg("The replay has an event that cannot be read.")
TIME_RUNS_BACK = msg("The replay's time runs backwards.")
OTHER_ENDING = msg(
    "The clicks do not lead to the end that the replay records. It is damaged, or was played by other rules."
)
NOTHING_OPENED = msg("A replay needs a game in which a cell has been opened.")


def at_byte(offset: int, problem: Message) -> Message:
    return msg("Byte {offset}: {problem}", offset=offset, problem=problem)


def unknown_version(form: str, version: int) -> Message:
    return msg("Fekr cannot read version {version} of {form}.", version=version, form=form)
