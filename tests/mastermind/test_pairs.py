"""Clues as Python values, and all the codes that fit them."""

import random

import numpy as np
import pytest

from fekr import InputError, LimitError, mastermind
from fekr.mastermind import Blacks, Marks, Reply
from tests.mastermind import plain
from tests.mastermind.relatives import ONE_OF_EACH, Game, every_code, reply

GAMES = ONE_OF_EACH | {
    f"{name}, {kind}": make(kind)
    for kind in ("pegs", "black", "by-peg")
    for name, make in {
        "marks as symbols": lambda kind: every_code(3, "GY.", replies=kind),
        "markup as symbols": lambda kind: every_code(3, "*_~", replies=kind),
        "Persian symbols": lambda kind: every_code(3, "ابپ", replies=kind),
        "Persian words": lambda kind: Game(["سلام", "کتاب", "درخت", "مادر"], replies=kind),
        "settings as words": lambda kind: Game(["pegs", "hard", "legs", "herd"], replies=kind),
    }.items()
}


@pytest.mark.parametrize("name", GAMES)
def test_what_score_gives_is_read_back(name):
    game, chance = GAMES[name], random.Random(name)
    for secret in chance.choices(game.secrets, k=4):
        guesses = chance.sample(game.guesses, 2)
        pairs = [(guess, mastermind.score(secret, guess, **game.options)) for guess in guesses]
        fitting = [
            code
            for code in game.secrets
            if all(
                reply(game.replies, code, guess) == reply(game.replies, secret, guess) for guess in guesses
            )
        ]
        assert sorted(mastermind.solve(pairs, **game.options).codes) == fitting


@pytest.mark.parametrize(
    ("given", "text", "options"),
    [
        ([("1122", Reply(1, 0)), ("1344", (0, 1))], "1122=1,0 1344=0,1", {}),
        ([["1122", [1, 0]], ("1344", [0, 1])], "1122=1,0 1344=0,1", {}),
        ([("1122", "1,0"), "1344=0,1"], "1122=1,0 1344=0,1", {}),
        ({"1122": (np.int64(1), np.uint8(0))}, "1122=1,0", {}),
        (zip(["1122"], [(1, 0)], strict=True), "1122=1,0", {}),
        ([("1122", Blacks(1)), ("1344", 2)], "1122=1 1344=2", {"replies": "black"}),
        ([("1122", Marks("G.Y."))], "1122=G.Y.", {"replies": "by-peg"}),
        ([("crane", "G.Y..")], "crane=G.Y..", {"preset": "wordle"}),
    ],
)
def test_a_pair_reads_as_its_text_and_tells_the_kind_of_replies(given, text, options):
    assert mastermind.read(given).value == mastermind.read(text, **options).value


def test_a_lesson_takes_pairs():
    options = {"pegs": 3, "colors": 3}
    assert mastermind.explain([("112", (1, 0))], **options).to_json() == (
        mastermind.explain("112=1,0", **options).to_json()
    )


@pytest.mark.parametrize("replies", ["pegs", "black", "by-peg"])
@pytest.mark.parametrize(
    "options", [{"pegs": 3, "colors": 4}, {"words": ["words", "wards", "cords", "sword"]}]
)
def test_a_riddles_clues_lead_to_its_secret(options, replies):
    for riddle in mastermind.generate(count=2, seed=1, replies=replies, **options):
        assert mastermind.solve(riddle.clues, replies=replies, **options).codes == [riddle.secret]


def test_a_guess_of_words_is_no_word_list():
    assert mastermind.read("words=..YY.\ncrane=.....", preset="wordle").clues == [
        "words=..YY.",
        "crane=.....",
    ]


@pytest.mark.parametrize(
    "clue",
    [(1.5, (1, 0)), ("1122",), ("1122", None), ("1122", (-1, 0)), ("1122", (1, 0, 0)), ("1122", 1.0), 7],
)
def test_what_is_no_clue_is_named(clue):
    with pytest.raises(InputError, match=r"Clue 2 is .* a pair of a guess and its reply"):
        mastermind.solve(["1122=1,0", clue])


def test_a_wrong_pair_gets_the_error_of_its_text():
    with pytest.raises(InputError, match=r"Clue 1 \('1122=3,2'\)"):
        mastermind.solve([("1122", (3, 2))])
    with pytest.raises(InputError, match="choose 'pegs' with replies="):
        mastermind.solve([("1122", Reply(1, 0))], replies="black")
    with pytest.raises(LimitError):
        mastermind.solve(iter(lambda: ("1122", (1, 0)), None))


def test_codes_has_all_that_candidates_begins():
    fitting = plain.fitting(plain.codes(), [((0, 0, 1, 1), (1, 0))])
    answer = mastermind.solve("RRGG=1,0", symbols="RGBYOP")
    assert answer.codes == ["".join("RGBYOP"[color] for color in code) for code in fitting]
    assert answer.candidates == answer.codes[:100] and len(answer.codes) == 256
