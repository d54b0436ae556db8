"""The Numba kernels behind strategies. Every module here but `workspace` imports Numba."""
