"""The Numba kernels behind strategies. `guessing.bounds` defines their terms."""
