"""Works out the rules that the user left open: from what the text says, or else from its guesses."""

from collections.abc import Mapping, Sequence
from functools import cache
from string import digits
from typing import cast

from fekr.core.direction import as_symbols
from fekr.core.errors import InputError
from fekr.core.messages import msg, one_of, quoted
from fekr.core.notices import doubt, notify
from fekr.core.values import Json
from fekr.mastermind.colours import LETTERS, letter_of
from fekr.mastermind.editions import PRESETS
from fekr.mastermind.notation.marks_and_counts.detection import Glance
from fekr.mastermind.notation.marks_and_counts.marks import heading_in
from fekr.mastermind.notation.printed import WORD_COUNT
from fekr.mastermind.notation.rows import Cut, is_possible
from fekr.mastermind.options import (
    COLORS,
    GUESSES,
    HARD,
    PEGS,
    PRESET,
    REPEATS,
    REPLIES,
    SYMBOLS,
    WORDS,
    RuleOptions,
    make_rules,
)
from fekr.mastermind.replies import Replies
from fekr.mastermind.rules import Rules
from fekr.reading.sheets import report_overruled
from fekr.reading.sources import Line

_SEEN = {
    Replies.BY_PEG: msg("Each reply was taken for a mark for each place, as in Wordle."),
    Replies.BLACK: msg("Each reply was taken for the number of right places, as in Fallout."),
}


def with_settings(options: RuleOptions, settings: Mapping[str, str]) -> RuleOptions:
    """The options, and what the text says wherever they leave that open."""
    chosen: Json = {name: value for name, value in options.items() if value is not None}
    flags = cast(RuleOptions, {name: chosen[name] for name in chosen.keys() - {HARD.name, GUESSES.name}})
    has_words = WORDS.name in chosen or bool({WORDS.name, WORD_COUNT} & settings.keys())
    given = cache(lambda: make_rules(**flags).to_json())
    for option in (each for each in (PEGS, SYMBOLS, REPEATS, REPLIES, WORDS) if each.name in settings):
        if option is SYMBOLS and has_words:
            continue  # They are only the letters of the list.
        own = option.parse(settings[option.name])
        if not {option.name, option.length_is, "preset"} & chosen.keys():
            chosen[option.name] = own
        elif option is WORDS:
            report_overruled(WORDS, own, WORDS.write(given().get(WORDS.name, "")))
        else:
            report_overruled(option, own, given().get(option.name, option.default))
    if GUESSES.name in settings and chosen.get(WORDS.name) == settings[WORDS.name]:
        chosen.setdefault(GUESSES.name, settings[GUESSES.name])
    return cast(RuleOptions, chosen)


def stated_replies(options: RuleOptions) -> Replies | None:
    if "replies" in options:
        return Replies(REPLIES.read(options["replies"]))
    return PRESETS[PRESET.read(options["preset"])].replies if "preset" in options else None


def with_what_is_seen(
    options: RuleOptions,
    replies: Replies,
    seen: Glance | None,
    settings: Mapping[str, str],
    text: Sequence[Line],
) -> RuleOptions:
    """The options for clues with marks or counts, with what they imply: Wordle's list, or hard mode."""
    chosen = options | RuleOptions(replies=replies)
    seen = None if {"words", "symbols", "colors", "preset"} & options.keys() else seen
    wordle = PRESETS["wordle"]
    if (
        seen
        and seen.is_latin
        and (replies, options.get("pegs", seen.length)) == (wordle.replies, wordle.pegs)
    ):
        doubt(
            msg(
                "From the clues, the game was taken to be English Wordle. If that is wrong, give {option}.",
                option=WORDS,
            )
        )
        chosen["preset"] = "wordle"
    elif seen and seen.has_words:
        problem = msg(
            "The guesses are words, such as {word}, so give the possible secrets with {option}.",
            word=quoted(seen.guesses[0]),
            option=WORDS,
        )
        raise InputError(problem)
    elif stated_replies(options) is None:
        notify(_SEEN[replies])
    if replies is Replies.BY_PEG:
        is_hard = _is_starred(text) or HARD.parse(settings.get(HARD.name, "no"))
        chosen["hard"] = options.get("hard") or is_hard
    return chosen


