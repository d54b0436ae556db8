"""Codes and clues as SVG. Every peg carries its symbol, so nothing is lost in black and white."""

from collections.abc import Iterator, Sequence

from fekr.core.svg import CELL, INK, PAPER, element, label, picture
from fekr.mastermind.colours import colours_of
from fekr.mastermind.notation.codes import write_clue, write_code
from fekr.mastermind.replies import Reply
from fekr.mastermind.rules import Clue, Code, Rules

_TINTS = (
    "#f6b8b0",
    "#b9dfb4",
    "#b3cdf2",
    "#f7e49b",
    "#f8cc9f",
    "#d8bfec",
    "#aee0e0",
    "#f5c4de",
    "#d9c7ae",
    "#d9dbe0",
)
_BY_INITIAL = dict(zip("RGBYOPCINAMWK", (*_TINTS, "#efb3f0", PAPER, "#9a9da3"), strict=True))
_ROW = CELL + 4
_KEY = 14
_MARGIN = 24  # For a clue's number.


def draw_code(rules: Rules, code: Code | None) -> str:
    """With no code, empty pegs to write the answer in."""
    title = write_code(rules, code) if code else "?" * rules.pegs
    return picture(rules.pegs * _ROW, _ROW, _pegs(rules, code, 0, _ROW / 2), title=title)


def draw_clues(rules: Rules, clues: Sequence[Clue], first: int = 1) -> str:
    """A numbered row for each clue: the guess, then its black and white key pegs."""
    keys_from = _MARGIN + rules.pegs * _ROW + _KEY / 2
    shapes = []
    for index, (guess, reply) in enumerate(clues):
        y = (index + 0.5) * _ROW
        shapes.append(label(str(first + index), _MARGIN / 2 - 2, y, size=11))
        shapes += [*_pegs(rules, guess, _MARGIN, y), *_key_pegs(rules, reply, keys_from, y)]
    title = " ".join(write_clue(rules, clue) for clue in clues)
    return picture(keys_from + rules.pegs * _KEY, len(clues) * _ROW, shapes, title=title)


def _pegs(rules: Rules, code: Code | None, left: float, y: float) -> Iterator[str]:
    tints = [_BY_INITIAL[letter] for letter in colours_of(rules.symbols) or ()] or _TINTS
    for peg in range(rules.pegs):
        x = left + (peg + 0.5) * _ROW
        tint = tints[code[peg] % len(tints)] if code else PAPER
        yield element("circle", cx=x, cy=y, r=CELL / 2, fill=tint, stroke=INK)
        if code:
            yield label(rules.symbols[code[peg]], x, y, bold=True)


def _key_pegs(rules: Rules, reply: Reply, left: float, y: float) -> Iterator[str]:
    for hole in range(rules.pegs):
        radius = 5 if hole < sum(reply) else 0.5
        fill = INK if hole < reply.black else PAPER
        yield element("circle", cx=left + (hole + 0.5) * _KEY, cy=y, r=radius, fill=fill, stroke=INK)
