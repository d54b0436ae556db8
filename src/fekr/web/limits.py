"""What the server accepts. The app's own limits hold too."""

from fekr.app.limits import MAX_IMPORT_BYTES

MAX_REQUEST_BYTES = 2**20
MAX_IMPORT_REQUEST_BYTES = MAX_IMPORT_BYTES * 4 // 3 + MAX_REQUEST_BYTES
"""Base64 makes a file a third longer."""
MAX_ADDRESS_BYTES = 2**17
"""The address and the headers together. A shared address holds a whole position."""

SECONDS_TO_SEND = 10
SECONDS_TO_ANSWER = 120
"""After this a search is cancelled, whatever its own budget."""
MAX_RUNNING = 16
MAX_OPEN_WORKSHEETS = 8
