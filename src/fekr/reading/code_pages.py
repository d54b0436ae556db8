"""Tells which old code page a file is in, from the letters that its words would have in each.

>>> [in_its_code_page(word.encode(page)) for word, page in (("Bäume", "mac_roman"), ("книга", "cp1251"))]
['Bäume', 'книга']
>>> in_its_code_page("mère".encode("cp1252")) is None  # The same bytes have a Czech č.
True
"""

import re
from contextlib import suppress
from itertools import islice

_WORDS_LOOKED_AT = 2_000
_WORD_BEYOND_ASCII = re.compile(rb"(?<![A-Za-z])[A-Za-z]*+[\x80-\xff][A-Za-z\x80-\xff]*")
_PUNCTUATION = re.compile("[\xa0‘’“”„«»–—…•،؛؟]")


def _latin(*alphabets: str) -> list[str]:
    return [f"[a-z{letters}]+" for letters in alphabets]


_WESTERN = _latin(
    "äöüßé",  # German
    "àâæçéèêëîïôœùûüÿ",  # French
    "áéíóúüñ",  # Spanish
    "áàâãçéêíóôõúü",  # Portuguese
    "àèéìòóù",  # Italian
    "àçèéëíïòóöúü",  # Catalan and Dutch
    "åäæéöøü",  # Danish, Finnish, Norwegian and Swedish
    "áæðéíóöúýþ",  # Icelandic
)
_SPELLINGS = {
    "cp1250": _latin(
        "ąćęłńóśźż",  # Polish
        "áäčďéěíĺľňóôŕřšťúůýž",  # Czech and Slovak
        "áéíóöőúüű",  # Hungarian
        "ăâîşţ",  # Romanian
        "čćđšž",  # Croatian and Slovene
    ),
    "cp1251": ["[а-яё]+", "[а-щьюяєіїґ]+", "[а-ик-шђјљњћџ]+"],  # Russian, Ukrainian and Serbian
    "cp1252": _WESTERN,
    "cp1253": ["[α-ρσ-ωάέήίόύώϊϋΐ]*ς?"],
    "cp1254": _latin("âçğıîöşûü\N{COMBINING DOT ABOVE}"),  # Turkish. The dot is what İ leaves in lower case.
    "cp1255": ["[א-יכלמנ-עפצ-ת]*[ךםןףץ]?"],
    "cp1256": ["[\u0621-\u0652پچژکگ\u200c-\u200f]+"],
    "cp1257": _latin("ąčęėįšųūž", "āčēģīķļņšūž", "äõöüšž"),  # Lithuanian, Latvian and Estonian
    "mac_roman": _WESTERN,
}
"""For each code page, the pattern of a word in each of its languages, in small letters."""


def in_its_code_page(data: bytes) -> str | None:
    """Tries each code page, and keeps those that spell one language. None unless they agree on the text."""
    sample = b" ".join(found[0] for found in islice(_WORD_BEYOND_ASCII.finditer(data), _WORDS_LOOKED_AT))
    readings = set()
    for page, spellings in _SPELLINGS.items():
        with suppress(UnicodeDecodeError):
            words = [
                word for word in _PUNCTUATION.sub(" ", sample.decode(page)).split() if not word.isascii()
            ]
            if any(all(_is_spelled(word, spelling) for word in words) for spelling in spellings):
                readings.add(data.decode(page))
    return readings.pop() if len(readings) == 1 else None


def _is_spelled(word: str, spelling: str) -> bool:
    """A wrong code page also puts capitals among small letters."""
    has_one_case = word[1:] == word[1:].lower() or word.replace("ß", "").isupper()
    return has_one_case and bool(re.fullmatch(spelling, word.lower()))
