"""Codes and clues as the figures of a lesson or a worksheet."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from textwrap import wrap

from fekr.core.direction import spelled_out
from fekr.core.lesson import Block, Figure, Formula, Formulas, Omission, Table
from fekr.core.messages import msg, paragraph
from fekr.mastermind.draw import draw_clues, draw_code
from fekr.mastermind.notation.codes import write_code
from fekr.mastermind.phrasing.terms import in_terms_of
from fekr.mastermind.rules import Clue, Code, Rules

COPIES = msg(
    "Greens are marked first. Then, from the start of the guess, a copy is yellow while the secret has one "
    "to spare, and after that grey."
)
SHAPES = msg("A green tile is a solid square, a yellow one is a disc, and a grey one has a dashed edge.")

_LINE_WIDTH = 34


def clues_figure(rules: Rules, clues: Sequence[Clue], first: int = 1) -> Figure:
    text = [
        f"{number}. {_in_a_row(rules, guess)}={reply}" for number, (guess, reply) in enumerate(clues, first)
    ]
    return Figure(text, partial(draw_clues, rules, clues, first))


def code_figure(rules: Rules, code: Code | None) -> Figure:
    """With no code, empty pegs to write one in."""
    return Figure([_in_a_row(rules, code) if code else "?" * rules.pegs], partial(draw_code, rules, code))


def listed(rules: Rules, codes: Sequence[str]) -> Block:
    """Words that run right to left are prose, since a formula's lines start on the left."""
    if _runs_right_to_left(rules):
        return paragraph(codes, "\N{ARABIC COMMA} ")
    lines = wrap("  ".join(codes), _LINE_WIDTH, break_on_hyphens=False)
    return Formulas([Formula(spelled_out(line)) for line in lines])


def blocks_in_terms_of(rules: Rules, blocks: Iterable[Block]) -> list[Block]:
    """As `in_terms_of`, and inside tables and omissions too."""

    def reworded(block: Block) -> Block:
        match block:
            case Table(headings, rows):
                return Table(in_terms_of(rules, headings), [in_terms_of(rules, row) for row in rows])
            case Omission(message):
                return replace(block, message=in_terms_of(rules, [message])[0])
        return block

    return in_terms_of(rules, map(reworded, blocks))


def _in_a_row(rules: Rules, code: Code) -> str:
    """A word stays whole, and keeps the reply that follows it on its right."""
    text = write_code(rules, code)
    return f"{text}\N{LEFT-TO-RIGHT MARK}" if _runs_right_to_left(rules) else spelled_out(text)


def _runs_right_to_left(rules: Rules) -> bool:
    return rules.words is not None and rules.words.runs_right_to_left
