"""An error as the page gets it: its cause in words, and a `kind` to act on."""

from fekr.app.prose import sentence
from fekr.core.errors import FekrError, IllegalMoveError, LimitError, NoBoardError, OutOfBudgetError
from fekr.core.spelling import as_label, spelling
from fekr.core.values import Json
from fekr.games.session import GameMovedOnError
from fekr.games.shelf import StoreError, UnknownGameError

# A subclass stands before its base.
_KINDS = {
    UnknownGameError: "unknown-game",
    GameMovedOnError: "moved-on",
    IllegalMoveError: "illegal-move",
    NoBoardError: "no-board",
    LimitError: "past-limit",
    OutOfBudgetError: "out-of-budget",
    StoreError: "store-failed",
}


def refusal(error: FekrError) -> Json:
    kind = next((kind for family, kind in _KINDS.items() if isinstance(error, family)), "bad-request")
    with spelling(as_label):
        return {"error": str(error.message), "spans": sentence(error.message), "kind": kind}
