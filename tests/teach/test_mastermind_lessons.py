import re
from collections import Counter
from itertools import product
from random import Random
from xml.etree import ElementTree

import pytest

from fekr import mastermind, teach
from fekr.mastermind.draw import draw_clues
from fekr.mastermind.notation.codes import read_code
from fekr.mastermind.replies import Marks
from fekr.mastermind.riddles.tiles import shown_by
from fekr.mastermind.rules import Clue
from tests.mastermind import relatives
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


RELATIVES = relatives.ONE_OF_EACH
PERSIAN = ["سلام", "کلام", "سلاح", "کتاب", "سراب", "کباب"]


def holds(fact, word):
    return is_true(fact | {"color": "1"}, [0 if letter == fact["color"] else 1 for letter in word])


@pytest.mark.parametrize(("name", "seed"), list(product(RELATIVES, range(4))))
def test_a_lesson_is_true_under_every_rule(name, seed):
    game, random = RELATIVES[name], Random(seed)
    secret, left = random.choice(game.secrets), game.secrets
    clues = [
        (guess, relatives.reply(game.replies, secret, guess))
        for guess in random.sample(game.guesses, 1 + seed)
    ]
    lesson = mastermind.explain(list(map("=".join, clues)), **game.options)
    told = lesson.to_json()
    for (guess, reply), sieve in zip(clues, told["sieves"], strict=True):
        before, left = left, [word for word in left if relatives.reply(game.replies, word, guess) == reply]
        ruled_out = [count for key, count in sieve.items() if key.startswith(("wrong_", "by_"))]
        assert (sieve["before"], sum(ruled_out), sieve["remaining"]) == (
            len(before),
            len(before) - len(left),
            len(left),
        )
        assert not sieve.get("by_order")
        assert all(holds(fact, word) for fact in sieve["certain"] for word in left)
    assert all(holds(fact, secret) for step in told["deductions"] for fact in step["facts"])
    assert {split["guess"] for split in (told["split"], told["worse"]) if split} <= {*game.after(clues)[1]}
    if "words" in name:
        assert not re.search(r"(?i)\b(code|colour)s?\b", teach.markdown(lesson))


def test_what_the_marks_show_is_all_that_they_mean():
    game = RELATIVES["by-peg"]
    rules = mastermind.read(**game.options).value.rules
    for guess, marks in product(("aaa", "aab", "aba", "abc"), map("".join, product("GY.", repeat=3))):
        shown = shown_by(0, Clue(read_code(rules, guess), Marks(marks)))
        facts = [fact.to_json(rules) for step in shown for fact in step.facts]
        allowed = {word for word in game.secrets if all(holds(fact, word) for fact in facts)}
        is_misordered = any(
            guess[i] == guess[j] and marks[i] + marks[j] == ".Y" for i, j in ((0, 1), (0, 2), (1, 2))
        )
        assert is_misordered or allowed == {
            word for word in game.secrets if relatives.marks(word, guess) == marks
        }


def test_a_grey_copy_before_a_yellow_one_is_named_as_the_fault():
    lesson = mastermind.explain(["speed=...Y."], preset="wordle")
    assert not lesson.to_json()["consistent"]
    assert "a grey copy never comes before a yellow one" in teach.markdown(lesson)


def test_a_rare_word_brings_in_the_wider_list():
    lesson = mastermind.explain(["cakes=GGGG."], preset="wordle")
    assert lesson.to_json()["candidates"] == ["caked"]
    assert "No common word fits" in teach.markdown(lesson)


def test_persian_words_stay_whole_and_their_tiles_run_right_to_left():
    lesson = mastermind.explain(["سلام=..G."], words=PERSIAN, replies="by-peg")
    text, position = teach.markdown(lesson), lesson.working.position
    assert all(word in text for word in PERSIAN)
    assert "\N{ZERO WIDTH NON-JOINER}" not in text
    drawing = ElementTree.fromstring(draw_clues(position.rules, position.clues))
    labels = sorted((-float(shape.get("x")), shape.text) for shape in drawing if shape.text)
    assert "".join(letter for _, letter in labels) == "1سلام"


def test_marks_differ_without_their_colours():
    position = mastermind.read(["abc=GY."], pegs=3, symbols="abc", replies="by-peg").value
    tiles = [
        shape
        for shape in ElementTree.fromstring(draw_clues(position.rules, position.clues))
        if not shape.text
    ]
    assert len({(tile.tag, tile.get("stroke-dasharray")) for tile in tiles}) == len(tiles) == 3


def test_a_page_is_told_to_spell_out_persian_symbols_but_not_persian_words():
    def spelled(answer):
        spans = [span.to_json() for said in mastermind.describe(answer) for span in said.spans()]
        return {span["spelled"] for span in spans if span["literal"] and not span["text"].isascii()}

    assert spelled(mastermind.solve(["ببب=1,0"], pegs=3, symbols="بپتث")) == {True}
    assert spelled(mastermind.solve(["سلام=..G."], words=PERSIAN, replies="by-peg")) == {False}
