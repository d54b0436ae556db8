"""Fits the weights of the Minesweeper player's look-ahead. The defaults give the shipped file."""

from collections import Counter
from functools import partial
from pathlib import Path

import click

from fekr.core.budget import Budget
from fekr.core.errors import FekrError
from fekr.core.jobs import run_jobs
from fekr.mines.options import PRESETS
from fekr.mines.player.weights import FITTED
from fekr.mines.series.fields import SeededFields, choose_fields
from tools.weights.fitting import fit, written
from tools.weights.trials import Trial, positions, trials

_BATCH = 1000


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--preset", type=click.Choice(list(PRESETS)), default="expert")
@click.option("--games", type=click.IntRange(min=1), default=40_000, help="Games to take positions from.")
@click.option("--seed", type=click.IntRange(min=0), default=101)
@click.option("--jobs", type=click.IntRange(min=1), default=1, help="Any number gives the same weights.")
@click.option("--output", type=click.Path(dir_okay=False, writable=True, path_type=Path), default=FITTED)
def main(preset: str, games: int, seed: int, jobs: int, output: Path) -> None:
    if not output.parent.is_dir():  # Say so now, and not after the games.
        raise click.ClickException(f"There is no folder named {output.parent}.")
    try:
        found = _try_rivals(choose_fields(preset, None, None, "safe", seed), games, jobs)
    except FekrError as error:
        raise click.ClickException(str(error)) from None
    if not found:
        raise click.ClickException("No guess in these games had a rival. Play more games.")
    output.write_text(written(fit(found)), encoding="utf-8", newline="\n")
    playouts = sum(trial.fields * len(trial.worths) for trial in found)
    click.echo(f"Wrote {output}, from {playouts:,} playouts of {len(found):,} positions.")


def _try_rivals(fields: SeededFields, games: int, jobs: int) -> list[Trial]:
    run, visits, found = partial(run_jobs, jobs=jobs, budget=Budget()), Counter(), []
    for more in run(partial(positions, fields), _batches(range(games), "Games")):
        visits += more
    for more in run(partial(trials, fields), _batches(list(visits.items()), "Positions")):
        found += more
    return found


def _batches(items, label):
    with click.progressbar(range(0, len(items), _BATCH), label=label) as starts:
        yield from (items[start : start + _BATCH] for start in starts)


if __name__ == "__main__":
    main()
