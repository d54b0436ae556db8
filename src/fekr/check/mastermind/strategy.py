"""Checks a Mastermind strategy: its tree against every secret, its method, and that none does better."""

from collections import Counter
from functools import partial

from fekr.check.fields import get, get_count, get_optional, malformed
from fekr.check.mastermind.clues import Clues
from fekr.check.mastermind.codes import RULES, Game
from fekr.check.mastermind.methods import RATINGS, departure
from fekr.check.mastermind.proof.bounds import NEVER
from fekr.check.mastermind.proof.search import Prover
from fekr.check.mastermind.trees import MAX_GAME_LENGTH, MAX_SECRETS, FlawError, visits
from fekr.check.report import Report, counted, keys
from fekr.core.budget import Budget
from fekr.core.errors import check_limit
from fekr.core.messages import Message, msg, plural, quoted
from fekr.core.values import Json

_WITHOUT_A_RULE = ("optimal", "search", "custom")
"""These methods promise nothing of any one guess. What a search proved is in `optimal` and `lower_bound`."""

_figure = partial(get_count, most=MAX_SECRETS * MAX_GAME_LENGTH)


def check_strategy(answer: Json, report: Report, budget: Budget) -> None:
    question = get(answer, "question", dict)
    game = Game(question)
    check_limit(game.count, MAX_SECRETS, msg("codes for a whole strategy"))
    report.settle(keys(answer, "question") + keys(question, *RULES, "first", "max_guesses"))
    if question.get("method") in _WITHOUT_A_RULE:
        report.settle(keys(question, "method"))
    if get_optional(answer, "possible", bool) is False:
        _check_impossible(game, answer, report, budget)
        return
    tree = get(answer, "tree", dict)
    claim = plural("The tree finds the {count} secret.", "The tree finds all {count} secrets.", game.count)
    try:
        lengths = _game_lengths(game, tree, report, budget)
    except FlawError as flaw:
        report.judge(claim, False, flaw.message, of=keys(answer, "possible"))
        return
    report.judge(claim, True, of=keys(answer, "tree"))
    report.confirm(answer, "possible", answer.get("possible") is True)
    total = sum(length * secrets for length, secrets in lengths.items())
    _check_figures(answer, lengths, total, report)
    _check_conditions(question, tree, max(lengths), report)
    _check_method(game, answer, report, budget)
    _check_bound(game, answer, total, report, budget)


def _check_impossible(game: Game, answer: Json, report: Report, budget: Budget) -> None:
    claim, question = msg("No strategy meets the conditions."), answer["question"]
    of_a_tree = ("tree", "total", "mean", "worst", "lengths", "lower_bound")
    if question.get("max_guesses") is None:
        report.judge(claim, False, msg("With no limit on the guesses, there always is one."))
    elif any(answer.get(key) is not None for key in of_a_tree):
        report.judge(claim, False, msg("The answer itself describes one."))
    else:
        report.search(claim, lambda: _tree_below(NEVER, game, question, budget), of=keys(answer, "possible"))
    report.confirm(answer, "optimal", answer.get("optimal") is False)
    report.settle(keys(answer, *of_a_tree))


def _game_lengths(game: Game, tree: Json, report: Report, budget: Budget) -> Counter[int]:
    """How many secrets take each number of guesses. This is no search, so only cancelling stops it."""
    lengths: Counter[int] = Counter()
    for node, clues, _, replies in visits(game, tree):
        if budget.cancelled:
            raise budget.ending()
        if game.win in replies:
            lengths[len(clues) + 1] += 1
        taken = (reply for reply in replies if reply != game.win)  # Any other branch stays unverified.
        report.settle(keys(node, "guess", "replies") + keys(node.get("replies", {}), *taken))
    return lengths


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


def _check_method(game: Game, answer: Json, report: Report, budget: Budget) -> None:
    question = answer["question"]
    if (method := get_optional(question, "method", str)) in RATINGS:
        is_free = question.get("first") is None
        report.search(
            msg("The tree follows the method {method}.", method=method),
            lambda: departure(game, answer["tree"], method, chooses_first=is_free, budget=budget),
            of=keys(question, "method"),
        )


def _check_bound(game: Game, answer: Json, total: int, report: Report, budget: Budget) -> None:
    """`optimal` says that the total is a lower bound too. The higher of the two bounds is the one proved."""
    stated = None if answer.get("lower_bound") is None else _figure(answer, "lower_bound")
    if get(answer, "optimal", bool):
        bound = max(_figure(answer, "total"), stated or 0)
    else:
        bound = stated or 0
        report.confirm(answer, "optimal", stated != total)
    if not bound:
        report.settle(keys(answer, "lower_bound"))  # It claims nothing.
        return
    claim = msg("No strategy that answers the question has a total below {bound}.", bound=bound)
    of = keys(answer, "optimal") + (keys(answer, "lower_bound") if stated == bound else [])
    if bound > total:
        report.judge(claim, False, counted(total), of=of)
    else:
        report.search(claim, lambda: _tree_below(bound, game, answer["question"], budget), of=of)


def _tree_below(limit: int, game: Game, question: Json, budget: Budget) -> Message | None:
    """Tells of a strategy that meets the question's conditions and totals less, if there is one."""
    most = None if question.get("max_guesses") is None else _figure(question, "max_guesses")
    prover = Prover(Clues(game, []), budget, most)
    if (first := get_optional(question, "first", str)) is None:
        found = prover.best_below(limit)
    elif game.is_code(first):
        found = first, prover.total_after(first, limit)
    else:
        raise malformed("first")
    if found is None or found[1] >= limit:
        return None
    return msg("One that opens with {guess} has a total of {total}.", guess=found[0], total=found[1])
