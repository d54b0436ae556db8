"""Just enough SVG for boards, pegs and fields. Looks are attributes, since a strict page forbids styles."""

from collections.abc import Iterable
from html import escape

CELL = 32
"""The side of a cell, in the drawing's own units."""
BORDER = 1
"""Around every picture, so that a stroke along its edge is not clipped."""

# Light and dark enough to stay apart when printed in black and white.
INK = "#22252b"
PAPER = "#ffffff"
SHADE = "#d9dbe0"
ACCENT = "#1f6f8b"


def element(tag: str, content: str = "", /, **attributes: str | float) -> str:
    """`content` is markup. In an attribute's name, `_` stands for `-`."""
    pairs = "".join(f' {name.replace("_", "-")}="{_value(value)}"' for name, value in attributes.items())
    return f"<{tag}{pairs}>{content}</{tag}>" if content else f"<{tag}{pairs}/>"


def label(
    text: str,
    x: float,
    y: float,
    *,
    size: float = 16,
    fill: str = INK,
    bold: bool = False,
    anchor: str = "middle",
) -> str:
    """Text centred on a point, or with its `start` or its `end` there."""
    weight = "bold" if bold else "normal"
    baseline = y + 0.35 * size
    return element(
        "text",
        escape(text),
        x=x,
        y=baseline,
        font_size=size,
        fill=fill,
        font_weight=weight,
        text_anchor=anchor,
    )


def picture(width: float, height: float, shapes: Iterable[str], *, title: str) -> str:
    """A whole drawing. It runs left to right in every language, and `title` is what a screen reader says."""
    width, height = width + 2 * BORDER, height + 2 * BORDER
    return element(
        "svg",
        "".join(shapes),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"{-BORDER} {-BORDER} {width:g} {height:g}",
        width=width,
        height=height,
        role="img",
        aria_label=title,
        direction="ltr",
        font_family="sans-serif",
    )


def _value(value: str | float) -> str:
    return escape(value) if isinstance(value, str) else f"{value:g}"
