"""Lights Out and Merlin: any rules, the fewest presses, and a proof for every "impossible"."""

from fekr.lights.answers import Impossible, Solution
from fekr.lights.board import Board
from fekr.lights.solve import solve

__all__ = ["Board", "Impossible", "Solution", "solve"]
