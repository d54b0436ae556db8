"""Lays out lessons as Markdown, and worksheets as HTML."""

from fekr.core.lesson import Lesson
from fekr.teach.lessons import markdown
from fekr.teach.worksheets import worksheet

__all__ = ["Lesson", "markdown", "worksheet"]
