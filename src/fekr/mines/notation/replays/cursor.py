"""Reads bytes in order, and never past their end."""

import re
from collections.abc import Iterator
from struct import Struct
from typing import Any

from fekr.core.budget import Budget
from fekr.core.errors import InputError
from fekr.core.messages import Message
from fekr.mines.notation.replays.words import CUT_SHORT, GOES_ON, at_byte

_UP_TO_NUL = re.compile(rb"([^\0]*+)\0")


class Cursor:
    def __init__(self, data: bytes, budget: Budget) -> None:
        self._data = data
        self._budget = budget
        self.offset = 0
        self.last = 0
        """Where the last thing that was read begins."""

    def take(self, count: int) -> bytes:
        self.last = self.offset
        self.offset += count
        if self.offset > len(self._data):
            raise self._cut_short()
        return self._data[self.last : self.offset]

    def number(self, size: int = 1) -> int:
        """Unsigned and big-endian, as in every format."""
        return int.from_bytes(self.take(size))

    def unpack(self, layout: Struct) -> tuple[Any, ...]:
        return layout.unpack(self.take(layout.size))

    def counted(self, size: int) -> bytes:
        """Bytes that follow their own length, which is a number of `size` bytes."""
        return self.take(self.number(size))

    def string(self) -> bytes:
        """Bytes that end in a NUL."""
        return self._pass(_UP_TO_NUL.match(self._data, self.offset))[1]

    def search(self, pattern: re.Pattern[bytes]) -> re.Match[bytes]:
        """Skip to the end of the next match."""
        return self._pass(pattern.search(self._data, self.offset))

    def codes(self) -> Iterator[tuple[int, int]]:
        """The offset and the first byte of each event. The caller reads the rest, and knows when to stop."""
        while True:
            self._budget.require_in_time()
            yield self.offset, self.take(1)[0]

    def finish(self) -> None:
        if self.offset < len(self._data):
            raise InputError(at_byte(self.offset, GOES_ON))

    def refusal(self, problem: Message) -> InputError:
        """For a problem with the last thing that was read."""
        return InputError(at_byte(self.last, problem))

    def _pass(self, found: re.Match[bytes] | None) -> re.Match[bytes]:
        if not found:
            raise self._cut_short()
        self.last, self.offset = found.span()
        return found

    def _cut_short(self) -> InputError:
        return InputError(at_byte(len(self._data), CUT_SHORT))
