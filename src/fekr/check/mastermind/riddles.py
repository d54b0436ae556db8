"""Checks a riddle, by scoring every secret against its clues, and its grade."""

from collections import Counter

from fekr.check.fields import get, get_list
from fekr.check.mastermind.clues import Clues
from fekr.check.mastermind.codes import RULES, Game
from fekr.check.mastermind.pencil import Pencil
from fekr.check.mastermind.replies import MarksByPeg
from fekr.check.report import Report, counted, is_right, keys
from fekr.core.budget import Budget
from fekr.core.messages import Message, msg, quoted
from fekr.core.values import DIFFICULTIES, Json

_LONGEST_PRINTED_LIST = 100
_GRADES = {
    "easy": msg("The riddle needs no supposition."),
    "medium": msg("The riddle needs one or two suppositions."),
    "hard": msg("The riddle needs at least one supposition."),
}


def check_riddle(answer: Json, report: Report, budget: Budget) -> None:
    question, secret = get(answer, "question", dict), get(answer, "secret", str)
    report.settle(keys(answer, "question", "number") + keys(question, *RULES, "difficulty", "count", "seed"))
    clues = Clues(Game(question), get_list(answer, "clues", str))
    is_the_one = clues.remaining == 1 and clues.game.text(clues.secrets[:, 0]) == secret
    why_not = None if clues.remaining == 1 else counted(clues.remaining)
    claim = msg("Only {code} fits every clue.", code=quoted(secret))
    report.judge(claim, is_the_one, why_not, of=keys(answer, "secret"))
    all_needed = clues.exclude(range(1, len(clues.clues) + 1), ~clues.fitting)
    report.judge(msg("No clue can be spared."), all_needed, of=keys(answer, "clues"))
    if "difficulty" in answer and is_the_one:
        _check_grade(answer, clues, report, budget)


def _check_grade(answer: Json, clues: Clues, report: Report, budget: Budget) -> None:
    grade, game = answer["difficulty"], clues.game
    claim, of = is_right("difficulty"), keys(answer, "difficulty")
    if grade not in DIFFICULTIES or answer["question"].get("difficulty") not in (None, grade):
        report.judge(claim, False, of=of)
    elif game.words and game.count <= _LONGEST_PRINTED_LIST:
        report.judge(claim, DIFFICULTIES.index(grade) == min(max(len(clues.clues) - 1, 0), 2), of=of)
    elif isinstance(game.scoring, MarksByPeg):
        found = Counter[str]()
        for guess, marks in clues.clues:
            found |= Counter(color for color, mark in zip(guess, marks, strict=True) if mark != ".")
        report.judge(claim, DIFFICULTIES.index(grade) == game.pegs - found.total(), of=of)
    elif not game.words:
        report.search(_GRADES[grade], lambda: _misgraded(grade, Pencil(game, clues.clues, budget)), of=of)


def _misgraded(grade: str, pencil: Pencil) -> Message | None:
    """A hard one takes three suppositions in Fekr's own chain, which is not claimed to be the shortest."""
    if pencil.solves(suppositions=0):
        return None if grade == "easy" else msg("Direct steps solve it.")
    if grade == "easy":
        return msg("Direct steps do not solve it.")
    return None if grade == "hard" or pencil.solves(suppositions=2) else msg("Two are not enough.")
