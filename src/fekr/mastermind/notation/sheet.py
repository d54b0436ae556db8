"""Parts a text into its settings and the lines that may hold clues, whether it is JSON, a screen or typed."""

import re

from fekr.core.errors import InputError, check_limit
from fekr.core.messages import msg
from fekr.core.text import clean
from fekr.mastermind.limits import MAX_CLUE_LINES, MAX_LINE_LENGTH, MAX_WORD_BYTES
from fekr.mastermind.notation.listed import listed_clues
from fekr.mastermind.notation.marks_and_counts.marks import SQUARES
from fekr.mastermind.notation.printed import LIST_SETTINGS, SETTINGS, facts_in, history_in
from fekr.reading.captions import report_title
from fekr.reading.markup import unmarked
from fekr.reading.sheets import Sheet, take_settings
from fekr.reading.sources import Line, lines

_HOLDS_A_LIST = re.compile(r'^(?:words|guesses):|"words": ?\[')
_ROW_OF_A_GRID = re.compile(rf"[\s>|]*[{SQUARES}][\s|{SQUARES}]*")


def clue_sheet(text: str) -> tuple[dict[str, str], list[Line]]:
    whole = _sheet(text)
    if (riddles := whole.facts.count("riddle: 1")) > 1:
        raise InputError(msg("This holds {count} riddles. Give one at a time.", count=riddles))
    settings, sheet = take_settings(whole, SETTINGS | LIST_SETTINGS)
    # Beside a shared grid, `Words:` introduces what was played. So does `Guesses:` where there is no list.
    if settings.keys() & LIST_SETTINGS and (
        "words" not in settings or any(_ROW_OF_A_GRID.fullmatch(line.text) for line in sheet.rows)
    ):
        settings, sheet = take_settings(whole, SETTINGS)
    for title in sheet.titles:
        report_title(title)
    return settings, sheet.rows


def can_be_added_to(text: str) -> bool:
    """Whether lines typed under a text would be read. Those under JSON or a drawn game would not."""
    plain = unmarked(clean(text))
    return not listed_clues(plain) and not history_in(lines(plain))


def _sheet(text: str) -> Sheet:
    check_limit(text.count("\n"), MAX_CLUE_LINES, msg("lines in a text"))
    drawn = lines(text)
    longest = max((row.text for row in drawn), key=len)
    has_a_list = len(longest) > MAX_LINE_LENGTH and _HOLDS_A_LIST.search(longest[:MAX_LINE_LENGTH])
    check_limit(len(longest), MAX_WORD_BYTES if has_a_list else MAX_LINE_LENGTH, msg("characters in a line"))
    if listed := listed_clues(text):
        return listed
    filled = [(row, facts_in(row.text)) for row in history_in(drawn) or drawn if row.text.strip()]
    facts = [fact for _, said in filled for fact in said or ()]
    return Sheet([row for row, said in filled if said is None], facts=facts)
