from collections import Counter
from random import Random

import pytest

from fekr import mastermind
from tests.mastermind.plain import Exhaustive, codes, fitting, score
from tests.teach.reading import tables

PADLOCK = ["682=1,0", "614=0,1", "206=0,2", "738=0,0", "780=0,1"]


def written(code):
    return "".join(str(color + 1) for color in code)


def read(text):
    return tuple(int(symbol) - 1 for symbol in text)


def is_true(fact, code):
    color = int(fact["color"]) - 1
    if "peg" in fact:
        return (code[fact["peg"] - 1] == color) == (fact["kind"] == "at")
    surplus = code.count(color) - fact["count"]
    return {"at_least": surplus >= 0, "at_most": surplus <= 0, "exactly": surplus == 0}[fact["kind"]]


@pytest.mark.parametrize("seed", range(12))
def test_every_count_and_split_is_right(seed):
    random = Random(seed)
    rules = {"pegs": 3, "colors": 5, "repeats": seed % 2 == 0}
    left = codes(**rules)
    secret = random.choice(left)
    clues = [(guess, score(secret, guess)) for guess in random.sample(left, 1 + seed % 3)]
    texts = [f"{written(guess)}={black},{white}" for guess, (black, white) in clues]
    lesson = mastermind.explain(texts, **rules)
    told = lesson.to_json()
    for (guess, reply), sieve, working in zip(clues, told["sieves"], lesson.working.sieves, strict=True):
        assert sieve["before"] == len(left)
        assert sieve["wrong_colors"] == sum(sum(score(code, guess)) != sum(reply) for code in left)
        if working.example:
            assert working.example in left
            assert score(working.example, guess) != reply
        left = fitting(left, [(guess, reply)])
        assert (
            sieve["remaining"] == len(left) == sieve["before"] - sieve["wrong_colors"] - sieve["wrong_places"]
        )
        assert all(is_true(fact, code) for fact in sieve["certain"] for code in left)
    assert told["guess"] == mastermind.solve(texts, **rules).guess
    for split in filter(None, [told["split"], told["worse"]]):
        replies = Counter("{},{}".format(*score(code, read(split["guess"]))) for code in left)
        assert split["replies"] == replies


def test_the_worse_guess_takes_longer_with_perfect_play():
    told = mastermind.explain(["112=0,1"], pegs=3, colors=4).to_json()
    search, left = Exhaustive(codes(3, 4)), tuple(map(read, told["candidates"]))
    best, worse = (search.cost_with(left, read(told[key]["guess"])) for key in ("split", "worse"))
    assert best < worse


def test_the_table_of_groups_adds_up():
    heading, *groups, count, largest, mean = tables(mastermind.explain(["1122=1,0", "1344=0,1"]))[-1]
    assert len(heading) == 3
    for column in (1, 2):
        sizes = [int(row[column]) for row in groups if row[column] != "0"]
        assert (sum(sizes), len(sizes), max(sizes)) == (44, int(count[column]), int(largest[column]))
        assert float(mean[column]) == round(sum(size**2 for size in sizes) / 44, 2)


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
def test_a_riddle_is_reasoned_to_its_answer(difficulty):
    (riddle,) = mastermind.generate(difficulty=difficulty, seed=3)
    steps = mastermind.explain(riddle.clues).to_json()["deductions"]
    facts = [fact for step in steps for fact in step["facts"]]
    assert all(is_true(fact, read(riddle.secret)) for fact in facts)
    assert not any(is_true(step["supposed"], read(riddle.secret)) for step in steps if step["supposed"])
    assert [code for code in codes() if all(is_true(fact, code) for fact in facts)] == [read(riddle.secret)]


def test_the_padlock_riddle():
    assert mastermind.explain(PADLOCK, pegs=3, colors=10).to_json()["guess"] == "042"


def test_a_contradiction_stops_at_the_clue_that_leaves_nothing():
    told = mastermind.explain(["1111=1,0", "1111=2,0", "2222=0,0"]).to_json()
    assert [sieve["remaining"] for sieve in told["sieves"]] == [500, 0]
    assert told["conflict"] == [1, 2]


def test_many_clues_are_summed_up():
    lesson = mastermind.explain(["1122=1,0"] * 40)
    assert not lesson.complete
    assert lesson.to_json()["remaining"] == 256
