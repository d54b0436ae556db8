"""Numba: whether it is here, the decorators for kernels, and the cache of their machine code."""
