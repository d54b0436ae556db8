"""Finds the lightest vector of a coset: the shortest solution, or the proof with the fewest cells."""
