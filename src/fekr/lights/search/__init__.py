"""Finds the vector of least weight in a coset: the shortest solution, or the proof with the fewest cells.

In coding theory, the quiet patterns are a linear code, a board's solutions are one of its cosets, and the
shortest is the coset leader. `lightest` chooses among three searches: `exhaustive` for a small coset,
`parity_classes` for the classic board, and `information_sets` for anything else.
"""
