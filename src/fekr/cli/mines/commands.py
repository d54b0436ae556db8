"""`fekr mines`."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import click
from rich.text import Text

from fekr import mines
from fekr.cli import options
from fekr.cli.command import Group
from fekr.cli.mines import options as field_options
from fekr.cli.mines.screen import board, present
from fekr.cli.puzzles import play_command
from fekr.cli.sources import content_of
from fekr.cli.terminal.output import answer_is_no, print_json, print_lines, show, tell, tell_reading
from fekr.cli.terminal.progress import working
from fekr.cli.worksheet import worksheet_command
from fekr.core.messages import cell_name, mark, msg
from fekr.mines.notation.fields import WrittenFields, read_fields
from fekr.mines.options import CELL, MINES, NO_GUESS, NO_SPOILER, OPTIONS, PLACING, START, SYMBOLS


@click.group(
    "mines",
    cls=Group,
    help=mark("Minesweeper: exact chances, hints with reasons, and fields that need no guess."),
    examples=[
        "fekr mines play --preset beginner --no-guess",
        'fekr mines hint "?????/11211"',
        'fekr mines solve "1???/?2??/????" --mines 3',
        'fekr mines number "000*0/0**00/0*00*/00000"',
    ],
    lazy={name: f"fekr.cli.mines.{name}:command" for name in ("explain", "generate", "autoplay")},
)
def group() -> None:
    pass


group.add_command(
    play_command(
        "mines",
        options.flags(*OPTIONS.play, field=options.reading(field_options.field_source)),
        help=mark("Play a game. The first click is safe."),
        examples=[
            "fekr mines play",
            "fekr mines play --preset expert --no-guess",
            "fekr mines play --size 8x12 --mines 15",
            "fekr mines play --field 9x9:2,4,m87c621b2ca097de9e0a60",
        ],
    )
)
worksheet = worksheet_command(
    "mines",
    options.flags(
        *OPTIONS.worksheet,
        replace(NO_GUESS, help=mark("Always so: no puzzle needs a guess.")),
        no_guess={"expose_value": False},
    ),
    help=mark(
        "Fields whose numbers are to be filled in, and then fields whose mines are to be found.\n\n"
        "Here the default size is 6x6, and the mines are chosen to suit the size."
    ),
    examples=[
        "fekr worksheet mines --output mines.html",
        "fekr worksheet mines --kind find --size 8x8 --mines 12 --count 6 --output find.html",
    ],
)


@group.command(
    help=mark("Give every hidden cell's chance of a mine, the certain cells and a cell to open."),
    examples=[
        'fekr mines solve "1???/?2??/????" --mines 3',
        'fekr mines solve "1F?/???" --trust-flags --json',
    ],
)
@field_options.position
@options.time_limit
@options.as_json
def solve(position: str, time_limit: float | None, as_json: bool, **question: Any) -> None:
    source = content_of(position)
    with working(time_limit) as budget:
        answer = mines.solve(source, **question, budget=budget)
    _tell(answer, as_json)


@group.command(
    help=mark("Give the easiest deduction, step by step; or a guess, if nothing is certain."),
    examples=[
        'fekr mines hint "?????/11211"',
        'fekr mines hint "?????/11211" --cell 1,5',
        'fekr mines hint "1???/????" --mines 1 --no-spoiler',
    ],
)
@field_options.position
@options.flags(CELL, NO_SPOILER)
@options.time_limit
@options.as_json
def hint(position: str, time_limit: float | None, as_json: bool, **question: Any) -> None:
    source = content_of(position)
    with working(time_limit) as budget:
        answer = mines.hint(source, **question, budget=budget)
    _tell(answer, as_json)


@group.command(
    help=mark("Show how a position is read: in Fekr's notation, with the assumptions made."),
    examples=['fekr mines read "01x/01!/011"', 'fekr mines read "1-x/--x" --hidden x --json'],
)
@click.argument("position")
@options.flags(MINES, *SYMBOLS, *PLACING)
@options.as_json
def read(position: str, as_json: bool, **question: Any) -> None:
    reading = mines.read(content_of(position), **question)
    total = [] if reading.mines is None else [f"{MINES.key}: {reading.mines}"]
    tell_reading(reading, as_json, [*total, *reading.rows])


@group.command(
    help=mark("Clear a whole field by reasons, or show where a guess is forced."),
    examples=[
        'fekr mines walkthrough "...../...../.*.*." --start 1,1',
        "fekr mines walkthrough 7x5:3,0,maaecf608e",
    ],
)
@click.argument("field")
@options.flags(START)
@click.option("--all", "everything", is_flag=True, help=mark("Give the argument for one-clue steps too."))
@options.time_limit
@options.as_json
def walkthrough(
    field: str, start: str | None, everything: bool, time_limit: float | None, as_json: bool
) -> None:
    source = field_options.field_source(field)
    with working(time_limit) as budget:
        walk = mines.walkthrough(source, start=start, budget=budget)
    if as_json:
        print_json(walk.to_json())
        return
    show(
        msg("Start at {cell}.", cell=cell_name(walk.start)),
        "",
        board(next(walk.positions(), walk.end).rows),
        "",
    )
    for place, deduction in enumerate(walk.deductions, start=1):
        headline, *argument = mines.describe(deduction)
        if everything or deduction.difficulty != "easy":
            show(Text(f"{place}. {headline}", "bold"), *argument, "")
        else:
            show(
                msg(
                    "{step}. {conclusion} See the clue at {clue}.",
                    step=place,
                    conclusion=headline,
                    clue=cell_name(deduction.clues[0]),
                )
            )
    show("", *present(walk))


@group.command(
    help=mark("Fill in each empty cell's count of the mines next to it."),
    examples=['fekr mines number "000*0/0**00/0*00*/00000"', 'fekr mines number "2 3/*../..*" --json'],
)
@click.argument("field")
@options.as_json
def number(field: str, as_json: bool) -> None:
    found = read_fields(field_options.field_source(field))
    if as_json:
        question = {"fields": [list(each.rows) for each in found.fields]}
        numbered = [list(each.numbers) for each in found.fields]
        print_json({"format": "mines.number/1", "question": question, "fields": numbered})
    else:
        print_lines(_numbered(found))


def _tell(answer: mines.Odds | mines.Hint | mines.Outlook | mines.Contradiction, as_json: bool) -> None:
    tell(answer, as_json, lambda found: show(*present(found)))
    if not answer.consistent:
        answer_is_no()


def _numbered(found: WrittenFields) -> Iterator[str]:
    for place, field in enumerate(found.fields, start=1):
        if place > 1:
            yield ""
        if found.dialect == "uva" or len(found.fields) > 1:
            yield f"Field #{place}:"
        yield from (row.replace("0", " ") if found.dialect == "exercism" else row for row in field.numbers)
