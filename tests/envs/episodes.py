"""Environments of every kind, and episodes of random play."""

import gymnasium
import pytest

import fekr.envs  # noqa: F401

NAMES = {"LightsOut": "lights", "Mastermind": "mastermind", "Minesweeper": "mines"}
CASES = [
    *((name, {}) for name in NAMES),
    ("LightsOut", {"rules": "hex", "size": "2", "locked": "3"}),
    ("LightsOut", {"graph": "A-B, B-C, C-D, B-E", "target": "on"}),
    ("LightsOut", {"board": "01_2/1201", "states": 3}),
    ("LightsOut", {"size": "4x4", "presses": 3, "target": "same"}),
    ("LightsOut", {"board": "[.##.] (3) (1,3) (2) (2,3) (0,2) (0,1)"}),
    ("Mastermind", {"preset": "wordle", "hard": True}),
    ("Mastermind", {"pegs": 3, "colors": 5, "repeats": False, "replies": "black", "attempts": 4}),
    ("Mastermind", {"words": "کتاب دریا ماهی سلام خانه درخت", "guesses": "باغچ", "replies": "by-peg"}),
    ("Minesweeper", {"size": "4x7", "mines": 4, "first_click": "safe"}),
    ("Minesweeper", {"size": "6x6", "mines": 6, "no_guess": True}),
    ("Minesweeper", {"size": "6x5", "mines": 8, "start": "2,2"}),
    ("Minesweeper", {"field": "..*./..../*..*"}),
]


def cases(chosen):
    ids = ["-".join([name, *options]) for name, options in chosen]
    return pytest.mark.parametrize(("name", "options"), chosen, ids=ids)


def make(name, **options):
    return gymnasium.make(f"fekr/{name}-v0", **options)


def episode(env, seed, watch=lambda: None):
    """Each action, with what `step` gave for it. The actions are legal, and random by a fixed seed."""
    env.action_space.seed(0)
    steps, (_, info), is_over = [], env.reset(seed=seed), False
    watch()
    while not is_over:
        action = env.action_space.sample(info["action_mask"])
        observation, reward, terminated, truncated, info = env.step(action)
        steps.append((action, observation, reward, terminated, truncated, info))
        is_over = terminated or truncated
        watch()
    return steps
