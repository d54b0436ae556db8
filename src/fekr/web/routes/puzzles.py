"""What each puzzle provides to the app, beyond the `Puzzle` protocol."""

from collections.abc import Mapping
from typing import Any, Protocol

from fekr.core.budget import Budget
from fekr.core.lesson import Lesson
from fekr.core.values import Json
from fekr.web.fields import Fields
from fekr.web.routes import lights, mastermind, mines
from fekr.web.tasks import Work


class PuzzleRoutes(Protocol):
    """A module. The fields that it reads are the options in the pages' addresses, named as the flags are."""

    @property
    def ANALYSES(self) -> Mapping[str, Work]:  # noqa: N802
        """Each is served at `/api/PUZZLE/NAME`."""

    def deal_options(self, fields: Fields) -> Json: ...

    def options_of(self, start: Any) -> Json:
        """The fields that deal another game with the same rules."""

    def check_drawable(self, start: Any) -> None:
        """Refuse a game that the terminal can play but a page cannot draw."""

    def lesson(self, fields: Fields, budget: Budget) -> Lesson[Any]: ...

    def worksheet_options(self, fields: Fields) -> Json: ...


ROUTES: Mapping[str, PuzzleRoutes] = {"lights": lights, "mastermind": mastermind, "mines": mines}
