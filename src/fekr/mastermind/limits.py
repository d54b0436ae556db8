"""The largest inputs, and each search's default budget."""

MAX_CODES = 4_000_000
MAX_PEGS = 21  # The most whose replies can be numbered in a byte.
MAX_COLORS = 36
MAX_WORDS = 200_000  # Secrets and other guesses together.
MAX_WORD_BYTES = 16 * 2**20
MAX_CLUES = 1_000
MAX_ATTEMPTS = MAX_CLUES
MAX_CLUE_LENGTH = 200
MAX_CLUE_LINES = 20_000
MAX_LINE_LENGTH = 100_000

# Exact searches, for a best guess or for a whole strategy.
MAX_SEARCHED_CODES = 50_000  # For the compiled search.
MAX_SEARCHED_WORD_PAIRS = 250_000_000  # Its table, for a list's openings, has every secret and every guess.
MAX_SEARCHED_PAIRS = 40_000_000  # Codes left times legal guesses. Past it, the best guess is estimated.

MAX_ONE_STEP_CODES = 262_144
MAX_GUESSES = 1_000_000  # The largest `max_guesses` of a strategy.
MAX_TREE_DEPTH = 99  # Trees nest, in Python and in JSON. Only words that share few letters come near it.
MAX_WASTED_GUESSES = 10  # In a row, by a user's function, before it is taken to be stuck.

MAX_RIDDLE_CODES = 200_000
MAX_RIDDLES = 100_000
MAX_PRINTED_CLUES = 20  # For a riddle on a worksheet.

# Default budgets. A step is one pair of codes looked at.
GUESS_STEPS = 1_000_000_000  # For one best guess: about a second.
STRATEGY_STEPS = 14 * 10**11  # For the method `search`: a few minutes on one core.
RIDDLE_TRIES = 3_000  # Sets of clues tried for one riddle of a given difficulty.
OPTIMUM_SECONDS = 4  # To compare a user's strategy with the optimum, if `GUESS_STEPS` have not run out first.
LESSON_SECONDS = 60  # For all of `explain`. Its best guess still gets only `GUESS_STEPS`.
