"""Lays out lessons as Markdown, and worksheets as HTML."""

from fekr.core.lesson import Lesson
from fekr.teach.markdown import markdown
from fekr.teach.worksheet import worksheet

__all__ = ["Lesson", "markdown", "worksheet"]
