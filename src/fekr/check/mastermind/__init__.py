"""Checks Mastermind answers."""

from fekr.check.mastermind import analysis, riddles, score, strategy

CHECKERS = {
    "mastermind.generate/1": riddles.check_riddle,
    "mastermind.score/1": score.check_score,
    "mastermind.solve/1": analysis.check_solve,
    "mastermind.strategy/1": strategy.check_strategy,
}
