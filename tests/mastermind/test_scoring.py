import random

import numpy as np
import pytest

from fekr import mastermind
from fekr.core.errors import InputError, LimitError
from fekr.mastermind.options import make_rules
from fekr.mastermind.rules import CodeList, all_codes, index_of, reply_to
from fekr.mastermind.scoring import reply_table
from tests.mastermind import plain
from tests.mastermind.positions import numbered_replies


@pytest.mark.parametrize("case", plain.CASES["scores"])
def test_known_scores(case):
    assert mastermind.score(case["secret"], case["guess"]) == (case["black"], case["white"])


@pytest.mark.slow
def test_every_classic_pair_scores_as_at_the_table():
    codes, rules, replies = plain.codes(), make_rules(), numbered_replies(4)
    table = reply_table(rules, all_codes(rules), all_codes(rules)).tolist()
    for secret, row in zip(codes, table, strict=True):
        expected = [plain.score(secret, guess) for guess in codes]
        assert [replies[number] for number in row] == expected
        assert [reply_to(rules, secret, guess) for guess in codes] == expected


@pytest.mark.parametrize(("pegs", "colors"), [(21, 2), (13, 3), (7, 8), (1, 36)])
def test_long_codes_do_not_overflow_a_byte(pegs, colors):
    chance = random.Random(pegs)
    codes = [[chance.randrange(colors) for _ in range(pegs)] for _ in range(40)]
    table = reply_table(make_rules(), np.array(codes, np.uint8), np.array(codes, np.uint8))
    replies = [[numbered_replies(pegs)[number] for number in row] for row in table.tolist()]
    assert replies == [[plain.score(secret, guess) for guess in codes] for secret in codes]


@pytest.mark.parametrize(
    ("pegs", "colors", "repeats"), [(3, 4, True), (3, 5, False), (4, 4, False), (2, 1, True)]
)
def test_codes_are_in_order(pegs, colors, repeats):
    rules, codes = make_rules(pegs=pegs, colors=colors, repeats=repeats), plain.codes(pegs, colors, repeats)
    assert list(CodeList(rules)) == codes
    assert [index_of(rules, code) for code in codes] == list(range(rules.code_count))


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, (4, 6, True, "123456")),
        ({"preset": "super"}, (5, 8, True, "12345678")),
        ({"preset": "bulls-and-cows"}, (4, 10, False, "0123456789")),
        ({"preset": "bulls-and-cows", "pegs": 3, "repeats": True}, (3, 10, True, "0123456789")),
        ({"colors": 12}, (4, 12, True, "ABCDEFGHIJKL")),
        ({"symbols": "R, G, B"}, (4, 3, True, "RGB")),
    ],
)
def test_options_change_the_preset(options, expected):
    assert tuple(make_rules(**options).to_json().values()) == expected


@pytest.mark.parametrize(
    "options",
    [
        {"pegs": 0}, {"pegs": "4"}, {"pegs": True}, {"colors": 2.5}, {"repeats": "no"}, {"preset": "giant"},
        {"symbols": "RGBR"}, {"symbols": "AB="}, {"symbols": 6}, {"symbols": "RGB", "colors": 6},
        {"pegs": 7, "repeats": False},
    ],
)  # fmt: skip
def test_impossible_rules_are_refused(options):
    with pytest.raises(InputError):
        make_rules(**options)


@pytest.mark.parametrize("options", [{"pegs": 12, "colors": 9}, {"pegs": 10**30}, {"colors": 10**30}])
def test_games_past_the_limit_are_refused(options):
    with pytest.raises(LimitError):
        make_rules(**options)
