import random
from string import Formatter

import pytest

from fekr import mastermind
from fekr.core.budget import Budget
from fekr.core.errors import IllegalMoveError, InputError
from fekr.mastermind.guessing import search
from fekr.mastermind.guessing.choice import best_guess, exact_guesses
from fekr.mastermind.notation.codes import read_code, write_code
from fekr.mastermind.options import make_rules
from fekr.mastermind.phrasing.terms import TWINS
from fekr.mastermind.position import read_position
from fekr.mastermind.rules import all_guesses, reply_to
from fekr.mastermind.scoring import reply_table
from tests.mastermind.relatives import every_code, marks, reply, word_game
from tests.web.needs import missing
from tools import english
from tools.catalogues import messages_in_source

KINDS = [
    {"replies": "pegs"},
    {"replies": "black"},
    {"replies": "by-peg"},
    {"replies": "by-peg", "hard": True},
]
kinds = pytest.mark.parametrize("kind", KINDS, ids=lambda kind: "-".join(map(str, kind.values())))
IGHT = {"words": "fight light might night right sight", "guesses": "films", "replies": "by-peg"}


def said(answer):
    return " ".join(map(str, mastermind.describe(answer)))


@pytest.mark.parametrize(
    ("secret", "guess", "expected"),
    [
        ("erase", "speed", "Y.YY."),
        ("speed", "erase", "Y..YY"),
        ("abide", "speed", "..Y.Y"),
        ("robot", "floor", "..YGY"),
        ("CRANE", "salet", ".Y.Y."),
    ],
)
def test_known_marks(secret, guess, expected):
    assert mastermind.score(secret, guess, preset="wordle") == expected


@pytest.mark.parametrize("kind", ["pegs", "black", "by-peg"])
@pytest.mark.parametrize("length", [1, 3, 5, 6, 11, 21])
def test_every_pair_gets_the_plain_reply(kind, length):
    chance = random.Random(length)
    rules = make_rules(words=["".join(chance.choices("abc", k=length)) for _ in range(25)], replies=kind)
    codes, words = all_guesses(rules), rules.words.secrets
    expected = [[reply(kind, secret, guess) for guess in words] for secret in words]
    table = reply_table(rules, codes, codes).tolist()
    assert [[str(rules.reply_numbered(number)) for number in row] for row in table] == expected
    assert [
        [str(reply_to(rules, secret, guess)) for guess in codes.tolist()] for secret in codes.tolist()
    ] == expected


def assert_solved_as_by_exhaustion(game, clue_count, seed):
    chance, clues = random.Random(seed), []
    secret = chance.choice(game.secrets)
    for _ in range(clue_count):
        guess = chance.choice(game.after(clues)[1])
        clues.append((guess, reply(game.replies, secret, guess)))
    secrets, legal = game.after(clues)
    position = read_position(["=".join(clue) for clue in clues], **game.options)
    rules, best = position.rules, best_guess(position, Budget())
    totals = {guess: game.total_with(secrets, legal, guess) for guess in legal}
    assert sorted(write_code(rules, code) for code in position.legal_guesses) == list(legal)
    assert best.optimal
    assert (
        totals[write_code(rules, best.guess)] == min(totals.values()) == round(best.expected * len(secrets))
    )
    for guess, total in totals.items():
        assert exact_guesses(position, read_code(rules, guess), Budget()) == total / len(secrets)


@kinds
@pytest.mark.parametrize("length", [3, 4, 6])
def test_each_word_costs_what_exhaustive_search_says(kind, length):
    for seed in range(8):
        assert_solved_as_by_exhaustion(word_game(seed, length, secrets=9, **kind), seed % 2, seed)


@kinds
@pytest.mark.parametrize(("pegs", "symbols"), [(2, "1234"), (3, "123"), (4, "12")])
def test_symmetry_loses_no_best_guess(kind, pegs, symbols, monkeypatch):
    monkeypatch.setattr(search, "_SYMMETRY_PAYS_FROM", 3)
    game = every_code(pegs, symbols, **kind)
    for seed in range(6):
        assert_solved_as_by_exhaustion(game, 1 + seed % 2, seed)


