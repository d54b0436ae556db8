"""Lights Out and Merlin: any rules, the fewest presses, and a proof for every "impossible"."""

from fekr.lights.answers import Impossible, Solution
from fekr.lights.board import Board
from fekr.lights.design.audit import Audit, audit
from fekr.lights.design.census import Census, census
from fekr.lights.design.drawings import draw_levels
from fekr.lights.design.generation import NoSuchBoardError
from fekr.lights.design.packs import Generated, TooFewLevelsError, generate
from fekr.lights.design.patterns import Quiet, quiet
from fekr.lights.design.sizes import Nullities
from fekr.lights.lessons import explain
from fekr.lights.reader import Reading, read
from fekr.lights.solving import solve
from fekr.lights.words import describe

__all__ = [
    "Audit",
    "Board",
    "Census",
    "Generated",
    "Impossible",
    "NoSuchBoardError",
    "Nullities",
    "Quiet",
    "Reading",
    "Solution",
    "TooFewLevelsError",
    "audit",
    "census",
    "describe",
    "draw_levels",
    "explain",
    "generate",
    "quiet",
    "read",
    "solve",
]
