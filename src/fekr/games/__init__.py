"""Games and reviews in Python. The rest of the package keeps games for the command and the app."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from fekr.games.library import Game, Hint, Review, describe, new, review

__all__ = ["Game", "Hint", "Review", "describe", "new", "review"]


def __getattr__(name: str) -> Any:
    """Loaded on first use, since every command imports this package for its list of puzzles."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module("fekr.games.library"), name)


def __dir__() -> list[str]:
    return __all__
