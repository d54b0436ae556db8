"""`fekr mastermind`: play, score, solve and generate."""

import getpass
import sys
from collections.abc import Iterable, Sequence
from typing import Any

import click

from fekr import mastermind
from fekr.cli import options, puzzles
from fekr.cli.command import Group
from fekr.cli.mastermind import screen
from fekr.cli.mastermind.options import clue_options, clue_source, game_flags, rule_options
from fekr.cli.terminal.output import answer_is_no, print_json, remark, show, tell_reading
from fekr.cli.terminal.progress import working
from fekr.cli.terminal.prompt import piped_lines
from fekr.cli.worksheet import worksheet_command
from fekr.core.errors import InputError
from fekr.core.messages import mark, msg
from fekr.mastermind import words
from fekr.mastermind.legality import read_secret
from fekr.mastermind.notation.printed import riddle_answer, setting_lines
from fekr.mastermind.options import (
    ATTEMPTS_IN_ALL,
    OPTIONS,
    OWN_GUESS,
    RIDDLE_DIFFICULTY,
    RuleOptions,
    make_rules,
    rules_in,
)
from fekr.mastermind.rules import Role, Rules
from fekr.mastermind.solving import scored


@click.group(
    "mastermind",
    cls=Group,
    help=mark("Break a hidden code from its black and white pegs, or find a word as in Wordle."),
    examples=[
        "fekr mastermind play",
        "fekr mastermind solve 1122=1,0 1344=0,1",
        "fekr mastermind solve crane=G.Y.. --preset wordle",
        "fekr mastermind generate --pegs 3 --colors 10",
    ],
    lazy={
        "explain": "fekr.cli.mastermind.explain:command",
        "strategy": "fekr.cli.mastermind.strategy:command",
    },
)
def group() -> None:
    pass


@group.command(
    help=mark("Break a code, or make one for Fekr or a friend to break."),
    examples=[
        "fekr mastermind play",
        "fekr mastermind play --role maker",
        "fekr mastermind play --preset wordle --hard",
        "fekr mastermind play --symbols RGBYOP --attempts 12",
    ],
)
@game_flags(*OPTIONS.play)
@click.option(
    "--two-players", is_flag=True, help=mark("One player types the secret unseen, and the other breaks it.")
)
@options.playing
def play(two_players: bool, **chosen: Any) -> None:
    if two_players:
        if chosen["secret"] or chosen["role"] == Role.MAKER:
            raise InputError(msg("With --two-players, leave out --secret and --role."))
        chosen["secret"] = _unseen_secret(rules_in(chosen))
    puzzles.play("mastermind", **chosen)


worksheet = worksheet_command(
    "mastermind",
    game_flags(*OPTIONS.worksheet),
    help=mark("Padlock riddles, each with exactly one answer."),
    examples=["fekr worksheet mastermind --pegs 3 --colors 10 --no-repeats --count 3 --output riddles.html"],
)


@group.command(
    help=mark("Give the reply that a guess earns against a secret."),
    examples=[
        "fekr mastermind score 1234 1122",
        "fekr mastermind score RGBY RRGG --symbols RGBYOP",
        "fekr mastermind score erase speed --preset wordle",
    ],
)
@click.argument("secret")
@click.argument("guess")
@rule_options
@options.as_json
def score(secret: str, guess: str, rules: RuleOptions, as_json: bool) -> None:
    game, reply = scored(secret, guess, rules)
    if as_json:
        question = game.to_json() | {"secret": secret, "guess": guess}
        print_json({"format": "mastermind.score/1", "question": question} | reply.to_json())
    else:
        show(screen.reply_sentence(reply))


@group.command(
    help=mark(
        "Find the codes that fit some clues and the best next guess, or the clue that is wrong.\n\n"
        "A clue is GUESS=BLACK,WHITE. Black counts the pegs in place, and white the other right colours. "
        "With marks by peg it is crane=G.Y.. (G in place, Y elsewhere, a dot absent), "
        "and with black pegs only it is GUESS=2."
    ),
    examples=[
        "fekr mastermind solve 1122=1,0 1344=0,1",
        "fekr mastermind solve 682=1,0 614=0,1 206=0,2 738=0,0 780=0,1 --pegs 3 --colors 10",
        "fekr mastermind solve crane=G.Y.. --preset wordle --guess coast",
    ],
)
@clue_options
@rule_options
@options.flags(OWN_GUESS, ATTEMPTS_IN_ALL)
@options.time_limit
@options.as_json
def solve(
    clues: Sequence[str],
    file: str | None,
    rules: RuleOptions,
    guess: str | None,
    attempts: int | None,
    time_limit: float | None,
    as_json: bool,
) -> None:
    source = clue_source(clues, file)
    with working(time_limit) as budget:
        answer = mastermind.solve(source, guess=guess, attempts=attempts, budget=budget, **rules)
    if as_json:
        print_json(answer.to_json())
    elif isinstance(answer, mastermind.Analysis):
        show(*screen.analysis(answer))
    else:
        show(*screen.contradiction(answer))
    if not answer.consistent:
        answer_is_no()


@group.command(
    help=mark("Show how clues are read: in Fekr's notation, with the assumptions made."),
    examples=[
        'fekr mastermind read "red red green blue: 1 black, 1 white"',
        'fekr mastermind read "1122 +-" --json',
    ],
)
@clue_options
@rule_options
@options.as_json
def read(clues: Sequence[str], file: str | None, rules: RuleOptions, as_json: bool) -> None:
    reading = mastermind.read(clue_source(clues, file), **rules)
    tell_reading(reading, as_json, [*setting_lines(reading.value.rules), *reading.clues])


@group.command(
    help=mark("Make padlock riddles: clues that exactly one code fits, with no clue to spare."),
    examples=[
        "fekr mastermind generate --pegs 3 --colors 10 --no-repeats",
        "fekr mastermind generate --count 3 --difficulty hard --seed 1",
        "fekr mastermind generate --preset wordle --difficulty easy",
    ],
)
@rule_options
@options.count
@options.flags(RIDDLE_DIFFICULTY)
@options.seed
@options.time_limit_of_a_batch
@options.as_json
def generate(
    rules: RuleOptions,
    count: int,
    difficulty: str | None,
    seed: int | None,
    time_limit: float | None,
    as_json: bool,
) -> None:
    with working(time_limit) as budget:
        riddles = mastermind.generate(count=count, difficulty=difficulty, seed=seed, budget=budget, **rules)
        if as_json:
            for riddle in riddles:
                print_json(riddle.to_json())
        else:
            _show_riddles(riddles, make_rules(**rules))


def _show_riddles(riddles: Iterable[mastermind.Riddle], rules: Rules) -> None:
    """The answers come last, out of the solver's sight, and even if the batch is cut short."""
    answers = []
    show(*screen.riddle_rules(rules))
    try:
        for riddle in riddles:
            show(*screen.riddle(riddle))
            answers.append(riddle_answer(riddle.number, riddle.secret))
    finally:
        show(*answers)


def _unseen_secret(rules: Rules) -> str:
    """From a pipe there is nothing to hide, and the secret is the first line."""
    if not (sys.stdin and sys.stdin.isatty()):
        return next(piped_lines(), "")
    while True:
        try:
            secret = getpass.getpass(f"{msg('Codemaker, type the secret. It will not be shown:')} ")
            read_secret(rules, secret)
        except EOFError:
            raise click.Abort from None
        except InputError:
            # The usual error would repeat most of the secret aloud.
            for sentence in (msg("That is not a code."), *words.code_rules(rules)):
                remark(sentence)
        else:
            return secret