def _is_starred(text: Sequence[Line]) -> bool:
    headings = [heading for line in text if (heading := heading_in(line.text))]
    if len(headings) > 1:
        raise InputError(msg("This holds the grids of several games. Give one at a time."))
    if is_starred := any(heading[1] for heading in headings):
        notify(msg("The star in the heading stands for hard mode."))
    return is_starred


def inferred_rules(
    usual: Rules, options: RuleOptions, rows: Sequence[Sequence[Cut]], has_bulls: bool
) -> Rules:
    """The `usual` rules, with another length or other colours if the guesses call for them.

    Each row has the ways to cut one clue. A digit out of range brings in all ten digits only with some other
    sign of another game, since by itself it is more likely a typing mistake.
    """
    if not (rows := [cuts for cuts in rows if cuts]):
        return usual
    is_padlock = any(cuts[0].reply.form == "words" for cuts in rows)
    pegs = usual.pegs if {"pegs", "preset"} & options.keys() else _pegs(rows, usual, is_padlock)
    guesses = [_plainest([cut for cut in cuts if len(cut.pegs) == pegs] or cuts) for cuts in rows]
    used = list(dict.fromkeys(peg for guess in guesses for peg in guess.pegs))
    symbols = usual.symbols if "symbols" in options else _coloured(used, usual) or usual.symbols
    is_another_game = pegs != usual.pegs or is_padlock or has_bulls
    needs_digits = not set(used) <= set(symbols) or (is_padlock and pegs != usual.pegs)
    is_open = not {"symbols", "colors", "preset"} & options.keys()
    if is_another_game and needs_digits and is_open and set(used) <= set(digits):
        symbols = digits
    if (pegs, symbols) == (usual.pegs, usual.symbols):
        return usual
    doubt(
        msg(
            "From the clues, a code was taken to be {pegs} long, in these colours: {symbols}. "
            "If that is wrong, give {options}.",
            pegs=pegs,
            symbols=as_symbols(" ".join(symbols)),
            options=one_of([PEGS, COLORS, SYMBOLS]),
        )
    )
    return make_rules(
        pegs=pegs, symbols=symbols, repeats=usual.repeats, replies=usual.replies, hard=usual.hard
    )


def _pegs(rows: Sequence[Sequence[Cut]], usual: Rules, is_padlock: bool) -> int:
    """The one length at which every row can be cut, or else the usual one."""
    lengths = set.intersection(*({len(cut.pegs) for cut in cuts if _is_a_code(cut, usual)} for cuts in rows))
    is_enough = len(rows) > 1 or is_padlock or any(letter_of(cut.pegs[0]) for cut in rows[0])
    return lengths.pop() if len(lengths) == 1 and is_enough and min(lengths) > 1 else usual.pegs


def _is_a_code(cut: Cut, usual: Rules) -> bool:
    known = usual.symbols.upper() + digits + LETTERS
    is_whole = is_possible(cut) and not cut.reply.remark[:1].isdecimal()
    return is_whole and all(letter_of(peg) or peg.upper() in known for peg in cut.pegs)


def _plainest(cuts: Sequence[Cut]) -> Cut:
    return min(
        cuts, key=lambda cut: not all(letter_of(peg) or peg.upper() in digits + LETTERS for peg in cut.pegs)
    )


def _coloured(used: Sequence[str], usual: Rules) -> str | None:
    """The letters of the colours that the guesses name, and of more to make up the game's number."""
    letters = dict.fromkeys(letter_of(peg) or peg.upper() for peg in used)
    if not letters.keys() <= set(LETTERS) or all(
        len(peg) == 1 and peg.upper() in usual.symbols for peg in used
    ):
        return None
    return "".join(letters | dict.fromkeys(LETTERS))[: max(usual.colors, len(letters))]
