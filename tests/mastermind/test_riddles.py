import json
from itertools import combinations
from xml.etree import ElementTree

import numpy as np
import pytest

from fekr import mastermind, teach
from fekr.core.budget import Budget
from fekr.core.errors import InputError, OutOfBudgetError
from fekr.mastermind.position import read_position
from fekr.mastermind.riddles.deduction import Why
from fekr.mastermind.riddles.grading import grade
from fekr.mastermind.riddles.walkthrough import deductions
from fekr.mastermind.riddles.words import describe_steps
from fekr.mastermind.rules import all_codes
from fekr.reading.english import english_words
from tests.mastermind import plain, relatives

GAMES = [{}, {"pegs": 3, "colors": 10}, {"pegs": 3, "colors": 10, "repeats": False}]
CITING_A_CLUE = {why for why in Why if why.endswith(("blacks", "colors", "needed"))}


def assert_follows(position, steps, known):
    """Each step must follow from the facts before it and the one clue that it cites."""
    codes = all_codes(position.rules)
    for step in steps:
        allowed = known
        if step.why in CITING_A_CLUE:
            guess, reply = position.clues[step.subject]
            allowed = known & [plain.score(code, guess) == reply for code in codes.tolist()]
        if step.why is Why.SUPPOSITION:
            assert not assert_follows(position, step.chain, known & step.supposed.holds_in(codes)).any()
            allowed = known & ~step.supposed.holds_in(codes)
        learnt = np.all([fact.holds_in(codes) for fact in step.facts], axis=0) & bool(step.facts)
        assert not (allowed & ~learnt).any()
        known = known & learnt
    return known


@pytest.mark.slow
@pytest.mark.parametrize("options", GAMES)
@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
def test_riddles_have_one_answer_no_spare_clue_and_a_sound_chain(options, difficulty):
    codes = plain.codes(**options)
    for riddle in mastermind.generate(count=3, difficulty=difficulty, seed=1, **options):
        position, clues = riddle.position, list(riddle.position.clues)
        (secret,) = plain.fitting(codes, clues)
        assert riddle.secret == "".join(position.rules.symbols[color] for color in secret)
        assert all(len(plain.fitting(codes, set(clues) - {clue})) > 1 for clue in clues)
        assert all(clue.guess != secret for clue in clues)
        left = assert_follows(position, riddle.steps, np.ones(len(codes), bool))
        assert np.flatnonzero(left).tolist() == [codes.index(secret)]
        suppositions = sum(bool(step.supposed) for step in riddle.steps)
        assert suppositions in {"easy": [0], "medium": [1, 2], "hard": range(3, 99)}[difficulty]
        assert all(str(sentence).endswith(".") for sentence in describe_steps(position, riddle.steps))


def test_the_well_known_padlock_needs_no_supposition():
    position = read_position("682=1,0 614=0,1 206=0,2 738=0,0 780=0,1", pegs=3, colors=10)
    steps = deductions(position, Budget())
    assert grade(position, steps) == "easy"
    assert (
        str(next(describe_steps(position, steps)))
        == "Nothing in clue 4 is right, so there is no 7, 3 or 8 anywhere."
    )


def test_a_seed_repeats_the_riddles():
    first, again, other = (
        [riddle.clues for riddle in mastermind.generate(count=3, seed=seed)] for seed in (1, 1, 2)
    )
    assert first == again != other


def test_a_riddle_draws_itself():
    (riddle,) = mastermind.generate(seed=1, symbols="&BC")
    circles = [shape for shape in ElementTree.fromstring(riddle._repr_svg_()) if shape.tag.endswith("circle")]
    assert len(circles) == 8 * len(riddle.clues)


@pytest.mark.slow
def test_a_game_too_small_for_the_difficulty_says_so():
    with pytest.raises(OutOfBudgetError, match="difficulty"):
        next(mastermind.generate(pegs=1, colors=2, difficulty="hard"))


@pytest.mark.parametrize(
    "options", [{"count": 0}, {"difficulty": "brutal"}, {"seed": "x"}, {"colors": 1}, {"pegs": 8}]
)
def test_bad_options_are_refused_at_the_call(options):
    with pytest.raises(InputError):
        mastermind.generate(**options)


def fitting_words(words, clues, replies="by-peg"):
    pairs = [clue.split("=") for clue in clues]
    return [
        word
        for word in words
        if all(relatives.reply(replies, word, guess) == given for guess, given in pairs)
    ]


@pytest.mark.parametrize(
    "game",
    [
        relatives.every_code(3, "abcd", replies="black"),
        relatives.every_code(4, "abcd"),
        relatives.every_code(4, "abcd", hard=True),
        relatives.word_game(1, replies="black"),
        relatives.word_game(2, replies="pegs"),
    ],
    ids=["black", "by-peg", "hard", "black words", "words"],
)
def test_riddles_under_other_rules_have_one_answer_and_no_spare_clue(game):
    for riddle in mastermind.generate(count=4, seed=1, **game.options):
        clues, secret = riddle.clues, riddle.position.secrets
        assert fitting_words(game.secrets, clues, game.replies) == [riddle.secret]
        assert all(fitting_words(game.secrets, {*clues} - {clue}, game.replies)[1:] for clue in clues)
        assert all(fact.holds_in(secret)[0] for step in riddle.steps for fact in step.facts)
        if game.hard:
            assert all(relatives.keeps(later[:4], *clue.split("=")) for clue, later in combinations(clues, 2))


@pytest.mark.parametrize(("difficulty", "unseen"), [("easy", 0), ("medium", 1), ("hard", 2)])
def test_not_even_a_rare_word_is_a_second_answer(difficulty, unseen):
    (riddle,) = mastermind.generate(preset="wordle", difficulty=difficulty, seed=1)
    assert fitting_words(english_words("english-all")[0], riddle.clues) == [riddle.secret]
    seen = [[a for a, mark in zip(*clue.split("="), strict=True) if mark != "."] for clue in riddle.clues]
    assert sum(max(found.count(letter) for found in seen) for letter in set(riddle.secret)) == 5 - unseen


def test_a_worksheet_on_a_long_list_has_marks_unless_it_is_told_otherwise():
    options = {"words": "english", "count": 1, "seed": 1}
    sheet = teach.worksheet("mastermind", options)
    assert sheet == teach.worksheet("mastermind", options | {"replies": "by-peg"})
    assert "Word riddles" in sheet
    with pytest.raises(InputError, match="too long to print"):
        teach.worksheet("mastermind", options | {"replies": "pegs"})


def test_counts_need_a_list_that_can_be_printed():
    with pytest.raises(InputError, match="too long to print"):
        mastermind.generate(words="english", replies="black")
    words = ["TRIED", "TRIES", "FRIED", "TIRED", "WIRES", "CRIES"]
    sheet = teach.worksheet("mastermind", {"words": words, "replies": "black", "count": 1, "seed": 1})
    assert all(word in sheet.partition("Answer key")[0] for word in words)


@pytest.mark.parametrize(("count", "is_told"), [(6, False), (40, True)])
def test_a_short_list_repeats_a_riddle_only_when_it_must_and_says_so(fekr, count, is_told):
    rules = ("--words", "cat dog cot dig", "--replies", "by-peg")
    result = fekr("mastermind", "generate", *rules, "--count", count, "--seed", 1, "--json")
    riddles = {frozenset(json.loads(line)["clues"]) for line in result.out.splitlines()}
    assert (len(riddles) < count, result.err.count("repeated")) == (is_told, is_told)
