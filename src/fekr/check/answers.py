"""Hands an answer to the checker for its format."""

from importlib import import_module

from fekr.check.fields import get, typed
from fekr.check.report import Report
from fekr.core.errors import InputError
from fekr.core.messages import msg, one_of, quoted
from fekr.core.values import Json
from fekr.reading.json_text import read_json
from fekr.reading.sources import Source

_CHECKERS = {
    "lights.solve/1": "lights:check_solve",
    "lights.audit/1": "lights:check_audit",
    "lights.hint/1": "lights:check_hint",
    "mastermind.solve/1": "mastermind:check_solve",
    "mastermind.strategy/1": "strategy:check_strategy",
    "mines.solve/1": "mines:check_solve",
    "mines.hint/1": "mines:check_hint",
    "mines.outlook/1": "mines:check_outlook",
    "mines.walkthrough/1": "mines_walkthrough:check_walkthrough",
}


def check(answer: Json | Source) -> Report:
    """Check an answer's JSON, given as an object, as text or as a path."""
    saved = answer if isinstance(answer, dict) else typed(read_json(answer), dict, "format")
    format_name = get(saved, "format", str)
    if format_name not in _CHECKERS:
        raise InputError(
            msg(
                "Cannot check an answer of format {name}. This version checks {known}.",
                name=quoted(format_name),
                known=one_of(_CHECKERS),
            )
        )
    module, _, function = _CHECKERS[format_name].partition(":")
    report = Report()
    getattr(import_module(f"fekr.check.{module}"), function)(saved, report)
    return report
