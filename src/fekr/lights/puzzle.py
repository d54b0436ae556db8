"""Lights Out as a game that can be played, saved and reviewed. A move is a button, from 0."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from fekr.core.budget import Budget, search_budget
from fekr.core.errors import IllegalMoveError, LimitError, OutOfBudgetError, check_limit
from fekr.core.messages import Message, msg
from fekr.core.notices import notify
from fekr.core.options import check_record, not_both, read_yes_or_no
from fekr.core.puzzle import Advice, Puzzle, Rating, Status
from fekr.core.text import read_number
from fekr.core.values import Answer, Json, size_text
from fekr.lights import limits, words
from fekr.lights.algebra.solutions import find_solutions
from fekr.lights.answers import Impossible, Solution
from fekr.lights.dealing import deal, random_source
from fekr.lights.design.generation import BoardMaker
from fekr.lights.hints import Hint, hint
from fekr.lights.notation.moves import read_move
from fekr.lights.positions import BoardOptions, read_position
from fekr.lights.rating import rate
from fekr.lights.rules import Position
from fekr.lights.solving import solve_position

_BOARD_OPTIONS = tuple(BoardOptions.__annotations__)
_MOST_EFFECTS_SHOWN = 50_000
_PAR_STEPS = limits.STEPS_PER_SECOND // 10


class LightsOut:
    name = "lights"
    title = msg("Lights Out")
    measure = msg("presses needed")

    def deal(self, options: Mapping[str, Any], budget: Budget) -> Position:
        """Takes `board`, or else `seed` and perhaps `presses`; and the options that `read_position` takes."""
        given = {name: options[name] for name in _BOARD_OPTIONS if options.get(name) is not None}
        position = _playable(read_position(options.get("board"), **given))
        presses, seed = options.get("presses"), options.get("seed")
        if options.get("board") is None:
            if presses is None:
                return deal(position, random_source(seed))
            return BoardMaker(position, presses, seed, budget).another()[0]
        if presses is not None:
            raise not_both("--board", "--presses")
        _warn_if_unsolvable(position, budget)
        return position

    def read_move(self, state: Position, text: str) -> int:
        return read_move(state.wiring, text)

    def write_move(self, state: Position, move: int) -> str:
        return str(move + 1)

    def apply(self, state: Position, move: int) -> Position:
        if state.solved:
            raise IllegalMoveError(msg("The board is already solved."))
        return state.press(move)

    def legal_moves(self, state: Position) -> Sequence[int]:
        return () if state.solved else state.wiring.buttons

    def status(self, state: Position) -> Status:
        return Status.WON if state.solved else Status.PLAYING

    def settle(self, start: Position, state: Position) -> Position:
        return start

    def write_start(self, start: Position) -> dict[str, str]:
        fields = {"rules": start.rules.text.replace("\n", " / ")}
        if start.rules.states > 2:
            fields["states"] = str(start.rules.states)
        if start.rules.wrap:
            fields["wrap"] = "yes"
        if start.has_target:
            fields["target"] = str(start.target)
        return fields | {"size": size_text(start.board.size), "board": str(start.board)}

    def read_start(self, fields: Mapping[str, str]) -> Position:
        check_record(fields, needed=["board"], optional=_BOARD_OPTIONS)
        wrap = read_yes_or_no(fields.get("wrap", "no"), "wrap")
        states = read_number(fields.get("states", "2"), msg("the number of states"))
        texts = {name: fields.get(name) for name in ("rules", "target", "size", "on")}
        return _playable(read_position(fields["board"], states=states, wrap=wrap, **texts))

    def variant(self, start: Position) -> str:
        holes = " holes" if start.wiring.holes else ""
        return f"{size_text(start.board.size)} {words.rules_label(start)}{holes}"

    def par(self, start: Position) -> float | None:
        try:
            answer = solve_position(start, Budget().share(steps=_PAR_STEPS))
        except OutOfBudgetError:
            return None
        return len(answer.presses) if isinstance(answer, Solution) and answer.optimal else None

    def view(self, state: Position) -> Position:
        return state

    def show(self, state: Position) -> Json:
        """`effects` maps each button to the cells that it changes, from 1. A very large board has None."""
        wiring = state.wiring
        effects = None
        if len(wiring.buttons) * wiring.widest_reach <= _MOST_EFFECTS_SHOWN:
            effects = {str(each + 1): [cell + 1 for cell in wiring.reach(each)] for each in wiring.buttons}
        return state.to_json() | {"buttons_are_cells": wiring.buttons_are_cells, "effects": effects}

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


def _playable(position: Position) -> Position:
    check_limit(position.wiring.cell_count, limits.MAX_CELLS, msg("cells on a board"))
    return position


def _warn_if_unsolvable(position: Position, budget: Budget) -> None:
    with suppress(OutOfBudgetError, LimitError):  # Such a board can still be played.
        moment = budget.share(seconds=limits.MOVE_SECONDS)
        if find_solutions(position.wiring, position.need, moment).first is None:
            notify(msg("This board cannot be solved. A hint shows why."))


PUZZLE: Puzzle[Position, int, Position] = LightsOut()
