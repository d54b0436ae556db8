"""Every route of the app. Each is a plain function of a request's fields and a budget."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeAlias

from fekr.app import confirming, history, pictures, records, teaching, training
from fekr.app.fields import Fields
from fekr.app.limits import MAX_LIST_BYTES
from fekr.app.play import Play
from fekr.app.prose import sentences
from fekr.app.puzzles import analyses_of
from fekr.core.budget import Budget
from fekr.core.messages import Message
from fekr.core.notices import listening
from fekr.core.spelling import as_label, spelling
from fekr.core.values import Json
from fekr.games.puzzles import puzzle_names
from fekr.games.shelf import Shelf
from fekr.reading.sources import decode_words

Route: TypeAlias = Callable[[Fields, Budget], Json]


class App:
    """Several threads may ask at once. Answers are in the language in force."""

    def __init__(self, store: Shelf) -> None:
        play = Play(store)
        self.forget = play.forget
        self.routes: dict[str, Route] = {
            "overview": lambda fields, budget: history.overview(
                store, fields.number("listed", history.GAMES_LISTED)
            ),
            "progress": partial(history.trends, store),
            "drills": partial(training.listed, store),
            "drill": partial(training.practised, store),
            "drill-hint": partial(training.hint, store),
            "delete": lambda fields, budget: {"id": store.delete(fields.text("game"))},
            "export": partial(records.export_games, store),
            "import": partial(records.import_games, store, play.forget),
            "deal": play.deal,
            "resume": play.resume,
            "act": play.act,
            "hint": play.hint,
            "retry": play.retry,
            "review": play.review,
            "analysed": play.analysed,
            "recognise": pictures.recognise,
            "decode": lambda fields, budget: {"text": decode_words(fields.file(MAX_LIST_BYTES))},
            "lesson": teaching.lesson,
            "worksheet": teaching.worksheet,
        }
        for puzzle in puzzle_names():
            if own := analyses_of(puzzle):
                self.routes |= {f"{puzzle}/{name}": route for name, route in own.ANALYSES.items()}
                self.routes[f"{puzzle}/check"] = partial(confirming.confirm, puzzle)

    def answer(self, route: str, fields: Mapping[str, Any], budget: Budget) -> Json:
        """The route's answer, with the `notices` given on the way. `refusal` makes JSON of its errors."""
        notices: list[Message] = []

        def hear(notice: Message) -> None:
            budget.report(notice)
            notices.append(notice)

        with spelling(as_label), listening(hear):
            return self.routes[route](Fields(fields), budget) | {"notices": sentences(notices)}
