"""Answers a page's requests, one at a time. Both are JSON text, which crosses to JavaScript as it is."""

import json
from collections.abc import Callable

from fekr.app import App, refusal
from fekr.app.prose import progress_note, sentence
from fekr.core.budget import Budget
from fekr.core.errors import FekrError, LimitError
from fekr.core.language import speaking
from fekr.core.messages import msg
from fekr.core.values import Json
from fekr.site.budget import PolledBudget
from fekr.site.shelf import BrowserShelf


class Host:
    def __init__(self) -> None:
        self._shelf = BrowserShelf()
        self._app = App(self._shelf)

    def reply(self, request: str, check_in: Callable[[str], bool]) -> str:
        """A request has a `route`, `fields`, a `language`, and `news` of games that changed elsewhere.

        The reply has an `answer` or a `refusal`, and the `changes` to store before either is shown.
        """
        asked = json.loads(request)
        self._shelf.update(asked["news"])
        for game_id, entry in asked["news"].items():
            if entry:  # A game that is deleted in mid-play goes on, and is saved again.
                self._app.forget(game_id)
        budget = PolledBudget(lambda progress: check_in(json.dumps(progress and progress_note(progress))))
        with speaking(asked["language"]):
            outcome = self._outcome(asked["route"], asked["fields"], budget)
        return json.dumps(outcome | {"changes": self._shelf.take_changes()})

    def _outcome(self, route: str, fields: Json, budget: Budget) -> Json:
        try:
            answered = self._app.answer(route, fields, budget)
        except FekrError as error:
            return {"refusal": refusal(error)}
        except MemoryError:
            problem = msg("This needs more memory than a browser gives. Use the installed version of Fekr.")
            return {"refusal": refusal(LimitError(problem))}
        # A browser has no Numba, so an installed Fekr may prove what this could not.
        if answered.get("answer", {}).get("optimal") is False and not budget.cancelled:
            advice = msg("The installed version of Fekr searches faster, and may prove more.")
            for part in answered.keys() & {"words", "reason"}:  # Mastermind's page shows only the reason.
                answered[part].append(sentence(advice))
        return {"answer": answered}
