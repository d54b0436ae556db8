"""The cards of lessons, sentences, batches and budgets."""

import math
from collections.abc import Iterator

from fekr.core.budget import Budget
from fekr.core.language import remembering
from fekr.core.lesson import Lesson
from fekr.core.markup.cards import Heading, Part, attributes, card
from fekr.core.messages import Message, Sentences, msg, paragraph
from fekr.core.shown import Batch
from fekr.core.values import Answer


def to_html(value: object) -> str:
    match value:
        case Lesson():
            with remembering(value.language):
                return card(_lesson(value))
        case Message():
            return to_html(Sentences([value]))
        case Sentences():
            with remembering(value[0].language if value else None):
                return card(value)
        case Batch():
            advice = msg(
                "These puzzles are made as you ask for them. Take one with {one}, or all with {all}.",
                one="next()",
                all="list()",
            )
            return card([advice])
        case Budget():
            return card([_time_left(value)])
    return card([attributes(value)])


def _lesson(lesson: Lesson[Answer]) -> Iterator[Part]:
    yield Heading(lesson.title, level=3)
    for number, (title, blocks) in enumerate(lesson.in_print(), start=1):
        yield Heading(paragraph([number, title], joint=". "))
        yield from blocks


def _time_left(budget: Budget) -> Message:
    if budget.cancelled:
        return msg("This budget was cancelled.")
    if budget.seconds_left == math.inf:
        return msg("This budget has no time limit, so each search keeps to its own default.")
    return msg("Seconds left in this budget: {seconds:.1f}.", seconds=budget.seconds_left)
