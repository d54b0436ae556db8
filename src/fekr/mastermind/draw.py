"""Codes and clues as SVG. Each peg has its symbol and each mark its shape, so black and white loses none."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from fekr.core.markup.svg import CELL, INK, PAPER, element, label, picture
from fekr.mastermind.colours import colours_of
from fekr.mastermind.notation.codes import write_clue, write_code
from fekr.mastermind.replies import ABSENT, ELSEWHERE, IN_PLACE, AnyReply, Blacks, Marks, Replies, Reply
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
GREEN, YELLOW, GREY = "#27804a", "#f3c63f", "#eceef1"
_ROW = CELL + 4
_KEY = 14
_MARGIN = 24  # For a clue's number.


@dataclass(frozen=True)
class _Row:
    """One row of a drawing. It runs the way that its words are read."""

    rules: Rules
    width: float
    y: float

    def x(self, along: float) -> float:
        return self.width - along if self.rules.words and self.rules.words.runs_right_to_left else along

    def pegs(self, code: Code | None, start: float, marks: Marks | None = None) -> Iterator[str]:
        rules = self.rules
        for peg in range(rules.pegs):
            x, mark = self.x(start + (peg + 0.5) * _ROW), marks and marks[peg]
            if mark:
                yield _tile(mark, x, self.y)
            elif rules.words or rules.replies is Replies.BY_PEG:  # There a disc would be a mark.
                yield _square(x, self.y, fill=PAPER)
            else:
                yield _disc(x, self.y, CELL / 2, tint(rules, code[peg]) if code else PAPER)
            if code:
                yield label(
                    rules.symbols[code[peg]], x, self.y, fill=PAPER if mark == IN_PLACE else INK, bold=True
                )

    def key_pegs(self, reply: Reply | Blacks, start: float) -> Iterator[str]:
        for hole in range(self.rules.pegs):
            yield _key_peg(reply, hole, self.x(start + (hole + 0.5) * _KEY), self.y)


def tint(rules: Rules, color: int) -> str:
    tints = [_BY_INITIAL[letter] for letter in colours_of(rules.symbols) or ()] or _TINTS
    return tints[color % len(tints)]


def draw_code(rules: Rules, code: Code | None) -> str:
    """With no code, empty pegs to write the answer in."""
    title, width = write_code(rules, code) if code else "?" * rules.pegs, rules.pegs * _ROW
    return picture(width, _ROW, _Row(rules, width, _ROW / 2).pegs(code, 0), title=title)


def draw_clues(rules: Rules, clues: Sequence[Clue], first: int = 1) -> str:
    """A numbered row for each clue: the guess on the tiles of its marks, or else followed by its key pegs."""
    pegs_end = _MARGIN + rules.pegs * _ROW
    width = pegs_end + (0 if rules.replies is Replies.BY_PEG else (rules.pegs + 0.5) * _KEY)
    shapes = []
    for index, (guess, reply) in enumerate(clues):
        row = _Row(rules, width, (index + 0.5) * _ROW)
        shapes.append(label(str(first + index), row.x(_MARGIN / 2 - 2), row.y, size=11))
        if isinstance(reply, Marks):
            shapes += row.pegs(guess, _MARGIN, reply)
        else:
            shapes += [*row.pegs(guess, _MARGIN), *row.key_pegs(reply, pegs_end + _KEY / 2)]
    title = " ".join(write_clue(rules, clue) for clue in clues)
    return picture(width, len(clues) * _ROW, shapes, title=title)


def draw_reply(reply: AnyReply) -> str:
    """Its marks or its key pegs, with no guess beside them. A reply of no pegs is one empty hole."""
    if isinstance(reply, Marks):
        tiles = (_tile(mark, (peg + 0.5) * _ROW, _ROW / 2) for peg, mark in enumerate(reply))
        return picture(len(reply) * _ROW, _ROW, tiles, title=reply)
    holes = max(1, sum(reply))
    pegs = (_key_peg(reply, hole, (hole + 0.5) * _KEY, _KEY / 2) for hole in range(holes))
    return picture(holes * _KEY, _KEY, pegs, title=str(reply))


def _key_peg(reply: Reply | Blacks, hole: int, x: float, y: float) -> str:
    return _disc(x, y, 5 if hole < sum(reply) else 0.5, INK if hole < reply.black else PAPER)


def _tile(mark: str, x: float, y: float) -> str:
    """The shapes are the app's."""
    return {
        IN_PLACE: _square(x, y, fill=GREEN),
        ELSEWHERE: _disc(x, y, CELL / 2, YELLOW),
        ABSENT: _square(x, y, fill=GREY, stroke_dasharray="3 3"),
    }[mark]


def _square(x: float, y: float, **look: str) -> str:
    return element("rect", x=x - CELL / 2, y=y - CELL / 2, width=CELL, height=CELL, rx=3, stroke=INK, **look)


def _disc(x: float, y: float, radius: float, fill: str) -> str:
    return element("circle", cx=x, cy=y, r=radius, fill=fill, stroke=INK)
