"""Checks a riddle, by scoring every secret against its clues."""

from fekr.check.fields import get, get_list
from fekr.check.mastermind.clues import Clues
from fekr.check.mastermind.codes import RULES, Game, counted
from fekr.check.report import Report, keys
from fekr.core.budget import Budget
from fekr.core.messages import msg, quoted
from fekr.core.values import Json


def check_riddle(answer: Json, report: Report, budget: Budget) -> None:
    question, secret = get(answer, "question", dict), get(answer, "secret", str)
    report.settle(keys(answer, "question") + keys(question, *RULES))
    clues = Clues(Game(question), get_list(answer, "clues", str))
    is_the_one = clues.remaining == 1 and clues.game.text(clues.secrets[:, 0]) == secret
    why_not = None if clues.remaining == 1 else counted(clues.remaining)
    claim = msg("Only {code} fits every clue.", code=quoted(secret))
    report.judge(claim, is_the_one, why_not, of=keys(answer, "secret"))
    all_needed = clues.exclude(range(1, len(clues.clues) + 1), ~clues.fitting)
    report.judge(msg("No clue can be spared."), all_needed, of=keys(answer, "clues"))
