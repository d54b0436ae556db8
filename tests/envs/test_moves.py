"""An environment takes moves and options as a game does."""

import gymnasium
import pytest

import fekr.envs  # noqa: F401
from fekr import IllegalMoveError, InputError


@pytest.mark.parametrize(
    ("name", "move", "action"),
    [("LightsOut", 1, 0), ("LightsOut", (1, 1), 6), ("Mastermind", 1122, 7), ("Minesweeper", [1, 1], 10)],
)
def test_a_move_may_be_a_python_value(name, move, action):
    assert gymnasium.make(f"fekr/{name}-v0").action_of(move) == action


@pytest.mark.parametrize(("move", "said"), [("26", "no button 26"), ((5, 0), "from 0"), (None, "NoneType")])
def test_a_bad_move_is_named_as_it_was_given(move, said):
    with pytest.raises((InputError, IllegalMoveError), match=said):
        gymnasium.make("fekr/LightsOut-v0").action_of(move)


def test_an_unknown_option_is_told_those_of_the_environment():
    with pytest.raises(InputError, match="oracle, max_steps or render_mode"):
        gymnasium.make("fekr/LightsOut-v0", orcale=True)


def test_reset_may_spell_an_option_the_other_way():
    env = gymnasium.make("fekr/Mastermind-v0", colors=3)
    assert env.reset(options={"colours": 3})[1]["action_mask"].sum() == 3**4


def test_a_repeated_guess_costs_exactly_one():
    env = gymnasium.make("fekr/Mastermind-v0", pegs=3, colors=4, secret="444", oracle=True)
    for action in range(16):
        env.reset()
        env.step(action)
        assert env.step(action)[4]["regret"] == 1