def test_a_word_that_cannot_win_may_be_best_unless_hard_mode_forbids_it():
    easy, hard = (mastermind.solve("tight=.GGGG", hard=hard, **IGHT) for hard in (False, True))
    assert (easy.guess, easy.choice.expected, easy.optimal) == ("films", 13 / 6, True)
    assert (hard.guess in hard.candidates, hard.choice.expected, hard.optimal) == (True, 21 / 6, True)
    assert "films is a legal guess, but not one of the secrets" in said(mastermind.solve(**IGHT))


def test_an_own_guess_is_priced_beside_the_best():
    answer = mastermind.solve(guess="LIGHT", **IGHT)
    own = answer.to_json()["own_guess"]
    assert (own["guess"], own["exact"], own["best_expected_guesses"]) == ("light", True, round(13 / 6, 6))
    assert own["expected_guesses"] == round(17 / 6, 6)
    assert "Your guess, light, would cost 0.667 more guesses" in said(answer)


def test_the_published_cost_of_a_classic_opening():
    own = mastermind.solve(guess="1122").to_json()["own_guess"]
    assert own["guesses_lost"] == round((5702 - 5625) / 1296, 6)


def test_an_own_guess_may_bring_a_new_letter():
    answer = mastermind.solve("tight=.GGGG", guess="abfnr", **IGHT)
    assert (answer.remaining, answer.own.played.largest) == (6, 3)


def test_hard_mode_says_what_a_guess_lacks():
    with pytest.raises(IllegalMoveError, match=r"films.*letter 3 is g"):
        mastermind.solve("tight=.GGGG", guess="films", hard=True, **IGHT)


def test_the_wider_list_is_tried_before_a_clue_is_blamed():
    answer = mastermind.solve(
        [f"{guess}={marks('books', guess)}" for guess in ("boost", "cooks")], preset="wordle"
    )
    assert answer.candidates == ["books"]
    assert "No common word fits" in said(answer)


def test_a_wrong_mark_is_found():
    clues = {guess: marks("robot", guess) for guess in ("crane", "moist", "about", "robin")} | {
        "moist": ".G..."
    }
    answer = mastermind.solve([f"{guess}={found}" for guess, found in clues.items()], preset="wordle")
    assert answer.to_json()["repairs"][0] == {"clue": 2, "marks": ".G..G", "remaining": 1}


@pytest.mark.parametrize(
    "options",
    [{"hard": True}, {"guesses": "abc def"}, {"replies": "green"}, {"preset": "wordle", "pegs": 6},
     {"preset": "wordle", "colors": 6}, {"words": ""}, {"words": "ab abc"}],
)  # fmt: skip
def test_impossible_rules_are_refused(options):
    with pytest.raises(InputError):
        make_rules(**options)


def test_the_bundled_lists_are_what_their_script_makes():
    if not english.SCOWL.exists():
        missing("The source of the word lists needs `npm install`.")
    assert english.lists() == {name: (english.BUNDLED / name).read_text() for name in english.lists()}


def test_each_twin_stands_in_for_a_sentence_with_the_same_values():
    def names(template):
        return {name for _, name, _, _ in Formatter().parse(template) if name}

    sentences = messages_in_source()
    for template, twin in TWINS.items():
        assert template in sentences
        assert sentences[template].pluralizable == bool(twin.plural)
        assert names(twin.template) == names(template)


def test_every_guess_that_is_tried_under_black_pegs_is_paid_for(monkeypatch):
    """Their bounds are weak, so trying guesses is nearly all of the work."""
    sorted_secrets, split = [], search.Search._split

    def counted(self, secrets, guess):
        sorted_secrets.extend(secrets)
        return split(self, secrets, guess)

    monkeypatch.setattr(search.Search, "_split", counted)
    position, steps = read_position((), replies="black"), 300_000_000
    assert not best_guess(position, Budget().share(steps=steps)).optimal
    assert 0 < len(sorted_secrets) <= steps // search._STEPS_A_SECRET
