"""Reads a reply that is given in words, as padlock riddles give it, in English, Persian or Arabic.

The words are cut into counts, and what is said of each count. Words that are not known are passed over, but
none that could turn the meaning round.

>>> read_worded_reply("two digits are correct, but only one is well placed")
Reply(black=1, white=1)
>>> read_worded_reply("یک رقم درست است ولی در جای درست نیست")
Reply(black=0, white=1)
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache

from fekr.core.text import folded
from fekr.mastermind.notation.vocabulary import JOINTS, VOCABULARIES, Said
from fekr.mastermind.replies import Reply

_PLACES = {Said.IN_PLACE, Said.MISPLACED}


@dataclass
class _Clause:
    count: int | None
    """None for all the rest."""
    said: set[Said] = field(default_factory=set)
    is_part: bool = False

    @property
    def kind(self) -> Said | None:
        """What is counted, if that is clear. A place says more than "right" does."""
        kinds = self.said & _PLACES or self.said
        is_clear = len(kinds) == 1 and Said.HEDGE not in self.said and self.said - kinds <= {Said.RIGHT}
        return next(iter(kinds)) if is_clear else None


def read_worded_reply(text: str) -> Reply | None:
    """None unless the words say how many are in place, and how many are not."""
    words = " ".join(folded(text).split()).strip(" .!")
    if any(re.fullmatch(phrase, words) for language in VOCABULARIES for phrase in language.no_pegs):
        return Reply(0, 0)
    clauses = _clauses(words)
    counts = {clause.kind: clause.count for clause in clauses}
    if not clauses or None in counts or len(counts) < len(clauses):
        return None
    is_total = clauses[-1].is_part or any(re.search(language.digit, words) for language in VOCABULARIES)
    return Reply(0, 0) if counts == {Said.RIGHT: 0} else _summed(counts, is_total)


def counts_pegs(text: str) -> bool:
    """Whether a text counts something that is in place, or out of it."""
    return any(clause.said & _PLACES for clause in _clauses(f"0 {folded(text)}")[1:])


def says_no_places(text: str) -> bool:
    """Whether a text counts what is right, and is silent on its places: "two digits are right"."""
    counted = [clause for clause in _clauses(f"0 {folded(text)}")[1:] if clause.said]
    return bool(counted) and all(clause.kind is Said.RIGHT and clause.count for clause in counted)


def _summed(counts: Mapping[Said | None, int | None], is_total: bool) -> Reply | None:
    """On a board, `2 correct, 1 misplaced` is three pegs. In a padlock riddle, the first count `is_total`."""
    right, black, white = (counts.get(kind) for kind in (Said.RIGHT, Said.IN_PLACE, Said.MISPLACED))
    if (black, white) == (None, None) or (len(counts) == 1 and not (black or white)):  # "None is in place".
        return None
    if right is None:
        has_a_rest = any(counts.get(kind, 0) is None for kind in _PLACES)
        return None if has_a_rest else Reply(black or 0, white or 0)
    if black is None:
        black = right - (white or 0) if is_total else right
    total = right if is_total or Said.IN_PLACE in counts else right + (white or 0)
    return Reply(black, total - black) if 0 <= black <= total and white in (None, total - black) else None


def _clauses(words: str) -> list[_Clause]:
    """Empty if something is said before there is a count to say it of."""
    clauses, is_part = list[_Clause](), False
    for said in _events(words):
        if said is Said.PART:
            is_part = True
        elif isinstance(said, int) or said is Said.REST:
            clauses.append(_Clause(said if isinstance(said, int) else None))
        elif clauses:
            clauses[-1].said.add(said)
            clauses[-1].is_part = is_part
        else:
            return []
    return clauses


def _events(words: str) -> Iterator[int | Said]:
    """The counts and the known phrases of a text, in order."""
    end = 0
    for found in _pattern().finditer(words):
        name, between = found.lastgroup or "", words[end : found.start()]
        said = int(found[name]) if name == "digits" else int(name[1:]) if name[0] == "n" else Said[name]
        if end and isinstance(said, int) and not set(re.findall("[a-z]+|[(]", between)) <= JOINTS:
            yield Said.HEDGE
        yield said
        end = found.end()


@cache
def _pattern() -> re.Pattern[str]:
    """Arabic writes "and" as a letter in front of the next word."""
    phrases = {
        said.name: [each for language in VOCABULARIES for each in language.phrases[said]] for said in Said
    }
    counts = zip(*(language.counts for language in VOCABULARIES), strict=True)
    named = (
        phrases
        | {f"n{count}": list(words) for count, words in enumerate(counts)}
        | {"digits": ["[0-9]{1,9}"]}
    )
    groups = "|".join(f"(?P<{name}>{'|'.join(patterns)})" for name, patterns in named.items())
    return re.compile(rf"(?<!\w)و?(?:{groups})(?!\w)")
