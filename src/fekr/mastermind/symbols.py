"""The characters that stand for the colours: the usual ones, or the user's own."""

import string

from fekr.core.errors import InputError, check_limit
from fekr.core.messages import msg, quoted
from fekr.core.text import clean
from fekr.mastermind.colours import letter_of
from fekr.mastermind.limits import MAX_COLORS
from fekr.mastermind.rules import SEPARATORS


def default_symbols(colors: int) -> str:
    if colors < 10:
        return string.digits[1 : colors + 1]
    return string.digits if colors == 10 else (string.ascii_uppercase + string.digits)[:colors]


def read_symbols(text: object) -> str:
    """One character a colour, or the names of colours, which stand for their letters.

    >>> read_symbols("R, G, B"), read_symbols("red green black")
    ('RGB', 'RGK')
    """
    symbols = _symbols_in(text) if isinstance(text, str) else ""
    if not symbols:
        raise InputError(msg("Give the symbols as text, one character a colour, such as RGBYOP."))
    check_limit(len(symbols), MAX_COLORS, msg("colours"))
    for symbol in symbols:
        if symbol in SEPARATORS + "#@" or not symbol.isprintable():
            raise InputError(msg("{symbol} cannot stand for a colour.", symbol=quoted(symbol)))
        if symbols.count(symbol) > 1:
            raise InputError(msg("{symbol} stands for two colours.", symbol=quoted(symbol)))
    return symbols


def _symbols_in(text: str) -> str:
    spaced = clean(text).replace(",", " ").replace("\N{VARIATION SELECTOR-16}", "")
    words = [word for word in spaced.split(" ") if word]
    letters = [letter for word in words if len(word) > 1 and (letter := letter_of(word))]
    are_names = len(letters) == len(words) > 1
    return "".join(letters if are_names else words)
