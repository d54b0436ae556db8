"""Reads clues whose replies are marks, as in Wordle, or counts, as in Fallout."""
