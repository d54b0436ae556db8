"""Finds every solution of a board, as one solution and the directions in which it can be varied."""
