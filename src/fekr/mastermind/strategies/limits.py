"""How large a game may be for a whole strategy, and how long `search` goes on."""

MAX_ONE_STEP_CODES = 262_144
MAX_SEARCHED_CODES = 50_000
MAX_SEARCHED_PEGS = 9  # With more, there are more replies than bits in a word.
MAX_GUESSES = 1_000_000
SEARCH_STEPS = 14 * 10**11  # A few minutes on one core.
