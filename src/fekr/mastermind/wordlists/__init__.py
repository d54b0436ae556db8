"""A list of words as the codes of a game, and the readers of such lists."""
