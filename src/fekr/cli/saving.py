"""Writes what `--output` names: standard output for `-` or for none, and otherwise a file.

A failure, such as a full disk, leaves the old file as it was.
"""

import errno
import os
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, Generic, TypeGuard, TypeVar

from fekr.cli.terminal.output import print_lines
from fekr.core.errors import FekrError, InputError
from fekr.core.messages import msg, quoted

Made = TypeVar("Made")


class SoFar(Generic[Made]):
    """What a batch makes before an error cuts it short, so that this much can still be written.

    An error before the first item is raised, since there is then nothing to keep.
    """

    def __init__(self, batch: Iterator[Made]) -> None:
        self._batch = batch
        self.error: FekrError | None = None

    def __iter__(self) -> Iterator[Made]:
        yield next(self._batch)
        try:
            yield from self._batch
        except FekrError as error:
            self.error = error


def is_a_path(output: str | None) -> TypeGuard[str]:
    return output not in (None, "", "-")


def goes_to_a_terminal(output: str | None) -> bool:
    return not is_a_path(output) and sys.stdout.isatty()


def write_texts(output: str | None, texts: Iterable[str]) -> None:
    """A newline follows each. On standard output, each appears as soon as it is made."""
    if is_a_path(output):
        with _replacing(output) as file:
            file.writelines(f"{text}\n".encode() for text in texts)
    else:
        for text in texts:
            print_lines([text])


def write_bytes(output: str | None, content: bytes) -> None:
    with writing(output) as file:
        file.write(content)


@contextmanager
def writing(output: str | None) -> Iterator[BinaryIO]:
    if is_a_path(output):
        with _replacing(output) as file:
            yield file
    else:
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()


@contextmanager
def _replacing(path: str) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` if the block ends with no error."""
    target = Path(path)
    try:
        if path.endswith(("/", os.sep)):  # `Path` would drop the slash.
            raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
        with _beside(target.resolve()) if _can_be_replaced(target) else target.open("wb") as file:
            yield file
    except OSError as error:
        problem = msg("Cannot write {path}: {cause}.", path=quoted(path, 200), cause=str(error.strerror))
        raise InputError(problem) from None


def _can_be_replaced(target: Path) -> bool:
    """A device or a pipe must stay what it is, and a rename must not get round a file's permissions."""
    if not os.path.lexists(target):
        return True
    return target.is_file() and os.access(target, os.W_OK) and os.access(target.resolve().parent, os.W_OK)


@contextmanager
def _beside(target: Path) -> Iterator[BinaryIO]:
    draft = target.with_name(f".fekr-{os.urandom(6).hex()}.part")
    try:
        with draft.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())  # A network disk may report that it is full only now.
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
