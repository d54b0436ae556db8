"""A strategy that is the user's own function: its tree, and how far that is from the optimum."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from typing import TypeAlias

import numpy as np

from fekr.core.budget import Budget
from fekr.core.errors import IllegalMoveError, InputError, LimitError
from fekr.core.messages import Message, msg, paragraph, plural, printable, quoted
from fekr.core.shown import Shown, short
from fekr.core.spelling import OptionName
from fekr.mastermind.legality import require_legal
from fekr.mastermind.limits import MAX_TREE_DEPTH, MAX_WASTED_GUESSES
from fekr.mastermind.notation.codes import (
    GivenCode,
    code_text,
    read_code,
    write_clue,
    write_code,
    write_codes,
)
from fekr.mastermind.position import Position
from fekr.mastermind.replies import AnyReply
from fekr.mastermind.rules import Clue, Code, all_guesses
from fekr.mastermind.scoring import replies_to, split_by
from fekr.mastermind.strategies.answers import Question, Strategy
from fekr.mastermind.strategies.optimum import least_total
from fekr.mastermind.strategies.tree import Node, grow_in_jobs


@dataclass(frozen=True)
class Situation(Shown, brief=("clues", "codes")):
    """What a strategy's function is given: all that a codebreaker knows, in the game's own symbols."""

    position: Position

    @cached_property
    def codes(self) -> list[str]:
        """All that fit the clues, in order."""
        return self.position.written()

    @cached_property
    def clues(self) -> list[tuple[str, AnyReply]]:
        """Each guess so far, with its reply."""
        return [(write_code(self.position.rules, guess), reply) for guess, reply in self.position.clues]

    @cached_property
    def guesses(self) -> list[str]:
        """All that may be played, whether they fit the clues or not."""
        rules = self.position.rules
        return write_codes(rules, all_guesses(rules)[self.position.legal])

    def split(self, guess: str) -> dict[AnyReply, int]:
        """How many of the codes would give each reply to a guess."""
        rules = self.position.rules
        return split_by(rules, read_code(rules, guess), self.position.secrets)


Function: TypeAlias = Callable[[Situation], GivenCode]


def custom_strategy(
    function: Function, question: Question, budget: Budget, jobs: int, scheduler: str | None
) -> Strategy:
    """The function is asked once in every position that its own guesses lead to, even with one code left."""
    rules, start = question.rules, Position(question.rules)
    budget.require(0)
    opening = _ask(function, start) if question.first is None else read_code(rules, question.first)
    after = _positions_after(start, opening)
    sizes = {reply: position.remaining for reply, position in after.items()}
    work = partial(_grow, function, question.max_guesses)
    branches = grow_in_jobs(work, after.values(), sizes, budget, jobs, scheduler)
    tree = Node(write_code(rules, opening), start.split(opening).may_win, branches)
    bound = least_total(question, budget)
    return Strategy(question, tree, tree.total(), bound.total, bound_is_reached=bound.is_reached)


def _grow(
    function: Function, max_guesses: int | None, position: Position, budget: Budget, wasted: int = 0
) -> Node:
    """`wasted` counts the latest guesses that ruled nothing out. A few are allowed, for fixed openings."""
    budget.require(0)
    _check_progress(position, wasted, max_guesses)
    guess = _ask(function, position)
    branches, not_won = {}, 0
    for reply, after in _positions_after(position, guess).items():
        is_wasted = after.remaining == position.remaining
        branches[reply] = _grow(function, max_guesses, after, budget, wasted + 1 if is_wasted else 0)
        not_won += after.remaining
    return Node(write_code(position.rules, guess), not_won < position.remaining, branches)


def _positions_after(position: Position, guess: Code) -> dict[AnyReply, Position]:
    """For each reply but the win."""
    rules = position.rules
    numbers = replies_to(rules, guess, position.secrets)
    replies = sorted((rules.reply_numbered(number), number) for number in np.unique(numbers).tolist())
    return {
        reply: Position(rules, (*position.clues, Clue(guess, reply)), position.rows[numbers == number])
        for reply, number in replies
        if reply != rules.win
    }


def _ask(function: Function, position: Position) -> Code:
    given = function(Situation(position))
    if (text := code_text(given)) is None:
        problem = msg("It must return a guess, not {value}.", value=printable(short(given)))
        raise InputError(_failure(position, problem))
    try:
        return require_legal(position, read_code(position.rules, text))
    except (InputError, IllegalMoveError) as error:
        problem = msg("Its guess {guess} is not legal.", guess=quoted(text))
        raise InputError(_failure(position, problem, error.message)) from None


def _check_progress(position: Position, wasted: int, max_guesses: int | None) -> None:
    played = len(position.clues)
    if wasted == MAX_WASTED_GUESSES:
        stalled = Position(position.rules, position.clues[:-wasted], position.rows)
        problem = msg(
            "It makes no progress: from {guess} on, {wasted} guesses in a row rule nothing out.",
            guess=write_code(position.rules, position.clues[-wasted].guess),
            wasted=wasted,
        )
        advice = msg("Only {code} is left, so play that code.", code=stalled.written(1)[0])
        raise InputError(_failure(stalled, problem, *[advice] * (stalled.remaining == 1)))
    if played == max_guesses:
        problem = msg("It needs more guesses than {option} allows.", option=OptionName("max_guesses"))
        raise InputError(_failure(position, problem))
    if played == MAX_TREE_DEPTH:
        problem = msg("It needs more guesses than the limit of {limit}.", limit=MAX_TREE_DEPTH)
        raise LimitError(_failure(position, problem))


def _failure(position: Position, *problems: Message) -> Message:
    """The clues are written as `solve` reads them, so that the position can be looked into."""
    if not position.clues:
        return paragraph([msg("The strategy fails at its first guess."), *problems])
    place = plural(
        "The strategy fails after {clues}, where {count} code fits.",
        "The strategy fails after {clues}, where {count} codes fit.",
        position.remaining,
        clues=paragraph(write_clue(position.rules, clue) for clue in position.clues),
    )
    return paragraph([place, *problems])
