"""The limits of size and time. Each is checked before the work that it bounds begins."""

MAX_CELLS = 250_000
"""Cells in a field that is played or generated, or in a position that is solved."""

MAX_NUMBERED_CELLS = 100_000_000
"""Cells in a field that is only numbered."""

MAX_CHARACTERS = 4_000_000
"""The text of a position, or of a field that is played, with all its separators."""

MAX_REPLAY_BYTES = 8 * 2**20

MAX_REPLAY_SIDE = 255
"""The binary formats give a row or a column one byte."""

MAX_REPLAY_MOVES = 50_000

MAX_REPLAY_SECONDS = 4_000_000
"""A game that is written as EVF, which counts milliseconds in 32 bits."""

MAX_WALKTHROUGH_CELLS = 40_000

MAX_PRINTED_SIDE = 30
"""Cells along a side of a puzzle on a worksheet."""

MAX_FIELDS = 1_000_000
"""Fields generated in one run."""

MAX_AUTOPLAY_CELLS = 40_000

MAX_GAMES = 1_000_000_000
"""Games played in one run of `autoplay`."""

MAX_SWEEP_ENTRIES = 3_000_000
"""Partial layouts that a count may hold at once. This bounds its memory."""

SOLVE_SECONDS = 20
WALKTHROUGH_SECONDS = 60

GUESS_SECONDS = 1.5
"""Looking ahead for `solve`, `hint` or review. Past this, the safest cell is taken."""

GENERATE_STEPS = 1_000_000
"""Work on one no-guess field before giving up. A step is about one repair of an expert field."""

FIRST_CLICK_STEPS = 200_000
"""The same, when a player has clicked and is waiting."""
