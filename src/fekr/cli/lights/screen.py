"""Lights Out in a terminal: a game, a solution and a proof."""

from collections.abc import Callable

from rich.text import Text

from fekr.cli.lights import grids
from fekr.cli.terminal.output import Part, Parts, console
from fekr.cli.terminal.pictures import Picture, side_by_side
from fekr.core.language import RIGHT_TO_LEFT, current_language
from fekr.core.messages import Message, msg, paragraph
from fekr.core.values import Answer
from fekr.lights import words
from fekr.lights.answers import Impossible, Solution
from fekr.lights.board import Board, Digits
from fekr.lights.hints import Hint
from fekr.lights.layout.graphs import Graph
from fekr.lights.position import Position
from fekr.lights.rules import CUSTOM, LINKED, MACHINE
from fekr.lights.wiring import Wiring

_MOST_NUMBERED = 400
_MOST_STEPPED = 49
_MOST_LAMPS_STEPPED = 8
_MOST_STEPS = 50
_MOST_BUTTONS_LISTED = 40

_LOCKS = msg("A cell in parentheses is locked.")


class LightsScreen:
    def board(self, state: Position, move: int | None = None) -> Parts:
        wiring = state.wiring
        if state.solved:
            return [*_panels(state, []), "", msg("Solved. You win!")]
        needs_key = wiring.cell_count <= _MOST_NUMBERED and not isinstance(wiring.layout, Graph)
        key = [(msg("Cells"), grids.numbers(wiring))] if needs_key else []
        return [*_panels(state, [*_pressed(wiring, move), *key]), *_button_table(wiring)]

    def answer(self, state: Position, answer: Answer) -> Parts:
        if isinstance(answer, Hint) and isinstance(answer.answer, Impossible):
            answer = answer.answer
        return answer_parts(answer) if isinstance(answer, Solution | Impossible) else words.describe(answer)

    def how_to_move(self, state: Position) -> Message:
        layout = state.wiring.layout
        if isinstance(layout, Graph) and layout.names_mislead:
            how = msg("To press a lamp, type its number. That is not its name, which stands in parentheses.")
        elif isinstance(layout, Graph):
            how = msg("To press a lamp, type its name or its number.")
        elif state.wiring.buttons_are_cells:
            how = msg("To press a cell, type its number, its letter (A is 1), or row,column.")
        else:
            how = msg("To press a button, type its number.")
        return paragraph([how, _LOCKS]) if state.wiring.unpressable else how


def answer_parts(answer: Solution | Impossible) -> list[Part]:
    return _solution(answer) if isinstance(answer, Solution) else _proof(answer)


def _pressed(wiring: Wiring, button: int | None) -> list[tuple[Message, Picture]]:
    if button is None or not wiring.buttons_are_cells or wiring.cell_count > grids.MOST_DRAWN:
        return []
    return [(msg("Pressed"), grids.presses(wiring, wiring.one_press(button)))]


def _solution(solution: Solution) -> list[Part]:
    position, presses = solution.position, solution.presses
    sentences: list[Part] = [*words.describe(solution)]
    if position.wiring.buttons_are_cells:
        pictures = _marked(position, msg("Press"), presses.counts, grids.presses, [])
    else:
        pictures = _panels(position, []) if position.wiring.cell_count <= grids.MOST_DRAWN else []
        sentences += [" ".join(map(str, presses))] if len(presses) > words.LONGEST_LIST else []
    return [*pictures, *_key(position.wiring), "", *sentences, *_steps(solution)]


def _proof(proof: Impossible) -> list[Part]:
    position = proof.position
    caption = msg("Watch") if position.rules.states == 2 else msg("Weights")
    repaired = [(msg("Solvable"), proof.repair.board)] if proof.repair else []
    pictures = _marked(position, caption, proof.weights, grids.weights, repaired)
    return [*pictures, *_key(position.wiring), "", *words.describe(proof)]


def _marked(
    position: Position,
    caption: Message,
    amounts: Digits,
    draw: Callable[[Wiring, Digits], Picture],
    others: list[tuple[Message, Board]],
) -> list[Part]:
    """The board beside its marks. A large one stands above them, as bare rows of digits."""
    if position.wiring.cell_count > grids.MOST_DRAWN:
        board, marks = ("\n".join(each.rows) for each in (position.board, position.board.filled(amounts)))
        return [msg("Board"), board, "", caption, marks]
    boards = [(name, grids.lights(position.wiring, board)) for name, board in others]
    panels = _panels(position, [(caption, draw(position.wiring, amounts)), *boards])
    return [*panels, "", _LOCKS] if position.wiring.unpressable else panels


def _panels(position: Position, others: list[tuple[Message, Picture]]) -> list[Part]:
    panels = [(msg("Board"), grids.lights(position.wiring, position.board))]
    if position.has_target:
        panels.append((msg("Target"), grids.lights(position.wiring, position.target)))
    panels += others
    width = console().width
    if current_language() in RIGHT_TO_LEFT:
        # Terminals swap captions that stand side by side in such text, so each gets a line of its own.
        return [part for caption, picture in panels for part in (caption, side_by_side([picture], width))]
    return [side_by_side(([Text(str(caption)), *picture] for caption, picture in panels), width)]


def _steps(solution: Solution) -> list[Part]:
    position = solution.position
    layout = position.wiring.layout
    most = _MOST_LAMPS_STEPPED if isinstance(layout, Graph) else _MOST_STEPPED
    if layout.cell_count > most or not 0 < len(solution.presses) <= _MOST_STEPS:
        return []
    pictures = (
        [Text(f"[{layout.word(button - 1)}]", "cyan"), *grids.lights(position.wiring, board)]
        for button, board in solution.steps()
    )
    return ["", msg("The board after each press:"), "", side_by_side(pictures, console().width)]


def _key(wiring: Wiring) -> list[Part]:
    """For an answer: what it calls by numbers that the user did not choose."""
    layout = wiring.layout
    is_renamed = wiring.rules.name == MACHINE or layout.hides_names(layout.word)
    return _button_table(wiring) if is_renamed else []


def _button_table(wiring: Wiring) -> list[Part]:
    """What each button does, where no sentence can say it. For a graph, it is also the key to the numbers."""
    if wiring.rules.name not in (CUSTOM, MACHINE, LINKED) or len(wiring.buttons) > _MOST_BUTTONS_LISTED:
        return []
    changes = {button: " ".join(map(wiring.layout.word, wiring.reach(button))) for button in wiring.buttons}
    if wiring.rules.name == LINKED and len(wiring.locked) <= _MOST_BUTTONS_LISTED:
        changes |= dict.fromkeys(wiring.locked, str(msg("locked")))
    rows = (f"  {_button_name(wiring, button)}: {changes[button]}" for button in sorted(changes))
    return ["", *(Text(row, "dim") for row in rows)]


def _button_name(wiring: Wiring, button: int) -> str:
    """Its number, and how the user wrote it."""
    number = str(button + 1)
    if wiring.rules.name == MACHINE:
        return f"{number} {wiring.rules.machine_button(button)}"
    return number if (name := wiring.layout.name(button)) == number else f"{number} ({name})"


SCREEN = LightsScreen()
