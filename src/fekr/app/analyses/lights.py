"""Lights Out's analysis and lessons."""

from typing import Any

from fekr import lights
from fekr.app.analyses.lights_pastes import as_board, read_paste
from fekr.app.fields import Fields
from fekr.app.limits import MAX_STEPPED_CHANGES, check_size
from fekr.app.pictures import overlay, placing
from fekr.app.prose import sentences
from fekr.core.budget import Budget
from fekr.core.lesson import Lesson
from fekr.core.values import Json
from fekr.lights.answers import Solution
from fekr.lights.assembly import read_position
from fekr.lights.options import BOARD, GOAL, INVERT, SIZE, STATES
from fekr.lights.position import Position
from fekr.lights.puzzle import PUZZLE
from fekr.reading.readings import Reading
from fekr.reading.sources import decode


def lesson(fields: Fields, budget: Budget) -> Lesson[Any]:
    return lights.explain(**_position(fields).to_json(), budget=budget)


def read(fields: Fields, budget: Budget) -> Json:
    """The position in the editor, after a `press` if there is one."""
    position = _position(fields)
    if "press" in fields:
        position = position.press(PUZZLE.read_move(position, fields.text("press")))
    return PUZZLE.show(position)


def load(fields: Fields, budget: Budget) -> Json:
    if fields.has_picture:
        return load_picture(fields, budget)
    return PUZZLE.show(_drawable(read_paste(decode(fields.file()), fields)))


def load_picture(fields: Fields, budget: Budget) -> Json:
    from fekr.lights.notation.pictures import see

    given = fields.options(STATES, INVERT)
    states, invert = STATES.read(given.get("states")), INVERT.read(given.get("invert"))
    reading = Reading.of(lambda: see(fields.file(), states, invert=invert, **placing(fields, SIZE)))
    seen = reading.accepted()
    position = as_board("\n".join(seen.board.rows), fields)
    return PUZZLE.show(position) | {"picture": overlay(seen.sighting, reading)}


def solve(fields: Fields, budget: Budget) -> Json:
    answer = PUZZLE.solve(_position(fields), budget)
    steps = _steps(answer) if isinstance(answer, Solution) else []
    return {"answer": answer.to_json(), "words": sentences(PUZZLE.describe(answer)), "steps": steps}


ANALYSES = {"read": read, "load": load, "solve": solve}


def _steps(solution: Solution) -> list[dict[int, int]]:
    """For each of the first presses, the cells that it changes (from 1) and their new values."""
    steps, changes = [], 0
    for button, board in solution.steps():
        reach = solution.position.wiring.reach(button - 1)
        if (changes := changes + len(reach)) > MAX_STEPPED_CHANGES:
            break
        steps.append({cell + 1: int(board.cells.flat[cell]) for cell in reach})
    return steps


def _position(fields: Fields) -> Position:
    return _drawable(read_position(**fields.options(BOARD, *GOAL)))


def _drawable(position: Position) -> Position:
    check_size(position.board.size)
    return position
