"""Checks a Mastermind analysis or contradiction by scoring every code against every clue."""

from collections import Counter
from functools import partial

import numpy as np

from fekr.check.fields import get, get_count, get_list
from fekr.check.mastermind.certainties import check_certainties
from fekr.check.mastermind.clues import Clues
from fekr.check.mastermind.codes import MAX_CODES, RULES, Game
from fekr.check.mastermind.guesses import check_guesses
from fekr.check.report import Report, counted, keys
from fekr.core.budget import Budget
from fekr.core.messages import msg, plural, quoted
from fekr.core.values import Json

_CANDIDATES_LISTED = 100

_count = partial(get_count, most=MAX_CODES)


def check_solve(answer: Json, report: Report, budget: Budget) -> None:
    question = get(answer, "question", dict)
    report.settle(keys(answer, "question") + keys(question, *RULES, "clues"))
    clues = Clues(Game(question), get_list(question, "clues", str))
    if get(answer, "consistent", bool):
        _check_codes_left(answer, clues, report)
        check_certainties(answer, clues, report)
        check_guesses(answer, clues, report, budget)
    else:
        _check_conflict(answer, clues, report)
        _check_repairs(answer, clues, report)
        _check_with_repeats(answer, clues, report)


def _check_codes_left(answer: Json, clues: Clues, report: Report) -> None:
    claimed, found = _count(answer, "remaining"), clues.remaining
    if clues.game.words:
        claim = plural("{count} word fits the clues.", "{count} words fit the clues.", claimed)
    else:
        claim = plural("{count} code fits the clues.", "{count} codes fit the clues.", claimed)
    report.judge(claim, claimed == found > 0, counted(found), of=keys(answer, "consistent", "remaining"))
    first = [clues.game.text(code) for code in clues.secrets.T[:_CANDIDATES_LISTED]]
    listed = get_list(answer, "candidates", str)
    report.judge(msg("The list of candidates is right."), listed == first, of=keys(answer, "candidates"))


def _check_conflict(answer: Json, clues: Clues, report: Report) -> None:
    found = clues.remaining
    report.judge(msg("No code fits the clues."), found == 0, counted(found), of=keys(answer, "consistent"))
    holds = clues.exclude(get_list(answer, "conflict", int), np.ones(clues.game.count, bool))
    claim = msg("The clues of the conflict cannot all be true, and none of them can be spared.")
    report.judge(claim, holds, of=keys(answer, "conflict"))


def _check_repairs(answer: Json, clues: Clues, report: Report) -> None:
    game, nearly = clues.game, clues.broken.sum(axis=0, dtype=np.int16) == 1
    true = [
        (number, reply, size)
        for number, ((guess, _), row) in enumerate(zip(clues.clues, clues.broken, strict=True), start=1)
        for reply, size in game.split(guess, game.codes[:, row & nearly]).items()
    ]
    claimed, of = [], keys(answer, "repairs")
    for repair in get_list(answer, "repairs", dict):
        of += keys(repair, "clue", *game.scoring.keys, "remaining")
        claimed.append((_count(repair, "clue"), game.scoring.text_in(repair), _count(repair, "remaining")))
    claim = msg("The repairs are all the corrections of one reply that fit, each with its count of codes.")
    wrong = sorted((Counter(claimed) - Counter(true)) + (Counter(true) - Counter(claimed)))
    faults = (
        msg("It fails at clue {clue}, with the reply {reply}.", clue=clue, reply=quoted(reply))
        for clue, reply, _ in wrong
    )
    report.judge(claim, not wrong, next(faults, None), of=of)


def _check_with_repeats(answer: Json, clues: Clues, report: Report) -> None:
    if answer.get("with_repeats") is None:
        game = clues.game
        is_moot = game.repeats or bool(game.words) or game.colors**game.pegs > MAX_CODES
        report.confirm(answer, "with_repeats", is_moot)
        return
    claimed = _count(answer, "with_repeats")
    question = answer["question"]
    found = Clues(Game(question | {"repeats": True}), question["clues"]).remaining
    claim = plural(
        "With repeats allowed, {count} code would fit.",
        "With repeats allowed, {count} codes would fit.",
        claimed,
    )
    report.judge(claim, claimed == found, counted(found), of=keys(answer, "with_repeats"))
