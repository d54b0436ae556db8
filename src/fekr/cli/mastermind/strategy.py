"""`fekr mastermind strategy`: a guess for every position."""

from collections.abc import Iterator

import click
from rich.text import Text

from fekr import mastermind
from fekr.cli import options
from fekr.cli.command import Command
from fekr.cli.mastermind.options import rule_options
from fekr.cli.terminal.output import Part, answer_is_no, print_json, print_lines, remark, show
from fekr.cli.terminal.progress import working
from fekr.core.errors import WorkerError
from fekr.core.messages import mark, msg
from fekr.core.options import not_both
from fekr.mastermind.options import RuleOptions
from fekr.mastermind.replies import Replies
from fekr.mastermind.strategies.build import METHODS

_LONGEST_BAR = 40


@click.command(
    "strategy",
    cls=Command,
    help=mark(
        "Build a whole strategy: a guess for every position that can arise.\n\n"
        "The methods simple, knuth, expected, entropy and parts look one reply ahead, and are quick. "
        "The method optimal finds the fewest guesses in all, and proves it. The method search spends a few "
        "minutes on a game too large to prove. Ctrl-C stops those two with the best strategy so far."
    ),
    examples=[
        "fekr mastermind strategy --method knuth",
        "fekr mastermind strategy --method optimal --max-guesses 5",
        "fekr mastermind strategy --method entropy --preset wordle --hard --first crane",
        "fekr mastermind strategy --method entropy --pegs 2 --colors 3 --dot",
    ],
)
@click.option(
    "--method",
    type=click.Choice(METHODS, case_sensitive=False),
    default="knuth",
    metavar="NAME",
    help=mark("How to choose each guess. The default is knuth."),
)
@click.option("--first", metavar="CODE", help=mark("Open with this guess."))
@click.option(
    "--max-guesses", type=int, metavar="N", help=mark("Find every secret within this many guesses.")
)
@rule_options
@options.time_limit
@options.parallel
@click.option("--dot", is_flag=True, help=mark("Print the tree as Graphviz text."))
@options.as_json
def command(
    method: str,
    first: str | None,
    max_guesses: int | None,
    rules: RuleOptions,
    time_limit: float | None,
    jobs: int,
    scheduler: str | None,
    dot: bool,
    as_json: bool,
) -> None:
    if dot and as_json:
        raise not_both("--dot", "--json")
    try:
        with working(time_limit) as budget:
            answer = mastermind.strategy(
                method,
                first=first,
                max_guesses=max_guesses,
                jobs=jobs,
                scheduler=scheduler,
                budget=budget,
                **rules,
            )
    except WorkerError as error:
        if error.partial:
            _tell(error.partial, dot, as_json)
        raise
    _tell(answer, dot, as_json)
    if not answer.possible:
        answer_is_no()


def _tell(answer: mastermind.Strategy | mastermind.NoStrategy, dot: bool, as_json: bool) -> None:
    if as_json:
        print_json(answer.to_json())
    elif dot:
        for sentence in mastermind.describe(answer):
            remark(sentence, style="")
        if answer.possible:
            print_lines(answer.to_dot().splitlines())
    else:
        show(*mastermind.describe(answer))
        if answer.possible:
            show("", *_chart(answer), "", *_second_guesses(answer))


def _chart(answer: mastermind.Strategy) -> Iterator[Part]:
    yield msg("How many secrets take each number of guesses:")
    most = max(answer.lengths.values())
    for guesses in range(1, answer.worst + 1):
        secrets = answer.lengths.get(guesses, 0)
        bar = "█" * -(-secrets * _LONGEST_BAR // most)  # Rounded up, so that a single secret shows.
        yield Text.assemble(f"{guesses:>4}  ", (bar, "cyan"), f" {secrets}")


def _second_guesses(answer: mastermind.Strategy) -> Iterator[Part]:
    if answer.tree.replies:
        if answer.question.rules.replies is Replies.PEGS:
            yield msg(
                "For each reply to the first guess (black, white), the codes left and the second guess:"
            )
        else:
            yield msg("For each reply to the first guess, the codes left and the second guess:")
        for reply, node in answer.tree.replies.items():
            yield Text.assemble(f"{reply!s:>6}  {node.lengths().total():>6}  ", (node.guess, "bold"))
    yield ""
    yield msg("Add --json or --dot for the whole tree.")
