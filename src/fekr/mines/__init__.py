"""Minesweeper: exact chances, hints that explain themselves, and fields that never need a guess."""

from fekr.mines.conflict import Contradiction
from fekr.mines.explain import explain, explain_numbering
from fekr.mines.formats import write_game_id, write_mbf
from fekr.mines.generate import Generated, generate
from fekr.mines.hint import Hint, Outlook, hint
from fekr.mines.notation import read_field, read_position
from fekr.mines.numbering import number
from fekr.mines.player.advice import best_move
from fekr.mines.player.autoplay import autoplay
from fekr.mines.player.results import Series
from fekr.mines.rules import Field, Position
from fekr.mines.solve import Odds, Solution, probabilities, solve
from fekr.mines.walkthrough import Walkthrough, walkthrough
from fekr.mines.words import describe

__all__ = [
    "Contradiction",
    "Field",
    "Generated",
    "Hint",
    "Odds",
    "Outlook",
    "Position",
    "Series",
    "Solution",
    "Walkthrough",
    "autoplay",
    "best_move",
    "describe",
    "explain",
    "explain_numbering",
    "generate",
    "hint",
    "number",
    "probabilities",
    "read_field",
    "read_position",
    "solve",
    "walkthrough",
    "write_game_id",
    "write_mbf",
]
