import random
from collections import defaultdict
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fekr import mastermind
from fekr.check import check
from fekr.core.errors import InputError
from tests.mastermind import plain, relatives

ANALYSIS = mastermind.solve(["1111=3,0", "1112=3,0"]).to_json()
CONTRADICTION = mastermind.solve(
    ["0123=0,0", "4567=1,0", "6789=1,1", "0132=0,0"], preset="bulls-and-cows"
).to_json()


@pytest.mark.parametrize("case", plain.CASES["clues"], ids=lambda case: case["why"])
def test_true_answers_pass(case):
    report = check(mastermind.solve(case["clues"], **plain.rules_of(case)).to_json(), time_limit=0)
    assert report.verified
    assert not report.refuted


@pytest.mark.parametrize(
    "answer",
    [
        ANALYSIS | {"remaining": 5},
        ANALYSIS | {"candidates": ANALYSIS["candidates"][1:]},
        ANALYSIS | {"expected_guesses": 0.1},
        ANALYSIS | {"expected_guesses": 9.0},
        ANALYSIS | {"split": ANALYSIS["split"] | {"guess": "2222"}},
        ANALYSIS | {"rival": ANALYSIS["rival"] | {"ruled_out_by": 1}},
        ANALYSIS | {"guess": "1117"},
        ANALYSIS | {"guess": "1111"},
        ANALYSIS | {"rival": ANALYSIS["rival"] | {"guess": "2222"}},
        ANALYSIS | {"certain": [{"color": "3", "kind": "at", "peg": 4, "clues": [1, 2]}]},
        ANALYSIS | {"certain": [{"color": "1", "kind": "exactly", "count": 3, "clues": [1, 2]}]},
        ANALYSIS | {"consistent": False, "conflict": [1, 2], "repairs": []},
        CONTRADICTION | {"conflict": [2, 3]},
        CONTRADICTION | {"conflict": [1, 2, 3, 4]},
        CONTRADICTION | {"conflict": [0, 2, 3]},
        CONTRADICTION | {"repairs": CONTRADICTION["repairs"][1:]},
        CONTRADICTION | {"with_repeats": 21},
    ],
)
def test_false_claims_are_refuted(answer):
    assert check(answer).refuted


GAMES = relatives.ONE_OF_EACH | {
    "persian": relatives.word_game(4, letters="ابپتسک"),
    "many letters": relatives.word_game(5, 4, [chr(0x4E00 + n) for n in range(999)], others=100),
    "long words": relatives.word_game(6, length=21),
}
HARD = relatives.Game(["bat", "cat", "hat"], ["cab", "act", "chm"], hard=True)


def tree_for(game, secrets):
    """Always the first secret left."""
    parts = defaultdict(list)
    for secret in secrets[1:]:
        parts[relatives.reply(game.replies, secret, secrets[0])].append(secret)
    return {"guess": secrets[0], "replies": {reply: tree_for(game, part) for reply, part in parts.items()}}


def strategy_of(game, tree):
    def lengths(node, length):
        yield from [length] * (node["guess"] in game.secrets)
        for child in node.get("replies", {}).values():
            yield from lengths(child, length + 1)

    question = mastermind.read(**game.options).value.rules.to_json()
    figures = {"total": sum(lengths(tree, 1)), "worst": max(lengths(tree, 1)), "optimal": False}
    return {"format": "mastermind.strategy/1", "question": question, "tree": tree, **figures}


@pytest.mark.parametrize("name", GAMES)
def test_true_answers_pass_under_every_rule(name):
    game, chance = GAMES[name], random.Random(0)
    for lies in (False, True, True):
        secrets = chance.sample(game.secrets, 1 + lies)
        guesses = chance.sample(game.guesses, len(secrets))
        clues = [f"{g}={relatives.reply(game.replies, s, g)}" for s, g in zip(secrets, guesses, strict=True)]
        report = check(mastermind.solve(clues, guess=None if lies else secrets[0], **game.options).to_json())
        assert report.verified
        assert not report.refuted


@pytest.mark.parametrize("name", GAMES)
def test_a_tree_from_elsewhere_is_verified_until_two_branches_swap(name):
    game = GAMES[name]
    answer = strategy_of(game, tree_for(game, game.secrets))
    report = check(answer)
    assert not report.refuted + report.unchecked
    replies = answer["tree"]["replies"]
    one, other = list(replies)[:2]
    replies[one], replies[other] = replies[other], replies[one]
    assert check(answer).refuted


@pytest.mark.parametrize(
    ("second", "hard", "flaw"),
    [
        ("chm", False, None),
        ("chm", True, "Hard mode"),
        ("act", True, "Hard mode"),
        ("chz", False, "not a legal"),
    ],
)
def test_every_guess_of_a_tree_must_be_legal(second, hard, flaw):
    leaves = {relatives.marks(secret, second): {"guess": secret} for secret in ("cat", "hat")}
    answer = strategy_of(HARD, {"guess": "bat", "replies": {".GG": {"guess": second, "replies": leaves}}})
    answer["question"]["hard"] = hard
    assert [flaw in str(claim) for claim in check(answer).refuted] == [True] * bool(flaw)


def test_hard_mode_counts_the_copies_of_a_yellow():
    answer = mastermind.solve(["aabb=YY.."], pegs=4, symbols="abc", replies="by-peg", hard=True).to_json()
    legal = [
        "is a legal" not in str(check(answer | {"guess": g}).to_json()["refuted"]) for g in ("caca", "ccca")
    ]
    assert legal == [True, False]


def test_a_bundled_list_is_checked_by_its_name():
    answer = mastermind.solve(["crane=G.Y.."], preset="wordle").to_json()
    assert not check(answer).refuted
    assert check(answer | {"question": answer["question"] | {"words": "english-all"}}).refuted
    assert check(answer | {"guess": "zzzzz"}).refuted


@pytest.mark.parametrize(
    ("secret", "guess", "marks", "verdict"),
    [
        ("ERASE", "s p e e d", "Y.YY.", "verified"),
        ("speed", "erase", "Y.YY.", "refuted"),
        ("erase", "s-p-e-e-d", "Y.YY.", "unchecked"),
    ],
)
def test_a_score_is_checked_with_secret_and_guess_in_their_order(secret, guess, marks, verdict):
    question = mastermind.read(preset="wordle").value.rules.to_json() | {"secret": secret, "guess": guess}
    report = check({"format": "mastermind.score/1", "question": question, "marks": marks}).to_json()
    assert [key for key in ("verified", "refuted", "unchecked") if report[key]] == [verdict]


def test_a_riddle_has_one_answer_and_no_clue_to_spare():
    riddle = next(mastermind.generate(seed=1, pegs=3)).to_json()
    assert not check(riddle).refuted
    assert check(riddle | {"clues": riddle["clues"][1:]}).refuted
    assert check(riddle | {"clues": [*riddle["clues"], riddle["clues"][0]]}).refuted


WORDS = mastermind.solve(["cab=.G."], guess="hat", **HARD.options).to_json()
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text("1234=,", max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["guess", "clue", "color"]), inner)
    ),
    max_leaves=4,
)


@pytest.mark.slow
@given(st.sampled_from([ANALYSIS, CONTRADICTION, WORDS]), st.data(), JSON)
def test_any_edit_gives_a_report_or_our_own_error(answer, data, value):
    key = data.draw(st.sampled_from([*answer, *answer["question"]]))
    edited = answer | ({key: value} if key in answer else {"question": answer["question"] | {key: value}})
    with suppress(InputError):
        check(edited).to_json()
