"""Measures a strategy on seeded fields, or two strategies on the same fields."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from math import prod
from pathlib import Path
from time import perf_counter
from typing import TypeAlias

from fekr.core.budget import Budget, search_budget
from fekr.core.errors import OutOfBudgetError, WorkerError
from fekr.core.jobs import run_jobs
from fekr.core.messages import msg
from fekr.core.options import Choice, read_count
from fekr.core.values import readable
from fekr.mines.limits import MAX_GAMES
from fekr.mines.player.choice import PLAYERS, Player
from fekr.mines.player.weights import Weights
from fekr.mines.series.autoplayer import Autoplayer, Strategy, load_kernels
from fekr.mines.series.fields import SeededFields, choose_fields
from fekr.mines.series.results import Comparison, Score, Series

Strategies: TypeAlias = Sequence[Player | Strategy]
Outcomes: TypeAlias = Counter[tuple[bool, ...]]
"""How many fields had each result, a result being whether each strategy won."""

_CELLS_A_BATCH = 25_000


def autoplay(
    games: int = 1000,
    *,
    preset: str | None = None,
    size: str | Sequence[int] | None = None,
    mines: int | None = None,
    first_click: str = "safe",
    seed: int | None = None,
    strategy: str | Path | Weights | Strategy = "best",
    against: str | Path | Weights | Strategy | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
    time_limit: float | None = None,
    budget: Budget | None = None,
) -> Series:
    """Play `games`, and the same fields with `against`. A run that is stopped counts what it finished.

    A strategy is a name, `Weights` for the best player's look-ahead or the `Path` of their file, or a
    function from a `Position` to the (row, column) to open, counted from 0. A function is asked for the first
    click and for each guess; cells that are certain to be safe are opened for it.
    If the workers fail, the finished games are the `partial` of the `WorkerError`.
    """
    budget = search_budget(budget, time_limit)
    fields = choose_fields(preset, size, mines, first_click, seed)
    games = read_count(games, MAX_GAMES, msg("games"))
    given = {"strategy": strategy} | ({} if against is None else {"against": against})
    names, strategies = zip(*(_read_strategy(each, option) for option, each in given.items()), strict=True)
    step = max(1, _CELLS_A_BATCH // prod(fields.size))
    batches = (range(games)[at : at + step] for at in range(0, games, step))
    play = partial(_play, fields, strategies)
    results = run_jobs(play, batches, jobs=jobs, scheduler=scheduler, budget=budget)
    if jobs == 1 and scheduler is None:
        load_kernels()
    began = perf_counter()
    outcomes: Outcomes = Counter()

    def so_far() -> Series:
        gained, lost = outcomes[True, False], outcomes[False, True]
        comparison = None if against is None else Comparison(names[1], _score(outcomes, 1), gained, lost)
        return Series(fields, games, names[0], _score(outcomes, 0), comparison, perf_counter() - began)

    try:
        for finished in results:
            outcomes += finished
            won, played = readable(_score(outcomes, 0).wins), outcomes.total()
            budget.report(msg("Won {wins} of {games}", wins=won, games=readable(played)), played, games)
    except WorkerError as error:
        error.partial = so_far() if outcomes else None
        raise
    if not outcomes:
        budget.require(0)
    return so_far()


def _play(fields: SeededFields, strategies: Strategies, games: range, budget: Budget) -> Outcomes:
    autoplayers = [Autoplayer(fields, strategy, budget) for strategy in strategies]
    outcomes: Outcomes = Counter()
    try:
        for game in games:
            outcomes[tuple(autoplayer.wins(game) for autoplayer in autoplayers)] += 1
    except OutOfBudgetError:
        if not budget.exhausted:
            raise  # It came from a caller's own strategy.
    return outcomes


def _score(outcomes: Outcomes, strategy: int) -> Score:
    return Score(outcomes.total(), sum(count for won, count in outcomes.items() if won[strategy]))


def _read_strategy(strategy: str | Path | Weights | Strategy, option: str) -> tuple[str, Player | Strategy]:
    if isinstance(strategy, Path):
        strategy = Weights.read(strategy)
    if isinstance(strategy, Weights):
        return strategy.name, Player(weights=strategy)
    if callable(strategy):
        return getattr(strategy, "__name__", type(strategy).__name__), strategy
    name = Choice(option, choices=list(PLAYERS)).read(strategy)
    return name, PLAYERS[name]
