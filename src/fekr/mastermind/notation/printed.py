"""What Fekr writes around clues: the rules, and the headings and answers of riddles."""

import re
from collections.abc import Iterator, Sequence

from fekr.core.direction import as_symbols
from fekr.core.messages import Message, literal, msg, plural
from fekr.core.options import Chosen
from fekr.mastermind.options import (
    GUESSES,
    HARD,
    PEGS,
    REPEATS,
    REPLIES,
    SYMBOLS,
    WORDS,
    beyond_pegs,
    make_rules,
)
from fekr.mastermind.replies import Replies
from fekr.mastermind.rules import Rules
from fekr.reading.own_words import says_any, values_in
from fekr.reading.sheets import setting
from fekr.reading.sources import Line

WORD_COUNT = "word_count"
"""A game's JSON has this key in place of a long list."""
SETTINGS = {
    PEGS.name: setting("pegs", "[1-9][0-9]?"),
    SYMBOLS.name: setting("symbols", r"\S+"),
    REPEATS.name: setting("repeats", "yes|no|true|false"),
    REPLIES.name: setting("replies", "|".join(Replies)),
    HARD.name: setting("hard", "yes|no|true|false"),
    WORD_COUNT: setting(WORD_COUNT, "[0-9]+"),
}
_NOT_A_CLUE = r"(?!\s*\w+=[0-9GY.,]+\s*$)"  # In `words=G.Y..`, the word is a guess.
LIST_SETTINGS = {
    option.name: _NOT_A_CLUE + setting(option.name, r"[^\s=](?:[^=]*[^\s=])?") for option in (WORDS, GUESSES)
}
_DRAWN_CLUE = re.compile(r" *[0-9]+  (?:\S )+  [●○.]+  [0-9]+,[0-9]+(?:  <-)?")
_DRAWN_MARKS = re.compile(r" *[0-9]+  ((?:\S )+)  ([GY.]+)(?:  <-)?\s*")
_DRAWN_COUNT = re.compile(r" *[0-9]+  ((?:\S )+)  [●.]+  ([0-9]+)(?:  <-)?\s*")
WITH_REPEATS = msg("A colour may be used more than once.")
NO_REPEATS = msg("No colour may be used twice, in the secret or in a guess.")


def setting_lines(rules: Rules) -> Iterator[str]:
    """The rules, unless they are the classic ones."""
    if rules != make_rules():
        chosen: Chosen = {
            PEGS: rules.pegs,
            SYMBOLS: None if rules.words else rules.symbols,
            REPEATS: rules.repeats,
        }
        for option, value in {**chosen, **beyond_pegs(rules)}.items():
            if value is not None:
                yield f"{option.key}: {option.write(value)}"


def code_sentence(pegs: int, symbols: str) -> Message:
    return plural(
        "The secret code is {count} peg long, in these colours: {symbols}",
        "The secret code is {count} pegs long, in these colours: {symbols}",
        pegs,
        symbols=as_symbols(" ".join(symbols)),
    )


def riddle_heading(number: int, difficulty: Message) -> Message:
    return msg("Riddle {number} ({difficulty})", number=number, difficulty=difficulty)


def riddle_answer(number: int, code: str) -> Message:
    return msg("Answer {number}: {code}", number=number, code=code)


def history_in(text: Sequence[Line]) -> list[Line]:
    """The clues that a terminal drew, each once, and any rules, without the rest of a game or an analysis."""
    drawn = {line.text.split()[0]: clue for line in text if (clue := _drawn_clue(line))}
    is_alone = drawn and not any(re.search(r"=[0-9]|\w=[GY.]+(?!\w)", line.text) for line in text)
    return [*(line for line in text if facts_in(line.text)), *drawn.values()] if is_alone else []


def _drawn_clue(line: Line) -> Line | None:
    if found := _DRAWN_MARKS.fullmatch(line.text) or _DRAWN_COUNT.fullmatch(line.text):
        return Line(line.number, f"{found[1].replace(' ', '')}={found[2]}")
    return line if _DRAWN_CLUE.fullmatch(line.text) else None


def facts_in(line: str) -> list[str] | None:
    """What one of Fekr's own sentences says, as settings. None for any other line."""
    if said := values_in(line, code_sentence(1, "")):
        return [f"pegs: {said.get('count')}", f"symbols: {said['symbols'].replace(' ', '')}"]
    if says_any(line, WITH_REPEATS, NO_REPEATS):
        return [f"repeats: {says_any(line, WITH_REPEATS)}"]
    if says_any(line, riddle_heading(1, literal(""))):
        return ["riddle: 1"]
    return [] if says_any(line, riddle_answer(1, "")) else None
