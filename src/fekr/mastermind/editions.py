"""The games that have a name, and the rules that each stands for."""

from typing import NamedTuple

from fekr.core.messages import Message, msg
from fekr.mastermind.replies import Replies
from fekr.reading.english import COMMON


class Edition(NamedTuple):
    name: Message
    pegs: int
    colors: int
    repeats: bool = True
    replies: Replies = Replies.PEGS
    words: str | None = None
    attempts: int | None = None
    """If its rules fix them."""


PRESETS = {
    "classic": Edition(msg("Classic"), 4, 6),
    "super": Edition(msg("Super"), 5, 8),
    "bulls-and-cows": Edition(msg("Bulls and Cows"), 4, 10, repeats=False),
    "wordle": Edition(msg("Wordle"), 5, 26, replies=Replies.BY_PEG, words=COMMON, attempts=6),
}
