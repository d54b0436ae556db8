"""What the app accepts. Each puzzle's own limits hold too."""

from fekr.core.errors import check_limit
from fekr.core.messages import msg
from fekr.core.text import MAX_TEXT_BYTES
from fekr.core.values import Size
from fekr.mastermind.limits import MAX_WORD_BYTES

MAX_CELLS = 10_000
"""A page draws every cell, so it takes smaller boards than the commands do."""

MAX_FILE_BYTES = 2**20
MAX_PICTURE_BYTES = 64 * 2**20
MAX_LIST_BYTES = MAX_WORD_BYTES
MAX_IMPORT_BYTES = MAX_TEXT_BYTES
"""A page cuts a file one byte past its limit, so `web/static/js/kit/limits.js` repeats these."""

MAX_STEPPED_CHANGES = 100_000
"""A Lights Out solution can be stepped through until this many cells have changed. All presses are marked."""

CHECK_SECONDS = 3
"""To confirm an answer that a page shows."""

MAX_OPEN_GAMES = 64
"""More may be played at once: a game that has left memory is loaded again from the store."""


def check_size(size: Size) -> None:
    check_limit(size[0] * size[1], MAX_CELLS, msg("cells on a page"))
