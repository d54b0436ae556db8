"""Turns a `Working` into the steps of a lesson: its sentences, tables and figures."""

from collections.abc import Iterator, Sequence
from functools import partial
from textwrap import wrap

from fekr.core.lesson import (
    Block,
    Figure,
    Figures,
    Formula,
    Formulas,
    Lesson,
    Omission,
    Step,
    Table,
    spelled_out,
)
from fekr.core.messages import Message, Value, mark, msg
from fekr.core.values import Quantity
from fekr.mastermind import words
from fekr.mastermind.conflict import Contradiction
from fekr.mastermind.draw import draw_clues, draw_code
from fekr.mastermind.guessing.choice import Comparison
from fekr.mastermind.lessons.working import Sieve, Working
from fekr.mastermind.notation.codes import write_clue, write_code
from fekr.mastermind.position import Position, Split
from fekr.mastermind.riddles.words import describe_steps
from fekr.mastermind.rules import Clue, Code, Rules, reply_to
from fekr.mastermind.solving import Analysis
from fekr.mastermind.statements import statement

_MOST_CODES_LISTED = 48
_LINE_WIDTH = 34
_MOST_CLUES_DRAWN = 30


def lesson(working: Working) -> Lesson[Working]:
    return Lesson(msg("Mastermind by hand"), list(_steps(working)), working)


def _steps(working: Working) -> Iterator[Step]:
    position, answer = working.position, working.answer
    rules, clues = position.rules, position.clues
    board = clues_figure(rules, clues) if 0 < len(clues) <= _MOST_CLUES_DRAWN else code_figure(rules, None)
    yield Step(msg("The codes"), [*_the_codes(position), Figures([board])])
    for number, sieve in enumerate(working.sieves, start=1):
        title = msg("Clue {number}", number=number).about(clues=[number - 1])
        yield Step(title, list(_sifting(sieve)), clues_figure(rules, [clues[number - 1]], first=number))
    if len(working.sieves) < len(clues) and working.sieves[-1].after.remaining:
        left_out = Omission(msg("The later clues are applied in the same way, and are left out."))
        yield Step(msg("The other clues"), [left_out, words.codes_left(position)], board)
    if isinstance(answer, Contradiction):
        yield Step(msg("A contradiction"), words.describe(answer), board)
    elif answer.remaining == 1:
        yield Step(msg("Reasoning to the answer"), list(_reasoning(working, answer)), board)
    else:
        yield Step(msg("The next guess"), list(_next_guess(answer, working.worse)), board)


def clues_figure(rules: Rules, clues: Sequence[Clue], first: int = 1) -> Figure:
    text = [spelled_out(f"{number}. {write_clue(rules, clue)}") for number, clue in enumerate(clues, first)]
    return Figure(text, partial(draw_clues, rules, clues, first))


def code_figure(rules: Rules, code: Code | None) -> Figure:
    """With no code, empty pegs to write one in."""
    text = spelled_out(write_code(rules, code)) if code else "?" * rules.pegs
    return Figure([text], partial(draw_code, rules, code))


def _the_codes(position: Position) -> Iterator[Block]:
    rules = position.rules
    yield from words.instructions(rules)
    yield msg("To count the codes, multiply the choices for each peg:")
    yield Formulas([Formula(f"{' × '.join(map(str, rules.choices))} = {rules.code_count}")])
    if position.clues:
        yield msg(
            "A clue is a guess and its reply, black first and then white. "
            "Keep a code only if, as the secret, it would have given that reply."
        )


def _sifting(sieve: Sieve) -> Iterator[Block]:
    position = sieve.after
    rules, (guess, reply) = position.rules, position.clues[-1]
    told = msg(
        "The guess {guess} earned {reply}. Right colours in all: {right}. "
        "Of those, in the right place: {black}.",
        guess=write_code(rules, guess),
        reply=str(reply),
        right=sum(reply),
        black=reply.black,
    )
    yield told.about(clues=[len(position.clues) - 1])
    if sieve.example is None:
        yield msg("Every code left would give that reply, so this clue rules nothing out.")
        return
    yield msg(
        "That rules out {code}, for example, which would have given {reply}.",
        code=write_code(rules, sieve.example),
        reply=str(reply_to(sieve.after.rules, sieve.example, guess)),
    )
    yield Table(
        [msg("Codes"), msg("How many")],
        [
            [msg("Before this clue"), sieve.before],
            [msg("Ruled out: too many or too few right colours"), sieve.wrong_colors],
            [msg("Ruled out: too many or too few in the right place"), sieve.wrong_places],
            [msg("Still possible"), position.remaining],
        ],
    )
    if sieve.news:
        yield msg("It is now certain that {facts}.", facts=statement(rules, sieve.news))
    if 0 < position.remaining <= _MOST_CODES_LISTED:
        codes = [write_code(rules, code) for code in position.secrets.tolist()]
        yield msg("This is what is left:")
        yield Formulas(
            [Formula(line) for line in wrap("  ".join(codes), _LINE_WIDTH, break_on_hyphens=False)]
        )


def _reasoning(working: Working, analysis: Analysis) -> Iterator[Block]:
    if working.chain:
        yield msg(
            "Only one code is left. A person can reach it with no list of codes, one deduction at a time."
        )
    yield from describe_steps(working.position, working.chain)
    yield from words.why_guess(analysis)
    yield Figures([code_figure(working.position.rules, analysis.choice.guess)])


def _next_guess(analysis: Analysis, worse: Comparison | None) -> Iterator[Block]:
    yield words.codes_left(analysis.position)
    yield msg(
        "A guess sorts them into groups, by the reply that each would give. "
        "The real reply leaves one group, so a good guess makes many small ones."
    )
    yield from words.why_guess(analysis)
    if worse:
        yield msg("Here are its groups, beside those of a worse guess:")
    yield _groups([analysis.split, worse.played] if worse else [analysis.split])
    yield msg(
        "For the average, add up the squares of the groups' sizes and divide by the number of codes, "
        "since a larger group is also a likelier one."
    )
    if worse:
        yield _how_much_worse(worse)


def _groups(splits: Sequence[Split]) -> Table:
    replies = sorted({reply for split in splits for reply in split.sizes})
    rows: list[list[Value]] = [
        [str(reply), *(split.sizes.get(reply, 0) for split in splits)] for reply in replies
    ]
    means = [sum(size * size for size in split.sizes.values()) / split.total for split in splits]
    rows += [
        [msg("Groups"), *(len(split.sizes) for split in splits)],
        [msg("Largest group"), *(split.largest for split in splits)],
        [msg("Codes left on average"), *(Quantity(f"{mean:.2f}") for mean in means)],
    ]
    return Table([msg("Reply"), *(write_code(split.rules, split.guess) for split in splits)], rows)


def _how_much_worse(worse: Comparison) -> Message:
    played, expected, _, least, exact = worse
    template = (
        mark(
            "Starting with {guess}, even perfect play takes {expected:.3f} guesses on average, "
            "against {least:.3f}."
        )
        if exact
        else mark("By estimate, starting with {guess} costs about {loss:.2f} more guesses on average.")
    )
    guess = write_code(played.rules, played.guess)
    return Message(template, {"guess": guess, "expected": expected, "least": least, "loss": expected - least})
