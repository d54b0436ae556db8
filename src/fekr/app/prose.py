"""Sentences as the page gets them: spans in the request's language, tagged with what they speak of."""

from collections.abc import Iterable
from typing import TypeAlias

from fekr.core.budget import Progress
from fekr.core.messages import Message
from fekr.core.puzzle import Advice
from fekr.core.spelling import as_label, spelling
from fekr.core.values import Json

Sentence: TypeAlias = list[Json]


def sentence(message: Message) -> Sentence:
    return [span.to_json() for span in message.spans()]


def sentences(messages: Iterable[Message]) -> list[Sentence]:
    return [sentence(message) for message in messages]


def advice_to_json(advice: Advice) -> Json:
    stages = {"outlook": sentence(advice.outlook), "focus": sentence(advice.focus)}
    return stages | {"reason": sentences(advice.reason), "move": advice.move}


def progress_note(progress: Progress) -> Json:
    with spelling(as_label):
        return {"note": sentence(progress.note), "done": progress.done, "total": progress.total}
