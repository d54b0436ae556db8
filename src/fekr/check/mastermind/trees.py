"""Plays a strategy's tree against every secret. Secrets that give the same replies travel together."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from fekr.check.fields import get, get_or
from fekr.check.mastermind.codes import Clue, Game
from fekr.check.mastermind.replies import Codes
from fekr.core.errors import FekrError, check_limit
from fekr.core.messages import msg, quoted
from fekr.core.values import Json

MAX_SECRETS = 262_144
MAX_NODES = 2 * MAX_SECRETS  # A guess that neither wins nor splits is of no use, so a tree needs fewer.
MAX_GAME_LENGTH = 99  # Each guess nests the JSON two deeper, and that has a limit too.


class FlawError(FekrError):
    """The tree fails for some secret."""


class Visit(NamedTuple):
    node: Json
    clues: list[Clue]  # Those that lead here.
    secrets: Codes
    replies: list[str]  # Those that the secrets give to the node's guess.


def visits(game: Game, tree: Json) -> Iterator[Visit]:
    """Each node that some secret reaches.

    Example: with one peg and two colours, guessing 1 and then 2 wins once at each node.

    >>> game = Game({"pegs": 1, "colors": 2, "symbols": "12", "repeats": True})
    >>> [visit.replies for visit in visits(game, {"guess": "1", "replies": {"0,0": {"guess": "2"}}})]
    [['0,0', '1,0'], ['1,0']]
    """
    waiting, visited = [(tree, game.codes, list[Clue]())], 0
    while waiting:
        node, secrets, clues = waiting.pop()
        visited += 1
        check_limit(visited, MAX_NODES, msg("guesses in a tree"))
        check_limit(len(clues) + 1, MAX_GAME_LENGTH, msg("guesses for one secret"))
        guess, branches = get(node, "guess", str), get_or(node, "replies", Json())
        _require_legal(game, guess, clues)
        classes = _by_reply(game, guess, secrets)
        yield Visit(node, clues, secrets, list(classes))
        classes.pop(game.win, None)
        for reply, same in classes.items():
            if reply not in branches:
                why = msg(
                    "With the secret {secret}, {guess} gets the reply {reply}, and the tree stops there.",
                    secret=game.text(same[:, 0]),
                    guess=guess,
                    reply=reply,
                )
                raise FlawError(why)
            waiting.append((get(branches, reply, dict), same, [*clues, Clue(guess, reply)]))


def written(clues: list[Clue]) -> str:
    return " ".join(map("=".join, clues))


def _require_legal(game: Game, guess: str, clues: list[Clue]) -> None:
    if not game.is_code(guess):
        raise FlawError(msg("{guess} is not a legal guess.", guess=quoted(guess)))
    if not game.allows(guess, clues):
        raise FlawError(
            msg("Hard mode does not allow {guess} after {clues}.", guess=guess, clues=written(clues))
        )


def _by_reply(game: Game, guess: str, secrets: Codes) -> dict[str, Codes]:
    if secrets.shape[1] == 1 and game.text(secrets[:, 0]) == guess:
        return {game.win: secrets}
    replies = game.replies(guess, secrets)
    return {game.scoring.text(one): secrets[:, replies == one] for one in np.unique(replies).tolist()}
