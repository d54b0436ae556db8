"""Worksheet exercises: fill in the numbers, and find every mine."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from math import prod
from random import Random

from fekr.core.budget import Budget
from fekr.core.errors import InputError, OutOfBudgetError, check_limit, on_line
from fekr.core.exercise import Exercise, ExerciseSet, check_count, rising
from fekr.core.lesson import Block, Figure, Figures, Omission
from fekr.core.messages import Message, cell_name, msg, paragraph, plural
from fekr.core.notices import warn
from fekr.core.options import DIFFICULTY
from fekr.core.text import read_size
from fekr.core.values import DIFFICULTIES, Difficulty, Size
from fekr.mines.cells import EMPTY, MINE
from fekr.mines.counting.bitboard import grid_of
from fekr.mines.counting.exact import certain_cells
from fekr.mines.counting.knowledge import Knowledge
from fekr.mines.deduction.words import describe_deduction, named
from fekr.mines.draw import draw_field, draw_position
from fekr.mines.generation.laying import scatter
from fekr.mines.generation.pencil import PencilPuzzle, hide_numbers
from fekr.mines.lessons.names import HOW_CELLS_ARE_NAMED, WHAT_A_NUMBER_COUNTS
from fekr.mines.lessons.numbering import busiest_cell
from fekr.mines.lessons.steps import settled_cells
from fekr.mines.lessons.working import Inference, inferences
from fekr.mines.limits import MAX_PRINTED_SIDE
from fekr.mines.notation.fields import whole_fields
from fekr.mines.notation.formats import is_game_id
from fekr.mines.notation.pasted import ALPHABET, SETTINGS
from fekr.mines.notation.positions import read_position
from fekr.mines.options import KIND, WORKSHEET_SIZE, Settings, read_settings
from fekr.mines.rules import Field, Position
from fekr.mines.words import DIFFICULTY_NAMES
from fekr.reading.captions import has_word
from fekr.reading.packs import in_place, split_puzzles, title_above
from fekr.reading.sheets import setting_in
from fekr.reading.sources import Line

_CELLS_A_MINE = 5
_CELLS_TRIED = 5_000
_MOST_REASONS = 30
_SIZE_LINE = re.compile(r"\s*\d+[\s,;]+\d+[\s,;]*")


def make_exercises(
    count: int,
    seed: int,
    budget: Budget,
    *,
    preset: str | None = None,
    size: str | int | Sequence[int] | None = None,
    mines: int | None = None,
    kind: str = "mixed",
    difficulty: str | None = None,
) -> ExerciseSet:
    """In a mixed set, the first third are numbering. Those grow denser unless the mines are given."""
    settings, wanted = _settings(preset, size, mines), DIFFICULTY.read_if_given(difficulty)
    random = Random(str(seed))
    to_number = {"mixed": count // 3, "numbers": count, "find": 0}[KIND.read(kind)]
    fewest = settings.mines if mines is not None or preset else (settings.mines + 1) // 2
    fields = [
        _random_field(settings.size, total, random)
        for total in rising(range(fewest, settings.mines + 1), to_number)
    ]
    puzzles: list[PencilPuzzle] = []
    for level in rising([wanted] if wanted else DIFFICULTIES, count - to_number):
        budget.report(msg("Making boards"), len(puzzles), count - to_number)
        puzzles.append(
            _puzzle(partial(_random_field, *settings, random), settings.size, level, random, budget)
        )
        if wanted not in (None, puzzles[-1].difficulty):
            raise OutOfBudgetError(
                msg("No puzzle of that difficulty turned up. Try a larger field, or more mines.")
            )
    puzzles.sort(key=lambda puzzle: DIFFICULTIES.index(puzzle.difficulty))
    exercises = [
        *map(_numbering, fields),
        *(_finding(position, budget, DIFFICULTY_NAMES[level]) for position, level in puzzles),
    ]
    return ExerciseSet(list(_rules(to_find=bool(puzzles))), exercises)


def read_exercises(
    puzzles: str,
    budget: Budget,
    *,
    mines: int | None = None,
    kind: str = "mixed",
    difficulty: str | None = None,
) -> ExerciseSet:
    """A position must have exactly one answer. A field is to be numbered, or else has its mines hidden."""
    kind, wanted, random = KIND.read(kind), DIFFICULTY.read_if_given(difficulty), Random(0)
    hides = kind == "find" or (kind == "mixed" and wanted is not None)
    found = [
        (puzzle, title_above(block, _is_content, _names_a_puzzle))
        for block in split_puzzles(puzzles, _is_content)
        for puzzle in _read(block, mines, budget)
    ]
    check_count(len(found))
    exercises = []
    for number, (puzzle, title) in enumerate(found, start=1):
        if isinstance(puzzle, Field) and hides:
            exercise = _hidden(puzzle, number, wanted, random, budget)
        else:
            exercise = _numbering(puzzle) if isinstance(puzzle, Field) else _finding(puzzle, budget)
            if wanted:
                warn(msg("{option} applies only to a field whose mines are to be found.", option=DIFFICULTY))
        exercises.append(replace(exercise, title=title))
    to_find = hides or any(isinstance(puzzle, Position) for puzzle, _ in found)
    return ExerciseSet(list(_rules(to_find=to_find)), exercises)


def _settings(preset: str | None, size: str | int | Sequence[int] | None, mines: int | None) -> Settings:
    if preset is None:
        size = WORKSHEET_SIZE if size is None else read_size(size)
        mines = max(1, size[0] * size[1] // _CELLS_A_MINE) if mines is None else mines
    settings = read_settings(preset, size, mines)
    _check_printable(settings.size)
    return settings


def _check_printable(size: Size) -> None:
    check_limit(max(size), MAX_PRINTED_SIDE, msg("cells along a side"))


def _random_field(size: Size, mines: int, random: Random) -> Field:
    grid = grid_of(size)
    return Field(grid.write(scatter(grid.everything, mines, random), MINE, EMPTY))


def _puzzle(
    lay: Callable[[], Field], size: Size, level: Difficulty, random: Random, budget: Budget
) -> PencilPuzzle:
    """An easier one if none of this level turns up, as in a very small field."""
    for _ in range(_CELLS_TRIED // prod(size)):
        puzzle = hide_numbers(lay(), level, random, budget)
        if puzzle.difficulty == level:
            break
    return puzzle


def _hidden(field: Field, number: int, wanted: Difficulty | None, random: Random, budget: Budget) -> Exercise:
    """A teacher's field, with numbers taken away in one order after another until it is as hard as wanted."""
    if wanted is None:
        return _finding(hide_numbers(field, "medium", random, budget).position, budget)
    position, level = _puzzle(lambda: field, field.size, wanted, random, budget)
    if level != wanted:
        warn(msg("Puzzle {number} came out easier than was asked: no harder clues turned up.", number=number))
    return _finding(position, budget, DIFFICULTY_NAMES[level])


