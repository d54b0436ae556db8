"""How large a game, a list of clues or a batch of riddles may be."""

MAX_CODES = 4_000_000
MAX_PEGS = 21  # The most whose replies can be numbered in a byte.
MAX_COLORS = 36
MAX_CLUES = 200
MAX_ATTEMPTS = MAX_CLUES
MAX_RIDDLE_CODES = 200_000
MAX_RIDDLES = 100_000
