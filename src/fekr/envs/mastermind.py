"""Mastermind: an action is a guess, by its place among all guesses, and each step costs 1."""

from dataclasses import replace
from itertools import starmap, zip_longest

import numpy as np
from gymnasium.spaces import Box, Discrete

from fekr.core.errors import InputError
from fekr.core.markup.svg import INK, PAPER, SHADE
from fekr.core.messages import msg
from fekr.core.puzzle import Status
from fekr.core.values import Json
from fekr.envs.base import Best, Mask, Observation, PuzzleEnv, Spaces
from fekr.envs.pictures import Canvas, Frame, Tile, can_write
from fekr.mastermind.draw import GREEN, GREY, YELLOW, tint
from fekr.mastermind.notation.codes import write_clue
from fekr.mastermind.options import ROLE
from fekr.mastermind.position import Position
from fekr.mastermind.puzzle import PUZZLE
from fekr.mastermind.replies import ABSENT, ELSEWHERE, IN_PLACE, MARKS, REPLY_TYPES, AnyReply, Marks, Replies
from fekr.mastermind.rules import Clue, Code, Role, Rules, all_guesses, code_at, index_of
from fekr.mastermind.state import State

_UNPLAYED = -1
_MARK_TILES = {
    IN_PLACE: Tile("square", GREEN, INK, ink=PAPER),
    ELSEWHERE: Tile("circle", YELLOW, INK),
    ABSENT: Tile("square", GREY, SHADE),
}
_KEY_PEG = 0.45  # Its width, in cells.


class MastermindEnv(PuzzleEnv[State]):
    _puzzle = PUZZLE
    _step_reward = -1.0
    _end_rewards = {Status.WON: 0.0, Status.LOST: -1.0}  # noqa: RUF012

    def _spaces(self, sample: State) -> Spaces:
        rules = sample.rules
        if sample.view.role is Role.MAKER:
            raise InputError(msg("A maker has no choice of move, so leave out {option}.", option=ROLE))
        replies = {
            Replies.PEGS: [rules.pegs] * 2,
            Replies.BLACK: [rules.pegs],
            Replies.BY_PEG: [len(MARKS) - 1] * rules.pegs,
        }
        row = np.array([rules.colors - 1] * rules.pegs + replies[rules.replies], np.int32)
        highest = np.tile(row, (sample.view.attempts, 1))
        return Box(_UNPLAYED, highest, dtype=np.int32), Discrete(rules.guess_count)

    def _fits(self, sample: State) -> bool:
        """A rare secret brings in the wider word list, whose guesses are as many, but in another order."""
        return sample.rules == self._sample.rules and super()._fits(sample)

    def _longest(self, sample: State) -> int:
        return sample.view.attempts

    def _begin(self, sample: State, options: Json) -> State:
        rules = self._rules = sample.rules
        self._guesses, self._reply_to = all_guesses(rules), REPLY_TYPES[rules.replies].of
        dealt = self._guess(int(self.np_random.integers(rules.code_count)))
        self._secret = sample.secret if sample.own_secret and sample.secret else dealt
        self._pairs: list[tuple[Code, AnyReply]] = []  # Quicker to make than clues.
        self._rows = np.full(self.observation_space.shape or (), _UNPLAYED, np.int32)
        self._allowed: Mask = np.ones(len(self._guesses), np.int8)
        self._status = Status.PLAYING
        return State(sample.view, self._secret, sample.own_secret)

    def _play(self, action: int) -> bool:
        if not self._allowed[action]:
            return False
        guess, pairs = self._guess(action), self._pairs
        reply = self._reply_to(self._secret, guess)
        self._rows[len(pairs)] = guess + (tuple(map(MARKS.index, reply)) if isinstance(reply, str) else reply)
        pairs.append((guess, reply))
        if guess == self._secret:
            self._status = Status.WON
        elif len(pairs) == len(self._rows):
            self._status = Status.LOST
        elif self._rules.hard:
            self._allowed[:] = 0
            self._allowed[self._position().legal] = 1
        return True

    def _guess(self, action: int) -> Code:
        return tuple(self._guesses[action].tolist())

    @property
    def _clues(self) -> tuple[Clue, ...]:
        return tuple(starmap(Clue, self._pairs))

    def _position(self) -> Position:
        return Position(self._rules, self._clues)

    def _observation(self) -> Observation:
        return self._rows.copy()

    def _mask(self) -> Mask:
        return self._allowed.copy()

    def _state(self) -> State:
        """Episodes share the view of their start, and so its best guess is found only once."""
        start = self._start
        return replace(start, view=replace(start.view, position=self._position())) if self._pairs else start

    def _move(self, action: int) -> Code:
        return code_at(self._sample.rules, action)

    def _action(self, move: Code) -> int:
        return index_of(self._sample.rules, move)

    def _best(self) -> Best:
        view = self._state().view
        choice = view.next_choice
        return Best(self._action(choice.guess), bool(choice.optimal) or view.attempts_left == 1)

    def _lines(self) -> list[str]:
        unplayed = ["?" * self._rules.pegs] * (len(self._rows) - len(self._clues))
        return [*(write_clue(self._rules, clue) for clue in self._clues), *unplayed]

    def _frame(self) -> Frame:
        rules, has_marks = self._rules, self._rules.replies is Replies.BY_PEG
        canvas = Canvas(rules.pegs + (0 if has_marks else (rules.pegs + 0.5) * _KEY_PEG), len(self._rows))
        is_mirrored = bool(rules.words and rules.words.runs_right_to_left)
        for row, clue in zip_longest(range(len(self._rows)), self._clues):
            for peg in range(rules.pegs):
                column = rules.pegs - 1 - peg if is_mirrored else peg
                canvas.put(_peg(rules, clue, peg), (column + 0.5, row + 0.5))
                if clue and not isinstance(clue.reply, Marks) and peg < sum(clue.reply):
                    key_peg = Tile("circle", INK if peg < clue.reply.black else PAPER, INK, width=_KEY_PEG)
                    canvas.put(key_peg, (rules.pegs + (peg + 0.75) * _KEY_PEG, row + 0.5))
        return canvas.frame()


def _peg(rules: Rules, clue: Clue | None, peg: int) -> Tile:
    is_letter = rules.words or rules.replies is Replies.BY_PEG
    if clue is None:
        return Tile("square" if is_letter else "circle", PAPER, SHADE)
    color = clue.guess[peg]
    if isinstance(clue.reply, Marks):
        tile = _MARK_TILES[clue.reply[peg]]
    else:
        tile = Tile("square", PAPER, INK) if is_letter else Tile("circle", tint(rules, color), INK)
    return tile._replace(text=rules.symbols[color] if can_write(rules.symbols[color]) else str(color))
