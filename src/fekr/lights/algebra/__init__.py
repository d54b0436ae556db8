"""Solves a board's linear equations: one solution, and a basis of the presses that change nothing."""
