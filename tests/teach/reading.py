"""Reads a lesson back from what it shows, so that the tests check what a pupil would see."""

from fekr.core.lesson import Formulas, Table, as_message


def blocks(lesson, kind):
    return [block for step in lesson.steps for block in step.blocks if isinstance(block, kind)]


def formulas(lesson):
    return [line.text for block in blocks(lesson, Formulas) for line in block.lines]


def tables(lesson):
    """Each as rows of text, with its headings first."""
    return [
        [[str(as_message(entry)) for entry in row] for row in (table.headings, *table.rows)]
        for table in blocks(lesson, Table)
    ]
