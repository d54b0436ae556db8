"""The card of a worksheet."""

from html import escape

from fekr.core.lesson import Omission
from fekr.core.markup.cards import card
from fekr.core.messages import msg
from fekr.core.shown import MAX_CHARACTERS
from fekr.teach.worksheets import Worksheet

_FRAME = "width: 100%; max-width: 52em; height: 40em; border: 1px solid #8888"


def to_html(page: Worksheet) -> str:
    """A worksheet is a whole page with styles of its own, so it gets a frame."""
    if len(page) > MAX_CHARACTERS:
        return card([Omission(msg("This is too long to show here. Write it to a file, and open that."))])
    title = escape(str(msg("Worksheet")))
    return f'<iframe sandbox title="{title}" style="{_FRAME}" srcdoc="{escape(page)}"></iframe>'
