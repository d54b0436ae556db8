"""The sentences for strategies."""

from collections.abc import Iterator

from fekr.core.messages import Message, Value, msg, plural
from fekr.core.values import Quantity
from fekr.mastermind.strategies.answers import CUSTOM, NoStrategy, Question, Strategy


def describe_strategy(answer: Strategy | NoStrategy) -> list[Message]:
    if isinstance(answer, NoStrategy):
        return [msg("No strategy can do it, and that is proven."), *_conditions(answer.question)]
    return [
        _method(answer.question.method),
        *_conditions(answer.question),
        msg("First guess: {guess}", guess=answer.tree.guess),
        plural(
            "Guesses in all: {total}, for {count} secret. Mean: {mean:.4f}. Worst case: {worst}.",
            "Guesses in all: {total}, for {count} secrets. Mean: {mean:.4f}. Worst case: {worst}.",
            answer.question.rules.code_count,
            total=answer.total,
            mean=answer.mean,
            worst=answer.worst,
        ),
        *_lost_games(answer),
        _standing(answer),
    ]


def _method(name: str) -> Message:
    return {
        "simple": msg("This strategy always plays the first code that may be the secret."),
        "knuth": msg("This strategy plays the guess whose worst reply leaves the fewest codes."),
        "expected": msg("This strategy plays the guess that leaves the fewest codes on average."),
        "entropy": msg("This strategy plays the guess whose reply gives the most information."),
        "parts": msg("This strategy plays the guess that can get the most different replies."),
        CUSTOM: msg("This strategy plays the guess that your function chooses."),
    }.get(name, msg("This strategy comes from a search for the fewest guesses in all."))


def _conditions(question: Question) -> Iterator[Message]:
    if question.first is not None:
        yield msg("Condition: the first guess is {guess}.", guess=question.first)
    if question.max_guesses is not None:
        yield plural(
            "Condition: every secret is found within {count} guess.",
            "Condition: every secret is found within {count} guesses.",
            question.max_guesses,
        )


def _lost_games(answer: Strategy) -> Iterator[Message]:
    attempts = answer.question.attempts
    if attempts and (
        lost := sum(secrets for guesses, secrets in answer.lengths.items() if guesses > attempts)
    ):
        yield plural(
            "{count} secret takes more guesses than the {attempts} that this game allows.",
            "{count} secrets take more guesses than the {attempts} that this game allows.",
            lost,
            attempts=attempts,
        )


def _standing(answer: Strategy) -> Message:
    if answer.lower_bound is None:
        return msg("It is not proven optimal. The method {name} searches for a better one.", name="optimal")
    if not answer.optimal and answer.method == CUSTOM:
        return _gap(answer, answer.lower_bound)
    if not answer.optimal:
        return msg(
            "It is not proven optimal: the search ended having shown that no total is below {bound}.",
            bound=answer.lower_bound,
        )
    if any(_conditions(answer.question)):
        return msg("It is optimal under these conditions: no strategy that meets them has a lower total.")
    return msg("It is optimal: no strategy has a lower total.")


def _gap(answer: Strategy, bound: int) -> Message:
    gap = answer.total - bound
    figures: dict[str, Value] = {"bound": bound, "gap": gap, "share": Quantity(f"{gap / bound:.2%}")}
    if answer.optimum is None:
        return msg(
            "The optimum was not established, but no total is below {bound}. "
            "So this total is at most {gap} ({share}) above the optimum.",
            **figures,
        )
    if any(_conditions(answer.question)):
        return msg(
            "Under these conditions the proven optimum is {bound}, "
            "and this total is {gap} ({share}) above it.",
            **figures,
        )
    return msg("The proven optimum is {bound}, and this total is {gap} ({share}) above it.", **figures)
