"""The lines typed during a game or a drill, and the words among them that are no moves."""

import sys
from collections.abc import Iterator
from contextlib import suppress

from fekr.core.language import current_language
from fekr.core.messages import Message, literal, msg, paragraph
from fekr.core.text import clean, folded

GAME_WORDS = ("hint", "solve", "undo", "redo", "restart", "help", "quit")

_LONGEST_LINE = 4096

# Any of these is understood in any language. The first of a language's names is the one that is offered.
_NAMES = {
    "hint": {"fa": ["راهنمایی", "راهنما"], "ar": ["تلميح"]},
    "solve": {"fa": ["حل"], "ar": ["حل"]},
    "undo": {"fa": ["واگرد", "برگرد"], "ar": ["تراجع"]},
    "redo": {"fa": ["بازانجام"], "ar": ["إعادة"]},
    "restart": {"fa": ["از اول", "از نو"], "ar": ["من البداية"]},
    "skip": {"fa": ["بعدی"], "ar": ["تخطي"]},
    "help": {"en": ["help", "?"], "fa": ["کمک"], "ar": ["مساعدة"]},
    "quit": {"en": ["quit", "exit"], "fa": ["خروج"], "ar": ["خروج"]},
}
_WORDS = {folded(name): word for word, names in _NAMES.items() for own in names.values() for name in own}


def word_in(line: str) -> str:
    """The English word that the line stands for, or else the line in lower case."""
    return _WORDS.get(folded(line), line.lower())


def offer(*words: str) -> Message:
    names = (literal(_NAMES[word].get(current_language(), [word])[0]) for word in words)
    return msg("You can also type: {words}", words=paragraph(names, str(msg(", "))))


def persons_lines() -> Iterator[str]:
    """With a prompt at a terminal, and without the blank ones."""
    return filter(None, _typed_lines() if sys.stdin and sys.stdin.isatty() else piped_lines())


def piped_lines() -> Iterator[str]:
    while sys.stdin and (line := sys.stdin.buffer.readline(_LONGEST_LINE)):
        yield clean(line.decode(errors="replace")).strip()
        while line and not line.endswith(b"\n"):  # The rest of an overlong line is no new line.
            line = sys.stdin.buffer.readline(_LONGEST_LINE)


def _typed_lines() -> Iterator[str]:
    with suppress(ImportError):  # Windows has no readline, and its console edits lines by itself.
        import readline  # noqa: F401
    try:
        while True:
            yield clean(input("> ")).strip()
    except (EOFError, KeyboardInterrupt):
        print()
