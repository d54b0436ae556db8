"""Minesweeper: exact chances, hints that explain themselves, and fields that never need a guess."""

from fekr.mines.counting.conflict import Contradiction
from fekr.mines.generation.fields import Generated, generate
from fekr.mines.hints import CellHint, Hint, Outlook, hint
from fekr.mines.lessons import explain, explain_numbering
from fekr.mines.notation.fields import read_field
from fekr.mines.notation.formats import write_game_id, write_mbf
from fekr.mines.notation.positions import Reading, read, read_position
from fekr.mines.numbering import number
from fekr.mines.player.weights import Weights
from fekr.mines.rules import Field, Position
from fekr.mines.series.results import Series
from fekr.mines.series.running import autoplay
from fekr.mines.solving import Odds, Solution, best_move, probabilities, solve
from fekr.mines.walkthroughs import Walkthrough, walkthrough
from fekr.mines.words import describe

__all__ = [
    "CellHint",
    "Contradiction",
    "Field",
    "Generated",
    "Hint",
    "Odds",
    "Outlook",
    "Position",
    "Reading",
    "Series",
    "Solution",
    "Walkthrough",
    "Weights",
    "autoplay",
    "best_move",
    "describe",
    "explain",
    "explain_numbering",
    "generate",
    "hint",
    "number",
    "probabilities",
    "read",
    "read_field",
    "read_position",
    "solve",
    "walkthrough",
    "write_game_id",
    "write_mbf",
]
