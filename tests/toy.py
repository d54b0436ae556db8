"""A fourth puzzle, as small as one can be: empty a pile of stones in the fewest moves."""

import random
from math import ceil
from typing import NamedTuple

from fekr import IllegalMoveError
from fekr.core.messages import literal
from fekr.core.options import OptionTable, Preset, Whole, read_seed
from fekr.core.puzzle import Advice, Puzzle, Rating, Status, Verdict

STONES = Whole("stones", literal("Stones"), "The stones in the pile.", least=1)
MOST_TAKEN = Whole("most_taken", literal("Most taken"), "The most that a move takes.", default=3, least=1)
TAKEN = Whole("taken", literal("Stones taken"), least=1)


class Pile(NamedTuple):
    stones: int
    most_taken: int

    @property
    def moves_needed(self):
        return ceil(self.stones / self.most_taken)


class Take(NamedTuple):
    stones: int

    def to_json(self):
        return {"take": self.stones}


class Stones(Puzzle):
    name = "stones"
    title = literal("Stones")
    measure = literal("moves needed")
    options = OptionTable(
        play=(STONES, MOST_TAKEN),
        record=(STONES, MOST_TAKEN),
        presets=[Preset(literal("A dozen"), {STONES: 12})],
    )

    def deal(self, options, budget):
        dealt = random.Random(read_seed(options.get("seed"))).randint(10, 20)
        return Pile(STONES.read(options.get("stones", dealt)), MOST_TAKEN.read(options.get("most_taken")))

    def options_of(self, start):
        return {MOST_TAKEN: start.most_taken}

    def write_start(self, start):
        return {STONES: start.stones, MOST_TAKEN: start.most_taken}

    def variant(self, start):
        return f"up to {start.most_taken}"

    def read_move(self, state, text):
        return TAKEN.read(TAKEN.parse(text))

    def write_move(self, state, move):
        return str(move)

    def legal_moves(self, state):
        return range(1, min(state) + 1)

    def apply(self, state, move, budget):
        if move not in self.legal_moves(state):
            raise IllegalMoveError(literal("That is too many."))
        return state._replace(stones=state.stones - move)

    def status(self, state):
        return Status.PLAYING if state.stones else Status.WON

    def view(self, state):
        return state

    def show(self, state):
        return {"stones": state.stones}

    def hint(self, view, budget):
        return Take(min(view))

    def rate(self, before, move, after, budget):
        best, cost = self.hint(before, budget), after.moves_needed + 1 - before.moves_needed
        verdict, better = (Verdict.MISTAKE, str(best.stones)) if cost else (Verdict.BEST, None)
        return Rating(verdict, better, best, cost, before.moves_needed, after.moves_needed)

    def advise(self, hint):
        return Advice(
            literal("There is a best move."), literal("Be greedy."), self.describe(hint), str(hint.stones)
        )

    def describe(self, answer):
        return [literal(f"Taking {answer.stones} is fastest.")]

    def instructions(self, state):
        return [literal(f"Empty the pile, taking up to {state.most_taken} stones a move.")]
