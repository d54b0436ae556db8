"""The positions of drills: made for a theme of the course, or disguised from a game."""

from collections.abc import Iterator
from random import Random

from fekr.core.budget import Budget
from fekr.mastermind.guessing.book import CLASSIC
from fekr.mastermind.guessing.estimate import estimated_total, promising_guess
from fekr.mastermind.position import Position
from fekr.mastermind.rules import Clue, Code, CodeList, reply_to

_CODES_THAT_FIT = {1: range(12, 130), 2: range(5, 25), 3: range(2, 6)}
"""Of 1296, so a blind guess fits one time in ten at most. The level is also the number of clues."""
_CODES_TO_SPLIT = {1: range(3, 5), 2: range(5, 7), 3: range(7, 9)}
_FIRST_LEVEL_WITH_OUTSIDERS = 3
"""From here on, the best guess may be one that cannot be the secret."""
_MOST_CLUES = 4
_TRIES_AT_A_DISGUISE = 50


def for_ruling_out(level: int, random: Random, budget: Budget) -> Position:
    return next(
        position
        for position in _random_play(random, budget, level)
        if len(position.clues) == level
        and position.remaining in _CODES_THAT_FIT[level]
        and _needs_every_clue(position)
    )


def for_splitting(level: int, random: Random, budget: Budget) -> Position:
    return next(
        position
        for position in _random_play(random, budget, _MOST_CLUES)
        if position.remaining in _CODES_TO_SPLIT[level]
        and _needs_every_clue(position)
        and _rewards_splitting(position, allow_outsider=level >= _FIRST_LEVEL_WITH_OUTSIDERS)
    )


def disguised(position: Position, random: Random) -> Position:
    """With the pegs reordered and the colours renamed, as far as the rules have those symmetries."""
    rules = position.rules
    for _ in range(_TRIES_AT_A_DISGUISE):
        pegs, colors = (
            random.sample(range(count), count) if is_free else range(count)
            for count, is_free in ((rules.pegs, rules.reorders_pegs), (rules.colors, rules.renames_colors))
        )
        clues = tuple(
            Clue(tuple(colors[guess[peg]] for peg in pegs), reply) for guess, reply in position.clues
        )
        if clues != position.clues:
            return Position(rules, clues)
    return position


def careless_codes(position: Position) -> list[Code]:
    """The codes that fit, but split the others worse than the most promising guess does."""
    least = estimated_total(position, promising_guess(position))
    codes = map(tuple, position.secrets.tolist())
    return [code for code in codes if round(estimated_total(position, code) - least, 6) > 0]


def _random_play(random: Random, budget: Budget, clues: int) -> Iterator[Position]:
    """The positions of game after game, each with so many blind guesses."""
    codes = CodeList(CLASSIC)
    while True:
        budget.require()
        position, secret = Position(CLASSIC), random.choice(codes)
        for guess in random.sample(codes, clues):
            position = position.after(Clue(guess, reply_to(CLASSIC, secret, guess)))
            yield position


def _needs_every_clue(position: Position) -> bool:
    clues = position.clues
    without_one = (Position(position.rules, clues[:n] + clues[n + 1 :]) for n in range(len(clues)))
    return all(vaguer.remaining > position.remaining for vaguer in without_one)


def _rewards_splitting(position: Position, *, allow_outsider: bool) -> bool:
    """Whether the best guess tells all the codes apart, and about half of the codes or more are worse."""
    best = position.split(promising_guess(position))
    if best.largest > 1 or (best.ruled_out_by is not None and not allow_outsider):
        return False
    return len(careless_codes(position)) >= position.remaining // 2
