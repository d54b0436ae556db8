"""What the environments share: options, masks, truncation, the oracle and the record of an episode."""

from abc import ABC, abstractmethod
from operator import index
from typing import Any, ClassVar, Generic, NamedTuple, SupportsIndex, TypeAlias, TypeVar

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Discrete, Space
from numpy.typing import NDArray

from fekr.core.budget import Budget
from fekr.core.errors import InputError
from fekr.core.messages import msg, printable
from fekr.core.options import SEED, Choice, Switch, Whole, without_aliases
from fekr.core.puzzle import Status
from fekr.core.shown import short
from fekr.core.values import Json
from fekr.envs.pictures import Frame
from fekr.games.game import Action, Event, Game
from fekr.games.moves import Move, as_typed
from fekr.games.puzzles import AnyPuzzle, play_options
from fekr.games.record import write_record

State = TypeVar("State")
Observation: TypeAlias = NDArray[np.signedinteger[Any]]
Mask: TypeAlias = NDArray[np.int8]
Spaces: TypeAlias = "tuple[Space[Any], Discrete[np.int64]]"
"""Of observations and of actions."""

_ORACLE = Switch("oracle")
_MAX_STEPS = Whole("max_steps", least=1)
_RENDER_MODE = Choice[str]("render_mode", choices=("ansi", "rgb_array"))
_OWN_OPTIONS = (_ORACLE.name, _MAX_STEPS.name, _RENDER_MODE.name)
_SEED = Whole(SEED.name)  # Gymnasium takes no negative seed.
_DEALERS_STREAM = int.from_bytes(b"fekr")

_STEPS_A_MOVE = 4
"""By default, an episode is truncated at this many times the longest game without a wasted move."""
_MASKED_REGRET = 1.0
_REGRET_DECIMALS = 12
"""A cost is a difference of floats, whose last digits are noise."""


class Best(NamedTuple):
    action: int
    proven: bool


