"""What the browser app accepts. Each puzzle's own limits hold too."""

from fekr.core.errors import check_limit
from fekr.core.messages import msg
from fekr.core.values import Size

MAX_REQUEST_BYTES = 2**20
MAX_ADDRESS_BYTES = 2**17
"""The address and the headers together. A shared address holds a whole position."""
MAX_CELLS = 10_000
"""A page draws every cell, so it takes smaller boards than the commands do."""

SECONDS_TO_SEND = 10
SECONDS_TO_ANSWER = 120
"""After this a search is cancelled, whatever its own budget."""
MAX_RUNNING = 16

MAX_OPEN_GAMES = 64
"""More may be played at once: a game that has left memory is loaded again from the store."""
MAX_OPEN_WORKSHEETS = 8


def check_size(size: Size) -> None:
    check_limit(size[0] * size[1], MAX_CELLS, msg("cells on a page"))
