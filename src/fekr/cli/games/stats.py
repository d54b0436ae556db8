"""`fekr games stats`."""

from collections.abc import Sequence
from itertools import groupby

import click
from rich.text import Text

from fekr.cli import options
from fekr.cli.command import Command
from fekr.cli.terminal.output import print_json, remark, show
from fekr.cli.terminal.progress import working
from fekr.cli.terminal.tables import clock, show_table
from fekr.core.messages import mark, msg
from fekr.games.learning import words
from fekr.games.learning.progress import Progress, Trend, progress
from fekr.games.stats import Stats
from fekr.games.store import Store
from fekr.games.words import NO_GAMES, game_name

_CHART_ROWS = 4
_EIGHTHS = " ▁▂▃▄▅▆▇█"


@click.command(
    "stats",
    cls=Command,
    help=mark("Show wins, streaks, best times, your progress, and what you miss most."),
    examples=["fekr games stats"],
)
@options.only_puzzle
@options.as_json
def command(puzzle: str | None, as_json: bool) -> None:
    store = Store()
    with working() as budget:
        found = progress(store, store.summaries(puzzle=puzzle), budget)
    if as_json:
        print_json({"format": "games.stats/1", **found.to_json()})
    elif found.played or found.imported:
        _show(found)
    else:
        show(NO_GAMES)


def _show(found: Progress) -> None:
    _show_records(found.played)
    if found.imported:
        show(*[""] * bool(found.played), words.IMPORTED_GAMES)
        _show_records(found.imported)
    if any(row.assisted for row in found.played):
        show("", msg("Games with a hint, a solution, an undo or a restart are assisted, and set no record."))
    for trend in found.trends:
        if said := words.describe_trend(trend):
            show("", Text(str(words.trend_title(trend)), "bold"), *_chart(trend), *said)
    if any(trend.missed for trend in found.trends):
        show("", msg("To practise them: {command}", command="fekr train"))
    if found.unreviewed:
        remark(words.unreviewed(found.unreviewed))


def _show_records(rows: Sequence[Stats]) -> None:
    """A table for each measure, since one heading for both would not fit a terminal."""
    headings = [msg("Puzzle"), msg("Games"), msg("Assisted"), msg("Wins"), msg("Losses"), msg("Streak")]
    for number, (measure, own) in enumerate(groupby(rows, lambda row: words.measure_heading([row]))):
        show(*[""] * bool(number))
        show_table([*headings, msg("Best time"), measure], map(_row, own))


def _row(row: Stats) -> list[str]:
    return [
        str(game_name(row.puzzle, row.variant)),
        *map(str, (row.games, row.assisted, row.wins, row.losses)),
        str(msg("{streak}, best {best}", streak=row.streak, best=row.best_streak)),
        clock(row.best_seconds) if row.best_seconds else "-",
        str(words.measure(row) or "-"),
    ]


def _chart(trend: Trend) -> list[str]:
    """A bar for each game, from 0 to 100."""
    if len(trend.points) < 2:
        return []
    heights = [max(1, round(point.accuracy / 100 * 8 * _CHART_ROWS)) for point in trend.points]
    labels, width = {0: "0", _CHART_ROWS - 1: "100"}, 2 if len(heights) <= 30 else 1
    return [
        f"{labels.get(row, ''):>3} │"
        + "".join(_EIGHTHS[min(max(height - 8 * row, 0), 8)].ljust(width) for height in heights).rstrip()
        for row in reversed(range(_CHART_ROWS))
    ]
