import json
import math
import os
import signal
import subprocess
import sys
import threading
from collections import Counter

import pytest
from scipy.stats import binomtest, chisquare

from fekr import mines
from fekr.core.budget import Budget
from fekr.core.errors import IllegalMoveError, InputError, OutOfBudgetError
from fekr.core.puzzle import Status
from fekr.mines.cells import neighbours
from fekr.mines.player.choice import PLAYERS
from fekr.mines.series.autoplayer import Autoplayer
from fekr.mines.series.fields import SeededFields
from fekr.mines.series.results import Comparison, Score
from fekr.mines.series.watching import watch
from tests.mines.player.plain import first_safest, play

pytestmark = pytest.mark.slow

LOCK = threading.Lock()  # Cannot be sent to a worker.


def result(series):
    return series.to_json() | {"seconds": None}


@pytest.mark.parametrize("first_click", ["safe", "opens"])
def test_fields_are_uniform_and_honour_the_first_click(first_click):
    fields = SeededFields((3, 4), 2, first_click, seed=5)
    laid = Counter(tuple(fields.field(game, (0, 0)).cells("*")) for game in range(2000))
    kept_clear = {(0, 0), *(neighbours((0, 0), (3, 4)) if first_click == "opens" else ())}
    assert not any(kept_clear.intersection(layout) for layout in laid)
    assert len(laid) == (55 if first_click == "safe" else 28)
    assert chisquare(list(laid.values())).pvalue > 0.001


def test_the_compiled_game_matches_one_played_by_the_rules():
    fields = SeededFields((8, 10), 14, "safe", seed=2)
    autoplayer = Autoplayer(fields, first_safest, Budget())
    won = [autoplayer.wins(game) for game in range(60)]
    assert won == [play(fields, game, first_safest) for game in range(60)]
    assert 10 < sum(won) < 50


def test_a_game_ends_the_same_way_if_the_kernel_gives_up(monkeypatch):
    def open_without_counting(spots, codes, truth, *_):
        codes[spots] = truth[spots]
        return math.nan

    fields = SeededFields((8, 10), 15, "safe", seed=6)
    usual = Autoplayer(fields, PLAYERS["best"], Budget())
    monkeypatch.setattr("fekr.mines.player.compiled.opening.open_safe_cells", open_without_counting)
    slow = Autoplayer(fields, PLAYERS["best"], Budget())
    assert [slow.wins(game) for game in range(40)] == [usual.wins(game) for game in range(40)]


def test_a_watched_game_ends_as_it_does_in_a_series():
    fields = SeededFields((8, 10), 15, "safe", seed=4)
    autoplayer = Autoplayer(fields, PLAYERS["best"], Budget())
    watched = [list(watch(fields, game))[-1].after.status is Status.WON for game in range(25)]
    assert watched == [autoplayer.wins(game) for game in range(25)]
    assert len(set(watched)) == 2


def test_best_move_as_a_strategy_is_the_built_in_player():
    series = mines.autoplay(150, size="8x10", mines=16, seed=1, against=mines.best_move)
    assert (series.comparison.gained, series.comparison.lost) == (0, 0)


def test_the_player_wins_far_more_than_a_careless_one():
    def last_hidden(position):
        return position.cells("?")[-1]

    series = mines.autoplay(400, seed=1, against=last_hidden)
    comparison = series.comparison
    assert series.interval[0] < 0.917 < series.interval[1]  # The published rate on beginner fields.
    assert comparison.interval[0] > 0
    assert comparison.gained - comparison.lost == series.wins - comparison.score.wins
    assert comparison.score.wins == mines.autoplay(400, seed=1, strategy=last_hidden).wins


@pytest.mark.parametrize("name", PLAYERS)
def test_every_strategy_plays(name):
    assert mines.autoplay(60, seed=1, strategy=name).wins > 45


def test_a_strategy_sees_only_the_view_and_is_asked_only_to_guess():
    seen = []

    def spy(position):
        seen.append(position)
        return first_safest(position)

    mines.autoplay(20, size="8x8", mines=13, seed=1, strategy=spy)
    assert len(seen) > 30
    for position in seen:
        assert set("".join(position.rows)) <= set("012345678?")
        assert not mines.probabilities(position).safe_cells


def test_any_number_of_jobs_and_a_cluster_give_the_same_result(cluster):
    asked = {"games": 300, "preset": "intermediate", "seed": 7, "against": "safest"}
    alone = result(mines.autoplay(**asked))
    assert result(mines.autoplay(**asked, jobs=2)) == alone
    assert result(mines.autoplay(**asked, scheduler=cluster.address)) == alone


