"""The options that choose the rules, checked once for the library, the command and the app."""

import string
from typing import TypedDict

from fekr.core.errors import InputError, check_limit
from fekr.core.messages import msg, quoted
from fekr.core.options import read_choice, read_count, read_switch, refuse_unknown
from fekr.core.text import clean
from fekr.mastermind.limits import MAX_CODES, MAX_COLORS, MAX_PEGS
from fekr.mastermind.rules import PRESETS, SEPARATORS, Rules


class RuleOptions(TypedDict, total=False):
    """The keywords with which every public function chooses its rules."""

    pegs: int | None
    colors: int | None
    repeats: bool | None
    symbols: str | None
    preset: str | None


def make_rules(
    *,
    pegs: int | None = None,
    colors: int | None = None,
    repeats: bool | None = None,
    symbols: str | None = None,
    preset: str | None = None,
    **unknown: object,
) -> Rules:
    """The rules of a preset (classic by default), changed by whichever other options are given."""
    refuse_unknown(unknown)
    preset_pegs, preset_colors, preset_repeats = PRESETS[
        read_choice("classic" if preset is None else preset, PRESETS, "--preset")
    ]
    if symbols is not None:
        symbols = _own_symbols(symbols)
        preset_colors = len(symbols)
    pegs = read_count(preset_pegs if pegs is None else pegs, MAX_PEGS, msg("pegs in a code"))
    colors = read_count(preset_colors if colors is None else colors, MAX_COLORS, msg("colours"))
    repeats = preset_repeats if repeats is None else read_switch(repeats, "repeats")
    if symbols and len(symbols) != colors:
        problem = msg(
            "The symbols must be as many as the colours: {colors}, not {count}.",
            colors=colors,
            count=len(symbols),
        )
        raise InputError(problem)
    if not repeats and colors < pegs:
        raise InputError(msg("Without repeats, a code needs at least as many colours as pegs."))
    rules = Rules(pegs, colors, repeats, symbols or _default_symbols(colors))
    check_limit(rules.code_count, MAX_CODES, msg("possible codes"))
    return rules


def _default_symbols(colors: int) -> str:
    if colors < 10:
        return string.digits[1 : colors + 1]
    return string.digits if colors == 10 else (string.ascii_uppercase + string.digits)[:colors]


def _own_symbols(text: object) -> str:
    symbols = "".join(char for char in clean(text) if char not in " ,") if isinstance(text, str) else ""
    if not symbols:
        raise InputError(msg("Give the symbols as text, one character a colour, such as RGBYOP."))
    check_limit(len(symbols), MAX_COLORS, msg("colours"))
    for symbol in symbols:
        if symbol in SEPARATORS + "#@" or not symbol.isprintable():
            raise InputError(msg("{symbol} cannot stand for a colour.", symbol=quoted(symbol)))
        if symbols.count(symbol) > 1:
            raise InputError(msg("{symbol} stands for two colours.", symbol=quoted(symbol)))
    return symbols
