"""Minesweeper as a game that can be played, saved and reviewed."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from fekr.core.budget import Budget
from fekr.core.errors import InputError, counted_from_zero
from fekr.core.messages import Message, literal, msg, paragraph, plural
from fekr.core.options import DIFFICULTY, DIFFICULTY_LABELS, Chosen, not_both, read_seed, require_lines
from fekr.core.puzzle import Advice, Effort, Puzzle, Rating, Status
from fekr.core.values import Answer, Cell, Json, cell_to_json, cells_to_json, size_text
from fekr.mines import rules, words
from fekr.mines.cells import FLAG, HIDDEN, MINE, middle_of
from fekr.mines.counting.conflict import Contradiction
from fekr.mines.generation.fields import Order, check_order, make_field
from fekr.mines.hints import Hint, hint
from fekr.mines.limits import FIRST_CLICK_STEPS
from fekr.mines.notation.fields import read_field
from fekr.mines.notation.moves import read_cell, read_move, write_cell, write_move
from fekr.mines.options import (
    FIELD,
    FIRST_CLICK,
    LAID_FOR,
    MINES,
    NO_GUESS,
    OPTIONS,
    OWN_FIELD,
    PRESET_NAMES,
    PRESETS,
    SETTINGS,
    SIZE,
    START,
    read_settings,
)
from fekr.mines.performance import Performance, performance
from fekr.mines.rating import Judgement, rate
from fekr.mines.review_words import describe_judgement, describe_performance
from fekr.mines.rules import Field, Game, Move, Position, blank_position, reveal
from fekr.mines.solving import solve

if TYPE_CHECKING:
    from fekr.core.lesson import Block


class Minesweeper(Puzzle[Game, Move, Position]):
    name = "mines"
    title = msg("Minesweeper")
    measure = msg("safe cells left to open")
    options = OPTIONS

    def deal(self, options: Mapping[str, Any], budget: Budget) -> Game:
        """With a `start`, or a game ID that has one, the game begins with that cell open."""
        if options.get("field") is not None:
            _refuse_with_field(options)
            return _opened(_on_field(read_field(options["field"], start=options.get("start"))))
        game = _without_field(options)
        if options.get("start") is None:
            return game
        start = read_cell(options["start"])
        with counted_from_zero(options["start"]):
            rules.check_inside(start, game.position.size)
        return _opened(_laid(game, start, budget))

    def options_of(self, start: Game) -> Chosen:
        position = start.position
        is_chosen = position.first_click != FIRST_CLICK.default and not start.own_field
        return {
            SIZE: position.size,
            MINES: position.mines,
            NO_GUESS: start.no_guess,
            DIFFICULTY: start.difficulty,
            FIRST_CLICK: position.first_click if is_chosen else None,
        }

    def read_move(self, state: Game, text: str) -> Move:
        return read_move(text)

    def write_move(self, state: Game, move: Move) -> str:
        return write_move(move)

    def apply(self, state: Game, move: Move, budget: Budget) -> Game:
        if state.field is None and move.action == "open":
            rules.targets(state.position, move)
            state = _laid(state, move.cell, budget)
        return rules.apply(state, move)

    def legal_moves(self, state: Game) -> Sequence[Move]:
        return list(rules.legal_moves(state.position)) if state.status is Status.PLAYING else []

    def status(self, state: Game) -> Status:
        return state.status

    def settle(self, start: Game, state: Game) -> Game:
        return _with_field(start, state.field) if state.field and not start.field else start

    def write_start(self, start: Game) -> Chosen:
        position, field = start.position, start.field
        return {
            SIZE: position.size,
            MINES: position.mines,
            FIRST_CLICK: position.first_click,
            NO_GUESS: start.no_guess or None,
            DIFFICULTY: start.difficulty,
            OWN_FIELD: start.own_field or None,
            LAID_FOR if position.is_blank else START: field and field.start and write_cell(field.start),
            FIELD: field and "/".join(field.rows),
        }

    def read_start(self, header: Mapping[str, Any]) -> Game:
        if not header.keys() & {"field", "start", "laid_for", "own_field"}:
            return _without_field(header)
        require_lines(header, FIELD)
        field = read_field(header["field"], start=header.get("start", header.get("laid_for")))
        game = _without_field({"size": field.size, "mines": field.mines, **header}, first_click=field.start)
        if (game.position.size, game.position.mines) != (field.size, field.mines):
            raise InputError(msg("The field does not have the size and the mines that are given with it."))
        game = replace(_with_field(game, field), own_field=header.get("own_field", False))
        return _opened(game) if "start" in header else game

    def variant(self, start: Game) -> str:
        position = start.position
        kind = ["own-field"] * start.own_field + ["no-guess"] * start.no_guess + [start.difficulty or ""]
        return " ".join([f"{size_text(position.size)}/{position.mines}", *kind]).strip()

    def variant_name(self, variant: str) -> Message:
        size, mines, *marks = variant.replace("/", " ").split()
        settings = (SIZE.read(size), int(mines))
        parts = [PRESET_NAMES[name] for name, usual in PRESETS.items() if usual == settings] or [
            literal(size.replace("x", "×")),
            plural("{count} mine", "{count} mines", int(mines)),
        ]
        names = {"own-field": msg("Own field"), "no-guess": msg("No guessing"), **DIFFICULTY_LABELS}
        return paragraph([*parts, *(names[mark] for mark in marks)], " · ")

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

    def draw(self, state: Game, move: Move | None = None) -> "Sequence[Block]":
        from fekr.mines.display import ruled  # Imported late: only a notebook draws.

        rows = tuple(self.show(state)["view"])
        return [ruled(rows, {"ringed": [move.cell] if move else state.exploded})]

    def hint(self, view: Position, budget: Budget) -> Answer:
        return hint(view, budget=budget)

    def solve(self, view: Position, budget: Budget) -> Answer:
        return solve(view, budget=budget)

    def rate(self, before: Position, move: Move, after: Position, budget: Budget) -> Rating:
        return rate(before, move, after, budget)

    def figures(self, end: Game, ratings: Sequence[Rating], effort: Effort) -> Performance | None:
        return performance(end.field, end.position, ratings, effort) if end.field else None

    def advise(self, hint: Answer) -> Advice:
        assert isinstance(hint, Hint | Contradiction)
        return words.advise(hint)

    def describe(self, answer: Answer) -> Sequence[Message]:
        match answer:
            case Judgement():
                return list(describe_judgement(answer))
            case Performance():
                return list(describe_performance(answer))
        return words.describe(answer)

    def instructions(self, state: Game) -> Sequence[Message]:
        promise = [msg("This field can be cleared without a guess.")] if state.no_guess else []
        goal = msg("Open every cell that has no mine.")
        return [goal, *self.drill_instructions(state), *promise]

    def drill_instructions(self, state: Game) -> Sequence[Message]:
        return words.instructions(state.position)


def _refuse_with_field(options: Mapping[str, Any]) -> None:
    for option in (*SETTINGS, NO_GUESS, DIFFICULTY):
        if options.get(option.name) not in (None, False):
            raise not_both(FIELD, option)


def _without_field(options: Mapping[str, Any], first_click: Cell | None = None) -> Game:
    size, mines = read_settings(options.get("preset"), options.get("size"), options.get("mines"))
    difficulty = DIFFICULTY.read_if_given(options.get("difficulty"))
    game = Game(
        blank_position(size, mines, FIRST_CLICK.read(options.get("first_click"))),
        seed=read_seed(options.get("seed")),
        no_guess=NO_GUESS.read(options.get("no_guess")) or bool(difficulty),
        difficulty=difficulty,
    )
    check_order(_order(game, first_click or middle_of(size)))
    return game


def _on_field(field: Field) -> Game:
    game = _without_field({"size": field.size, "mines": field.mines, "first_click": "safe"})
    return replace(_with_field(game, field), own_field=True)


def _with_field(game: Game, field: Field) -> Game:
    """The seed is dropped, since it serves only to lay the mines."""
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


PUZZLE = Minesweeper()
