"""A reading is a value: what was read, the assumptions made, and the cells in doubt."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, Self, TypeVar

from fekr.core.errors import InputError, LimitError
from fekr.core.language import speaking
from fekr.core.messages import Message
from fekr.core.notices import Note, hearing, tell
from fekr.core.shown import Shown
from fekr.core.values import Cell, Json, cells_to_json

Value = TypeVar("Value")


@dataclass(frozen=True)
class Reading(Shown, Generic[Value]):
    value: Value
    told: tuple[Note, ...]

    @classmethod
    def of(cls, read: Callable[[], Value]) -> Self:
        """Keeps what a reader has to say, instead of passing it on."""
        told: list[Note] = []
        with hearing(told.append):
            return cls(read(), tuple(told))

    @property
    def notes(self) -> list[Message]:
        return [note.message for note in self.told if not note.is_echo]

    @property
    def sure(self) -> bool:
        return not any(note.is_doubt for note in self.told)

    @property
    def doubtful(self) -> list[Cell]:
        return sorted({cell for note in self.told if note.is_doubt for cell in note.message.cells})

    def accepted(self) -> Value:
        """The value, with its notes passed on to whoever listens."""
        for note in self.told:
            tell(note)
        return self.value

    def to_json(self) -> Json:
        with speaking("en"):
            notes = list(map(str, self.notes))
        return {"sure": self.sure, "doubtful": cells_to_json(self.doubtful), "notes": notes}


def first_reading(*readers: Callable[[], Value | None]) -> Value:
    """What the first reader to succeed gives, with its notes alone. One that gives None does not apply.

    If all fail, the first error stands, so the likeliest reader goes first.
    """
    errors = []
    for read in readers:
        try:
            reading = Reading.of(read)
        except LimitError:
            raise
        except InputError as error:
            errors.append(error)
            continue
        if reading.value is not None:
            reading.accepted()
            return reading.value
    raise errors[0]
