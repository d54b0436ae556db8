"""Chooses the language from Python, as `--lang` does for a command."""

from contextlib import AbstractContextManager

from fekr.core.errors import InputError
from fekr.core.language import LANGUAGES, speak_by_default, speaking
from fekr.core.messages import msg, one_of, quoted


def language(name: str) -> AbstractContextManager[None]:
    """Speak `en`, `fa` or `ar` inside a `with` block, in this thread or task alone.

    >>> with language("fa"):
    ...     print(msg("Name"))
    نام
    """
    return speaking(_known(name))


def set_language(name: str) -> None:
    """Speak this language from now on, wherever no block chooses another. A notebook calls it once."""
    speak_by_default(_known(name))


def _known(name: object) -> str:
    if isinstance(name, str) and name.lower() in LANGUAGES:
        return name.lower()
    known = one_of(map(quoted, LANGUAGES))
    raise InputError(msg("There is no language {name}. Choose {known}.", name=quoted(str(name)), known=known))
