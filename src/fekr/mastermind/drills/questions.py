"""The two things that a drill can ask for: a code that fits the clues, and the best guess."""

from dataclasses import dataclass

from fekr.core.budget import Budget
from fekr.core.drill import Marking, Question
from fekr.core.errors import InputError
from fekr.mastermind.drills import words
from fekr.mastermind.guessing.choice import last_guess, quick
from fekr.mastermind.inference.certainty import certainties
from fekr.mastermind.notation.codes import read_code, write_code
from fekr.mastermind.phrasing.terms import in_terms_of
from fekr.mastermind.position import Position
from fekr.mastermind.puzzle import PUZZLE
from fekr.mastermind.rating import Reason
from fekr.mastermind.rules import Code
from fekr.mastermind.solving import Analysis, analysis_of
from fekr.mastermind.state import State


@dataclass(frozen=True)
class FitQuestion(Question[State]):
    """Any code that could be the secret is right."""

    def answer(self, text: str, budget: Budget) -> Marking:
        position, rules = self.state.view.position, self.state.rules
        guess = read_code(rules, text)
        played, clue = write_code(rules, guess), position.clue_against(guess)
        if position.split(guess).may_win:
            return Marking(True, in_terms_of(rules, [words.fits(position, played)]), played)
        if clue is None:  # The reasoning was right, and nobody knows a list by heart.
            raise InputError(words.not_a_secret(played))
        better = write_code(rules, _nearest_fit(position, guess))
        reason = [words.ruled_out(position, guess, clue), words.fits(position, better)]
        return Marking(False, in_terms_of(rules, reason), played, better)

    def hint(self, budget: Budget) -> Analysis:
        """A game's hint will not do, since the best guess may be one that cannot be the secret."""
        position, is_last = self.state.view.position, self.state.view.attempts_left == 1
        choice = last_guess(position, quick(budget))
        return analysis_of(position, certainties(position, budget), choice, is_last, budget)


@dataclass(frozen=True)
class GuessQuestion(Question[State]):
    """Judged as a review would judge it, but told without the secret's reply."""

    def answer(self, text: str, budget: Budget) -> Marking:
        before, guess = self.state, read_code(self.state.rules, text)
        rating = PUZZLE.rate(before.view, guess, PUZZLE.apply(before, guess, budget).view, budget)
        assert isinstance(rating.reason, Reason)
        is_right, position = rating.verdict.is_sound, before.view.position
        reason = (words.good_guess if is_right else words.poor_guess)(position, rating.reason)
        played = write_code(before.rules, guess)
        return Marking(
            is_right, in_terms_of(before.rules, reason), played, None if is_right else rating.better
        )


def ask_for_a_fit(state: State) -> FitQuestion:
    return FitQuestion(PUZZLE, state, in_terms_of(state.rules, [words.FIND_A_FIT])[0])


def ask_for_the_best(state: State, *, list_codes: bool) -> GuessQuestion:
    task = words.find_the_best(state.view.position, list_codes=list_codes)
    return GuessQuestion(PUZZLE, state, in_terms_of(state.rules, [task])[0])


def _nearest_fit(position: Position, guess: Code) -> Code:
    """The one with the most pegs of the guess, which shows how the guess could be mended."""
    return tuple(position.secrets[(position.secrets == guess).sum(axis=1).argmax()].tolist())
