"""Codes and clues as the figures of a lesson or a worksheet."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from textwrap import wrap

from fekr.core.lesson import Block, Figure, Formula, Formulas, Omission, Table, spelled_out
from fekr.core.messages import Value, literal, msg, paragraph
from fekr.mastermind.draw import draw_clues, draw_code
from fekr.mastermind.notation.codes import write_code
from fekr.mastermind.rules import Clue, Code, Rules
from fekr.mastermind.terms import in_terms_of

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
    """Words that run right to left are prose, since a formula would take them apart."""
    if _runs_right_to_left(rules):
        return paragraph(codes, "\N{ARABIC COMMA} ")
    return Formulas([Formula(line) for line in wrap("  ".join(codes), _LINE_WIDTH, break_on_hyphens=False)])


def blocks_in_terms_of(rules: Rules, blocks: Iterable[Block]) -> list[Block]:
    """As `in_terms_of`, and inside tables and omissions too."""

    def entries(values: Iterable[Value]) -> list[Value]:
        return in_terms_of(rules, (literal(value) if isinstance(value, str) else value for value in values))

    def reworded(block: Block) -> Block:
        match block:
            case Table(headings, rows) if rules.words:
                return Table(entries(headings), list(map(entries, rows)))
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
