"""Gymnasium environments for the three puzzles. Importing this package registers them."""

from fekr.core.messages import msg

try:
    from gymnasium import register
except ModuleNotFoundError as error:
    problem = msg(
        "The environments need Gymnasium, the extra fekr[envs]. Install it with: {command}",
        command="pip install gymnasium",
    )
    raise ModuleNotFoundError(str(problem), name=error.name) from None

_ENVIRONMENTS = {
    "fekr/LightsOut-v0": "fekr.envs.lights:LightsOutEnv",
    "fekr/Mastermind-v0": "fekr.envs.mastermind:MastermindEnv",
    "fekr/Minesweeper-v0": "fekr.envs.mines:MinesweeperEnv",
}

for _name, _entry_point in _ENVIRONMENTS.items():
    # They check their own use, and a wrapper would hide `action_masks` and `record`.
    register(_name, _entry_point, order_enforce=False, disable_env_checker=True)
