"""What the server accepts. The app's own limits hold too."""

from fekr.app.limits import MAX_IMPORT_BYTES, MAX_LIST_BYTES, MAX_PICTURE_BYTES

MAX_REQUEST_BYTES = 2**20
MAX_ANSWER_BYTES = 2**23
"""An answer that a page sends back to be confirmed."""
MAX_ADDRESS_BYTES = 2**17
"""The address and the headers together. A shared address holds a whole position."""

SECONDS_TO_SEND = 10
SECONDS_TO_ANSWER = 120
"""After this a search is cancelled, whatever its own budget."""
MAX_RUNNING = 16
MAX_OPEN_WORKSHEETS = 8

_FILE_BYTES = {"import": MAX_IMPORT_BYTES, "decode": MAX_LIST_BYTES}
_FILE_BYTES |= dict.fromkeys(("recognise", "lights/load", "mines/load"), MAX_PICTURE_BYTES)


def longest_request(route: str) -> int:
    """Base64 makes a file a third longer. A game of words may have one list of secrets and one of guesses."""
    lists = 2 if route in ("deal", "lesson", "worksheet") or route.startswith("mastermind/") else 0
    own = MAX_ANSWER_BYTES if route.endswith("/check") else MAX_REQUEST_BYTES
    return own + _FILE_BYTES.get(route, 0) * 4 // 3 + lists * MAX_LIST_BYTES