def test_an_answer_holds_its_question():
    first = mines.autoplay(50, size="5x7", mines=6, first_click="opens")
    assert result(mines.autoplay(**first.to_json()["question"])) == result(first)


def test_a_cancelled_run_counts_the_games_that_it_finished():
    budget = Budget(on_progress=lambda progress: budget.cancel())
    stopped = mines.autoplay(10**6, seed=3, budget=budget)
    assert 0 < stopped.games < 1000 and not stopped.to_json()["complete"]
    assert stopped.wins == mines.autoplay(stopped.games, seed=3).wins
    with pytest.raises(OutOfBudgetError):
        mines.autoplay(10, time_limit=0)


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
def test_ctrl_c_stops_the_workers_and_reports():
    # A log gets a line of progress only after ten seconds; this one is told of the first batch.
    script = (
        "from fekr.cli import main; from fekr.cli.terminal import progress;"
        "progress._SECONDS_BETWEEN_LOG_LINES = 0; main.main()"
    )
    command = [
        sys.executable,
        "-c",
        script,
        "mines",
        "autoplay",
        "--games",
        "10000000",
        "--jobs",
        "2",
        "--json",
    ]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, start_new_session=True, **pipes) as process:
        assert any(line.startswith("Won") for line in process.stderr)
        os.killpg(process.pid, signal.SIGINT)
        out, err = process.communicate(timeout=60)  # The pipes close only once every worker is gone.
    answer = json.loads(out)
    assert process.returncode == 0 and "Traceback" not in err
    assert 0 < answer["wins"] <= answer["games"] < 10**7


@pytest.mark.parametrize(("wins", "games"), [(0, 10), (10, 10), (1, 1), (411, 1000)])
def test_the_interval_is_wilsons(wins, games):
    expected = binomtest(wins, games).proportion_ci(method="wilson")
    assert Score(games, wins).interval == pytest.approx(tuple(expected), abs=1e-7)


def test_the_paired_interval_depends_only_on_the_games_that_differ():
    low, high = Comparison("other", Score(10_000, 4000), gained=300, lost=200).interval
    assert ((low + high) / 2, (high - low) / 2) == pytest.approx((0.01, 1.96 * 500**0.5 / 10_000), rel=0.01)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"games": 0}, "number of games must be a whole number, 1 or more"),
        ({"games": 10**12}, "Too many games"),
        ({"games": "many"}, "number of games"),
        ({"size": "9999999x9999999", "mines": 1}, "Too many cells"),
        ({"size": "3x3", "mines": 1, "first_click": "opens"}, "no room"),
        ({"strategy": "lucky"}, "safest"),
        ({"seed": "one"}, "seed"),
        ({"strategy": lambda position, lock=LOCK: (0, 0), "jobs": 2}, "top level"),
    ],
)
def test_bad_options_are_named(options, cause):
    with pytest.raises(InputError, match=cause):
        mines.autoplay(**options)


@pytest.mark.parametrize(
    ("cell", "cause"), [(None, "row and a column"), ((9, 0), "outside"), ((0, 0), "already")]
)
def test_a_strategy_must_name_a_hidden_cell(cell, cause):
    with pytest.raises(IllegalMoveError, match=cause):
        mines.autoplay(50, seed=1, strategy=lambda position: cell)


@pytest.mark.parametrize(("size", "total"), [("1x1", 0), ("1x2", 1), ("4x4", 0), ("3x3", 8)])
def test_fields_that_cannot_be_lost(size, total):
    assert mines.autoplay(5, size=size, mines=total).wins == 5


def test_the_command(fekr):
    asked = ("mines", "autoplay", "--games", 40, "--seed", 1, "--against", "safest")
    answer = fekr(*asked, "--json").json
    assert answer["games"] == 40 and answer["interval"][0] < answer["wins"] / 40 < answer["interval"][1]
    assert f"best won {answer['wins']} of 40" in fekr(*asked).out


def test_the_command_shows_a_game(fekr):
    asked = ("mines", "autoplay", "--seed", 1)
    game = fekr(*asked, "--watch", "--json").json
    assert game["wins"] == fekr(*asked, "--games", 1, "--json").json["wins"]
    assert fekr(*asked, "--watch").out.count("Move ") == len(game["moves"])
    assert fekr(*asked, "--watch", "--jobs", 2).code == 2


def test_two_strategies_of_one_name_are_told_apart():
    series = mines.autoplay(
        20, seed=1, strategy=lambda at: at.cells("?")[0], against=lambda at: at.cells("?")[-1]
    )
    gained, lost = series.comparison.gained, series.comparison.lost
    assert f"<lambda> 1 alone won {gained} and <lambda> 2 alone won {lost}" in str(mines.describe(series))
