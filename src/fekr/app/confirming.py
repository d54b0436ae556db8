"""Has the checker go over an answer that a page is showing."""

from fekr.app.fields import Fields
from fekr.app.limits import CHECK_SECONDS
from fekr.app.prose import sentences
from fekr.app.puzzles import analyses_of
from fekr.core.budget import Budget, search_budget
from fekr.core.messages import msg
from fekr.core.values import Json
from fekr.reading.json_text import read_json_values


def confirm(puzzle: str, fields: Fields, budget: Budget) -> Json:
    """The fields are those that `solve` was given, and its `answer` as JSON text."""
    from fekr.check import check
    from fekr.check.fields import typed
    from fekr.check.report import UNVERIFIED_KEYS

    budget = search_budget(budget, CHECK_SECONDS)
    answer = typed(read_json_values(fields.text("answer"))[0][1], dict, "format")
    if "question" not in answer and (question := getattr(analyses_of(puzzle), "question", None)):
        answer["question"] = question(fields, budget)
    report = check(answer, budget=budget)
    # A page shows no JSON. The keys that are left belong to the unchecked claims, which it does show.
    unchecked = [claim for claim in report.unchecked if claim.template != UNVERIFIED_KEYS]
    if report.unchecked and not unchecked:
        unchecked = [msg("Some details of the answer were not checked.")]
    return {
        "verified": sentences(report.verified),
        "refuted": sentences(report.refuted),
        "unchecked": sentences(unchecked),
    }
