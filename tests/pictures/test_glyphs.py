import numpy as np
import pytest

from fekr.reading.pictures import glyphs
from tools.glyphs.samples import TRAINING_SEEDS, samples


@pytest.fixture(scope="module")
def fresh():
    tiles, labels = samples(range(TRAINING_SEEDS.stop, TRAINING_SEEDS.stop + 1500))
    return glyphs.chances(tiles), labels


@pytest.mark.parametrize("kind", range(glyphs.KINDS))
def test_the_shipped_weights_read_tiles_that_they_were_not_trained_on(fresh, kind):
    """Some of these tiles are spoilt past reading, and some other signs are all but digits: V is ٧."""
    chances, labels = fresh
    least = 0.75 if kind == glyphs.Glyph.OTHER else 0.85
    assert np.mean(chances[labels == kind].argmax(axis=1) == kind) > least


def test_the_network_is_seldom_confident_and_wrong(fresh):
    chances, labels = fresh
    confident = chances.max(axis=1) > 0.9
    assert confident.mean() > 0.8
    assert np.mean(chances[confident].argmax(axis=1) != labels[confident]) < 0.01
