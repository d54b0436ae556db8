"""Reads and writes codes, and writes clues."""

from collections.abc import Collection, Iterable, Sequence
from numbers import Integral
from typing import TypeAlias

import numpy as np

from fekr.core.direction import as_symbols, is_right_to_left
from fekr.core.errors import InputError
from fekr.core.messages import first_few, msg, one_of, plural, quoted
from fekr.core.notices import notify
from fekr.core.shown import short
from fekr.core.text import clean
from fekr.core.values import decimal
from fekr.mastermind.colours import letter_of, symbol_for
from fekr.mastermind.rules import SEPARATORS, Clue, Code, Codes, Rules
from fekr.mastermind.wordlists.lists import WordList, is_a_word

GivenCode: TypeAlias = str | int | Sequence[int | str]
"""Text, the number that its digits spell, or its symbols."""

_SPACING = str.maketrans(dict.fromkeys(SEPARATORS + "\N{VARIATION SELECTOR-16}", " "))


class CodeError(InputError):
    """The text is not a code under these rules, though other rules might allow it."""


def write_code(rules: Rules, code: Sequence[int]) -> str:
    return _written(rules, "".join(rules.symbols[color] for color in code))


def write_codes(rules: Rules, codes: Codes) -> list[str]:
    """As `write_code` of each, but fast enough for millions."""
    symbols = np.ascontiguousarray(np.array(list(rules.symbols))[codes])
    texts: list[str] = symbols.view(f"U{rules.pegs}").ravel().tolist()
    return [_written(rules, text) for text in texts] if is_right_to_left(rules.symbols) else texts


def write_color(rules: Rules, color: int) -> str:
    return write_code(rules, [color])


def write_clue(rules: Rules, clue: Clue) -> str:
    return _written(rules, f"{write_code(rules, clue.guess)}={clue.reply}")


def _written(rules: Rules, text: str) -> str:
    return text if rules.words else as_symbols(text)


def read_code(rules: Rules, text: GivenCode) -> Code:
    """Pegs may be separated or named, and in either case unless the symbols tell the cases apart."""
    return code_of(rules, _typed(text))


def code_text(code: object) -> str | None:
    """A code from Python as it would be typed. None for a value that cannot be one.

    >>> [code_text(code) for code in (1122, (1, 1, 2, 2), ["red", "blue"], 1.5)]
    ['1122', '1 1 2 2', 'red blue', None]
    """
    match code.tolist() if isinstance(code, np.ndarray) else code:
        case str(text):
            return text
        case Integral() as number if not isinstance(number, bool) and int(number) >= 0:
            return decimal(int(number))
        case [*pegs] if all(isinstance(peg, str | Integral) for peg in pegs):
            texts = list(filter(None, map(code_text, pegs)))
            return " ".join(texts) if len(texts) == len(pegs) else None
    return None


def require_code_text(code: object) -> str:
    if (text := code_text(code)) is None:
        examples = one_of(["'1234'", "1234", "(1, 2, 3, 4)"])
        raise InputError(
            msg("A code is given as {examples}, not {given}.", examples=examples, given=short(code))
        )
    return text


def _typed(code: object) -> tuple[str, ...]:
    return pegs_in(clean(require_code_text(code)))


def admitting(rules: Rules, guesses: Iterable[GivenCode]) -> Rules:
    """The rules with these as legal guesses, since a game elsewhere may take words that the list lacks."""
    if not (words := rules.words):
        return rules
    typed = dict.fromkeys(words.spelled("".join(_typed(text))) for text in guesses)
    new = [word for word in typed if len(word) == rules.pegs and is_a_word(word) and word not in words.rows]
    if new:
        notify(
            plural(
                "{words} is not in the word list, but was taken as a guess.",
                "{words} are not in the word list, but were taken as guesses.",
                len(new),
                words=first_few(new),
            )
        )
    return rules.with_words(words.allowing(new))


def pegs_in(text: str) -> tuple[str, ...]:
    """The names of colours, if the text has nothing else, and otherwise its symbols."""
    words = text.translate(_SPACING).split()
    are_names = len(words) > 1 and max(map(len, words)) > 1 and all(map(letter_of, words))
    return tuple(words if are_names else "".join(words))


def code_of(rules: Rules, written: Sequence[str], named: Collection[str] = ()) -> Code:
    """`named` has the letters of the colours that the same text names elsewhere."""
    if rules.words:
        return _word(rules.words, "".join(written))
    named = {*named, *filter(None, map(letter_of, written))}
    pegs = [_symbol(peg, rules.symbols, named) for peg in written]
    colors = _colors_by_symbol(rules)
    if unknown := next((symbol for symbol in pegs if symbol not in colors), None):
        problem = msg(
            "{symbol} is not a colour. Use one of: {symbols}",
            symbol=quoted(unknown),
            symbols=as_symbols(" ".join(rules.symbols)),
        )
        raise CodeError(problem)
    if len(pegs) != rules.pegs:
        problem = plural(
            "{code} has {count} peg, but a code has {pegs}.",
            "{code} has {count} pegs, but a code has {pegs}.",
            len(pegs),
            code=quoted("".join(pegs)),
            pegs=rules.pegs,
        )
        raise CodeError(problem)
    code = tuple(colors[symbol] for symbol in pegs)
    if not rules.repeats and len(set(code)) < len(code):
        raise InputError(
            msg("{code} repeats a colour, and these rules allow no repeats.", code=quoted("".join(pegs)))
        )
    return code


def _word(words: WordList, text: str) -> Code:
    word = words.spelled(text)
    if len(word) != words.length:
        problem = plural(
            "{word} has {count} letter, but the words have {length}.",
            "{word} has {count} letters, but the words have {length}.",
            len(word),
            word=quoted(word),
            length=words.length,
        )
        raise InputError(problem)
    if word not in words.rows:
        raise InputError(msg("{word} is not in the word list.", word=quoted(word)))
    return tuple(map(words.letters.index, word))


def _symbol(peg: str, symbols: str, named: Collection[str]) -> str:
    letter = None if len(peg) == 1 and peg in symbols else letter_of(peg)
    return (letter and symbol_for(letter, symbols, named)) or peg


def _colors_by_symbol(rules: Rules) -> dict[str, int]:
    exact = {symbol: color for color, symbol in enumerate(rules.symbols)}
    return {symbol.swapcase(): color for symbol, color in exact.items()} | exact
