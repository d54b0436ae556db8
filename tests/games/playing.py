"""Games for the tests: in process, and as a real child process."""

import json
import random
import subprocess
import sys

from fekr import Budget
from fekr.core.puzzle import Status
from fekr.games.game import Action, Event, Game
from fekr.games.puzzles import puzzle_named

FEKR = [sys.executable, "-m", "fekr"]
# With ten states, no run of stray presses ends this game.
ENDLESS = ["lights", "play", "--states", "10", "--seed", "1", "--json"]


def dealt(name, **options):
    puzzle = puzzle_named(name)
    return Game(puzzle, puzzle.deal(options, Budget()))


def played(name, moves, **options):
    game = dealt(name, **options)
    for seconds, move in enumerate(moves, start=1):
        action = Action(move) if move in list(Action) else Action.MOVE
        game.do(Event(action, float(seconds), move if action is Action.MOVE else ""))
    return game


def played_at_random(name, seed, most_moves=25, **options):
    game, chance = dealt(name, seed=seed, **options), random.Random(seed)
    while game.status is Status.PLAYING and len(game.turns) < most_moves:
        move = chance.choice(game.puzzle.legal_moves(game.state))
        game.do(Event(Action.MOVE, len(game.turns) / 2, game.puzzle.write_move(game.state, move)))
    return game


class Child(subprocess.Popen):
    """`play --json` in a process of its own."""

    def __init__(self, arguments, **options):
        pipe = subprocess.PIPE
        super().__init__([*FEKR, *arguments], stdin=pipe, stdout=pipe, stderr=pipe, text=True, **options)

    def read(self):
        return json.loads(self.stdout.readline())

    def send(self, *lines):
        self.stdin.write("".join(f"{line}\n" for line in lines))
        self.stdin.flush()

    def ask(self, line):
        self.send(line)
        return self.read()
