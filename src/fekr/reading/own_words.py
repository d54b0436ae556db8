"""Recognises Fekr's own sentences, in any of its languages, so that what it printed can be pasted back."""

import re
from functools import cache
from string import Formatter

from fekr.core.language import LANGUAGES, translations
from fekr.core.messages import Message
from fekr.core.text import clean

_A_COUNT_OF_EACH_PLURAL = (0, 1, 2, 3, 11, 100)
_ARABIC_SCRIPT = re.compile("[\u0600-\u06ff]")
_LONGEST_SENTENCE = 300


def values_in(line: str, sentence: Message) -> dict[str, str] | None:
    """The values that `line` has in place of those of `sentence`, or None if it says something else.

    >>> from fekr.core.messages import msg
    >>> values_in("  Level 12", msg("Level {level}", level=1))
    {'level': '12'}
    """
    if len(line) > _LONGEST_SENTENCE:
        return None
    numbers = frozenset(name for name, value in sentence.values.items() if isinstance(value, int))
    many = sentence.plural[0] if sentence.plural else None
    for language in LANGUAGES if _ARABIC_SCRIPT.search(line) else ["en"]:  # A catalogue is slow to load.
        for pattern in _patterns(language, sentence.template, many, numbers):
            if found := pattern.fullmatch(line.strip()):
                return found.groupdict()
    return None


def says_any(line: str, *sentences: Message) -> bool:
    return any(values_in(line, sentence) is not None for sentence in sentences)


@cache
def _patterns(language: str, one: str, many: str | None, numbers: frozenset[str]) -> list[re.Pattern[str]]:
    def slot(name: str | None) -> str:
        return f"(?P<{name}>{'-?[0-9]{1,9}' if name in numbers else '.+?'})" if name else ""

    catalogue = translations(language)
    counts = _A_COUNT_OF_EACH_PLURAL
    forms = {catalogue.ngettext(one, many, count) for count in counts} if many else {catalogue.gettext(one)}
    parsed = (Formatter().parse(clean(form)) for form in sorted(forms))
    return [re.compile("".join(re.escape(text) + slot(name) for text, name, _, _ in form)) for form in parsed]
