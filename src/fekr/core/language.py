"""The language in force, and the gettext catalogues behind it."""

import gettext
import io
import re
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

LANGUAGES = {"en": "English", "fa": "فارسی", "ar": "العربية"}
RIGHT_TO_LEFT = frozenset({"fa", "ar"})
REPEATING_CONJUNCTIONS = frozenset({"ar"})
"""These put "and" or "or" before every item of a list, where English has commas."""
NUMERALS = {"fa": dict(zip("0123456789.,%", "۰۱۲۳۴۵۶۷۸۹٫٬٪", strict=True))}
"""For numbers in prose. Boards and codes keep Latin digits, and so does Arabic, as much of its press does."""
CATALOGUES = Path(__file__).parent.parent / "locale"

# A context variable, so that the server can answer two languages at once.
_language = ContextVar[str | None]("language", default=None)
_default = "en"


def current_language() -> str:
    return _language.get() or _default


def chosen_language() -> str | None:
    """That of the innermost `speaking` block, or None outside all of them."""
    return _language.get()


def speak_by_default(language: str) -> None:
    global _default
    _default = language


@contextmanager
def speaking(language: str | None) -> Iterator[None]:
    """Render messages in `language` inside the block."""
    token = _language.set(language)
    try:
        yield
    finally:
        _language.reset(token)


def remembering(language: str | None) -> AbstractContextManager[None]:
    """For text that was made in a `speaking` block: it keeps that language, unless shown inside another."""
    return speaking(chosen_language() or language)


def in_numerals(number: str) -> str:
    """As the language in force writes it.

    >>> with speaking("fa"):
    ...     print(in_numerals("1,296"), in_numerals("12.5%"), in_numerals("1.27e+30"))
    ۱٬۲۹۶ ۱۲٫۵٪ 1.27e+30
    """
    numerals = NUMERALS.get(current_language())
    return "".join(numerals.get(sign, sign) for sign in number) if numerals and "e" not in number else number


def first_known(tags: Iterable[str]) -> str:
    """The first of `tags` (such as `fa_IR.UTF-8` or `ar-EG;q=0.8`) that Fekr speaks, else English."""
    codes = (re.split(r"[^a-z]", tag.strip().lower())[0] for tag in tags)
    return next((code for code in codes if code in LANGUAGES), "en")


@cache
def translations(language: str) -> gettext.NullTranslations:
    if language == "en":
        return gettext.NullTranslations()
    return gettext.GNUTranslations(io.BytesIO(compiled_catalogue(language)))


def compiled_catalogue(language: str) -> bytes:
    """Made from the `.po` file, so that no `.mo` file can go stale. The static site ships only those."""
    source = CATALOGUES / f"{language}.po"
    if not source.exists():
        return source.with_suffix(".mo").read_bytes()
    from babel.messages import mofile, pofile

    compiled = io.BytesIO()
    with source.open("rb") as file:
        mofile.write_mo(compiled, pofile.read_po(file))
    return compiled.getvalue()
