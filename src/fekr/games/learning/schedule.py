"""When a drill comes back. It follows from the attempts alone, so nothing of the scheduler is stored."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta

from fsrs import Card, Rating, Scheduler

from fekr.games.study import Attempt

_AFTER_A_MISS = (timedelta(minutes=10),)
_SCHEDULER = Scheduler(learning_steps=_AFTER_A_MISS, relearning_steps=_AFTER_A_MISS, enable_fuzzing=False)


def due_after(attempts: Sequence[Attempt]) -> datetime:
    """By FSRS: when the chance of still getting it right has fallen to 90%."""
    card = Card(card_id=0)
    for time, is_right in sorted(attempts):
        rating = Rating.Good if is_right else Rating.Again
        card, _ = _SCHEDULER.review_card(card, rating, datetime.fromtimestamp(time, UTC))
    return card.due
