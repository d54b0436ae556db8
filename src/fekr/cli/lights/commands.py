"""`fekr lights`."""

from typing import Any

import click

from fekr import lights
from fekr.cli import options
from fekr.cli.command import Group
from fekr.cli.lights import options as board_options
from fekr.cli.lights import reports
from fekr.cli.puzzles import play_command
from fekr.cli.terminal.output import answer_is_no, tell, tell_reading
from fekr.cli.terminal.progress import working
from fekr.cli.worksheet import worksheet_command
from fekr.core.messages import mark
from fekr.lights.notation.printed import setting_lines
from fekr.lights.options import OPTIONS


@click.group(
    "lights",
    cls=Group,
    help=mark("Lights Out and Merlin, with any rules."),
    examples=[
        "fekr lights play --rules merlin",
        "fekr lights solve 001/110",
        "fekr lights census --size 5x5",
    ],
    lazy={"explain": "fekr.cli.lights.explain:command"}
    | {name: f"fekr.cli.lights.design:{name}" for name in ("census", "quiet", "generate", "audit")},
)
def group() -> None:
    pass


group.add_command(
    play_command(
        "lights",
        board_options.flags(*OPTIONS.play),
        help=mark("Play a game.\n\nWith no --board, a solvable one is dealt."),
        examples=[
            "fekr lights play",
            "fekr lights play --rules merlin --board oxo/xoo/xox",
            "fekr lights play --size 4x4 --states 3 --presses 5",
        ],
    )
)
worksheet = worksheet_command(
    "lights",
    board_options.flags(*OPTIONS.worksheet),
    help=mark("Boards to solve in so many presses, mixed with boards that may have no solution."),
    examples=[
        'fekr worksheet lights --rules merlin --title "Class 9B" --output merlin.html',
        "fekr lights generate --count 6 | fekr worksheet lights --from - --output own.html",
    ],
)


@group.command(
    help=mark(
        "Find the fewest presses, or prove that there is no solution.\n\n"
        "BOARD is a file or a screenshot, - for standard input, a Flip game ID, "
        "or the rows with / between them. "
        "A cell is a digit; x, * and # are on; o, . and - are off; _ is a hole. "
        "With no BOARD, a random one is dealt."
    ),
    examples=[
        "fekr lights solve oxo/xoo/xox --rules merlin",
        "fekr lights solve 001110 --size 2x3 --all",
        "fekr lights solve 100/000",
        "fekr lights solve 012/210/001 --states 3 --rules knight --wrap",
        'fekr lights solve 101 --rules "1: 1 2 / 2: 2 3"',
    ],
)
@click.argument("board", required=False, **board_options.a_board)
@board_options.reading_boards
@click.option("--all", is_flag=True, help=mark("List every solution, shortest first."))
@click.option("--any", "any_will_do", is_flag=True, help=mark("Take the first solution found, however long."))
@click.option("--show-method", is_flag=True, help=mark("Say which algorithms found the solution."))
@options.seed
@options.time_limit
@options.as_json
def solve(
    any_will_do: bool, show_method: bool, time_limit: float | None, as_json: bool, **question: Any
) -> None:
    with working(time_limit) as budget:
        answer = lights.solve(**question, minimal=not any_will_do, budget=budget)
    tell(answer, as_json, reports.show_answer)
    if not answer.solvable:
        answer_is_no()
    if show_method and not as_json:
        reports.show_method(answer)


@group.command(
    help=mark("Show how a board is read: in Fekr's notation, with the assumptions made."),
    examples=['fekr lights read "#O#/OOO/#O#" --on O', 'fekr lights read "[[0, 1], [1, 1]]" --json'],
)
@click.argument("board", **board_options.a_board)
@board_options.reading_boards
@options.as_json
def read(as_json: bool, **question: Any) -> None:
    reading = lights.read(**question)
    tell_reading(reading, as_json, [*setting_lines(reading.value), *reading.rows])
