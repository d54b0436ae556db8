import hashlib

import pytest

from fekr.core.budget import Budget
from fekr.mastermind.puzzle import PUZZLE
from fekr.reading.english import english_words
from tests.mastermind.relatives import marks
from tests.mastermind.test_commands import play

WORDLE = ("--preset", "wordle")


def test_the_bundled_lists_never_change_since_seeds_and_records_rest_on_them(fekr):
    common, others = english_words("english")
    assert hashlib.sha256(" ".join([*common, "/", *others]).encode()).hexdigest()[:16] == "a54d6065c11ed73f"
    assert play(fekr, ["crane"], *WORDLE, "--seed", 1)[-1]["status"] == "won"


def test_a_refused_word_costs_no_attempt(fekr):
    lines = play(fekr, ["CRANE", "zzzzz", "cat", "moist", "robot"], *WORDLE, "--hard", "--secret", "robot")
    assert [line["attempts_left"] for line in lines] == [6, 5, 5, 5, 5, 4]
    assert lines[1]["history"] == [{"guess": "crane", "marks": ".Y..."}]
    assert [line["error"] for line in lines[2:5]] == [
        "'zzzzz' is not in the word list.",
        "'cat' has 3 letters, but the words have 5.",
        "Hard mode does not allow moist: the clues show that r is in the word.",
    ]
    assert lines[-1]["status"] == "won"


def test_a_saved_game_outlives_its_word_file(fekr, tmp_path):
    words = tmp_path / "terminal.txt"
    words.write_text("TRIED\nTRIES\nFRIED\nWIRES\n")
    game = play(fekr, ["tried", "wires"], "--words", words, "--replies", "black", "--secret", "wires")[0][
        "id"
    ]
    words.unlink()
    record = fekr("games", "export", game).out
    assert "words: FRIED TRIED TRIES WIRES" in record
    for review in (fekr("review", game, "--json"), fekr("review", "-", "--json", stdin=record)):
        assert [move["move"] for move in review.json["moves"]] == ["TRIED", "WIRES"]


def test_one_word_is_taken_for_a_missing_file_and_several_for_a_list(fekr):
    assert "There is no file named 'mylist'" in fekr("mastermind", "solve", "--words", "mylist").err
    assert fekr("mastermind", "solve", "--words", "cat,cot cut", "--json").json["remaining"] == 3


def test_a_secret_must_be_one_of_the_secrets(fekr):
    refused = fekr("mastermind", "play", "--words", "cat cot", "--guesses", "dog dig", "--secret", "dog")
    assert "'dog' is a legal guess, but not one of the secrets." in refused.err


def test_a_makers_rare_word_brings_in_the_wider_list():
    state = PUZZLE.deal({"preset": "wordle", "role": "maker", "attempts": 9}, Budget())
    while guess := PUZZLE.show(state).get("guess"):
        move = PUZZLE.read_move(state, marks("books", guess))
        before, state = state, PUZZLE.apply(state, move, Budget())
        assert PUZZLE.rate(before.view, move, state.view, Budget()).verdict == "best"
    assert PUZZLE.show(state)["secret"] == "books"


def test_the_sixth_guess_is_one_that_can_win(fekr):
    clues = ["vivid=.....", "queue=.....", "crony=Y....", "catch=.GGGG", "fuzzy=....."]
    last, sooner = (
        fekr("mastermind", "solve", *clues, *more, "--json").json for more in ([], ["--attempts", 9])
    )
    assert last["guess"] in last["candidates"] and not last["optimal"]
    assert sooner["guess"] not in sooner["candidates"] and sooner["optimal"]


@pytest.mark.parametrize("more", [[], ["--attempts", 9]])
def test_a_lesson_recommends_the_guess_that_solve_does(fekr, more):
    clues = ["vivid=.....", "queue=.....", "crony=Y....", "catch=.GGGG", "fuzzy=.....", *more]
    lesson, answer = (fekr("mastermind", job, *clues, "--json").json for job in ("explain", "solve"))
    assert lesson["guess"] == answer["guess"]
    assert ("On the last attempt" in fekr("mastermind", "explain", *clues).out) == (not more)


def test_the_only_common_word_is_not_called_the_secret(fekr):
    told = fekr("mastermind", "solve", "bakes=GGGG.", *WORDLE).out
    assert "1 rarer word also fits: baked" in told
    assert "The only common word that fits is baker." in told


def test_a_game_won_with_an_unlisted_word_is_reviewed(fekr):
    review = fekr("review", "crane=.....", "xylyl=GGGGG", "--json").json
    assert [move["move"] for move in review["moves"]] == ["crane", "xylyl"]


def test_a_review_points_to_a_wrong_mark(fekr):
    refused = fekr("review", "crane=.Y..G", "prove=.GG.G", "wrote=GGGGG")
    assert "If the reply in clue 1 were '.G..G' and not '.Y..G', 1 word would fit." in refused.err


def test_a_review_tells_skill_from_luck(fekr):
    rules = ("--words", "fight light might night right sight", "--guesses", "films,", "--replies", "by-peg")
    lucky = fekr("review", "night=GGGGG", *rules, "--json").json["moves"][0]
    skilful = fekr("review", "films=.G...", "night=.GGGG", "right=GGGGG", *rules, "--json").json["moves"][0]
    assert (lucky["verdict"], lucky["better"], lucky["luck"]) == ("mistake", "films", "lucky")
    assert (skilful["verdict"], skilful["luck"]) == ("best", None)


@pytest.mark.parametrize(
    ("options", "name"),
    [
        ({"preset": "wordle", "hard": True}, "Wordle · Hard mode"),
        ({"replies": "black"}, "4 pegs · 6 colours · Black pegs only"),
        ({"words": "cat cot", "replies": "by-peg"}, "Own word list · 3 letters · A mark for each peg"),
    ],
)
def test_statistics_keep_other_rules_apart(options, name):
    assert str(PUZZLE.variant_name(PUZZLE.variant(PUZZLE.deal(options, Budget())))) == name
