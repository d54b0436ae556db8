"""The gettext catalogue in the form that the page reads."""

import gettext
from functools import cache

from babel.messages import Catalog, pofile

from fekr.core.language import CATALOGUES, LANGUAGES, NUMERALS
from fekr.core.values import Json

# Plural rules look at a count's last two digits at most, so past 200 the forms repeat.
_COUNTS = range(200)


@cache
def catalogue(language: str) -> Json:
    """Each template's translated forms, and which form goes with each count."""
    entries = _read(language)
    form_for = gettext.c2py(entries.plural_expr)
    translated = {
        _forms(entry.id)[0]: _forms(entry.string)
        for entry in entries
        if entry.id and entry.string and all(_forms(entry.string)) and not entry.fuzzy
    }
    forms, numerals = [form_for(count) for count in _COUNTS], NUMERALS.get(language, {})
    return {"languages": LANGUAGES, "messages": translated, "forms": forms, "numerals": numerals}


def _read(language: str) -> Catalog:
    if language == "en":
        return Catalog(locale="en")
    with (CATALOGUES / f"{language}.po").open("rb") as source:
        return pofile.read_po(source)


def _forms(text: str | tuple[str, ...] | list[str]) -> list[str]:
    return [text] if isinstance(text, str) else list(text)
