"""Reads a reply, in any of the ways that people write black and white pegs."""

import re
from typing import Literal, NamedTuple

from fekr.core.errors import InputError
from fekr.core.messages import msg, plural
from fekr.mastermind.notation.wording import counts_pegs, read_worded_reply
from fekr.mastermind.replies import AnyReply, Marks, Reply
from fekr.mastermind.rules import SEPARATORS, Rules

Form = Literal["counts", "signs", "words", "marks", "cased", "digits", "squares", "contrast"]
"""How a reply was written: `1,2`, `+--`, `one is in place`, `G.Y`, `Ggy`, `201`, 🟩⬛🟨 or 🟧⬛🟦."""

GAP = r"""[\s,;|/+&"'-]"""
BLACK = "(?:blacks?|bulls?|reds?|b|r|●|⚫|🔴|سیاه|أسود|سوداء)"
"""Some editions mark a peg in place with red."""
WHITE = "(?:whites?|cows?|w|c|○|⚪|سفید|أبيض|بيضاء)"

_BLACKS, _WHITES = (rf"(?P<{name}>[0-9]{{1,2}})(?:\.0+)?" for name in ("black", "white"))
_AND = rf"(?: pegs?)?{GAP}*(?:and\s+)?"
_BOTH_COUNTS = (
    rf"(?:[●○.]+\s+)?{_BLACKS}(?:{GAP}+|\.){_WHITES}",  # 1,2
    rf"{_BLACKS} ?a ?{_WHITES} ?b",  # 1A2B, as Bulls and Cows is often scored
    rf"{_BLACKS}\s*{BLACK}{_AND}{_WHITES}\s*{WHITE}(?: pegs?)?",  # 1b 2w
    rf"{_WHITES}\s*{WHITE}{_AND}{_BLACKS}\s*{BLACK}(?: pegs?)?",
    rf"{BLACK}(?: pegs?)?[\s:=]*{_BLACKS}{_AND}{WHITE}(?: pegs?)?[\s:=]*{_WHITES}",  # black: 1, white: 2
    rf"{WHITE}(?: pegs?)?[\s:=]*{_WHITES}{_AND}{BLACK}(?: pegs?)?[\s:=]*{_BLACKS}",
)
_ONE_COUNT = (rf"{_BLACKS}\s*{BLACK}(?: pegs?)?", rf"{_WHITES}\s*{WHITE}(?: pegs?)?")
_REMARK = rf"(?:[{re.escape(SEPARATORS)}.]+(?P<remark>[^\W\d].*))?"
_KEY_PEGS = re.compile(r"(?:[bw]+|(?:(?:[●○⚫⚪🔴]|black|white)[ ,]*)+)\.*", re.IGNORECASE)
_SIGNS = re.compile(
    r"[\s:=,;|(\[\])\"']*(?:-+>|=?>|- (?=[+-]{2}|\+))?\s*([+-][+ -]*|\+[0-9] ?-[0-9])[\s|)\]\"']*"
)
_STARTS_WORDS = re.compile(r"(?:[0-9]{1,2} ?)?[^\W\d]")
_NEGATIVE = re.compile(r"(?<![^\s=,;:(])-[0-9]")


class WrittenReply(NamedTuple):
    reply: AnyReply
    form: Form = "counts"
    remark: str = ""
    """The text after the reply, on its line."""

    @property
    def is_lone_dash(self) -> bool:
        """A single `-` is a white peg only among other replies in signs. Elsewhere it may mean no pegs."""
        return self.form == "signs" and self.reply == (0, 1)


def find_reply(text: str) -> WrittenReply | None:
    """The reply that a text starts with, if all that follows it can only be a remark."""
    if signs := _SIGNS.fullmatch(text):
        return WrittenReply(_from_signs(signs[1]), "signs")
    if _NEGATIVE.search(text):
        return None
    text = re.sub(
        r"^(?:[→⇒➡]|(?:result|feedback|reply|score|response)\b)", "", text.strip(SEPARATORS), flags=re.I
    )
    text = text.strip(SEPARATORS)
    if _KEY_PEGS.fullmatch(text):
        pegs = re.findall("black|white|[^ ,.]", text.lower())
        black = sum(peg in ("black", "b", "●", "⚫", "🔴") for peg in pegs)
        return WrittenReply(Reply(black, len(pegs) - black))
    if counted := _counted(text.removesuffix(".")):
        return counted
    worded = read_worded_reply(text) if _STARTS_WORDS.match(text) else None
    return worded and WrittenReply(worded, "words")


def checked_reply(rules: Rules, reply: AnyReply) -> AnyReply:
    if isinstance(reply, Marks):
        if len(reply) != rules.pegs:
            problem = plural(
                "The reply has {count} mark, but needs {pegs}. Every dot is a mark.",
                "The reply has {count} marks, but needs {pegs}. Every dot is a mark.",
                len(reply),
                pegs=rules.pegs,
            )
            raise InputError(problem)
    elif sum(reply) > rules.pegs:
        problem = msg(
            "The reply {reply} has more key pegs than a code has pegs ({pegs}).",
            reply=str(reply),
            pegs=rules.pegs,
        )
        raise InputError(problem)
    return reply


def _counted(text: str) -> WrittenReply | None:
    for form in (*_BOTH_COUNTS, *_ONE_COUNT):
        found = re.fullmatch(form + _REMARK, text, re.IGNORECASE)
        if found and _is_a_remark(found["remark"] or "", after_both=form in _BOTH_COUNTS):
            counts = found.groupdict()
            reply = Reply(int(counts.get("black", 0)), int(counts.get("white", 0)))
            return WrittenReply(reply, remark=found["remark"] or "")
    return None


def _is_a_remark(text: str, after_both: bool) -> bool:
    """It must not sound like more of the reply, which may have been mistyped."""
    first_word = text.partition(" ")[0]
    if re.match(rf"(?:{BLACK}|{WHITE})\b", text, re.IGNORECASE) or counts_pegs(f"1 {first_word}"):
        return False
    has_a_number = re.search(r"[0-9]|\b(?:and|one|two|three|four)\b", text, re.IGNORECASE)
    return after_both or not (has_a_number or counts_pegs(f"1 {text}"))


def _from_signs(signs: str) -> Reply:
    """`++-`, or `+2 -1`."""
    counts = re.findall("[0-9]", signs)
    return Reply(*map(int, counts)) if counts else Reply(signs.count("+"), signs.count("-"))