class PuzzleEnv(gymnasium.Env[Observation, SupportsIndex], Generic[State], ABC):
    """A subclass keeps its episode in whatever form is quickest, and gives the puzzle's `State` on demand.

    The oracle and the record work on that state, through the same `Puzzle` as a game and its review.
    """

    metadata = {"render_modes": list(_RENDER_MODE.choices), "render_fps": 2}  # noqa: RUF012

    _puzzle: ClassVar[AnyPuzzle]
    _step_reward: ClassVar[float]
    _end_rewards: ClassVar[dict[Status, float]]
    """Added to the reward of the step that ends a game."""

    _status: Status

    def __init__(
        self,
        *,
        oracle: bool = False,
        max_steps: int | None = None,
        render_mode: str | None = None,
        seed: int | None = None,
        **options: Any,
    ) -> None:
        self.render_mode = _RENDER_MODE.read_if_given(render_mode)
        self._has_oracle = _ORACLE.read(oracle)
        self._options = play_options(self._puzzle, options, others=_OWN_OPTIONS)
        self._sample = self._deal(self._options)
        self.observation_space, self.action_space = self._spaces(self._sample)
        self._action_count = int(self.action_space.n)
        self.max_steps = _MAX_STEPS.read_if_given(max_steps) or _STEPS_A_MOVE * self._longest(self._sample)
        self._played: list[int] | None = None
        self._reseed(_SEED.read_if_given(seed))

    def reset(self, *, seed: int | None = None, options: Json | None = None) -> tuple[Observation, Json]:
        """`options` change those of `make` for this episode, and must leave the spaces as they are."""
        self._reseed(seed)
        sample, chosen = self._sample, self._options
        if options:
            if SEED.name in options:
                raise InputError(msg("Give the seed to reset itself, and not among its options."))
            chosen = play_options(self._puzzle, chosen | without_aliases(options, self._puzzle.options.play))
            sample = self._deal(chosen)
            if not self._fits(sample):
                raise InputError(msg("These options change the spaces, so they need a new environment."))
        self._start = self._begin(sample, chosen)
        self._played, self._steps = [], 0
        return self._observation(), self._info()

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, Json]:
        played = self._require_episode()
        number = self._read_action(action)
        if self._status is not Status.PLAYING:  # A start that is given, or an opening click, may have won.
            return self._observation(), 0.0, True, False, self._info() | self._regret(0.0, proven=True)
        before = self._state() if self._has_oracle else None
        is_legal = self._play(number)
        self._steps += 1
        if is_legal:
            played.append(number)
        regret = None if before is None else self._judge(before, number, is_legal)
        info = self._info()
        if regret:
            info |= regret
        if self._status is Status.PLAYING:
            return self._observation(), self._step_reward, False, self._steps >= self.max_steps, info
        return self._observation(), self._step_reward + self._end_rewards[self._status], True, False, info

    def render(self) -> Any:
        self._require_episode()
        if self.render_mode is None:
            return None
        return "\n".join(self._lines()) + "\n" if self.render_mode == "ansi" else self._frame()

    def action_masks(self) -> NDArray[np.bool_]:
        """`info["action_mask"]`, by the name and in the type that sb3-contrib asks for."""
        self._require_episode()
        return self._legal().astype(bool)

    def move_of(self, action: SupportsIndex) -> str:
        """An action as it is typed in a game."""
        return self._puzzle.write_move(self._current(), self._move(self._read_action(action)))

    def action_of(self, move: Move) -> int:
        """The action for anything that `play` takes in a game. It may be a masked one."""
        with as_typed(self._puzzle, move) as text:
            return self._action(self._puzzle.read_move(self._current(), text))

    @property
    def record(self) -> str:
        """The episode so far, for `games.review`. It holds the secret, and leaves out masked actions."""
        played = self._require_episode()
        game = Game(self._puzzle, self._puzzle.settle(self._start, self._state()))
        for action in played:
            game.do(Event(Action.MOVE, 0.0, self.move_of(action)))
        return write_record(game)

    def _reseed(self, seed: int | None) -> None:
        """Agents often get the same seed. With the same stream too, a random guess would be the secret."""
        super().reset(seed=seed)
        if seed is not None:
            self._np_random = np.random.default_rng([seed, _DEALERS_STREAM])

    def _deal(self, options: Json, seed: int = 0) -> State:
        start: State = self._puzzle.deal(options | {SEED.name: seed}, Budget())
        return start

    def _fits(self, sample: State) -> bool:
        return self._spaces(sample) == (self.observation_space, self.action_space)

    def _fresh_seed(self) -> int:
        return int(self.np_random.integers(2**53))

    def _current(self) -> State:
        """A start under the rules in force, which `reset` may have changed."""
        return self._sample if self._played is None else self._start

    def _require_episode(self) -> list[int]:
        if self._played is None:
            raise ResetNeeded(str(msg("Call reset first.")))
        return self._played

    def _read_action(self, action: SupportsIndex) -> int:
        try:
            number = index(action)
        except TypeError:
            number = -1
        if not 0 <= number < self._action_count:
            problem = msg(
                "An action is a whole number from 0 to {last}, not {text}.",
                last=self._action_count - 1,
                text=printable(short(action)),
            )
            raise InputError(problem)
        return number

    def _legal(self) -> Mask:
        return self._mask() if self._status is Status.PLAYING else np.zeros(self._action_count, np.int8)

    def _info(self) -> Json:
        info = {"action_mask": self._legal(), "is_success": self._status is Status.WON}
        if self._has_oracle:
            # With nothing to play it is 0, which is also what Gymnasium samples from an empty mask.
            self._advised = self._best() if self._status is Status.PLAYING else Best(0, proven=False)
            info |= {"best_action": self._advised.action, "best_proven": self._advised.proven}
        return info

    def _judge(self, before: State, action: int, is_legal: bool) -> Json:
        """The cost that a review gives the move. It is no more certain than the move it is measured from."""
        puzzle, best = self._puzzle, self._advised
        if not is_legal:
            return self._regret(_MASKED_REGRET, proven=True)
        if action == best.action:
            return self._regret(0.0, proven=best.proven)
        rating = puzzle.rate(puzzle.view(before), self._move(action), puzzle.view(self._state()), Budget())
        regret = round(float(rating.cost), _REGRET_DECIMALS)
        return self._regret(regret, proven=bool(rating.proven) and best.proven)

    def _regret(self, amount: float, *, proven: bool) -> Json:
        return {"regret": amount, "regret_proven": proven} if self._has_oracle else {}

    @abstractmethod
    def _spaces(self, sample: State) -> Spaces:
        """`sample` is one start that the options deal."""

    @abstractmethod
    def _longest(self, sample: State) -> int:
        """No game without a wasted move is longer."""

    @abstractmethod
    def _begin(self, sample: State, options: Json) -> State:
        """Deal a start like `sample` from `np_random`, and set `_status`."""

    @abstractmethod
    def _play(self, action: int) -> bool:
        """Make the move and set `_status`, unless the action is masked. Says whether it was made."""

    @abstractmethod
    def _observation(self) -> Observation:
        """A new array each time, since callers keep them."""

    @abstractmethod
    def _mask(self) -> Mask:
        """Likewise, for a game in progress."""

    @abstractmethod
    def _state(self) -> State: ...

    @abstractmethod
    def _move(self, action: int) -> Any: ...

    @abstractmethod
    def _action(self, move: Any) -> int:
        """Raises `InputError` for a move that has no action."""

    @abstractmethod
    def _best(self) -> Best:
        """From the player's view alone."""

    @abstractmethod
    def _lines(self) -> list[str]: ...

    @abstractmethod
    def _frame(self) -> Frame:
        """Of one size for all episodes, so that frames make a video."""
