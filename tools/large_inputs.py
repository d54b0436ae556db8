"""For each command that takes a time limit, work that is within the limits and outlasts a short one.

The tests count how much is done once the budget has ended, and the benchmarks time it.
"""

import json
import random
from collections.abc import Callable
from pathlib import Path

from fekr import lights
from fekr.mastermind.replies import Reply
from fekr.mines.cells import number_rows

COMMANDS = [
    "lights solve {lit_board}",
    "lights solve {dense_board} --states 3 --rules king --wrap",
    "lights explain {lit_board}",
    "lights census --size 300x300 --states 5 --rules knight --wrap",
    "lights census --size 1-300 --rules king",
    "lights quiet --size 12x400 --states 5 --rules knight --wrap",
    "lights generate --size 19x19 --presses 3-60 --distinct --count 100000 --seed 1",
    "lights generate --size 19x19 --count 100000 --seed 1",
    "lights audit {levels}",
    "mastermind solve --pegs 7 --colors 8 --file {vague_clues}",
    "mastermind explain --pegs 7 --colors 8 --file {vague_clues}",
    "mastermind generate --pegs 5 --colors 10 --count 100000 --seed 1",
    "mastermind strategy --pegs 5 --colors 8 --method optimal",
    "mastermind strategy --pegs 6 --colors 8 --method entropy",
    "mines solve {tangle} --mines 50000",
    "mines hint {tangle} --mines 50000",
    "mines explain {tangle} --mines 50000",
    "mines walkthrough {field}",
    "mines generate --size 500x500 --mines 60000 --no-guess --seed 1",
    "mines generate --preset expert --count 1000000 --seed 1",
    "mines autoplay --preset expert --games 1000000 --seed 1",
    "review {mines_game}",
    "review {mastermind_game}",
    "review {lights_game}",
    "check {countless_solutions}",
    "check {answers}",
    "worksheet lights --size 20x20 --rules king --count 200 --seed 1 --output -",
    "worksheet mastermind --pegs 5 --colors 10 --count 200 --seed 1 --output -",
    "worksheet mines --size 30x30 --count 200 --seed 1 --output -",
]


def arguments(command: str, folder: Path) -> list[str]:
    """The words of a command, with the inputs that it names written to files in `folder`."""

    def written(name: str) -> str:
        (folder / name).write_text("\n".join(_INPUTS[name](random.Random(1))))
        return str(folder / name)

    return [written(word[1:-1]) if word.startswith("{") else word for word in command.split()]


def lights_game(side: int, moves: int, states: int = 10) -> list[str]:
    """Stray presses, which on any but a tiny board never end the game."""
    chance = random.Random(1)
    board = "/".join(_rows(chance, side, "0123456789"[:states]))
    return _record("lights", [chance.randint(1, side**2) for _ in range(moves)], states=states, board=board)


def _rows(chance: random.Random, side: int, symbols: str) -> list[str]:
    return ["".join(chance.choices(symbols, k=side)) for _ in range(side)]


def _field(chance: random.Random, side: int, mines: int) -> list[str]:
    cells = chance.sample("*" * mines + "." * (side**2 - mines), side**2)
    return ["".join(cells[start : start + side]) for start in range(0, len(cells), side)]


def _tangle(chance: random.Random) -> list[str]:
    """Clues scattered all over, which join into one frontier too wide to count."""
    numbers = number_rows(tuple(_field(chance, 500, 50_000)))
    return ["".join(at if at != "*" and chance.random() < 0.3 else "?" for at in row) for row in numbers]


def _vague_guesses(chance: random.Random, count: int) -> list[str]:
    """Guesses of one colour, so that very many codes go on fitting."""
    return [chance.choice("12") * 7 for _ in range(count)]


def _vague_clues(chance: random.Random) -> list[str]:
    secret = tuple(map(int, "1345678"))
    return [f"{guess}={Reply.of(secret, tuple(map(int, guess)))}" for guess in _vague_guesses(chance, 1000)]


def _mines_game(chance: random.Random) -> list[str]:
    field = _field(chance, 30, 180)
    numbers = number_rows(tuple(field))
    clues = [(r, c) for r in range(30) for c in range(30) if numbers[r][c] not in "0*"]
    return _record(
        "mines", [f"open {r + 1} {c + 1}" for r, c in chance.sample(clues, 250)], field="/".join(field)
    )


def _mastermind_game(chance: random.Random) -> list[str]:
    rules = {"pegs": 7, "symbols": "12345678", "repeats": "yes", "attempts": 1000, "secret": "1345678"}
    return _record("mastermind", _vague_guesses(chance, 1000), **rules)


def _countless_solutions(chance: random.Random) -> list[str]:
    """A true answer with 2**26 solutions to go through."""
    return [json.dumps(lights.solve(size="13x15", rules="row-column", seed=1).to_json())]


def _record(puzzle: str, moves: list[str] | list[int], **start: object) -> list[str]:
    header = [f"{name}: {value}" for name, value in start.items()]
    return ["fekr game 1", f"puzzle: {puzzle}", *header, "moves:", *map(str, moves)]


_INPUTS: dict[str, Callable[[random.Random], list[str]]] = {
    "lit_board": lambda chance: ["1" * 159] * 159,
    "dense_board": lambda chance: _rows(chance, 300, "012"),
    "levels": lambda chance: [row for _ in range(20_000) for row in (*_rows(chance, 5, "01"), "")],
    "vague_clues": _vague_clues,
    "tangle": _tangle,
    "field": lambda chance: _field(chance, 200, 4_000),
    "mines_game": _mines_game,
    "mastermind_game": _mastermind_game,
    "countless_solutions": _countless_solutions,
    "answers": lambda chance: [json.dumps(lights.solve(size="19x19", seed=1).to_json())] * 5_000,
    "lights_game": lambda chance: lights_game(5, 50_000),
}
