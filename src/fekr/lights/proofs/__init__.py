"""For an unsolvable board: the proof that it is, and the fewest cells to change so that it is not."""
