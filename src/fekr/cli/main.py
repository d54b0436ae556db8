"""The `fekr` command: chooses the language, runs a verb, and turns every failure into an exit code."""

import errno
import gc
import io
import locale
import os
import sys
from collections.abc import Sequence
from itertools import pairwise
from typing import NoReturn

import click

from fekr import __version__
from fekr.cli.puzzles import PuzzleGroup, commands_of
from fekr.cli.terminal.output import Exit, exit_code, remark, set_encodings
from fekr.core.compiling.compiler import collect_garbage_rarely
from fekr.core.errors import FekrError
from fekr.core.language import LANGUAGES, first_known, speaking
from fekr.core.messages import mark, msg, printable
from fekr.core.notices import listening
from fekr.core.spelling import as_flag, spelling


@click.group(
    "fekr",
    cls=PuzzleGroup,
    for_puzzle=commands_of,
    help=mark("Play and solve Lights Out, Mastermind and Minesweeper, with a reason for every answer."),
    examples=[
        "fekr lights solve oxo/xoo/xox --rules merlin",
        "fekr mastermind solve 1122=1,0 1344=0,1",
        'fekr mines hint "121/???" --mines 2',
        "fekr mines play --preset beginner",
        "fekr serve",
    ],
    lazy={
        "games": "fekr.cli.games.commands:group",
        "review": "fekr.cli.games.review:command",
        "train": "fekr.cli.games.train:command",
        "check": "fekr.cli.check:command",
        "worksheet": "fekr.cli.worksheet:group",
        "serve": "fekr.cli.serve:command",
    },
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(__version__, message="fekr %(version)s", help=mark("Show the version."))
def fekr() -> None:
    pass


def main() -> NoReturn:
    collect_garbage_rarely()
    set_encodings()
    code = run(sys.argv[1:])
    gc.freeze()  # Skips the collection at exit, which is slow once Numba is loaded.
    sys.exit(code)


def run(arguments: Sequence[str]) -> int:
    with speaking(_language(arguments)), spelling(as_flag), listening(remark):
        try:
            return _dispatch(arguments)
        except click.ClickException as error:
            _show_usage_error(error)
            return Exit.BAD_INPUT
        except FekrError as error:
            remark(error.message, style="red")
            return exit_code(error)
        except MemoryError:
            remark(msg("Memory ran out before there was an answer."), style="red")
            return Exit.OUT_OF_BUDGET
        except (KeyboardInterrupt, click.Abort):
            return Exit.INTERRUPTED
        except OSError as error:
            if not _is_closed_pipe(error):
                remark(msg("The system refused: {cause}.", cause=str(error.strerror or error)), style="red")
                return Exit.BAD_INPUT
            # The reader has all it wanted. Without this, Python fails again when it flushes at exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return Exit.ANSWERED


def _show_usage_error(error: click.ClickException) -> None:
    """Click repeats the user's arguments as they came, with any escape codes in them."""
    error.show(text := io.StringIO())
    click.echo("\n".join(map(printable, text.getvalue().split("\n"))), nl=False, err=True)


def _is_closed_pipe(error: OSError) -> bool:
    """Windows calls a write to one an invalid argument."""
    return isinstance(error, BrokenPipeError) or (error.errno == errno.EINVAL and error.filename is None)


def _dispatch(arguments: Sequence[str]) -> int:
    """Not `fekr.main`, which expands `*` and `?` in boards on Windows and exits with 1 on a closed pipe."""
    try:
        with fekr.make_context("fekr", list(arguments)) as context:
            fekr.invoke(context)
    except click.exceptions.Exit as ending:
        return ending.exit_code
    return Exit.ANSWERED


def _language(arguments: Sequence[str]) -> str:
    """`--lang`, else the locale; English on a console that could not print the other."""
    words = [word for argument in arguments for word in argument.split("=", 1)]
    asked = [value for flag, value in pairwise(words) if flag == "--lang"]
    language = first_known([*reversed(asked), *_locale_tags()])
    try:
        LANGUAGES[language].encode(sys.stdout.encoding or "utf-8")
    except UnicodeEncodeError:
        return "en"
    return language


def _locale_tags() -> list[str]:
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(name):
            return value.split(":")
    if sys.platform == "win32":
        import ctypes

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    return []
