"""The one question that Minesweeper's drills ask: which cell to open."""

from contextlib import suppress
from dataclasses import dataclass, replace

from fekr.core.budget import Budget, search_budget
from fekr.core.drill import Marking, Question
from fekr.core.errors import OutOfBudgetError
from fekr.core.puzzle import Rating
from fekr.core.values import Answer
from fekr.mines.counting.knowledge import Knowledge
from fekr.mines.counting.survey import survey_of_game, with_proven_flags
from fekr.mines.deduction.chains import Chain, chain_to
from fekr.mines.drills.disguise import IDENTITY, Symmetry
from fekr.mines.drills.words import TASK, describe_answer
from fekr.mines.hints import guess_hint, hint
from fekr.mines.limits import SOLVE_SECONDS
from fekr.mines.notation.moves import move_to_open, read_move, write_move
from fekr.mines.puzzle import PUZZLE
from fekr.mines.rating import Finding, Judgement
from fekr.mines.rules import Game, Move


@dataclass(frozen=True)
class OpenACell(Question[Game]):
    """A flag is only a note. The first open or chord is marked."""

    turn: Symmetry = IDENTITY
    """From the position as it was played to this one."""

    @classmethod
    def on(cls, game: Game, turn: Symmetry = IDENTITY) -> "OpenACell":
        return cls(PUZZLE, turn.game(game), TASK, turn=turn)

    def answer(self, text: str, budget: Budget) -> Marking | Question[Game]:
        move = read_move(text)
        after = PUZZLE.apply(self.state, move, budget)
        if move.action == "flag":
            return replace(self, state=after)
        rating, judgement = _rate(self.state, move, after, budget)
        if judgement.finding is Finding.SAFE:
            judgement = replace(judgement, deductions=self._why_safe(judgement, budget))
        elif judgement.finding in (Finding.FORCED_GUESS, Finding.RISKIER_GUESS) and self.turn != IDENTITY:
            rating, judgement = self._guess_as_played(move, after, judgement, budget)
        is_right = rating.verdict.is_sound
        reason = list(describe_answer(rating, judgement, self.state.position))
        return Marking(is_right, reason, write_move(move), None if is_right else rating.better)

    def hint(self, budget: Budget) -> Answer:
        """Of a cell to open. A game's hint would first go through every mine that is not flagged."""
        position, budget = self.state.position, search_budget(budget, seconds=SOLVE_SECONDS)
        found = survey_of_game(Knowledge.of(position), budget)
        if not found.certain.safe:
            return guess_hint(position, found, budget)
        chain = chain_to(with_proven_flags(position, found), found.certain.safe, budget)
        return hint(position, cell=chain[-1].deduction.cell, budget=budget)

    def _guess_as_played(
        self, move: Move, after: Game, judgement: Judgement, budget: Budget
    ) -> tuple[Rating, Judgement]:
        """Rates a guess on the position as it was played, and turns the best guess to match the disguise.

        Ties for the best guess go by reading order, so a turned position could get another verdict.
        """
        position, back = self.state.position, self.turn.inverse
        unturned = move._replace(cell=back.cell(move.cell, position.size))
        rating, original = _rate(back.game(self.state), unturned, back.game(after), budget)
        guess = original.guess and self.turn.guess(original.guess, position.size)
        better = move_to_open(position, guess.cell) if guess else None
        return replace(rating, better=better), replace(judgement, guess=guess)

    def _why_safe(self, judgement: Judgement, budget: Budget) -> Chain:
        """A rating does not stop to argue for a safe move."""
        position = self.state.position
        with suppress(OutOfBudgetError):
            known = with_proven_flags(position, survey_of_game(Knowledge.of(position), budget))
            return chain_to(known, known.grid.bits(judgement.cells), budget)
        return ()


def _rate(before: Game, move: Move, after: Game, budget: Budget) -> tuple[Rating, Judgement]:
    rating = PUZZLE.rate(before.position, move, PUZZLE.view(after), budget)
    assert isinstance(rating.reason, Judgement)
    return rating, rating.reason
