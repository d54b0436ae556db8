"""The vocabulary of Mastermind, and its code space: the secrets, the guesses, the replies and the win.

An engine may assume no more than `Rules` tells it. Under some rules a reply changes if secret and guess swap,
there are thousands of replies, codes have no symmetry, and the legal guesses depend on the clues.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property, lru_cache
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from fekr.core.values import Json
from fekr.mastermind.replies import REPLY_TYPES, AnyReply, Replies
from fekr.mastermind.replies import Code as Code
from fekr.mastermind.wordlists.lists import WordList

Codes: TypeAlias = NDArray[np.unsignedinteger[Any]]  # One code a row.

SEPARATORS = " \t\n,;|/:=-<>()[]{}\"'`"
"""These may stand between the pegs of a code and the parts of a clue, so none can be a colour."""

_MOST_WORDS_SHOWN = 100


class Role(StrEnum):
    BREAKER = "breaker"
    MAKER = "maker"


class Clue(NamedTuple):
    guess: Code
    reply: AnyReply


@dataclass(frozen=True)
class Rules:
    """Made by `make_rules`, which checks them."""

    pegs: int
    colors: int
    repeats: bool
    symbols: str
    replies: Replies = Replies.PEGS
    words: WordList | None = None
    """The only codes, if there is a list. Its letters are then the symbols."""
    hard: bool = False

    @property
    def choices(self) -> list[int]:
        """How many colours each peg can take, once the earlier pegs are chosen."""
        return [self.colors - (0 if self.repeats else peg) for peg in range(self.pegs)]

    @cached_property
    def code_count(self) -> int:
        """How many secrets there are."""
        return len(self.words.secrets) if self.words else math.prod(self.choices)

    @property
    def guess_count(self) -> int:
        return len(self.words.rows) if self.words else self.code_count

    @cached_property
    def win(self) -> AnyReply:
        return reply_to(self, (0,) * self.pegs, (0,) * self.pegs)

    @property
    def reply_count(self) -> int:
        return self.win.number + 1

    def reply_numbered(self, number: int) -> AnyReply:
        return REPLY_TYPES[self.replies].numbered(number, self.pegs)

    @property
    def renames_colors(self) -> bool:
        """Whether renaming the colours turns every position into one just like it."""
        return self.words is None

    @property
    def reorders_pegs(self) -> bool:
        """Whether reordering the pegs of secret and guess alike gives two codes with the same reply."""
        return self.words is None and self.replies is not Replies.BY_PEG

    @property
    def is_plain(self) -> bool:
        """Whether it is the board game, at any size: any code, and black and white pegs."""
        return self.words is None and self.replies is Replies.PEGS

    @property
    def short_list(self) -> Sequence[str]:
        """The secrets, if they are words and so few that they are part of the puzzle, as in Fallout."""
        return self.words.secrets if self.words and self.code_count <= _MOST_WORDS_SHOWN else ()

    def with_words(self, words: WordList) -> "Rules":
        return replace(self, pegs=words.length, colors=len(words.letters), symbols=words.letters, words=words)

    def outline(self) -> Json:
        """As `to_json`, without the words, of which there may be thousands."""
        told: Json = {"pegs": self.pegs, "colors": self.colors, "repeats": self.repeats}
        told["symbols"] = self.symbols
        return told if self.is_plain else told | {"replies": self.replies.value, "hard": self.hard}

    def summary(self) -> Json:
        """What a player is shown of the rules."""
        listed = {"word_count": self.code_count, "short_list": list(self.short_list)} if self.words else {}
        return self.outline() | listed

    def to_json(self) -> Json:
        return self.outline() | (self.words.to_json() if self.words else {})


def reply_to(rules: Rules, secret: Code, guess: Code) -> AnyReply:
    """The order matters: marks by peg are not symmetric."""
    return REPLY_TYPES[rules.replies].of(secret, guess)


def all_codes(rules: Rules) -> Codes:
    """Every possible secret, in order. These are the first rows of `all_guesses`."""
    return all_guesses(rules)[: rules.code_count]


@lru_cache(maxsize=4)
def all_guesses(rules: Rules) -> Codes:
    """The secrets and then any other guesses, read-only. Each peg's column is contiguous."""
    columns = _letters_of(rules.words) if rules.words else _combinations(rules)
    columns.flags.writeable = False
    return columns.T


def _letters_of(words: WordList) -> Codes:
    alphabet, letters = (
        np.frombuffer("".join(text).encode("utf-32-le"), "<u4") for text in (words.letters, words.rows)
    )
    colors = alphabet.searchsorted(letters).reshape(-1, words.length)
    return np.ascontiguousarray(colors.T, np.min_scalar_type(len(alphabet)))


def _combinations(rules: Rules) -> Codes:
    """Every code in lexicographic order, one a column.

    Without repeats, a peg first counts among the colours not yet used, and then steps over the used ones.

    Example: of three colours, (1, 1) means colour 1 and then the second of 0 and 2, so it becomes (1, 2).
    >>> all_codes(Rules(2, 3, False, "123")).tolist()
    [[0, 1], [0, 2], [1, 0], [1, 2], [2, 0], [2, 1]]
    """
    columns = np.indices(rules.choices, np.uint8).reshape(rules.pegs, -1)
    if not rules.repeats:
        for peg in reversed(range(rules.pegs)):
            columns[peg + 1 :] += columns[peg + 1 :] >= columns[peg]
    return columns


def code_at(rules: Rules, index: int) -> Code:
    return tuple(all_guesses(rules)[index].tolist())


class CodeList(Sequence[Code]):
    """The secrets, or these rows of `all_guesses`, as a sequence of tuples, each made on demand."""

    def __init__(self, rules: Rules, rows: Sequence[int] | None = None) -> None:
        self._rules, self._rows = rules, range(rules.code_count) if rows is None else rows

    def __len__(self) -> int:
        return len(self._rows)

    def __getitem__(self, index: Any) -> Any:
        rows = self._rows[index]
        return code_at(self._rules, rows) if isinstance(rows, int) else list(CodeList(self._rules, rows))


def index_of(rules: Rules, code: Code) -> int:
    """The row of a legal code in `all_guesses`. Unless a word, a code is a number with radices `choices`.

    Example: of three colours without repeats, (1, 2) takes choice 1 of 3 and then 1 of 2, so 1 * 2 + 1.
    >>> index_of(Rules(2, 3, False, "123"), (1, 2))
    3
    """
    if rules.words:
        return rules.words.rows["".join(rules.symbols[color] for color in code)]
    index = 0
    for peg, (color, choices) in enumerate(zip(code, rules.choices, strict=True)):
        index = index * choices + color - (0 if rules.repeats else sum(used < color for used in code[:peg]))
    return index
