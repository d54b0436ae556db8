import random

import pytest

from fekr import mastermind
from fekr.core.errors import InputError
from fekr.mastermind.facts import Claim
from fekr.mastermind.notation.codes import write_clue
from fekr.mastermind.options import make_rules
from fekr.mastermind.rules import Clue
from fekr.mastermind.solving import split
from fekr.mastermind.words import describe
from tests.mastermind import plain
from tests.mastermind.positions import numbered_replies, true_position

SMALL = {"pegs": 3, "colors": 4}


def told(answer):
    return " ".join(map(str, describe(answer)))


def is_true(fact, code):
    if fact.claim is Claim.AT:
        return code[fact.number] == fact.color
    count = code.count(fact.color)
    return count == fact.number if fact.claim is Claim.EXACTLY else count >= fact.number


def excludes_with_none_to_spare(codes, clues):
    spare = (clues[:index] + clues[index + 1 :] for index in range(len(clues)))
    return not plain.fitting(codes, clues) and all(plain.fitting(codes, fewer) for fewer in spare)


@pytest.mark.parametrize("case", plain.CASES["clues"], ids=lambda case: case["why"])
def test_known_clues(case):
    answer = mastermind.solve(case["clues"], **plain.rules_of(case)).to_json()
    assert answer["consistent"] == (case["remaining"] > 0)
    assert answer.get("remaining", 0) == case["remaining"]
    assert "candidates" not in case or answer["candidates"] == case["candidates"]
    assert mastermind.solve(**answer["question"]).to_json() == answer


@pytest.mark.parametrize("seed", range(40))
def test_certain_facts_follow_from_their_clues(seed):
    position, codes = true_position(seed, 1 + seed % 4, **SMALL), plain.codes(**SMALL)
    answer, left = mastermind.solve(**position.to_json()), plain.fitting(codes, position.clues)
    assert answer.candidates == ["".join(str(color + 1) for color in code) for code in left]
    for fact, clues in answer.certain:
        against = [code for code in codes if not is_true(fact, code)]
        assert excludes_with_none_to_spare(against, [position.clues[index] for index in clues])
    fixed = {peg for peg in range(3) if len({code[peg] for code in left}) == 1}
    assert {fact.number for fact, _ in answer.certain if fact.claim is Claim.AT} == fixed


@pytest.mark.slow
def test_conflicts_have_no_clue_to_spare_and_repairs_are_complete():
    rules, codes, chance = make_rules(**SMALL), plain.codes(**SMALL), random.Random(0)
    conflict_sizes = set()
    for seed in range(120):
        clues = list(true_position(seed, chance.choice([2, 4, 6, 15]), **SMALL).clues)
        liar = chance.randrange(len(clues))
        clues[liar] = Clue(clues[liar].guess, chance.choice(sorted(numbered_replies(rules.pegs))))
        answer = mastermind.solve([write_clue(rules, clue) for clue in clues], **SMALL)
        assert answer.consistent == bool(plain.fitting(codes, clues))
        if not answer.consistent:
            conflict_sizes.add(len(answer.conflict))
            assert excludes_with_none_to_spare(codes, [clues[index] for index in answer.conflict])
            assert sorted(answer.repairs) == [
                (index, reply, len(left))
                for index, (guess, _) in enumerate(clues)
                for reply in sorted(numbered_replies(rules.pegs))
                if (left := plain.fitting(codes, [*clues[:index], (guess, reply), *clues[index + 1 :]]))
            ]
    assert {1, 2, 3} <= conflict_sizes


def test_the_smallest_slip_comes_first():
    answer = mastermind.solve(["1122=0,0", "3456=1,1", "1211=1,0"])
    assert answer.conflict == (0, 2)
    assert [repair[:2] for repair in answer.repairs[:3]] == [(0, (0, 1)), (2, (0, 0)), (0, (1, 0))]
    assert mastermind.solve(["1111=0,3"]).repairs[0][:2] == (0, (3, 0))


def test_it_says_when_repeats_would_fit():
    answer = mastermind.solve(["0123=0,0", "4567=1,0", "6789=1,1"], preset="bulls-and-cows")
    assert "With repeats allowed, 20 codes would fit." in told(answer)


def test_it_says_what_is_certain():
    sentences = told(mastermind.solve(["5555=0,0", "1111=2,0"]))
    assert "From clue 1: there is no 5 anywhere." in sentences
    assert "From clue 2: exactly 2 pegs are 1." in sentences


def test_it_says_why_a_guess_that_cannot_win_is_best():
    answer = mastermind.solve(["1111=3,0", "1112=3,0"])
    assert answer.candidates == ["1113", "1114", "1115", "1116"]
    assert answer.guess not in answer.candidates
    assert "cannot be the secret" in told(answer)


def test_any_guess_can_be_split():
    opening = split("1122")
    assert (opening.total, opening.largest, opening.sizes[1, 0]) == (1296, 256, 256)
    assert split("1111", ["1122=0,0"]).ruled_out_by == 0
    assert split("1111", ["1234=3,1"]).sizes == {}


def test_two_million_codes_get_an_honest_guess():
    answer = mastermind.solve(["1122334=0,0"], pegs=7, colors=8)
    assert (answer.remaining, len(answer.candidates), answer.optimal) == (4**7, 100, False)
    assert answer.split.largest < answer.remaining / 7


@pytest.mark.parametrize("clues", [7, [1122], b"1122=1,0", [("1122", 1, 0)]])
def test_wrong_types_get_our_own_error(clues):
    with pytest.raises(InputError):
        mastermind.solve(clues)
