"""Writing to the terminal: answers on standard output, everything else on standard error."""

import codecs
import io
import json
import sys
from collections.abc import Callable, Iterable, Sequence
from enum import IntEnum
from typing import Any, NoReturn, TypeAlias, TypeVar

import click
from rich.console import Console, RenderableType
from rich.text import Text

from fekr.cli.terminal.pictures import Painted
from fekr.core.errors import FekrError, OutOfBudgetError, StoppedError
from fekr.core.messages import Message
from fekr.core.values import Answer, Json
from fekr.reading.readings import Reading

Part: TypeAlias = RenderableType | Message
Parts: TypeAlias = Sequence[Part]
"""What `show` prints."""
AnyAnswer = TypeVar("AnyAnswer", bound=Answer)

_PROSE_WIDTH = 100
_GLUE = "\N{OPEN BOX}"  # Stands for the spaces of a formula while its sentence is wrapped.
_IN_ASCII = {"⊕": "+", "×": "x", "·": ".", "−": "-", "–": "-", "—": "-", "→": "->", "…": "...", "≡": "="}
_IN_ASCII |= {"≤": "<=", "≥": ">=", "≠": "!=", "≈": "~", "±": "+/-", "█": "#", "●": "*", "○": "o", "─": "-"}
_IN_ASCII |= {"←": "<-", "│": "|", "┼": "+"} | dict.fromkeys("▁▂▃", "_") | dict.fromkeys("▄▅▆▇", "#")
_IN_ASCII |= dict.fromkeys("“”", '"')
_IN_ASCII |= dict.fromkeys(map(chr, range(0x2800, 0x2900)), ".")  # Braille dots, which draw a graph's links.


class Exit(IntEnum):
    ANSWERED = 0
    NO = 1
    BAD_INPUT = 2
    OUT_OF_BUDGET = 3
    INTERRUPTED = 130


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError  # Rich would exit with 1, which here means "the answer is no".


def console(*, stderr: bool = False) -> Console:
    """Markup is off, so that a user's text stays text. Rich honours `NO_COLOR` and pipes."""
    return _Console(stderr=stderr, markup=False, highlight=False, emoji=False)


def show(*parts: Part) -> None:
    """Print each part on lines of its own. A `Message` is prose, and only prose wraps."""
    screen = console()
    is_plain = not screen.is_terminal
    for part in parts:
        if is_plain and isinstance(part, Message | Text | Painted | str):
            sys.stdout.write(f"{part}\n")  # Rich would take a hundred times as long to add nothing.
        elif isinstance(part, Message):
            _print_prose(screen, part)
        else:
            screen.print(part, soft_wrap=isinstance(part, Text | Painted | str))
    sys.stdout.flush()


def remark(message: Message, style: str = "yellow") -> None:
    _print_prose(console(stderr=True), message, style)


def print_json(value: Json) -> None:
    print(json.dumps(value), flush=True)


def tell(answer: AnyAnswer, as_json: bool, show_answer: Callable[[AnyAnswer], None]) -> None:
    if as_json:
        print_json(answer.to_json())
    else:
        show_answer(answer)


def tell_reading(reading: Reading[Any], as_json: bool, clean_form: Iterable[str]) -> None:
    """The assumptions go to standard error, so that the clean form can be piped to another command."""
    if as_json:
        print_json(reading.to_json())
        return
    for note in reading.notes:
        remark(note)
    print_lines(clean_form)


def print_lines(lines: Iterable[str]) -> None:
    """For large or exact output, which Rich would only slow down."""
    sys.stdout.writelines(f"{line}\n" for line in lines)
    sys.stdout.flush()


def answer_is_no() -> NoReturn:
    """End a command whose printed answer is "unsolvable", "contradictory" or "refuted"."""
    raise click.exceptions.Exit(Exit.NO)


def exit_code(error: FekrError) -> Exit:
    if isinstance(error, StoppedError):
        return Exit.INTERRUPTED
    return Exit.OUT_OF_BUDGET if isinstance(error, OutOfBudgetError) else Exit.BAD_INPUT


def set_encodings() -> None:
    """A file or a pipe gets UTF-8 on every system. A console without Unicode gets the nearest ASCII."""
    codecs.register_error("nearest-ascii", _nearest_ascii)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="nearest-ascii")


def _nearest_ascii(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return "".join(_IN_ASCII.get(char, "?") for char in error.object[error.start : error.end]), error.end


def _print_prose(screen: Console, message: Message, style: str = "") -> None:
    if not screen.is_terminal:
        screen.print(Text(str(message), style=style), soft_wrap=True)
        return
    width = min(screen.width, _PROSE_WIDTH)
    glued = "".join(
        span.text.replace(" ", _GLUE) if span.literal and len(span.text) < width / 2 else span.text
        for span in message.spans()
    )
    for line in Text(glued).wrap(screen, width):
        screen.print(Text(line.plain.replace(_GLUE, " "), style=style), soft_wrap=True)
