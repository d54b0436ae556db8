"""Marks by peg as people write them: in letters, digits, coloured squares or words.

>>> [MARKED.whole(text, 5).reply for text in ("g-y--", "2 0 1 0 0", "🟧⬜🟦⬜⬜", "GY…")]
['G.Y..', 'G.Y..', 'G.Y..', 'GY...']
"""

import re
from typing import NamedTuple

from fekr.core.messages import msg
from fekr.mastermind.limits import MAX_CLUE_LENGTH
from fekr.mastermind.notation.marks_and_counts.dialect import Dialect
from fekr.mastermind.notation.replies import Form, WrittenReply
from fekr.mastermind.replies import ABSENT, MARKS, Marks

_BLANK_SQUARES = "⬛⬜◼◻◾◽"
SQUARES = _BLANK_SQUARES + "🟨🟩🟦🟧"


class _Alphabet(NamedTuple):
    form: Form
    signs: tuple[str, str, str]
    """The patterns for absent, elsewhere and in place."""
    is_spaced: bool = False

    @property
    def sign(self) -> str:
        return f"(?:{'|'.join(self.signs)})"


_ALPHABETS = (
    _Alphabet("marks", ("[-._xbw]", "y", "g")),
    _Alphabet("digits", ("0", "1", "2")),
    _Alphabet("squares", (f"[{_BLANK_SQUARES}]", "🟨", "🟩")),
    _Alphabet("contrast", (f"[{_BLANK_SQUARES}]", "🟦", "🟧")),
    _Alphabet("marks", ("gr[ae]y|black|white|absent", "yellow|present", "green|correct"), is_spaced=True),
)
_SPACE = r"""[\s,;|"']++"""
_END = rf"(?![{SQUARES}])(?:(?<=[{SQUARES}])|(?![\w-]))"
_HEADING = re.compile(r"[^=]{0,40}?(?<![\w/])[0-9X]/[0-9]{1,2}(?![\w/])(\*?)", re.IGNORECASE)
_LETTERED_TILES = re.compile(rf"(?:(?<!\w)[^\W\d_] ?[{SQUARES}] ?){{3,}}+")
_MEANT_AS_MARKS = re.compile(r"=\s*([^\s,;/=]+)|^\W*+\w++[\s:,]++([^\s=]+)$")
"""What follows an equals sign, or the second of two words."""
_TYPOGRAPHY = str.maketrans({"…": "...", "‥": "..", "\\": ""})  # Markdown escapes an underscore.
_SURE_TRACE = re.compile(
    rf"[{SQUARES}]|\b(?:green|yellow|gr[ae]y)\b|(?<!\S)(?:[-._xbwgy012][ ,]){{2}}|(?<![\w,./-])[012]{{4,}}\b",
    re.IGNORECASE,
)


def heading_in(line: str) -> re.Match[str] | None:
    """A heading such as `Wordle 1,234 4/6*`. The match's group is the star, which stands for hard mode."""
    found = _HEADING.match(line)
    return found if found and not _has_a_trace(re.sub("[0-9]", "", found[0])) else None


def _pattern(length: int) -> str:
    """A last dot is a full stop if it follows a whole reply with no dot in it. Otherwise it is a mark."""
    tight = [f"{each.sign}{{{length}}}" for each in _ALPHABETS if not each.is_spaced]
    spaced = [
        rf"{each.sign}(?:{_SPACE}{each.sign}){{{length - 1}}}(?!{_SPACE}{each.sign}(?![^\s,;|]))"
        for each in _ALPHABETS
    ]
    return rf"(?:(?:{'|'.join(tight + spaced)})(?!\.)|(?=[^.]{{{length}}}\.)(?:{'|'.join(tight)})){_END}"


def _read(text: str, length: int) -> WrittenReply:
    signs = re.sub(_SPACE, "", text.lower())
    alphabet = next(each for each in _ALPHABETS if re.fullmatch(f"{each.sign}+", signs))
    found = re.finditer("|".join(f"({sign})" for sign in alphabet.signs), signs)
    marks = Marks("".join(MARKS[(sign.lastindex or 0) - 1] for sign in found))
    # Some write G for green and g for grey, so a mix of the two gets a note.
    is_cased = {"g", "G"} <= set(text) and ABSENT not in marks and len(signs) == len(marks)
    return WrittenReply(marks, "cased" if is_cased else alphabet.form)


def _tidied(line: str) -> str:
    if heading := heading_in(line):
        line = line[heading.end() :]
    return _LETTERED_TILES.sub(_word_then_squares, line.translate(_TYPOGRAPHY))


def _word_then_squares(tiles: re.Match[str]) -> str:
    """Turns `C🟩 R⬛ A🟨` into `CRA 🟩⬛🟨`."""
    pairs = tiles[0].replace(" ", "")
    return f"{pairs[::2]} {pairs[1::2]} "


def _has_a_trace(text: str) -> bool:
    """A word that is mostly marks counts as a trace of a reply, unless it is as short as `by`."""
    words = re.findall(r"[\w.?-]{4,}", text.lower())
    marks = (sum(char in "-._xbwgy" for char in word) / len(word) for word in words)
    return bool(_SURE_TRACE.search(text)) or any(share > 0.5 for share in marks)


def _stray_in(line: str) -> str | None:
    """Without an equals sign, a word was meant as marks only if they are all it has but for one sign."""
    for after_equals, second in _MEANT_AS_MARKS.findall(_tidied(line[:MAX_CLUE_LENGTH]).strip()):
        written = after_equals or second
        strays: str = min((re.sub(each.sign, "", written, flags=re.I) for each in _ALPHABETS), key=len)
        if strays and (after_equals or (len(set(strays)) == 1 and strays != written)):
            return strays[0]
    return None


MARKED = Dialect(
    pattern=_pattern,
    mistyped="|".join(f"{each.sign}+|{each.sign}(?:{_SPACE}{each.sign})+" for each in _ALPHABETS),
    read=_read,
    tidied=_tidied,
    has_a_trace=_has_a_trace,
    may_lead=True,
    advice=msg("A reply has a mark for each place: G in place, Y elsewhere, and a dot for absent."),
    stray_in=_stray_in,
)
