"""Mastermind: score a guess, analyse the clues of a game, build whole strategies and make riddles."""

from fekr.mastermind.conflict import Contradiction
from fekr.mastermind.explain import explain
from fekr.mastermind.generate import Riddle, generate
from fekr.mastermind.rules import Reply
from fekr.mastermind.solve import Analysis, Split, score, solve, split
from fekr.mastermind.strategies.answers import NoStrategy, Strategy
from fekr.mastermind.strategies.build import strategy

__all__ = [
    "Analysis",
    "Contradiction",
    "NoStrategy",
    "Reply",
    "Riddle",
    "Split",
    "Strategy",
    "explain",
    "generate",
    "score",
    "solve",
    "split",
    "strategy",
]
