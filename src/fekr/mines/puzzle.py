"""Minesweeper as a game that can be played, saved and reviewed."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from fekr.core.budget import Budget
from fekr.core.errors import InputError
from fekr.core.messages import Message, msg
from fekr.core.options import (
    check_record,
    missing_line,
    not_both,
    read_difficulty,
    read_seed,
    read_switch,
    read_yes_or_no,
)
from fekr.core.puzzle import Advice, Puzzle, Rating, Status
from fekr.core.text import read_number
from fekr.core.values import Answer, Cell, Json, cell_to_json, cells_to_json, size_text
from fekr.mines import rules, words
from fekr.mines.cells import FLAG, HIDDEN, MINE
from fekr.mines.counting.conflict import Contradiction
from fekr.mines.generation.fields import Order, check_order, make_field
from fekr.mines.hints import Hint, hint
from fekr.mines.limits import FIRST_CLICK_STEPS
from fekr.mines.notation.moves import read_cell, read_move, write_cell, write_move
from fekr.mines.notation.text import read_field
from fekr.mines.options import read_first_click, read_settings
from fekr.mines.rating import rate
from fekr.mines.rules import Field, Game, Move, Position, blank_position, reveal
from fekr.mines.solving import solve

_ABOUT_A_FIELD = ("start", "laid-for", "own-field")
_RECORD_FIELDS = ("size", "mines", "first-click", "no-guess", "difficulty", "field", *_ABOUT_A_FIELD)


class Minesweeper:
    name = "mines"
    title = msg("Minesweeper")
    measure = msg("safe cells left to open")

    def deal(self, options: Mapping[str, Any], budget: Budget) -> Game:
        """Takes `field`, or `preset`, `size`, `mines`, `first_click`, `no_guess`, `difficulty` and `seed`.

        With a `start`, or a game ID that has one, the game begins with that cell open.
        """
        if options.get("field") is not None:
            _refuse_with_field(options)
            return _opened(_on_field(read_field(options["field"], start=options.get("start"))))
        game = _without_field(options)
        if options.get("start") is None:
            return game
        start = read_cell(options["start"])
        rules.check_inside(start, game.position.size)
        return _opened(_laid(game, start, budget))

    def read_move(self, state: Game, text: str) -> Move:
        return read_move(text)

    def write_move(self, state: Game, move: Move) -> str:
        return write_move(move)

    def apply(self, state: Game, move: Move) -> Game:
        if state.field is None and move.action == "open":
            rules.targets(state.position, move)
            state = _laid(state, move.cell, Budget())
        return rules.apply(state, move)

    def legal_moves(self, state: Game) -> Sequence[Move]:
        return list(rules.legal_moves(state.position)) if state.status is Status.PLAYING else []

    def status(self, state: Game) -> Status:
        return state.status

    def settle(self, start: Game, state: Game) -> Game:
        return _with_field(start, state.field) if state.field and not start.field else start

    def write_start(self, start: Game) -> dict[str, str]:
        position, field = start.position, start.field
        fields = {
            "size": size_text(position.size),
            "mines": str(position.mines),
            "first-click": position.first_click,
        }
        if start.no_guess:
            fields["no-guess"] = "yes"
        if start.difficulty:
            fields["difficulty"] = start.difficulty
        if start.own_field:
            fields["own-field"] = "yes"
        if field and field.start:
            fields["laid-for" if position.is_blank else "start"] = write_cell(field.start)
        return fields | ({"field": "/".join(field.rows)} if field else {})

    def read_start(self, fields: Mapping[str, str]) -> Game:
        check_record(fields, needed=[], optional=_RECORD_FIELDS)
        options: dict[str, Any] = {name.replace("-", "_"): text for name, text in fields.items()}
        options["no_guess"] = read_yes_or_no(fields.get("no-guess", "no"), "no-guess")
        if "mines" in fields:
            options["mines"] = read_number(fields["mines"], msg("the number of mines"))
        if "field" not in fields:
            if fields.keys() & _ABOUT_A_FIELD:
                raise missing_line("field")
            return _without_field(options)
        field = read_field(fields["field"], start=fields.get("start", fields.get("laid-for")))
        game = _without_field({"size": field.size, "mines": field.mines} | options, first_click=field.start)
        if (game.position.size, game.position.mines) != (field.size, field.mines):
            raise InputError(msg("The field does not have the size and the mines that are given with it."))
        own_field = read_yes_or_no(fields.get("own-field", "no"), "own-field")
        game = replace(_with_field(game, field), own_field=own_field)
        return _opened(game) if "start" in fields else game

    def variant(self, start: Game) -> str:
        position = start.position
        kind = ["own-field"] * start.own_field + ["no-guess"] * start.no_guess + [start.difficulty or ""]
        return " ".join([f"{size_text(position.size)}/{position.mines}", *kind]).strip()

    def par(self, start: Game) -> None:
        return None

    def view(self, state: Game) -> Position:
        return (
            state.position.showing(dict.fromkeys(state.exploded, HIDDEN))
            if state.exploded
            else state.position
        )

    def show(self, state: Game) -> Json:
        position, flags = state.position, state.position.cells(FLAG)
        mines = state.field.cells(MINE) if state.field and state.status is Status.LOST else []
        return {
            "view": list(position.showing(dict.fromkeys(mines, MINE)).rows),
            "mines": position.mines,
            "mines_left": 0 if state.status is Status.WON else (position.mines or 0) - len(flags),
            "flags": cells_to_json(flags),
            "exploded": cells_to_json(state.exploded),
            "no_guess": state.no_guess,
            "start": position.start and cell_to_json(position.start),
        }

    def hint(self, view: Position, budget: Budget) -> Answer:
        return hint(view, budget=budget)

    def solve(self, view: Position, budget: Budget) -> Answer:
        return solve(view, budget=budget)

    def rate(self, before: Position, move: Move, after: Position, budget: Budget) -> Rating:
        return rate(before, move, after, budget)

    def advise(self, hint: Answer) -> Advice:
        assert isinstance(hint, Hint | Contradiction)
        return words.advise(hint)

    def describe(self, answer: Answer) -> Sequence[Message]:
        return words.describe(answer)

    def instructions(self, state: Game) -> Sequence[Message]:
        promise = [msg("This field can be cleared without a guess.")] if state.no_guess else []
        return words.instructions(state.position) + promise


def _refuse_with_field(options: Mapping[str, Any]) -> None:
    for name in ("preset", "size", "mines", "no_guess", "difficulty"):
        if options.get(name) not in (None, False):
            raise not_both("--field", "--" + name.replace("_", "-"))


def _without_field(options: Mapping[str, Any], first_click: Cell | None = None) -> Game:
    size, mines = read_settings(options.get("preset"), options.get("size"), options.get("mines"))
    difficulty = read_difficulty(options.get("difficulty"))
    game = Game(
        blank_position(size, mines, read_first_click(options.get("first_click") or "opens")),
        seed=read_seed(options.get("seed")),
        no_guess=read_switch(options.get("no_guess") or False, "no_guess") or bool(difficulty),
        difficulty=difficulty,
    )
    check_order(_order(game, first_click or (size[0] // 2, size[1] // 2)))
    return game


def _on_field(field: Field) -> Game:
    game = _without_field({"size": field.size, "mines": field.mines, "first_click": "safe"})
    return replace(_with_field(game, field), own_field=True)


def _with_field(game: Game, field: Field) -> Game:
    """Once the mines are laid, the seed has no more to say."""
    return replace(game, position=replace(game.position, start=field.start), field=field, seed=0)


def _order(game: Game, start: Cell) -> Order:
    position = game.position
    return Order(
        position.size,
        position.mines or 0,
        start,
        game.seed,
        game.no_guess,
        game.difficulty,
        position.first_click,
    )


def _laid(game: Game, start: Cell, budget: Budget) -> Game:
    return _with_field(game, make_field(_order(game, start), 1, budget.share(steps=FIRST_CLICK_STEPS)).field)


def _opened(game: Game) -> Game:
    field = game.field
    return (
        replace(game, position=reveal(game.position, field, [field.start])) if field and field.start else game
    )


PUZZLE: Puzzle[Game, Move, Position] = Minesweeper()
