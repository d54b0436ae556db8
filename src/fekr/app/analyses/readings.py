"""A command is told what its file holds. The app is not, so it tries each thing that the file might be."""

from collections.abc import Callable
from typing import TypeVar

from fekr.core.errors import InputError
from fekr.core.messages import Message
from fekr.core.notices import listening, notify

Read = TypeVar("Read")


def first_reading(*readings: Callable[[], Read]) -> Read:
    """The first that succeeds, with its notices alone. If all fail, the cause that most give stands."""
    errors = []
    for reading in readings:
        notices: list[Message] = []
        try:
            with listening(notices.append):
                result = reading()
        except InputError as error:
            errors.append(error)
        else:
            for notice in notices:
                notify(notice)
            return result
    raise max(errors, key=lambda error: [each.message for each in errors].count(error.message))
