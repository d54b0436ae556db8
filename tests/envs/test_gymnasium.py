"""The environments keep Gymnasium's conventions."""

import copy
import pickle
import subprocess
import sys
from functools import partial

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

from fekr import InputError
from tests.envs.episodes import CASES, NAMES, cases, episode, make

pytestmark = pytest.mark.filterwarnings("error")


@cases(CASES)
def test_the_checker_has_nothing_to_say(name, options):
    check_env(make(name, **options))


@pytest.mark.parametrize("name", NAMES)
def test_nor_with_the_oracle(name):
    check_env(make(name, oracle=True), skip_render_check=True)


@pytest.mark.parametrize("name", NAMES)
def test_a_seed_gives_one_series_of_episodes(name):
    def series(env, seed):
        return [episode(env, seed if first else None) for first in (True, False, False)]

    env = make(name)
    first = series(env, 7)
    assert data_equivalence(first, series(env, 7))
    assert data_equivalence(first, series(make(name, seed=7), None))
    assert not data_equivalence(first, series(env, 8))
    assert not data_equivalence(first[0], first[1])


def test_an_agent_with_the_same_seed_does_not_draw_the_secrets():
    env, wins = make("Mastermind"), 0
    for seed in range(50):
        for agent in (env.action_space.sample, partial(np.random.default_rng(seed).integers, 1296)):
            env.reset(seed=seed)
            env.action_space.seed(seed)
            wins += env.step(agent())[-1]["is_success"]
    assert wins <= 2  # Each wins once in 1,296.


@cases(CASES)
@pytest.mark.parametrize("copied", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_goes_on_alike_and_apart(name, options, copied):
    def go_on(env):
        steps = [env.step(env.action_space.sample(env.action_masks().view(np.int8))) for _ in "abc"]
        return [*steps, env.reset()]

    env = make(name, **options)
    env.action_space.seed(1)
    env.step(env.action_space.sample(env.reset(seed=1)[1]["action_mask"]))
    twin = copied(env)
    assert data_equivalence(go_on(env), go_on(twin))


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("mode", ["sync", pytest.param("async", marks=pytest.mark.slow)])
@pytest.mark.parametrize("name", NAMES)
def test_a_vector_of_them_stacks_its_info_and_wins_with_the_oracle(name, mode):
    envs = gymnasium.make_vec(f"fekr/{name}-v0", 2, mode, oracle=True)
    try:
        _, info = envs.reset(seed=3)
        wins = 0
        for _ in range(30):
            observations, _, _, _, info = envs.step(info["best_action"])
            assert observations in envs.observation_space
            assert info["action_mask"].shape == (2, envs.single_action_space.n)
            assert all(array.dtype != object for array in info.values())
            assert not np.any(info.get("regret", 0))
            envs.action_space.sample(tuple(info["action_mask"]))
            wins += info["is_success"].sum()
        assert wins >= 2
    finally:
        envs.close()


@cases(CASES)
def test_every_move_changes_the_picture_and_the_text_but_not_their_size(name, options):
    for mode in ("rgb_array", "ansi"):
        frames, env = [], make(name, render_mode=mode, max_steps=3, **options)
        episode(env, 2, watch=lambda: frames.append(np.asarray(env.render())))  # noqa: B023
        assert len({frame.shape for frame in frames}) == 1
        assert not any(map(np.array_equal, frames, frames[1:]))


def test_letters_that_the_font_lacks_still_look_different():
    env, frames = make("Mastermind", words="кот дом лес", secret="лес", render_mode="rgb_array"), []
    for word in ("кот", "дом"):
        env.reset()
        env.step(env.action_of(word))
        frames.append(env.render())
    assert not np.array_equal(*frames)


@pytest.mark.parametrize(
    ("name", "options", "said"),
    [
        ("LightsOut", {"sise": "3x3"}, "no option named 'sise'. Choose board, size"),
        ("LightsOut", {"oracle": "no"}, "oracle= must be true or false"),
        ("LightsOut", {"max_steps": 0}, "max_steps= must be a whole number, 1 or more"),
        ("LightsOut", {"seed": -1}, "seed= must be a whole number, 0 or more"),
        ("Mastermind", {"role": "maker"}, "leave out role="),
        ("Minesweeper", {"size": "3x3"}, "how many mines"),
    ],
)
def test_a_bad_option_is_refused_at_once(name, options, said):
    with pytest.raises(InputError, match=said):
        make(name, **options)


@pytest.mark.parametrize("action", [-1, 81, 1.0, "1", (1, 2), None])
def test_what_is_no_action_is_refused(action):
    env = make("Minesweeper")
    env.reset(seed=0)
    with pytest.raises(InputError, match="from 0 to 80"):
        env.step(action)


def test_reset_takes_options_for_one_episode():
    env = make("LightsOut", size="2x3")
    assert env.reset(options={"board": "001/110"})[0].tolist() == [[0, 0, 1], [1, 1, 0]]
    assert len({env.reset(seed=seed)[0].tobytes() for seed in range(9)}) > 1
    with pytest.raises(InputError, match="need a new environment"):
        env.reset(options={"size": "3x3"})
    with pytest.raises(InputError, match="need a new environment"):
        make("Mastermind", preset="wordle").reset(options={"secret": "reive"})


def test_a_step_needs_a_reset():
    with pytest.raises(gymnasium.error.ResetNeeded):
        make("LightsOut").step(0)


def test_without_gymnasium_the_import_says_what_to_install():
    script = "import sys; sys.modules['gymnasium'] = None; import fekr.envs"
    said = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stderr
    assert "fekr[envs]" in said.splitlines()[-1]
