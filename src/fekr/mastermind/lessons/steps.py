"""Turns a `Working` into the steps of a lesson: its sentences, tables and figures."""

from collections.abc import Iterator
from dataclasses import replace

from fekr.core.lesson import Block, Figures, Formula, Formulas, Legend, Lesson, Omission, Step, Table
from fekr.core.messages import Message, msg
from fekr.mastermind import words
from fekr.mastermind.facts import Fact
from fekr.mastermind.inference.conflict import Contradiction
from fekr.mastermind.lessons.figures import (
    COPIES,
    SHAPES,
    blocks_in_terms_of,
    clues_figure,
    code_figure,
    listed,
)
from fekr.mastermind.lessons.guess_steps import next_guess
from fekr.mastermind.lessons.sieves import Cause, Sieve
from fekr.mastermind.lessons.working import Working
from fekr.mastermind.notation.codes import write_code
from fekr.mastermind.phrasing.clues import in_prose
from fekr.mastermind.phrasing.statements import statement
from fekr.mastermind.phrasing.terms import in_terms_of
from fekr.mastermind.position import Position
from fekr.mastermind.replies import Blacks, Marks, Replies, Reply
from fekr.mastermind.riddles.words import ONLY_WORD, describe_steps
from fekr.mastermind.rules import Clue, Rules, reply_to
from fekr.mastermind.solving import Analysis

_MOST_CODES_LISTED = 48
_MOST_CLUES_DRAWN = 30
_RULED_OUT = {
    Cause.COLORS: msg("Ruled out: too many or too few right colours"),
    Cause.PLACES: msg("Ruled out: too many or too few in the right place"),
    Cause.GREENS: msg("Ruled out by the greens"),
    Cause.YELLOWS: msg("Ruled out by the yellows"),
    Cause.GREYS: msg("Ruled out by the greys"),
    Cause.ORDER: msg("Ruled out, since a grey copy never comes before a yellow one"),
}


def lesson(working: Working) -> Lesson[Working]:
    rules = working.position.rules
    steps = [
        replace(
            step, title=in_terms_of(rules, [step.title])[0], blocks=blocks_in_terms_of(rules, step.blocks)
        )
        for step in _steps(working)
    ]
    return Lesson(msg("Finding a word by hand") if rules.words else msg("Mastermind by hand"), steps, working)


def _steps(working: Working) -> Iterator[Step]:
    position, answer = working.position, working.answer
    rules, clues = position.rules, position.clues
    board = clues_figure(rules, clues) if 0 < len(clues) <= _MOST_CLUES_DRAWN else code_figure(rules, None)
    yield Step(msg("The codes"), [*_the_codes(position), Figures([board])])
    told = set[Fact]()
    for number, sieve in enumerate(working.sieves, start=1):
        title = msg("Clue {number}", number=number).about(clues=[number - 1])
        told |= {fact for step in sieve.shown for fact in step.facts}
        yield Step(title, list(_sifting(sieve, told)), clues_figure(rules, [clues[number - 1]], first=number))
    if len(working.sieves) < len(clues) and working.sieves[-1].after.remaining:
        left_out = Omission(msg("The later clues are applied in the same way, and are left out."))
        yield Step(msg("The other clues"), [left_out, words.codes_left(position)], board)
    if isinstance(answer, Contradiction):
        yield Step(msg("A contradiction"), words.describe(answer), board)
    elif answer.remaining == 1:
        yield Step(msg("Reasoning to the answer"), list(_reasoning(working, answer)), board)
    else:
        yield Step(msg("The next guess"), list(next_guess(answer, working.worse)), board)


def _the_codes(position: Position) -> Iterator[Block]:
    rules = position.rules
    yield from words.wider_list(position)
    yield from words.instructions(rules)
    if rules.short_list:
        yield from (msg("These are the words:"), listed(rules, rules.short_list))
    elif not rules.words:
        yield msg("To count the codes, multiply the choices for each peg:")
        yield Formulas([Formula(f"{' × '.join(map(str, rules.choices))} = {rules.code_count}")])
    if position.clues:
        yield from _what_a_clue_is(rules)


def _what_a_clue_is(rules: Rules) -> Iterator[Block]:
    if rules.replies is Replies.PEGS:
        yield msg(
            "A clue is a guess and its reply, black first and then white. "
            "Keep a code only if, as the secret, it would have given that reply."
        )
        return
    yield msg(
        "A clue is a guess and its reply. Keep a code only if, as the secret, it would have given that reply."
    )
    if rules.replies is Replies.BY_PEG:
        yield COPIES
        yield Legend(SHAPES, msg("After the equals sign, the first mark is for the start of the guess."))


def _sifting(sieve: Sieve, told: set[Fact]) -> Iterator[Block]:
    """`told` has the facts that some mark has stated outright."""
    position = sieve.after
    rules, clue = position.rules, position.clues[-1]
    yield _earned(rules, clue).about(clues=[len(position.clues) - 1])
    yield from describe_steps(position, sieve.shown)
    if sieve.example is None:
        yield msg("Every code left would give that reply, so this clue rules nothing out.")
        return
    yield msg(
        "That rules out {code}, for example, which would have given {reply}.",
        code=write_code(rules, sieve.example),
        reply=in_prose(reply_to(rules, sieve.example, clue.guess)),
    )
    causes = [
        (_RULED_OUT[cause], count) for cause, count in sieve.ruled_out.items() if count or not sieve.shown
    ]
    yield Table(
        [msg("Codes"), msg("How many")],
        [
            [msg("Before this clue"), sieve.before],
            *causes,
            [msg("Still possible"), position.remaining],
        ],
    )
    if news := [fact for fact in sieve.news if fact not in told]:
        yield msg("It is now certain that {facts}.", facts=statement(rules, news))
    if 0 < position.remaining <= _MOST_CODES_LISTED:
        yield msg("This is what is left:")
        yield listed(rules, [write_code(rules, code) for code in position.secrets.tolist()])


def _earned(rules: Rules, clue: Clue) -> Message:
    guess, reply = write_code(rules, clue.guess), in_prose(clue.reply)
    match clue.reply:
        case Reply(black, white):
            return msg(
                "The guess {guess} earned {reply}. Right colours in all: {right}. "
                "Of those, in the right place: {black}.",
                guess=guess,
                reply=reply,
                right=black + white,
                black=black,
            )
        case Blacks(black):
            return msg(
                "Places in which {guess} agrees with the secret: {black}. "
                "The reply does not tell which, or what else the secret has.",
                guess=guess,
                black=black,
            )
        case Marks():
            return msg("The guess {guess} earned the marks {reply}.", guess=guess, reply=reply)


def _reasoning(working: Working, analysis: Analysis) -> Iterator[Block]:
    if working.position.rules.words:
        yield ONLY_WORD
    elif working.chain:
        yield msg(
            "Only one code is left. A person can reach it with no list of codes, one deduction at a time."
        )
    yield from describe_steps(working.position, working.chain)
    yield from words.why_guess(analysis)
    yield Figures([code_figure(working.position.rules, analysis.choice.guess)])
