"""Mastermind's table of options, and the rules that they choose."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, TypedDict

from fekr.core.errors import InputError, check_limit
from fekr.core.messages import mark, msg
from fekr.core.options import (
    DIFFICULTY,
    SHEET_DIFFICULTY,
    Choice,
    Chosen,
    Option,
    OptionTable,
    Preset,
    Switch,
    Whole,
    Words,
    not_both,
    refuse_unknown,
    without_aliases,
)
from fekr.mastermind.editions import PRESETS, Edition
from fekr.mastermind.limits import MAX_ATTEMPTS, MAX_CODES, MAX_COLORS, MAX_PEGS
from fekr.mastermind.replies import Replies
from fekr.mastermind.rules import Role, Rules
from fekr.mastermind.symbols import default_symbols, read_symbols
from fekr.reading.english import BUNDLED, COMMON, EVERY
from fekr.reading.sources import Source

PRESET_NAMES = {key: edition.name for key, edition in PRESETS.items()}
REPLY_NAMES = {
    Replies.PEGS: msg("Black and white pegs"),
    Replies.BLACK: msg("Black pegs only"),
    Replies.BY_PEG: msg("A mark for each peg"),
}
LIST_NAMES = {COMMON: msg("English words"), EVERY: msg("Rare English words too")}
ROLE_NAMES = {Role.BREAKER: msg("I break the code"), Role.MAKER: msg("I make the code")}

PEGS = Whole(
    "pegs",
    msg("Length"),
    mark("The length of a code. The default is {default}."),
    default=PRESETS["classic"].pegs,
    least=1,
    limit=(MAX_PEGS, msg("pegs in a code")),
)
COLORS = Whole(
    "colors",
    msg("Colours"),
    mark("How many colours there are. The default is {default}."),
    default=PRESETS["classic"].colors,
    least=1,
    limit=(MAX_COLORS, msg("colours")),
    alias="colours",
)
REPEATS = Switch(
    "repeats",
    msg("No repeats"),
    mark("Whether a colour may repeat, in secrets and guesses."),
    default=True,
)
SYMBOLS = Option[str](
    "symbols",
    msg("Symbols"),
    mark("One character for each colour, such as RGBYOP."),
    example="RGBYOP",
    length_is=COLORS.name,
)
REPLIES = Choice(
    "replies",
    msg("Replies"),
    mark("Black and white pegs (the default); only the black; or a mark for each peg, as in Wordle."),
    default=Replies.PEGS,
    choices=REPLY_NAMES,
)
WORDS = Words(
    "words",
    msg("Word list"),
    mark("The secrets, in any script, or english for the bundled list. They are also the legal guesses."),
    bundled=BUNDLED,
    choices=LIST_NAMES,
    unchosen=msg("None: any code"),
)
GUESSES = Words(
    "guesses",
    msg("More legal guesses"),
    mark("More words to allow as guesses."),
    bundled=BUNDLED,
    choices={COMMON: LIST_NAMES[COMMON]},
    unchosen=msg("None"),
)
HARD = Switch("hard", msg("Hard mode"), mark("A guess must keep every green in place, and use every yellow."))
PRESET: Choice[str] = Choice(
    "preset",
    msg("Preset"),
    mark("4 pegs and 6 colours; 5 and 8; 4 and 10 without repeats; or five-letter English words."),
    default="classic",
    choices=PRESET_NAMES,
)
SECRET = Option[str](
    "secret", msg("Your own secret (optional)"), mark("Hide this code, and not a random one."), metavar="CODE"
)
OWN_GUESS = Option[str](
    "guess", msg("Your guess"), mark("Also say what this guess would cost, beside the best."), metavar="CODE"
)
OWN_SECRET = Switch("own_secret")  # Only a record has it.
ATTEMPTS = Whole(
    "attempts",
    msg("Attempts"),
    mark("How many guesses the breaker has. The default is {default}."),
    default=10,
    least=1,
    limit=(MAX_ATTEMPTS, msg("attempts")),
)
ATTEMPTS_IN_ALL = replace(
    ATTEMPTS,
    help=mark("How many guesses the game allows. The last one advised can win. Wordle allows 6."),
    default=None,
)
ROLE = Choice(
    "role",
    msg("Role"),
    mark("Your side. The default is {default}."),
    default=Role.BREAKER,
    choices=ROLE_NAMES,
)
RIDDLE_DIFFICULTY = replace(DIFFICULTY, help=mark("How much reasoning a riddle needs."))

RULE_OPTIONS = (PEGS, COLORS, REPEATS, SYMBOLS, PRESET, REPLIES, WORDS, GUESSES, HARD)

_RULE_FIELDS = (PEGS, COLORS, SYMBOLS, REPEATS)
_RELATIVES_FIELDS = (REPLIES, HARD, WORDS, GUESSES)
_SHEET_REPLIES = replace(REPLIES, unchosen=msg("Pegs, or marks for a long word list"))

OPTIONS = OptionTable(
    play=(*RULE_OPTIONS, SECRET, ATTEMPTS, ROLE),
    record=(PEGS, SYMBOLS, REPEATS, REPLIES, HARD, ATTEMPTS, ROLE, SECRET, OWN_SECRET, WORDS, GUESSES),
    worksheet=(*RULE_OPTIONS, SHEET_DIFFICULTY),
    only_new=(SHEET_DIFFICULTY,),
    forms={
        "play": (ROLE, SECRET, ATTEMPTS, *_RULE_FIELDS, *_RELATIVES_FIELDS),
        "analyse": (*_RULE_FIELDS, *_RELATIVES_FIELDS),
        "worksheet": (SHEET_DIFFICULTY, *_RULE_FIELDS, _SHEET_REPLIES, WORDS),
    },
    presets=(
        Preset(PRESET_NAMES["classic"], {PRESET: "classic"}),
        Preset(PRESET_NAMES["super"], {PRESET: "super", ATTEMPTS: 12}),
        Preset(PRESET_NAMES["bulls-and-cows"], {PRESET: "bulls-and-cows"}),
        Preset(PRESET_NAMES["wordle"], {PRESET: "wordle"}),
        Preset(ROLE_NAMES[Role.MAKER], {ROLE: Role.MAKER}),
    ),
)


class RuleOptions(TypedDict, total=False):
    """The keywords with which every public function chooses its rules."""

    pegs: int | None
    colors: int | None
    colours: int | None
    repeats: bool | None
    symbols: str | None
    preset: str | None
    replies: str | None
    words: Source | None
    guesses: Source | None
    hard: bool | None


def make_rules(
    *,
    pegs: int | None = None,
    colors: int | None = None,
    colours: int | None = None,
    repeats: bool | None = None,
    symbols: str | None = None,
    preset: str | None = None,
    replies: str | None = None,
    words: Source | None = None,
    guesses: Source | None = None,
    hard: bool | None = None,
    **unknown: object,
) -> Rules:
    """The rules of a preset (classic by default), changed by whichever other options are given."""
    refuse_unknown(unknown)
    colors = without_aliases({COLORS.name: colors, COLORS.alias: colours}, [COLORS])[COLORS.name]
    edition = PRESETS[PRESET.read(preset)]
    repeats = REPEATS.read(edition.repeats if repeats is None else repeats)
    words = edition.words if words is None else words
    if words is not None:
        from fekr.mastermind.wordlists.files import read_list  # Imported late: the board game starts sooner.

        usual = edition.pegs if edition.words else None
        listed = read_list(words, guesses, PEGS.read_if_given(pegs), usual, PEGS)
        listed = listed if repeats else listed.without_repeats()
        rules = Rules(listed.length, len(listed.letters), repeats, listed.letters, words=listed)
        for option, given, own in ((COLORS, colors, rules.colors), (SYMBOLS, symbols, rules.symbols)):
            if given not in (None, own):
                raise not_both(option, WORDS)
    elif guesses:
        raise InputError(msg("{option} needs {other}.", option=GUESSES, other=WORDS))
    else:
        rules = _any_code(edition, pegs, colors, repeats, symbols)
    rules = replace(rules, replies=REPLIES.read(replies or edition.replies), hard=HARD.read(hard))
    if rules.hard and rules.replies is not Replies.BY_PEG:
        problem = msg(
            "{option} needs a mark for each peg. Choose that with {other}.", option=HARD, other=REPLIES
        )
        raise InputError(problem)
    return rules


def rules_in(options: Mapping[str, Any]) -> Rules:
    """From the options of a game, of which the rules are only some."""
    return make_rules(**{option.name: options.get(option.name) for option in RULE_OPTIONS})


def fixed_attempts(options: Mapping[str, Any], rules: Rules) -> int | None:
    """The attempts that the chosen preset fixes, if any. Marks on a bundled list count as Wordle."""
    is_wordle = rules.replies is Replies.BY_PEG and rules.words is not None and rules.words.name is not None
    return PRESETS[PRESET.read(options.get("preset") or ("wordle" if is_wordle else None))].attempts


def beyond_pegs(rules: Rules) -> Chosen:
    """The options that the board game has no need of. A list is written out, unless it is bundled."""
    words = rules.words
    return {
        REPLIES: None if rules.replies is Replies.PEGS else rules.replies,
        HARD: rules.hard or None,
        WORDS: words and (words.name or words.secrets),
        GUESSES: (words and words.added) or None,
    }


def _any_code(
    edition: Edition, pegs: int | None, colors: int | None, repeats: bool, symbols: str | None
) -> Rules:
    if symbols is not None:
        symbols = read_symbols(symbols)
    pegs = PEGS.read(edition.pegs if pegs is None else pegs)
    colors = COLORS.read(colors if colors is not None else len(symbols) if symbols else edition.colors)
    if symbols and len(symbols) != colors:
        problem = msg(
            "The symbols must be as many as the colours: {colors}, not {count}.",
            colors=colors,
            count=len(symbols),
        )
        raise InputError(problem)
    if not repeats and colors < pegs:
        raise InputError(msg("Without repeats, a code needs at least as many colours as pegs."))
    rules = Rules(pegs, colors, repeats, symbols or default_symbols(colors))
    check_limit(rules.code_count, MAX_CODES, msg("possible codes"))
    return rules
