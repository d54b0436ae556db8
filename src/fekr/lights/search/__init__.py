"""Finds the vector of least weight in a coset: the shortest solution, or the proof with the fewest cells."""
