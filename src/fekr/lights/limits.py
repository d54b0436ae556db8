"""How large a board, a set of rules or an answer may be, and how long a search runs unless told."""

MAX_STATES = 10
MAX_CLASSIC_SIDE = 20_000
MAX_CLASSIC_CELLS = 100_000_000
"""Classic rules with two states, no holes and no wrapping."""
MAX_SIDE = 1_000
MAX_CELLS = 90_000
"""Every other board, and any board that is played or generated."""
MAX_CENSUS_CELLS = 1_000_000
"""For the counts of boards in all their digits. Past it, a census has the rank and the nullity."""
MAX_CENSUS_SIZES = 100_000
MAX_CENSUS_TABLE = 2**26
"""Boards that are counted one by one, for the table of boards by presses."""
MAX_FLIP_CELLS = 2_000
MAX_BUTTONS = 90_000
MAX_RULE_BYTES = 2**24
MAX_RULE_LINES = 200_000
MAX_RULE_ENTRIES = 2_500_000
"""Cells named by all the lines of a rules file together."""
MAX_LAMPS = 10_000
MAX_LINKS = 200_000
MAX_NAME_LENGTH = 60
MAX_GRAPH_WORDS = 1_000_000
MAX_MATRIX_ENTRIES = 2**28
MAX_SEARCHED_BUTTONS = 4_200_000
MAX_SEARCHED_ENTRIES = 2**26
"""Buttons times independent quiet patterns. Past either limit, a solution is not shortened."""
MAX_LISTED_SOLUTIONS = 65_536
MAX_LISTED_PRESSES = 25_000_000
MAX_BOARD_LINES = 100_000
MAX_LEVELS = 20_000
MAX_GENERATED_BOARDS = 100_000
MAX_COMPARED_LINKS = 2_500_000
"""Pairs of a button and a cell that it reaches, on a board that is compared with others under symmetry."""
MAX_SHEET_CELLS = 100_000
"""Of all the levels in one drawing."""
MAX_PRINTED_SIDE = 20
MAX_PRINTED_LAMPS = 60
MAX_PRINTED_BUTTONS = 400
"""For a puzzle on a worksheet."""

SOLVE_SECONDS = 60
UNPROVABLE_SECONDS = 10
"""For a board with so many solutions that a proof of the shortest is unlikely."""
MOVE_SECONDS = 2
"""For a hint, or the rating of one press."""
COMPARE_SECONDS = 5
"""To tell whether a level is like any earlier one."""
LISTING_SECONDS = 20
"""To count the different levels, once random boards give no new one."""
STEPS_PER_SECOND = 10**9
"""A step is about one operation on one entry of an array. Repeatable work counts these, not the clock."""
MOVE_STEPS = MOVE_SECONDS * STEPS_PER_SECOND
