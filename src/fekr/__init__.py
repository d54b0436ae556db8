"""An analysis board for three puzzles: `fekr.lights`, `fekr.mastermind` and `fekr.mines`."""

from fekr.core.budget import Budget
from fekr.core.errors import (
    FekrError,
    IllegalMoveError,
    InputError,
    LimitError,
    OutOfBudgetError,
    WorkerError,
)
from fekr.core.language_choice import language, set_language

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
