"""Reads and writes codes, and writes clues."""

from collections.abc import Sequence

from fekr.core.errors import InputError
from fekr.core.messages import msg, plural, quoted
from fekr.core.text import clean
from fekr.mastermind.rules import SEPARATORS, Clue, Code, Rules

_NO_SEPARATORS = str.maketrans("", "", SEPARATORS + "\N{VARIATION SELECTOR-16}")


class CodeError(InputError):
    """The text is not a code under these rules, though other rules might allow it."""


def write_code(rules: Rules, code: Sequence[int]) -> str:
    return "".join(rules.symbols[color] for color in code)


def write_clue(rules: Rules, clue: Clue) -> str:
    return f"{write_code(rules, clue.guess)}={clue.reply}"


def read_code(rules: Rules, text: str) -> Code:
    """Pegs may be separated, and in either case unless the symbols tell the cases apart."""
    if not isinstance(text, str):
        raise InputError(msg("A code is text, such as '1234', not {kind}.", kind=type(text).__name__))
    pegs = clean(text).translate(_NO_SEPARATORS)
    colors = _colors_by_symbol(rules)
    if unknown := next((symbol for symbol in pegs if symbol not in colors), None):
        problem = msg(
            "{symbol} is not a colour. Use one of: {symbols}",
            symbol=quoted(unknown),
            symbols=" ".join(rules.symbols),
        )
        raise CodeError(problem)
    if len(pegs) != rules.pegs:
        problem = plural(
            "{code} has {count} peg, but a code has {pegs}.",
            "{code} has {count} pegs, but a code has {pegs}.",
            len(pegs),
            code=quoted(pegs),
            pegs=rules.pegs,
        )
        raise CodeError(problem)
    code = tuple(colors[symbol] for symbol in pegs)
    if not rules.repeats and len(set(code)) < len(code):
        raise InputError(msg("{code} repeats a colour, and these rules allow no repeats.", code=quoted(pegs)))
    return code


def _colors_by_symbol(rules: Rules) -> dict[str, int]:
    exact = {symbol: color for color, symbol in enumerate(rules.symbols)}
    return {symbol.swapcase(): color for symbol, color in exact.items()} | exact
