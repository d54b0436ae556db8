"""Seeded positions for the tests."""

import random

from fekr.mastermind.options import make_rules
from fekr.mastermind.position import Position
from fekr.mastermind.replies import Reply
from fekr.mastermind.rules import Clue
from tests.mastermind import plain


def true_position(seed, clue_count, **options):
    """Random guesses, truly answered."""
    chance, codes = random.Random(seed), plain.codes(**options)
    secret = chance.choice(codes)
    clues = (Clue(guess, Reply(*plain.score(secret, guess))) for guess in chance.choices(codes, k=clue_count))
    return Position(make_rules(**options), tuple(clues))


def numbered_replies(pegs):
    """Each way to hold up to so many black and white pegs, in the order of their numbers."""
    return [Reply(black, key_pegs - black) for key_pegs in range(pegs + 1) for black in range(key_pegs + 1)]


def secrets_of(position):
    return tuple(map(tuple, position.secrets.tolist()))
