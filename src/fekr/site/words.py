"""What a page of the site says when its script has not come, and so cannot speak for it."""

from fekr.core.messages import msg

NOT_LOADED = msg(
    "Fekr has not loaded yet. It needs JavaScript, a recent browser and, the first time, a connection."
)
TRY_AGAIN = msg("Try again")
