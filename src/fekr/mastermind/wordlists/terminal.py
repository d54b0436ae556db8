"""Finds the words on the screen of a Fallout terminal, where they lie among addresses and punctuation."""

import re

_ADDRESS = r"\b0[xX][0-9A-Fa-f]{4}\b"
_ROW = re.compile(rf"{_ADDRESS}[ \t]++((?:(?!{_ADDRESS}|\s>).)++)")
"""What follows an address, up to the next one or to the log of attempts, whose lines start with `>`."""
_WORD = re.compile(r"[A-Z]{2,}")


def words_on_a_terminal(text: str) -> list[str]:
    r"""The screen is read a column at a time, and a word may run on into the next row.

    >>> words_on_a_terminal("0xF4F0 ;$SPIES<>JOI  0xF508 RES]%=+/.,:; >SPIES\n0xF4FC NS..@@(!#-TI")
    ['SPIES', 'JOINS', 'TIRES']
    """
    if not _ROW.search(text):
        return []
    rows = [row for line in text.splitlines() for row in enumerate(_ROW.findall(line))]
    return _WORD.findall("".join(row.strip() for _, row in sorted(rows, key=lambda each: each[0])))
