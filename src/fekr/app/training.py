"""The Train page. It sends all its answers to a drill each time, so nothing is kept between requests."""

from fekr.app.fields import Fields, check_fits_page
from fekr.app.prose import advice_to_json, sentence, sentences
from fekr.core.budget import Budget
from fekr.core.values import Json
from fekr.games.learning import words
from fekr.games.learning.practice import Practice
from fekr.games.learning.training import Drill, chosen, drill_named, drills
from fekr.games.shelf import Shelf


def listed(shelf: Shelf, fields: Fields, budget: Budget) -> Json:
    """The `queue` to practise, and each of the `themes` with its counts."""
    known = drills(shelf, budget, fields.text("puzzle"))
    names = known[0].coach.themes if known else ()
    themes = [[drill for drill in known if drill.theme == theme] for theme in names]
    queue = chosen(known, fields.text("theme") if "theme" in fields else None)
    return {
        "queue": [drill.to_json() for drill in queue],
        "themes": [_theme(own) for own in themes if own],
        "outlook": sentence(words.outlook(known)),
    }


def practised(shelf: Shelf, fields: Fields, budget: Budget) -> Json:
    """The question after the `answers` so far, which are a line each, and its `marking` if they end it."""
    practice = _resumed(shelf, fields, budget)
    question, marking = practice.question, practice.marking
    return {
        "title": sentence(words.drill_title(practice.drill)),
        "task": sentence(question.task),
        "instructions": sentences(question.puzzle.drill_instructions(question.state)),
        "choices": [(key, str(name)) for key, name in question.choices.items()],
        "shown": question.puzzle.show(question.state),
        "marking": marking
        and {
            "is_right": marking.is_right,
            "counts_as_right": practice.counts_as_right,
            "outcome": str(words.outcome(marking)),
            "reason": sentences(marking.reason),
            "played": marking.played,
            "better": marking.better,
            "comes_back": sentence(words.comes_back(practice)),
        },
    }


def hint(shelf: Shelf, fields: Fields, budget: Budget) -> Json:
    practice = _resumed(shelf, fields, budget)
    return advice_to_json(practice.question.puzzle.advise(practice.hint(budget)))


def _resumed(shelf: Shelf, fields: Fields, budget: Budget) -> Practice:
    game, move = (fields.text("game"), fields.number("move")) if "game" in fields else (None, 0)
    drill = drill_named(shelf, fields.text("puzzle"), fields.text("drill"), game, move)
    practice = Practice(drill, shelf, budget, fields.number("attempts"))
    check_fits_page(practice.question.puzzle.options_of(practice.question.state))
    for answer in budget.paced(fields.text("answers").splitlines() if "answers" in fields else []):
        if practice.answer(answer, budget):
            break
    return practice


def _theme(own: list[Drill]) -> Json:
    return {
        "theme": own[0].theme,
        "name": sentence(own[0].theme_name),
        "drills": len(own),
        "due": sum(drill.is_due for drill in own),
    }
