"""An analysis board for three puzzles: `fekr.lights`, `fekr.mastermind` and `fekr.mines`."""

from fekr.core.budget import Budget
from fekr.core.choosing import language, set_language
from fekr.core.errors import (
    FekrError,
    IllegalMoveError,
    InputError,
    LimitError,
    OutOfBudgetError,
    WorkerError,
)

__version__ = "0.1.0"
__all__ = [
    "Budget",
    "FekrError",
    "IllegalMoveError",
    "InputError",
    "LimitError",
    "OutOfBudgetError",
    "WorkerError",
    "language",
    "set_language",
]
