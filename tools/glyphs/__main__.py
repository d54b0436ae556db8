"""Trains the network of `fekr.reading.pictures.glyphs` on made-up tiles, and writes its weights."""

from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import jax
import jax.numpy as jnp
import numpy as np
import optax

from fekr.reading.pictures.glyphs import CONVOLUTIONS, KINDS, WEIGHTS, ink, scores
from tools.glyphs.fonts import use_system_fonts
from tools.glyphs.samples import TRAINING_SEEDS, samples

EPOCHS, BATCH = 6, 128


def first_weights(random: np.random.Generator) -> dict[str, np.ndarray]:
    """He's initialisation, which keeps the size of the signal from layer to layer."""
    shapes, inputs = {}, 3
    for number, (width, _, channels) in enumerate(CONVOLUTIONS):
        shapes[str(number)], inputs = (width * width * inputs, channels), channels
    weights = {}
    for name, shape in (shapes | {"": (inputs, KINDS)}).items():
        weights[f"kernel{name}"] = random.normal(0, (2 / shape[0]) ** 0.5, shape).astype(np.float32)
        weights[f"bias{name}"] = np.zeros(shape[1], np.float32)
    return weights


def loss(weights, inks, labels):
    wanted = optax.smooth_labels(jax.nn.one_hot(labels, KINDS), 0.01)
    return optax.softmax_cross_entropy(scores(weights, inks, jnp), wanted).mean()


def train(tiles: np.ndarray, labels: np.ndarray) -> dict[str, np.ndarray]:
    random, steps = np.random.default_rng(0), EPOCHS * len(tiles) // BATCH
    schedule = optax.warmup_cosine_decay_schedule(0, 4e-3, steps // 20, steps)
    optimiser = optax.chain(optax.clip_by_global_norm(1), optax.adamw(schedule, weight_decay=0.05))
    weights = first_weights(random)
    state = optimiser.init(weights)

    @jax.jit
    def step(weights, state, inks, labels):
        cost, slopes = jax.value_and_grad(loss)(weights, inks, labels)
        changes, state = optimiser.update(slopes, state, weights)
        return optax.apply_updates(weights, changes), state, cost

    for epoch in range(1, EPOCHS + 1):
        costs = []
        for batch in random.permutation(len(tiles)).reshape(-1, BATCH):
            weights, state, cost = step(weights, state, ink(tiles[batch]), labels[batch])
            costs.append(float(cost))
        print(f"Epoch {epoch} of {EPOCHS}: loss {np.mean(costs):.3f}", flush=True)
    return weights


def main() -> None:
    with ProcessPoolExecutor(mp_context=get_context("spawn"), initializer=use_system_fonts) as pool:
        drawn = pool.map(samples, [range(first, first + 1000) for first in TRAINING_SEEDS[::1000]])
        tiles, labels = map(np.concatenate, zip(*drawn, strict=True))
    weights = train(tiles, labels)
    np.savez(WEIGHTS, **{name: np.asarray(array, np.float16) for name, array in weights.items()})


if __name__ == "__main__":
    main()
