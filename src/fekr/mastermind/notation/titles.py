"""Tells a title from a clue. A mistyped clue must not pass for a title, or the answer would lack it."""

import re
from collections.abc import Iterable

from fekr.mastermind.colours import letter_of
from fekr.mastermind.limits import MAX_CLUE_LENGTH
from fekr.mastermind.notation.codes import pegs_in
from fekr.mastermind.notation.columns import GUESS, PEG, read_header
from fekr.mastermind.notation.rows import cuts_of, without_label
from fekr.mastermind.notation.wording import counts_pegs
from fekr.mastermind.rules import SEPARATORS, Rules

MOST_TITLES = 20
_FEWEST_PEGS = 3
_RULED_LINE = re.compile(r"sep|[-+=|:_\s]*")  # Excel's `sep=;`, a line of dashes, or nothing.
_COMMENT = re.compile(r"\s*#([\s#].*|[^0-9].*=.*)?")
_NO_CODE = re.compile(
    r"[0-9]{1,4}[-/.][0-9]{1,2}[-/.][0-9]{1,4}|(?<=\w )(?:19|20)[0-9]{2}\b"
    r"|(?:puzzle|riddle|game|level|day|no\.?|#) ?#?[0-9]+",
    re.IGNORECASE,
)
"""Dates, years and the numbers of puzzles."""
_WORD = re.compile(rf"[^{re.escape(SEPARATORS)}.!?+]+")


def is_ruled_line(line: str) -> bool:
    return bool(_RULED_LINE.fullmatch(line.strip(SEPARATORS)))


def is_comment(line: str) -> bool:
    """A spreadsheet's `#N/A` is not a comment, and nor is a row numbered `#1`."""
    return bool(_COMMENT.fullmatch(line))


def is_title(rules: Rules, line: str) -> bool:
    """A title has letters that are not colours, and nothing like a guess or a reply in words."""
    text = line.strip(SEPARATORS)[:MAX_CLUE_LENGTH]
    if "=" in text or has_a_code(rules, text):
        return False
    if read_header(text) and re.search(f"{GUESS}|{PEG}", text, re.IGNORECASE):
        return True

    def strange_letters(written: Iterable[str]) -> int:
        return sum(char.isalpha() and char.lower() not in rules.symbols.lower() for char in written)

    guesses = (cut.pegs for cut in cuts_of(text) if not cut.reply.remark and len(cut.pegs) >= rules.pegs - 1)
    return (
        strange_letters(text) > 1
        and not counts_pegs(text)
        and all(strange_letters(guess) > rules.pegs for guess in guesses)
    )


def has_a_code(rules: Rules, text: str) -> bool:
    """Whether a word is a guess, or several in a row are its pegs."""
    run, symbols = 0, set(rules.symbols.lower())
    for word in _WORD.findall(_NO_CODE.sub(" x ", text.lower())):
        is_symbols = word.isdecimal() or set(word) <= symbols or all(map(letter_of, word))
        run = run + 1 if letter_of(word) or (is_symbols and len(word) == 1) else 0
        is_whole = is_symbols and (
            len(word) == rules.pegs or (len(word) >= _FEWEST_PEGS and not word.isalpha())
        )
        if is_whole or run >= max(rules.pegs, _FEWEST_PEGS):
            return True
    return False


def is_bare_guess(line: str) -> bool:
    pegs = pegs_in(without_label(line[:MAX_CLUE_LENGTH])[-1])
    return (
        "=" not in line
        and len(pegs) >= _FEWEST_PEGS
        and all(peg.isdecimal() or letter_of(peg) for peg in pegs)
    )
