"""Calls of every public function, which between them give a value of every public class."""

from dataclasses import replace

import fekr
from fekr import games, lights, mastermind, mines, teach
from fekr.check import check

CLUES = ["RRGG=1,0", "RBYY=0,1", "BOGO=1,1"]
POSITION = "????/?21?/?1??/????"
FIELD = "*..../...../...*./....."
LEVELS = "Warm-up\n001\n110\n\nA trap\n100\n000"


def first_code(position):
    return position.codes[0]


def first_hidden(position):
    return position.cells("?")[0]


def played(puzzle, moves, **options):
    game = games.new(puzzle, **options)
    for move in moves:
        game.play(move)
    return game


def core_samples():
    heard = []
    budget = fekr.Budget(60, heard.append)
    mastermind.strategy(pegs=2, colors=2, budget=budget)
    return {"Budget": [budget, fekr.Budget(), heard[-1]]}


def lights_samples():
    solution, proof, audit = (
        lights.solve("11111/" * 4 + "11111"),
        lights.solve("100/000"),
        lights.audit(LEVELS),
    )
    nullities, levels = lights.census("1-100"), list(lights.generate("3x3", presses="2-4", seed=1))
    return {
        "solve": [
            solution,
            solution.presses,
            proof,
            proof.repair,
            proof.repair.board,
            lights.solve("012/201", states=3, target="on"),
            lights.solve("111/1111/11111/1111/111", rules="hex"),
            lights.solve(["1" * 45] * 45),
        ],
        "audit": [audit, audit.levels[0]],
        "census": [
            lights.census("4x5"),
            lights.census("9"),
            nullities,
            nullities.sizes[4],
            lights.census("1-12", states=4),
        ],
        "describe": [lights.describe(proof), lights.describe(solution)[0]],
        "draw_levels": [lights.draw_levels(levels)],
        "explain": [lights.explain("100/000")],
        "generate": [levels[-1]],
        "quiet": [lights.quiet("4"), lights.quiet("3")],
        "read": [lights.read("oxo/xoo/xox")],
    }


def mastermind_samples():
    analysis, seen = mastermind.solve(CLUES, symbols="RGBYOP"), []
    own = mastermind.strategy(lambda position: seen.append(position) or position.codes[0], pegs=3, colors=4)
    knuth = mastermind.strategy(pegs=3, colors=4)
    return {
        "score": [
            mastermind.score("1234", "1122"),
            mastermind.score("1234", "1233", replies="black"),
            mastermind.score("erase", "speed", preset="wordle"),
        ],
        "solve": [
            analysis,
            mastermind.solve("crane=G.Y..", preset="wordle"),
            mastermind.solve("کتاب=..Y.", words=["کتاب", "مادر", "بازی", "دریا"], replies="by-peg"),
            mastermind.solve("1122=0,0 3456=1,1 1211=1,0"),
        ],
        "strategy": [
            knuth,
            knuth.tree,
            own,
            seen[1],
            mastermind.strategy(first_code, pegs=3, colors=4, max_guesses=6),
            mastermind.NoStrategy(replace(knuth.question, method="optimal", max_guesses=2)),  # Uncompiled.
        ],
        "describe": [mastermind.describe(analysis)],
        "explain": [mastermind.explain(CLUES, symbols="RGBYOP")],
        "generate": [next(mastermind.generate(pegs=3, colors=6, seed=1))],
        "read": [mastermind.read("1122 +\n1344 -")],
    }


def mines_samples():
    field = mines.read_field(FIELD)
    series = mines.autoplay(40, size="4x4", mines=2, seed=1, strategy=first_hidden, against=last_hidden)
    return {
        "solve": [mines.solve(POSITION, mines=4), mines.solve("3?/?0")],
        "Weights": [mines.Weights.fitted()],
        "probabilities": [mines.probabilities(POSITION)],
        "hint": [
            mines.hint("?????/11211"),
            mines.hint("?????/11211", cell="1,1"),
            mines.hint("?????/11211", no_spoiler=True),
        ],
        "walkthrough": [mines.walkthrough(FIELD), mines.walkthrough("...*/....")],
        "autoplay": [series, series.comparison],
        "describe": [mines.describe(series)],
        "explain": [mines.explain("1??/???", mines=2)],
        "explain_numbering": [mines.explain_numbering("*./..")],
        "generate": [next(mines.generate(size="6x6", mines=5, no_guess=True, seed=1))],
        "read": [mines.read(POSITION, mines=4)],
        "read_field": [field],
        "read_position": [mines.read_position(POSITION)],
    }


def last_hidden(position):
    return position.cells("?")[-1]


def other_samples():
    answer = lights.solve("001/110").to_json()
    game = played("mastermind", ["1122", "1111"], secret="1234")
    return {
        "check.check": [check(answer), check(answer | {"presses": [1], "mood": "sure"})],
        "teach.markdown": [teach.markdown(mines.explain_numbering("*./.."))],
        "teach.worksheet": [teach.worksheet("lights", {"size": "2x3", "count": 3, "seed": 1})],
        "games.new": [
            game,
            game.hint(),
            played("lights", [1], board="001/110"),
            played("mines", [(4, 4)], seed=1),
        ],
        "games.describe": [games.describe(games.review(game))],
        "games.review": [games.review(game)],
    }


def samples():
    """By the name of what gave them, such as `lights.solve`."""
    by_package = {"lights": lights_samples(), "mastermind": mastermind_samples(), "mines": mines_samples()}
    named = {
        f"{package}.{name}": values for package, made in by_package.items() for name, values in made.items()
    }
    return core_samples() | named | other_samples()
