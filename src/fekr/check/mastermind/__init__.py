"""Checks Mastermind answers."""

from fekr.check.mastermind import analysis, strategy

CHECKERS = {"mastermind.solve/1": analysis.check_solve, "mastermind.strategy/1": strategy.check_strategy}
