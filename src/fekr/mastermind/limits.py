"""How large a game, a list of clues or a batch of riddles may be, and how long a search may take."""

MAX_CODES = 4_000_000
MAX_PEGS = 21  # The most whose replies can be numbered in a byte.
MAX_COLORS = 36
MAX_CLUES = 1_000
MAX_ATTEMPTS = MAX_CLUES
MAX_CLUE_LENGTH = 200
MAX_CLUE_LINES = 20_000
MAX_LINE_LENGTH = 100_000
MAX_RIDDLE_CODES = 200_000
MAX_RIDDLES = 100_000
MAX_PRINTED_CLUES = 20
"""For a puzzle on a worksheet."""

MAX_SEARCH_PAIRS = 40_000_000
"""Codes left times legal guesses. Past it, the best guess is estimated and not searched for."""

SEARCH_STEPS = 1_000_000_000
"""The default budget for one best guess, in pairs of codes looked at: about a second."""

RIDDLE_TRIES = 3_000
"""The sets of clues tried for one riddle of the difficulty asked for."""

LESSON_SECONDS = 60
"""For the whole of `explain`. Its best guess still has only `SEARCH_STEPS`."""
