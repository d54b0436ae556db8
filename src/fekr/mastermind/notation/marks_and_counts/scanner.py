"""Finds the guesses and the replies on one line, where either half of a clue may stand alone.

>>> from fekr.mastermind.notation.marks_and_counts.marks import MARKED
>>> Scanner(MARKED, 5).halves("2. 🟩⬛🟨⬛⬛ >!crane!<")
[WrittenReply(reply='G.Y..', form='squares', remark=''), 'crane']
"""

import re
from collections.abc import Sequence
from string import punctuation
from typing import NamedTuple, TypeAlias, cast

from fekr.core.errors import check_limit
from fekr.core.messages import msg
from fekr.mastermind.limits import MAX_CLUE_LENGTH, MAX_CLUES
from fekr.mastermind.notation.codes import pegs_in
from fekr.mastermind.notation.marks_and_counts.dialect import Dialect
from fekr.mastermind.notation.marks_and_counts.marks import SQUARES
from fekr.mastermind.notation.replies import WrittenReply, find_reply
from fekr.mastermind.notation.rows import NUMBERED_LABEL, without_label
from fekr.mastermind.rules import SEPARATORS

Half: TypeAlias = str | WrittenReply
"""A guess as it was written, or a reply."""

_ARROWS = "→⇒➡←"
_WRAPPING = SEPARATORS.replace("-", "") + "!*~" + _ARROWS
_LETTER = rf"[^\x00-/:-@\[-`{{-\x7f{SQUARES}{_ARROWS}]"  # Of ASCII, only letters and digits.
_SURE_LABEL = re.compile(rf"\s*{NUMBERED_LABEL}(?:[:)]|\.\s)(?=.*[\w{SQUARES}])", re.IGNORECASE)
"""A label that always comes off, or `Round 2: TRIED` would be read as the clue ROUND=2."""
_ROW_NUMBER = re.compile(r"""[\s|"]*(?:[0-9]{1,3}\b(?:[.)]|\.0)?|[-+] )""")
_FIGURE = re.compile(r"[0-9][0-9,.]*(?: ?%| \w+(?: \w+)?)?")
_THOUSANDS = re.compile(r"[0-9]+,[0-9]{3}")


class _Layout(NamedTuple):
    """A line fits a layout if it is made of matches of these parts, in any order and number."""

    parts: Sequence[re.Pattern[str]]
    may_have_a_remark: bool = False


class Scanner:
    """Reads one kind of reply, for one length of code. A peg is a letter, a digit or one of `symbols`."""

    def __init__(self, dialect: Dialect, length: int, symbols: str = "") -> None:
        self.dialect, self.length, self._symbols = dialect, length, symbols
        signs = "".join(char for char in symbols if not char.isalnum())
        self._wrapping = "".join(char for char in _WRAPPING if char not in signs)
        # A dash may be a mark, so it parts two halves only after a guess, in an arrow, or between spaces.
        gap = rf"(?:[{re.escape(self._wrapping)}]|-+>)*+"
        joint = rf"-??{gap}(?:(?<=\s)-\s{gap})?"
        guess, reply = _guess_pattern(length, signs), f"(?P<reply>{dialect.pattern(length)})"

        def part(*pieces: str) -> re.Pattern[str]:
            return re.compile(gap + "".join(pieces), re.IGNORECASE)

        # Unlike the label in `Words: crane`, or the guess in `crane=GYRRR`.
        stands_alone = r"(?!(?::| *=) *\w)"
        self._guess, self._reply = part(f"(?:- {gap})?", guess, stands_alone), part(reply)
        any_guess = rf"(?P<guess>[^=]*?[^=\s{SQUARES}])(?=[\s=:,;|{SQUARES}])"
        self._mistyped = part(any_guess, gap, f"(?P<reply>{dialect.mistyped})$")
        self._layouts = [
            _Layout([part(guess, joint, reply)], may_have_a_remark=True),
            _Layout([self._reply]),
            _Layout([self._guess]),
        ]
        if dialect.may_lead:
            self._layouts.insert(1, _Layout([part(reply, joint, guess)], may_have_a_remark=True))
            self._layouts += [
                _Layout([self._reply, self._guess]),
                _Layout([self._reply], may_have_a_remark=True),
            ]

    def halves(self, line: str) -> list[Half] | None:
        """Its guesses and replies, under the first layout that fits, with or without a label; else None."""
        if line.isdecimal() and len(line) == self.length and set(line) <= set(self._symbols):
            return [line]  # A code, though it may look like marks in digits.
        line = line[label.end() :] if (label := _SURE_LABEL.match(line)) else line
        number = _ROW_NUMBER.match(line)
        texts = [*without_label(line), *([line[number.end() :]] if number else [])]
        return next(
            filter(None, (self._scanned(text, each) for each in self._layouts for text in texts)), None
        )

    def mistyped(self, line: str) -> list[Half] | None:
        """One clue whose guess or reply may not fit the length, or whose guess names its colours."""
        for text in reversed(without_label(line)) if len(line) <= MAX_CLUE_LENGTH else ():
            if (found := self._mistyped.match(text.rstrip(self._wrapping))) and pegs_in(found["guess"]):
                return self._halves_of(found)
        return None

    def starts_with_a_guess(self, line: str) -> bool:
        """Whether a guess is the first word of the line and its only one. A title would have more."""
        found = self._guess.match(line)
        return bool(found and not re.search(r"[^\W\d_]{2}", line[found.end() :]))

    def _scanned(self, text: str, layout: _Layout) -> list[Half] | None:
        halves, end = list[Half](), 0
        while found := next(filter(None, (part.match(text, end) for part in layout.parts)), None):
            halves, end = halves + self._halves_of(found), found.end()
            check_limit(len(halves) // 2, MAX_CLUES, msg("clues"))
        if not halves or not (rest := re.sub(r"^\.(?!\.)|^ - ", "", text[end:]).strip(self._wrapping)):
            return halves
        is_bracketed = text[end:].lstrip().startswith("(")
        if not (layout.may_have_a_remark and self._is_a_remark(rest, is_bracketed)):
            return None
        last = -2 if isinstance(halves[-1], str) else -1
        halves[last] = cast(WrittenReply, halves[last])._replace(remark=rest)
        return halves

    def _is_a_remark(self, text: str, is_bracketed: bool) -> bool:
        """A figure, such as the number of words left, is a remark only if it cannot be part of the reply."""
        if len(text) > MAX_CLUE_LENGTH or "=" in text or text[0] in punctuation:
            return False
        if _FIGURE.fullmatch(text) and (is_bracketed or self.dialect.may_lead):
            return bool(_THOUSANDS.match(text)) or not find_reply(text)
        return not self.dialect.has_a_trace(text)

    def _halves_of(self, found: re.Match[str]) -> list[Half]:
        written = found.groupdict().items()
        return [text if name == "guess" else self.dialect.read(text, self.length) for name, text in written]


def _guess_pattern(length: int, signs: str) -> str:
    """One word, or its pegs spaced out."""
    peg = f"(?:{'|'.join([_LETTER, *map(re.escape, signs)])})"
    return rf"""(?P<guess>{peg}{{{length}}}|{peg}(?:[\s,;|"']++{peg}){{{length - 1}}})(?!{peg}|[._])"""
