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

register("fekr/LightsOut-v0", "fekr.envs.lights:LightsOutEnv")
register("fekr/Mastermind-v0", "fekr.envs.mastermind:MastermindEnv")
register("fekr/Minesweeper-v0", "fekr.envs.mines:MinesweeperEnv")
