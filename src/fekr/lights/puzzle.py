"""Lights Out as a game that can be played, saved and reviewed. A move is a button, from 0."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from fekr.core.budget import Budget, search_budget
from fekr.core.errors import IllegalMoveError, OutOfBudgetError, check_limit
from fekr.core.messages import Message, literal, msg, paragraph, plural
from fekr.core.notices import notify
from fekr.core.options import Chosen, not_both, require_lines
from fekr.core.puzzle import Advice, Puzzle, Rating, Status
from fekr.core.values import Answer, Json
from fekr.lights import limits, words
from fekr.lights.answers import Impossible, Solution
from fekr.lights.assembly import BoardOptions, read_position
from fekr.lights.dealing import deal, random_source
from fekr.lights.design.generation import BoardMaker
from fekr.lights.hints import Hint, hint
from fekr.lights.layout.graphs import Graph
from fekr.lights.notation.moves import read_move
from fekr.lights.notation.printed import rules_chosen
from fekr.lights.options import (
    BOARD,
    GRAPH,
    OPTIONS,
    OWN_BOARD,
    PRESSES,
    RULE_NAMES,
    RULES,
    SIZE,
    STATES,
    TARGET,
    WRAP,
)
from fekr.lights.position import Position
from fekr.lights.rating import rate
from fekr.lights.rules import LINKED, MACHINE, SAME
from fekr.lights.solving import is_proven_impossible, solve_position
from fekr.lights.wiring import Wiring
from fekr.reading.readings import Reading

if TYPE_CHECKING:
    from fekr.core.lesson import Block

_MOST_EFFECTS_SHOWN = 50_000
_PAR_STEPS = limits.STEPS_PER_SECOND // 10


class LightsOut(Puzzle[Position, int, Position]):
    name = "lights"
    title = msg("Lights Out")
    measure = msg("presses needed")
    options = OPTIONS

    def deal(self, options: Mapping[str, Any], budget: Budget) -> Position:
        position = _playable(options)
        presses, seed = options.get("presses"), options.get("seed")
        if options.get("board") is None:
            if presses is None:
                return deal(position, random_source(seed))
            return BoardMaker(position, presses, seed, budget).another().position
        if presses is not None:
            raise not_both(BOARD, PRESSES)
        if is_proven_impossible(position, budget.share(seconds=limits.MOVE_SECONDS)):
            notify(words.ASK_WHY_UNSOLVABLE)
        return replace(position, own_board=True)

    def options_of(self, start: Position) -> Chosen:
        rules, word = start.rules, start.target_word
        usual: Chosen = {
            SIZE: start.wiring.layout.written_size,
            RULES: None,
            STATES: rules.states,
            WRAP: rules.wrap,
        }
        given = {**rules_chosen(start), TARGET: word}
        return {**usual, **{option: value for option, value in given.items() if value}}

    def read_move(self, state: Position, text: str) -> int:
        return read_move(state.wiring, text)

    def write_move(self, state: Position, move: int) -> str:
        return str(move + 1)

    def apply(self, state: Position, move: int, budget: Budget) -> Position:
        if state.solved:
            raise IllegalMoveError(words.ALREADY_SOLVED)
        return state.press(move)

    def legal_moves(self, state: Position) -> Sequence[int]:
        return () if state.solved else state.wiring.buttons

    def status(self, state: Position) -> Status:
        return Status.WON if state.solved else Status.PLAYING

    def write_start(self, start: Position) -> Chosen:
        return {
            **rules_chosen(start),
            TARGET: SAME if start.wiring.any_state_wins else start.target if start.has_target else None,
            SIZE: start.wiring.layout.written_size,
            OWN_BOARD: start.own_board or None,
            BOARD: start.board,
        }

    def read_start(self, header: Mapping[str, Any]) -> Position:
        require_lines(header, BOARD)
        reading = Reading.of(lambda: _playable(header))
        # Doubts about the names of lamps were told when the game was dealt.
        start = reading.value if GRAPH.name in header else reading.accepted()
        return replace(start, own_board=OWN_BOARD.read(header.get("own_board")))

    def variant(self, start: Position) -> str:
        wiring, layout = start.wiring, start.wiring.layout
        marks = {"holes": wiring.holes, "locked": wiring.locked, "own-board": start.own_board}
        is_a_rectangle = not isinstance(layout, Graph) and len(set(layout.lengths)) == 1
        size = layout.rows_text if is_a_rectangle else layout.cell_count
        return " ".join([str(size), words.rules_label(start), *filter(marks.get, marks)])

    def variant_name(self, variant: str) -> Message:
        size, rules, *marks = variant.split()
        parts = [
            plural("{count} cell", "{count} cells", int(size))
            if size.isdigit()
            else literal(size.replace("x", "×")),
            (RULE_NAMES | {LINKED: msg("Graph"), MACHINE: msg("Machine")}).get(rules, msg("Custom")),
        ]
        if "wrap" in marks:
            parts.append(msg("Edges joined"))
        if "mod" in marks:
            parts.append(plural("{count} state", "{count} states", int(marks[marks.index("mod") + 1])))
        if "holes" in marks:
            parts.append(msg("Holes"))
        if "locked" in marks:
            parts.append(msg("Locked cells"))
        if SAME in marks:
            parts.append(msg("All alike"))
        if "own-board" in marks:
            parts.append(msg("Own board"))
        return paragraph(parts, " · ")

    def par(self, start: Position) -> float | None:
        try:
            answer = solve_position(start, Budget().share(steps=_PAR_STEPS))
        except OutOfBudgetError:
            return None
        return len(answer.presses) if isinstance(answer, Solution) and answer.optimal else None

    def view(self, state: Position) -> Position:
        return state

    def show(self, state: Position) -> Json:
        """`effects` maps each button to the cells that it changes, from 1. A very large board has None.

        `layout` is there unless the board is plain squares, with a button on every light or on none.
        """
        wiring = state.wiring
        view = {"buttons_are_cells": wiring.rules_cover_the_board, "effects": _effects(wiring)}
        if wiring.layout.tile != "square" or wiring.unpressable:
            view["layout"] = _layout(wiring)
        return state.to_json() | state.names_json() | view

    def draw(self, state: Position, move: int | None = None) -> "Sequence[Block]":
        from fekr.lights.display import game_blocks  # Imported late: only a notebook draws.

        return game_blocks(state, move)

    def hint(self, view: Position, budget: Budget) -> Hint:
        return hint(view, budget)

    def solve(self, view: Position, budget: Budget) -> Solution | Impossible:
        return solve_position(view, search_budget(budget, seconds=limits.SOLVE_SECONDS))

    def rate(self, before: Position, move: int, after: Position, budget: Budget) -> Rating:
        return rate(before, move, after, budget)

    def advise(self, hint: Answer) -> Advice:
        assert isinstance(hint, Hint)
        return words.advise(hint)

    def describe(self, answer: Answer) -> Sequence[Message]:
        return words.describe(answer)

    def instructions(self, state: Position) -> Sequence[Message]:
        return words.instructions(state)


@lru_cache(maxsize=4)
def _effects(wiring: Wiring) -> Json | None:
    if len(wiring.buttons) * wiring.widest_reach > _MOST_EFFECTS_SHOWN:
        return None
    return {str(each + 1): [cell + 1 for cell in wiring.reach(each)] for each in wiring.buttons}


@lru_cache(maxsize=4)
def _layout(wiring: Wiring) -> Json:
    """Lengths are in widths of a cell, and `x` and `y` are its centre."""
    layout = wiring.layout
    cells = [
        {"x": round(x, 3), "y": round(y, 3), "tag": layout.tag(cell), "locked": cell in wiring.unpressable}
        for cell, (x, y) in enumerate(layout.points)
    ]
    width, height = (round(length, 3) for length in layout.extent)
    links = [[one + 1, other + 1] for one, other in layout.links if wiring.holes.isdisjoint((one, other))]
    return {"tile": layout.tile, "width": width, "height": height, "cells": cells, "links": links}


def _playable(options: Mapping[str, Any]) -> Position:
    given = {name: options[name] for name in BoardOptions.__annotations__ if options.get(name) is not None}
    position = read_position(options.get("board"), **given)
    check_limit(position.wiring.cell_count, limits.MAX_CELLS, msg("cells on a board"))
    return position


PUZZLE = LightsOut()
