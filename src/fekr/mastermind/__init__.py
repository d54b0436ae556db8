"""Mastermind: score a guess, analyse the clues of a game, build whole strategies and make riddles."""

from fekr.mastermind.inference.conflict import Contradiction
from fekr.mastermind.lessons import explain
from fekr.mastermind.position import Reading, read
from fekr.mastermind.replies import Blacks, Marks, Reply
from fekr.mastermind.riddles.generation import Riddle, generate
from fekr.mastermind.solving import Analysis, score, solve
from fekr.mastermind.strategies.answers import NoStrategy, Strategy
from fekr.mastermind.strategies.build import strategy
from fekr.mastermind.strategies.custom import Situation
from fekr.mastermind.words import describe

__all__ = [
    "Analysis",
    "Blacks",
    "Contradiction",
    "Marks",
    "NoStrategy",
    "Reading",
    "Reply",
    "Riddle",
    "Situation",
    "Strategy",
    "describe",
    "explain",
    "generate",
    "read",
    "score",
    "solve",
    "strategy",
]
