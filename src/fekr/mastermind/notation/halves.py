"""Finds the guesses and the replies on one line, where either half of a clue may stand alone.

>>> from fekr.mastermind.notation.marks import MARKED
>>> Scanner(MARKED, 5).halves("2. 🟩⬛🟨⬛⬛ >!crane!<")
[WrittenReply(reply='G.Y..', form='squares', remark=''), 'crane']
"""

import re
from collections.abc import Sequence
from typing import TypeAlias, cast

from fekr.core.errors import check_limit
from fekr.core.messages import msg
from fekr.mastermind.limits import MAX_CLUE_LENGTH, MAX_CLUES
from fekr.mastermind.notation.dialect import Dialect, WrittenReply
from fekr.mastermind.notation.marks import SQUARES
from fekr.mastermind.notation.replies import find_reply
from fekr.mastermind.notation.rows import NUMBERED_LABEL, without_label
from fekr.mastermind.rules import SEPARATORS

Half: TypeAlias = str | WrittenReply
"""A guess as it was written, or a reply."""

_ARROWS = "→⇒➡←"
_WRAPPING = SEPARATORS.replace("-", "") + "!*~" + _ARROWS
_ROW_NUMBER = re.compile(r"""[\s|"]*(?:[0-9]{1,3}\b(?:[.)]|\.0)?|[-+] )""")
_FIGURE = re.compile(r"[0-9][0-9,.]*(?: ?%| \w+(?: \w+)?)?")


class Scanner:
    """For one kind of reply and one length of code. `symbols` may be pegs though they are no letters."""

    def __init__(self, dialect: Dialect, length: int, symbols: str = "") -> None:
        self.dialect, self.length = dialect, length
        symbols = "".join(char for char in symbols if not char.isalnum())
        self._wrapping = "".join(char for char in _WRAPPING if char not in symbols)
        # A dash may be a mark, so it parts two halves only after a guess, as an arrow, or between spaces.
        gap = rf"(?:[{re.escape(self._wrapping)}]|-+>)*+"
        joint = rf"-??{gap}(?:(?<=\s)-\s{gap})?"
        peg = rf"(?:[^\x00-/:-@\[-`{{-\x7f{SQUARES}{_ARROWS}]|[0{re.escape(symbols)}])"
        guess = rf"(?P<guess>{peg}{{{length}}}|{peg}(?:[\s,;|\"']++{peg}){{{length - 1}}})"
        guess += rf"(?!{peg}|[._])"
        reply = f"(?P<reply>{dialect.pattern(length)})"

        def compiled(*parts: str) -> re.Pattern[str]:
            return re.compile(gap + "".join(parts), re.IGNORECASE)

        self._clues = [compiled(guess, joint, reply), *[compiled(reply, joint, guess)] * dialect.may_lead]
        self._guess, self._reply = compiled(guess), compiled(reply)
        parted = rf"(?<!\s)(?=[\s=:,;|{SQUARES}])"
        self._mistyped = compiled(
            rf"(?P<guess>[^=]*?[^={SQUARES}]){parted}{gap}(?P<reply>{dialect.mistyped})$"
        )

    def halves(self, line: str) -> list[Half] | None:
        """In the order of the line, which may start with a label. None if it has something else."""
        label = re.match(rf"\s*{NUMBERED_LABEL}(?=\W*\w|.*[{SQUARES}])", line, re.IGNORECASE)
        line = line[label.end() :] if label else line
        number = _ROW_NUMBER.match(line)
        texts = [*without_label(line), *([line[number.end() :]] if number else [])]
        readings = (
            *((text, [clue], True) for clue in self._clues for text in texts),
            *((text, [self._reply], False) for text in texts),
            *((text, [self._guess], False) for text in reversed(texts)),
            *((text, [self._reply, self._guess], False) for text in texts if self.dialect.may_lead),
            *((text, [self._reply], True) for text in texts if self.dialect.may_lead),
        )
        return next(filter(None, (self._scanned(*reading) for reading in readings)), None)

    def mistyped(self, line: str) -> list[Half] | None:
        """One clue whose guess or reply may not fit the length, or whose guess names its colours."""
        texts = reversed(without_label(line)) if len(line) <= MAX_CLUE_LENGTH else ()
        found = next(
            filter(None, (self._mistyped.match(text.rstrip(self._wrapping)) for text in texts)), None
        )
        return found and self._halves_of(found)

    def starts_with_a_guess(self, line: str) -> bool:
        """And has no other word, as a title would."""
        found = self._guess.match(line)
        return bool(found and not re.search(r"[^\W\d_]{2}", line[found.end() :]))

    def _scanned(self, text: str, patterns: Sequence[re.Pattern[str]], may_remark: bool) -> list[Half] | None:
        halves, end = list[Half](), 0
        while found := next(filter(None, (pattern.match(text, end) for pattern in patterns)), None):
            halves, end = halves + self._halves_of(found), found.end()
            check_limit(len(halves) // 2, MAX_CLUES, msg("clues"))
        if not halves or not (rest := re.sub(r"^\.(?!\.)|^ - ", "", text[end:]).strip(self._wrapping)):
            return halves
        if not may_remark or not self._is_a_remark(rest, is_bracketed=text[end:].lstrip().startswith("(")):
            return None
        last = -2 if isinstance(halves[-1], str) else -1
        halves[last] = cast(WrittenReply, halves[last])._replace(remark=rest)
        return halves

    def _is_a_remark(self, text: str, is_bracketed: bool) -> bool:
        """A figure, such as the number of words left, is one where it cannot be more of the reply."""
        if len(text) > MAX_CLUE_LENGTH or "=" in text or not text[0].isalnum():
            return False
        if _FIGURE.fullmatch(text) and (is_bracketed or self.dialect.may_lead):
            return "," in text[-4:-3] or not find_reply(text)
        return not self.dialect.has_a_trace(text)

    def _halves_of(self, found: re.Match[str]) -> list[Half]:
        written = found.groupdict().items()
        return [text if name == "guess" else self.dialect.read(text, self.length) for name, text in written]
