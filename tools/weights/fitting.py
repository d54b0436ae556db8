"""Fits the weights to trials by least squares, and writes them."""

import json
from collections.abc import Sequence

import numpy as np

from fekr.mines.cells import Floats
from fekr.mines.player.tree import FEATURES
from fekr.mines.player.weights import DEPTHS, FORMAT, Weights
from tools.weights.trials import Trial

DECIMALS = 4


def fit(trials: Sequence[Trial]) -> Weights:
    """A rating stands for the logarithm of a worth, up to a constant that differs between positions.

    So only gaps between rivals are fitted. To first order, the gap from their mean worth is that mean times
    the gap from their mean rating. The noise in a worth falls with the square root of its fields.
    """
    worths = np.concatenate([_gaps(trial.worths) * trial.fields**0.5 for trial in trials])
    columns = []
    for depth in range(len(DEPTHS)):
        features = [
            _gaps(trial.features[depth]) * trial.worths.mean() * trial.fields**0.5 for trial in trials
        ]
        columns.append(np.linalg.lstsq(np.concatenate(features), worths)[0])
    rows = np.transpose(columns).round(DECIMALS) + 0.0  # Adding 0 turns -0.0 into 0.0.
    return Weights(dict(zip(FEATURES, rows, strict=True)))


def written(weights: Weights) -> str:
    """JSON with one feature a line, so that two fits are easy to compare."""
    rows = ",\n".join(f'    "{name}": {json.dumps(row)}' for name, row in weights.by_feature.items())
    return f'{{\n  "format": "{FORMAT}",\n  "weights": {{\n{rows}\n  }}\n}}\n'


def _gaps(rows: Floats) -> Floats:
    return rows - rows.mean(axis=0)
