"""The tool that fits the weights, `tools/weights`."""

from collections import Counter

import numpy as np
import pytest
from click.testing import CliRunner
from scipy.stats import chisquare

from fekr import mines
from fekr.mines.player.board import MINED
from fekr.mines.player.choice import Player
from fekr.mines.player.compiled.sweep import new_workspace
from fekr.mines.player.counter import board_of
from fekr.mines.player.tree import FEATURES
from fekr.mines.player.weights import DEPTHS, FITTED
from fekr.mines.series.fields import SeededFields
from tests.mines.player.plain import layouts_of, wins_by_first_cell
from tools.weights.__main__ import main
from tools.weights.fitting import fit, written
from tools.weights.playouts import draw_field, play_out
from tools.weights.trials import Trial
from tools.weights.undying import worths

pytestmark = pytest.mark.slow


def test_planted_weights_are_recovered_from_noisy_trials():
    random = np.random.default_rng(0)
    planted = random.uniform(-1, 1, len(FEATURES))

    def trial(fields):
        features = random.normal(0, 0.01, (len(DEPTHS), 4, len(FEATURES)))
        means = random.uniform(0.2, 0.8) * np.exp(features[-1] @ planted)
        return Trial(features, means + random.normal(0, 0.01 / fields**0.5, 4), fields)

    weights = fit([trial(fields) for fields in random.integers(1, 50, 2000)])
    assert weights.at_depth(DEPTHS[-1]) == pytest.approx(planted, abs=0.03)
    assert abs(weights.at_depth(DEPTHS[0])).max() < 0.2  # These features were only noise.


def test_the_shipped_file_is_as_the_tool_writes_it():
    assert written(mines.Weights.fitted()) == FITTED.read_text(encoding="utf-8")


def test_fields_are_drawn_uniformly_from_those_that_fit():
    position = mines.read_position("1???/??2?/????", mines=3)
    board, work, random = board_of(position), new_workspace(position.size), np.random.default_rng(0)
    draws = (draw_field(board.codes, 3, random.permutation(board.unknown), work) for _ in range(4000))
    laid = Counter(frozenset(map(board.cell, np.flatnonzero(truth == MINED))) for truth in draws)
    assert set(laid) == set(layouts_of(position))
    assert chisquare(list(laid.values())).pvalue > 1e-6


def test_playouts_measure_the_chance_of_winning():
    position = mines.read_position("1??/???", mines=2)  # So small that the rule of thumb plays perfectly.
    board, wins = board_of(position), wins_by_first_cell(position)
    spots = np.array([board.spot(cell) for cell in wins])
    played = play_out(board.codes, 2, spots, np.arange(4000), new_workspace(position.size))
    assert played.mean(axis=0) == pytest.approx(
        np.array([*wins.values()]) / len(layouts_of(position)), abs=0.02
    )


def test_the_tool_writes_weights_that_prefer_safety(tmp_path):
    path = tmp_path / "weights.json"
    result = CliRunner().invoke(main, ["--preset", "beginner", "--games", "400", "--output", str(path)])
    assert result.exit_code == 0, result.output
    assert min(mines.Weights.read(path).by_feature["log_safety"]) > 0


def test_games_that_never_die_measure_the_chance_of_winning():
    """A 2x4 field has few layouts, so the player is perfect from the first click on."""
    blank = mines.read_position("????/????", mines=3)
    chance = wins_by_first_cell(blank)[0, 0] / sum((0, 0) not in layout for layout in layouts_of(blank))
    assert worths(SeededFields((2, 4), 3, "safe", seed=1), [Player()], 1000).mean() == pytest.approx(
        chance, abs=0.03
    )
