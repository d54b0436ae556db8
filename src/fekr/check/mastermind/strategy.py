"""Checks a Mastermind strategy by playing its tree against every secret."""

from collections import Counter
from functools import partial

import numpy as np

from fekr.check.fields import get, get_count, get_optional, get_or
from fekr.check.mastermind.codes import RULES, Clue, Game, counted
from fekr.check.mastermind.replies import Codes
from fekr.check.report import RESTS_ON_SEARCH, Report, keys
from fekr.core.budget import Budget
from fekr.core.errors import FekrError, check_limit
from fekr.core.messages import msg, plural, quoted
from fekr.core.values import Json

MAX_SECRETS = 262_144
MAX_NODES = 2 * MAX_SECRETS  # A guess that neither wins nor splits is of no use, so a tree needs fewer.
MAX_GAME_LENGTH = 99  # Each guess nests the JSON two deeper, and that has a limit too.

_figure = partial(get_count, most=MAX_SECRETS * MAX_GAME_LENGTH)


class _FlawError(FekrError):
    """The tree fails for some secret."""


def check_strategy(answer: Json, report: Report, budget: Budget) -> None:
    question = get(answer, "question", dict)
    game = Game(question)
    check_limit(game.count, MAX_SECRETS, msg("codes for a whole strategy"))
    report.settle(keys(answer, "question") + keys(question, *RULES, "first", "max_guesses"))
    if get_optional(answer, "possible", bool) is False:
        _check_impossible(question, answer, report)
        return
    tree = get(answer, "tree", dict)
    claim = plural("The tree finds the {count} secret.", "The tree finds all {count} secrets.", game.count)
    try:
        lengths = _game_lengths(game, tree, report)
    except _FlawError as flaw:
        report.judge(claim, False, flaw.message, of=keys(answer, "possible"))
        return
    report.judge(claim, True, of=keys(answer, "tree"))
    report.confirm(answer, "possible", answer.get("possible") is True)
    total = sum(length * secrets for length, secrets in lengths.items())
    _check_figures(answer, lengths, total, report)
    _check_conditions(question, tree, max(lengths), report)
    _check_bound(answer, total, report)


def _check_impossible(question: Json, answer: Json, report: Report) -> None:
    """Only a limit on the guesses can rule every tree out, and then there is no tree to describe."""
    claim = msg("No strategy meets the conditions.")
    of_a_tree = ("tree", "total", "mean", "worst", "lengths", "lower_bound")
    has_tree = any(answer.get(key) is not None for key in of_a_tree)
    is_possible = not has_tree and get_optional(question, "max_guesses", int) is not None
    report.judge_unproven(claim, is_possible, RESTS_ON_SEARCH)
    report.confirm(answer, "optimal", answer.get("optimal") is False)
    report.settle(keys(answer, *of_a_tree))


def _game_lengths(game: Game, tree: Json, report: Report) -> Counter[int]:
    """How many secrets take each number of guesses. Secrets that give the same replies travel together.

    Example: with one peg and two colours, guessing 1 and then 2 finds one secret at each length.

    >>> game = Game({"pegs": 1, "colors": 2, "symbols": "12", "repeats": True})
    >>> sorted(_game_lengths(game, {"guess": "1", "replies": {"0,0": {"guess": "2"}}}, Report()).items())
    [(1, 1), (2, 1)]
    """
    lengths: Counter[int] = Counter()
    waiting, visited = [(tree, game.codes, list[Clue]())], 0
    while waiting:
        node, secrets, clues = waiting.pop()
        visited += 1
        check_limit(visited, MAX_NODES, msg("guesses in a tree"))
        check_limit(len(clues) + 1, MAX_GAME_LENGTH, msg("guesses for one secret"))
        guess, replies = get(node, "guess", str), get_or(node, "replies", Json())
        report.settle(keys(node, "guess", "replies"))
        _require_legal(game, guess, clues)
        for reply, same in _by_reply(game, guess, secrets).items():
            if reply == game.win:
                lengths[len(clues) + 1] += 1
            elif reply in replies:
                report.settle(keys(replies, reply))  # A branch that no secret takes stays unverified.
                waiting.append((get(replies, reply, dict), same, [*clues, Clue(guess, reply)]))
            else:
                why = msg(
                    "With the secret {secret}, {guess} gets the reply {reply}, and the tree stops there.",
                    secret=game.text(same[:, 0]),
                    guess=guess,
                    reply=reply,
                )
                raise _FlawError(why)
    return lengths


def _require_legal(game: Game, guess: str, clues: list[Clue]) -> None:
    if not game.is_code(guess):
        raise _FlawError(msg("{guess} is not a legal guess.", guess=quoted(guess)))
    if not game.allows(guess, clues):
        written = " ".join(map("=".join, clues))
        raise _FlawError(msg("Hard mode does not allow {guess} after {clues}.", guess=guess, clues=written))


def _by_reply(game: Game, guess: str, secrets: Codes) -> dict[str, Codes]:
    if secrets.shape[1] == 1 and game.text(secrets[:, 0]) == guess:
        return {game.win: secrets}
    replies = game.replies(guess, secrets)
    return {game.scoring.text(one): secrets[:, replies == one] for one in np.unique(replies).tolist()}


def _check_figures(answer: Json, lengths: Counter[int], total: int, report: Report) -> None:
    claimed = _figure(answer, "total")
    claim = plural("It takes {count} guess in all.", "It takes {count} guesses in all.", claimed)
    report.judge(claim, claimed == total, counted(total), of=keys(answer, "total"))
    claimed = _figure(answer, "worst")
    claim = plural("Its longest game has {count} guess.", "Its longest game has {count} guesses.", claimed)
    report.judge(claim, claimed == max(lengths), counted(max(lengths)), of=keys(answer, "worst"))
    true = {"mean": total / lengths.total(), "lengths": {str(key): count for key, count in lengths.items()}}
    if stated := true.keys() & answer.keys():
        holds = all(answer[key] == true[key] for key in stated)
        of = keys(answer, *stated) + keys(get_optional(answer, "lengths", dict) or {}, *map(str, lengths))
        report.judge(msg("The mean and the lengths of the games are as stated."), holds, of=of)


def _check_conditions(question: Json, tree: Json, worst: int, report: Report) -> None:
    if (first := get_optional(question, "first", str)) is not None:
        report.judge(msg("It opens with {guess}, as asked.", guess=quoted(first)), tree["guess"] == first)
    if question.get("max_guesses") is not None:
        most = _figure(question, "max_guesses")
        claim = plural("No secret takes over {count} guess.", "No secret takes over {count} guesses.", most)
        report.judge(claim, worst <= most, counted(worst))


def _check_bound(answer: Json, total: int, report: Report) -> None:
    """A lower bound can be refuted only by the tree's own total."""
    bounds = [] if answer.get("lower_bound") is None else [_figure(answer, "lower_bound")]
    if get(answer, "optimal", bool):
        bounds.append(_figure(answer, "total"))
    elif not bounds:
        report.settle(keys(answer, "optimal", "lower_bound"))  # They claim nothing.
    if bounds:
        claim = msg("No strategy that answers the question has a total below {bound}.", bound=max(bounds))
        if max(bounds) > total:
            report.judge(claim, False, counted(total))
        else:
            report.judge(claim, None, RESTS_ON_SEARCH)
