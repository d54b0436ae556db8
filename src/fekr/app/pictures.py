"""What a page needs to lay a reading over the picture that it came from."""

from base64 import b64encode
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from fekr.app.fields import Fields
from fekr.app.puzzles import analyses_of
from fekr.core.budget import Budget
from fekr.core.errors import NoBoardError
from fekr.core.messages import msg
from fekr.core.options import BOX, AnyOption
from fekr.core.values import Json, cells_to_json
from fekr.reading.readings import Reading

if TYPE_CHECKING:
    from fekr.reading.pictures.sightings import Sighting

_MOST_TELLING_FIRST = ("mines", "lights")
"""Consistent Minesweeper clues are seldom found by accident, but any two-coloured grid passes for lights."""


def recognise(fields: Fields, budget: Budget) -> Json:
    """A picture of any puzzle, as its own `load` gives it."""
    for puzzle in _MOST_TELLING_FIRST:
        with suppress(NoBoardError):
            if analyses := analyses_of(puzzle):
                return {"puzzle": puzzle, **analyses.load_picture(fields, budget)}
    raise NoBoardError(msg("No board of Minesweeper or Lights Out was found in this picture."))


def placing(fields: Fields, size: AnyOption) -> Json:
    """Where the user says that the grid is. A size with no box is only the editor's own, and is ignored."""
    given = fields.options(BOX, size) if BOX.key in fields else {}
    return {option.name: option.read_if_given(given.get(option.name)) for option in (BOX, size)}


def overlay(sighting: "Sighting", reading: Reading[Any]) -> Json:
    about: Json = {
        "box": list(sighting.lattice.box),
        "size": list(sighting.lattice.size),
        "looks": sighting.lookalikes().tolist(),
        "sure": reading.sure,
        "doubtful": cells_to_json(reading.doubtful),
    }
    if sighting.is_straightened:
        height, width = sighting.pixels.shape[:2]
        pixels = b64encode(sighting.pixels.tobytes()).decode()
        about["straightened"] = {"width": width, "height": height, "pixels": pixels}
    return about
