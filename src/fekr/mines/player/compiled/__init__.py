"""The Numba kernels. Importing any of them loads Numba, so `solve`, `hint` and review never do."""
