"""What a designer asks about: a size, rules and a target, with no board."""

from fekr.core.options import refuse_unknown
from fekr.core.values import Json
from fekr.lights.assembly import GoalOptions, read_position
from fekr.lights.notation.boards import SizeSource
from fekr.lights.position import Position


def read_goal(size: SizeSource | None, options: GoalOptions) -> Position:
    refuse_unknown(options.keys() - GoalOptions.__annotations__.keys())
    return read_position(size=size, **options)


def shape_question(goal: Position) -> Json:
    """The keyword arguments that give a size and rules, with no board. Any holes go in the target."""
    question = goal.to_json()
    rows = question.pop("board")
    return question | {"target": rows} if goal.wiring.holes else question
