"""What the pages are told of each puzzle: its pages, and the forms and presets of its options."""

from types import ModuleType

from fekr.app.fields import field_name, to_fields
from fekr.app.prose import sentence
from fekr.core.options import COUNT, SEED, TITLE, AnyOption, Switch, Whole, Words
from fekr.core.values import Json
from fekr.games.puzzles import AnyPuzzle, coach_of, optional_module, puzzle_named, puzzle_names


def analyses_of(puzzle: str) -> ModuleType | None:
    return optional_module(f"fekr.app.analyses.{puzzle}")


def pages_of(puzzle: str) -> list[str]:
    """Each is at `/PUZZLE/PAGE`. Any puzzle can be played and reviewed."""
    own = ["analyse", "lesson"] if analyses_of(puzzle) else []
    own += ["train"] if coach_of(puzzle) else []
    return ["play", *own, *(["worksheet"] if puzzle_named(puzzle).options.worksheet else []), "review"]


def describe_puzzles() -> list[Json]:
    return [_described(puzzle_named(name)) for name in puzzle_names()]


def _described(puzzle: AnyPuzzle) -> Json:
    table = puzzle.options
    forms = {"play": table.play, **table.forms}
    forms["worksheet"] = (TITLE, *forms.get("worksheet", table.worksheet), COUNT, SEED)
    return {
        "name": puzzle.name,
        "title": str(puzzle.title),
        "pages": pages_of(puzzle.name),
        "forms": {name: [_field(option) for option in options] for name, options in forms.items()},
        "presets": [
            {"label": sentence(label), "options": to_fields(chosen)} for label, chosen in table.presets
        ],
    }


def _field(option: AnyOption) -> Json:
    field = {"name": field_name(option), "label": str(option.label or option.key)}
    if isinstance(option, Switch):
        return field | {"kind": "switch"}
    if option.choices:
        return field | {
            "kind": "words" if isinstance(option, Words) else "choice",
            "choices": _choices(option),
        }
    kind = "number" if isinstance(option, Whole) else "prose" if option is TITLE else "text"
    return field | {"kind": kind, "example": option.example or option.written_default}


def _choices(option: AnyOption) -> list[tuple[str, str]]:
    labels = option.choices if isinstance(option.choices, dict) else {}
    unchosen = [("", str(option.unchosen))] if option.unchosen else []
    return unchosen + [(str(word), str(labels.get(word, word))) for word in option.choices]
