"""The fields of a request or an address, to and from the options that they stand for."""

import base64
from collections.abc import Mapping
from contextlib import suppress
from itertools import permutations
from typing import Any

from fekr.app.limits import MAX_FILE_BYTES, MAX_PICTURE_BYTES, check_size
from fekr.core.errors import InputError, check_limit
from fekr.core.messages import msg
from fekr.core.notices import notify
from fekr.core.options import AnyOption, Chosen, Dimensions, Switch, Whole
from fekr.core.text import check_length, read_number
from fekr.core.values import Json
from fekr.reading.pictures.kinds import is_picture


class Fields:
    """Most fields come from the page's address, so numbers and switches may be written as text."""

    def __init__(self, values: Mapping[str, Any]) -> None:
        self._values = {name: value for name, value in values.items() if value not in (None, "")}
        self.has_file = values.get("file") is not None

    def __contains__(self, name: str) -> bool:
        return name in self._values

    def text(self, name: str) -> str:
        if name not in self:
            raise _missing(name)
        if not isinstance(text := self._values[name], str):
            raise InputError(msg("The field {name} must be text.", name=name))
        return text

    def number(self, name: str, default: int | None = None) -> int:
        if (value := self._values.get(name, default)) is None:
            raise _missing(name)
        return read_number(str(value), msg("the field {name}", name=name))

    def options(self, *options: AnyOption) -> Json:
        """Those of these options that the request gives, as keyword arguments."""
        chosen = {option: value for option in options if (value := self._value_of(option)) is not None}
        check_fits_page(chosen)
        for option, other in permutations(chosen.copy(), 2):
            if option.length_is == other.name and chosen.pop(other) != len(str(chosen[option])):
                notify(
                    msg("{other} was not used, as it disagrees with {option}.", other=other, option=option)
                )
        return {option.name: value for option, value in chosen.items()}

    def file(self, longest: int = MAX_FILE_BYTES) -> bytes:
        """A file's own bytes, sent as Base64, so that it is decoded as the commands would decode it."""
        encoded = "" if self.has_file and "file" not in self else self.text("file")
        try:
            content = base64.b64decode(encoded, validate=True)
        except ValueError:
            raise InputError(msg("The field {name} must be a file in Base64.", name="file")) from None
        # A page cuts a longer file one byte past the limit, so that it is refused here.
        if is_picture(content):
            check_limit(len(content), MAX_PICTURE_BYTES, msg("bytes in a picture"))
        else:
            check_length(len(content), longest)
        return content

    @property
    def has_picture(self) -> bool:
        with suppress(ValueError):  # `file` says what is wrong with it.
            return "file" in self and is_picture(base64.b64decode(self.text("file")[:64]))
        return False

    def _value_of(self, option: AnyOption) -> object:
        for name in (field_name(option), option.key, option.alias):
            if name and name in self:
                may_be_bare = isinstance(option, Whole | Switch)  # JSON has numbers, true and false.
                value = option.parse(str(self._values[name]) if may_be_bare else self.text(name))
                return not value if name == f"no-{option.key}" else value
        return None


def field_name(option: AnyOption) -> str:
    """An unticked box sends nothing, so a switch that is on by default goes by its `no-` form."""
    return f"no-{option.key}" if isinstance(option, Switch) and option.default else option.key


def to_fields(chosen: Chosen) -> dict[str, str]:
    """An empty field is one that is not given."""
    return {field_name(option): _written(option, value) for option, value in chosen.items()}


def check_fits_page(chosen: Chosen) -> None:
    for option, value in chosen.items():
        if isinstance(option, Dimensions):
            check_size(option.read(value))


def _written(option: AnyOption, value: object) -> str:
    if isinstance(option, Switch):
        return "" if value in (None, option.default) else "1"
    return "" if value is None else option.write(value)


def _missing(name: str) -> InputError:
    return InputError(msg("The request has no field {name}.", name=name))
