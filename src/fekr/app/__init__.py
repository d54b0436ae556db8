"""The app's work: fields in, JSON out. It knows no HTTP and starts no thread, so any host can run it."""

from fekr.app.puzzles import describe_puzzles, pages_of
from fekr.app.refusals import refusal
from fekr.app.routes import App

__all__ = ["App", "describe_puzzles", "pages_of", "refusal"]
