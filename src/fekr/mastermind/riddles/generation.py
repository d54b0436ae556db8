"""Padlock riddles: a few clues that exactly one code fits, with no clue to spare."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Unpack

from fekr.core.budget import Budget, batch, search_budget
from fekr.core.errors import InputError, OutOfBudgetError, check_limit
from fekr.core.messages import msg
from fekr.core.notices import notify
from fekr.core.options import DIFFICULTY, read_count, read_seed
from fekr.core.shown import Batch, Shown
from fekr.core.values import Difficulty, Json
from fekr.mastermind.facts import satisfying
from fekr.mastermind.limits import MAX_RIDDLE_CODES, MAX_RIDDLES, RIDDLE_TRIES
from fekr.mastermind.notation.codes import write_clue, write_code
from fekr.mastermind.options import REPLIES, RuleOptions, make_rules
from fekr.mastermind.position import Position, clues_excluding, every_code
from fekr.mastermind.replies import ABSENT, Blacks, Marks, Replies, Reply
from fekr.mastermind.riddles.deduction import Deduction
from fekr.mastermind.riddles.grading import grade, has_unprinted_list, is_graded_by_suppositions
from fekr.mastermind.riddles.walkthrough import deductions, needs_no_supposition
from fekr.mastermind.rules import Clue, CodeList, Rules, all_codes, all_guesses, index_of, reply_to
from fekr.mastermind.scoring import rows_fitting

# Easy riddles are rare among random ones, so each of their clues is the easiest of this many draws.
_DRAWS_FOR_AN_EASY_CLUE = 4
_DRAWS_FOR_A_NEW_RIDDLE = 20


@dataclass(frozen=True)
class Riddle(Shown, brief=("clues", "difficulty")):
    position: Position
    steps: tuple[Deduction, ...]  # How a person can reach the answer.
    question: Json = field(default_factory=dict, repr=False, compare=False)
    number: int = field(default=1, repr=False, compare=False)  # Its place in its batch.

    @property
    def clues(self) -> list[str]:
        return [write_clue(self.position.rules, clue) for clue in self.position.clues]

    @property
    def secret(self) -> str:
        return write_code(self.position.rules, self.position.secrets[0].tolist())

    @property
    def difficulty(self) -> Difficulty:
        return grade(self.position, self.steps) or "hard"

    def to_json(self) -> Json:
        return {
            "format": "mastermind.generate/1",
            "question": self.question,
            "number": self.number,
            "clues": self.clues,
            "secret": self.secret,
            "difficulty": self.difficulty,
        }

    def picture(self) -> str:
        from fekr.mastermind.draw import draw_clues  # Imported late: only a notebook draws.

        return draw_clues(self.position.rules, self.position.clues)


def generate(
    *,
    count: int = 1,
    difficulty: str | None = None,
    seed: int | None = None,
    time_limit: float | None = None,
    budget: Budget | None = None,
    **options: Unpack[RuleOptions],
) -> Iterator[Riddle]:
    """Riddles of one difficulty, or of any. Each can be solved by reasoning, without trying every code."""
    rules = make_rules(**options)
    check_limit(rules.code_count, MAX_RIDDLE_CODES, msg("possible codes in a riddle"))
    count = read_count(count, MAX_RIDDLES, msg("riddles"))
    if rules.code_count == 1:
        raise InputError(msg("A riddle needs more than one possible code."))
    if has_unprinted_list(rules) and rules.replies is not Replies.BY_PEG:
        problem = msg(
            "This list is too long to print beside a riddle, and counts alone would lead nobody to the word. "
            "Give fewer words, or choose a mark for each peg with {option}.",
            option=REPLIES,
        )
        raise InputError(problem)
    wanted, seed = DIFFICULTY.read_if_given(difficulty), read_seed(seed)
    question = rules.to_json() | {"difficulty": wanted, "count": count, "seed": seed}
    chance, budget = random.Random(seed), search_budget(budget, time_limit)
    riddles = (
        replace(riddle, question=question, number=number)
        for number, riddle in enumerate(islice(_riddles(rules, wanted, chance, budget), count), start=1)
    )
    return Batch(batch(riddles, count, budget))


def _riddles(
    rules: Rules, wanted: Difficulty | None, chance: random.Random, budget: Budget
) -> Iterator[Riddle]:
    """A short word list soon repeats a riddle, so it gets more draws, until they stop helping.

    Other rules get one, since a seed must go on dealing what it always has.
    """
    seen, draws = set[frozenset[Clue]](), _DRAWS_FOR_A_NEW_RIDDLE if rules.words else 1
    while True:
        for _ in range(draws):
            riddle = _riddle(rules, wanted, chance, budget)
            if (clues := frozenset(riddle.position.clues)) not in seen:
                break
        else:
            notify(msg("Some riddles are repeated. More possible secrets would give more variety."))
            draws = 1
        seen.add(clues)
        yield riddle


def _riddle(rules: Rules, wanted: Difficulty | None, chance: random.Random, budget: Budget) -> Riddle:
    for _ in range(RIDDLE_TRIES):
        budget.require()
        budget.report(msg("Looking for a riddle"))
        position = _pinning_clues(rules, chance, _DRAWS_FOR_AN_EASY_CLUE if wanted == "easy" else 1, budget)
        if (
            wanted
            and is_graded_by_suppositions(rules)
            and needs_no_supposition(position) != (wanted == "easy")
        ):
            continue
        steps = deductions(position, budget)
        if (level := grade(position, steps)) and wanted in (None, level) and _is_fair(position):
            return Riddle(position, steps)
    raise OutOfBudgetError(msg("No such riddle turned up. These rules may have none of that difficulty."))


def _is_fair(position: Position) -> bool:
    """Someone who cannot see the list may think of any legal word, so no other of those may fit either."""
    rules = position.rules
    if not has_unprinted_list(rules):
        return True
    return len(rows_fitting(rules, all_guesses(rules), position.clues, Budget())) == 1


def _pinning_clues(rules: Rules, chance: random.Random, draws: int, budget: Budget) -> Position:
    """Draws random clues until only the secret fits, and then drops those that are redundant.

    Example: for the secret 23 of three colours, 11=0,0 leaves four codes and 12=0,1 leaves one. Both stay,
    since 12=0,1 alone also allows 31.
    >>> from fekr.mastermind.position import read_position
    >>> [read_position(clues, pegs=2, colors=3).remaining for clues in ("11=0,0", "12=0,1", "11=0,0 12=0,1")]
    [4, 2, 1]
    """
    codes = CodeList(rules)
    secret, position = chance.choice(codes), Position(rules)
    while position.remaining > 1:
        budget.require(0)
        if position.demands:
            codes = CodeList(rules, satisfying(position.demands, all_codes(rules)).tolist())
        guesses = chance.choices(codes, k=draws)
        if clues := [Clue(guess, reply_to(rules, secret, guess)) for guess in guesses if guess != secret]:
            narrower = position.after(min(clues, key=_hardness))
            position = narrower if narrower.remaining < position.remaining else position
    others = every_code(rules) ^ (1 << index_of(rules, secret))
    kept = clues_excluding(position.fits(Budget()), others)
    return Position(rules, tuple(position.clues[index] for index in kept))


def _hardness(clue: Clue) -> int:
    """Counts are easy to use when no peg is in place, and when none or all of the colours are right."""
    match clue.reply:
        case Reply(black, white):
            return min(black + white, len(clue.guess) - black - white) + bool(black)
        case Blacks(black):
            return black
        case Marks() as marks:
            return marks.count(ABSENT)