def _names_a_puzzle(line: str) -> bool:
    return has_word(line, ALPHABET.usual) and not setting_in(line, SETTINGS)


def _is_content(line: str) -> bool:
    return is_game_id(line.strip()) or not (has_word(line, ALPHABET.usual) or _SIZE_LINE.fullmatch(line))


def _read(block: list[Line], mines: int | None, budget: Budget) -> Iterator[Field | Position]:
    rows = [line for line in block if _is_content(line.text)]
    if len(rows) > 1 and all("/" in line.text.strip("/ ") for line in rows):
        for line in rows:  # Each line is a whole puzzle.
            yield from _read([line], mines, budget)
    elif fields := whole_fields(in_place(block)):
        for field in fields.fields:
            _check_printable(field.size)
            yield Field(field.rows)
    else:
        position = read_position(in_place(block), mines=mines)
        _check_printable(position.size)
        known = Knowledge.of(position)
        certain = certain_cells(known, budget)
        if certain is None:
            raise InputError(on_line(block[0].number, msg("No layout of mines fits this position.")))
        if unsettled := known.grid.cells(known.unknown & ~(certain.safe | certain.mines)):
            problem = msg(
                "The position that starts here needs exactly one answer, but nothing settles {cells}.",
                cells=named(unsettled),
            )
            raise InputError(on_line(block[0].number, problem))
        yield Position(position.rows, certain.mines.bit_count())


def _rules(*, to_find: bool) -> Iterator[Message]:
    yield WHAT_A_NUMBER_COUNTS
    if to_find:
        yield msg(
            "Only a shaded cell can hide a mine. Each puzzle has exactly one answer, and needs no guess."
        )
    yield HOW_CELLS_ARE_NAMED


def _numbering(field: Field) -> Exercise:
    answer: list[Block] = [Figures([Figure(field.numbers, partial(draw_field, field.numbers))])]
    if example := busiest_cell(field):
        answer.append(example)
    question = Figures([Figure(field.rows, partial(draw_field, field.rows))])
    return Exercise([msg("Write the number in every empty cell."), question], answer)


def _finding(position: Position, budget: Budget, *remarks: Message) -> Exercise:
    known = Knowledge.of(position)
    certain = certain_cells(known, budget)
    assert certain is not None, "exactly one layout fits"
    mines = known.grid.cells(certain.mines)
    task = plural("Find {count} mine.", "Find {count} mines.", len(mines))
    question = Figure(position.rows, partial(draw_position, position.rows))
    solved = Figure(
        position.showing(dict.fromkeys(mines, MINE)).rows, partial(draw_position, position.rows, mines=mines)
    )
    steps = list(inferences(known, budget, _MOST_REASONS + 1))
    answer: list[Block] = [Figures([solved]), *map(_reason, steps[:_MOST_REASONS])]
    if steps[_MOST_REASONS:]:
        answer.append(Omission(msg("The later deductions are left out.")))
    return Exercise([paragraph([task, *remarks]), Figures([question])], answer)


def _reason(inference: Inference) -> Message:
    if inference.argument:
        return paragraph(describe_deduction(inference.argument)[1:])
    clues, facts = [cell_name(equation.clue) for equation in inference.premises], settled_cells(inference)
    if len(clues) == 2:
        first, second = inference.premises
        return msg(
            "Compare {first}, which needs {many} more, with {second}, which needs {few}. "
            "The cells that they share help both alike, so {facts}.",
            first=clues[0],
            many=first.mines,
            second=clues[1],
            few=second.mines,
            facts=facts,
        )
    if inference.safe:
        return msg("{clue} needs no more mines, so {facts}.", clue=clues[0], facts=facts)
    return msg("{clue} needs every cell that it has left, so {facts}.", clue=clues[0], facts=facts)
