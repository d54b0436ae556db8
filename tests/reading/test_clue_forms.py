import json

import pytest

from fekr import InputError, mastermind
from fekr.core.language import LANGUAGES, speaking
from fekr.mastermind.notation.wording import read_worded_reply
from fekr.mastermind.riddles import words
from tests.mastermind.positions import numbered_replies
from tests.reading.pasting import clues

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")

WORDED = {
    (0, 0): [
        "Nothing is correct",
        "no digits are correct.",
        "None of the numbers is right",
        "All digits are wrong",
        "no pegs",
        "هیچ‌کدام درست نیست",
        "هیچ عددی صحیح نیست",
        "همه اعداد اشتباه هستند",
        "لا شيء صحيح",
        "لا يوجد رقم صحيح",
        "جميع الأرقام خاطئة",
    ],
    (1, 0): [
        "One number is correct and well placed",
        "1 digit is right and in its place",
        "one correct digit in the correct position",
        "only one is correct, and it is in the right spot",
        "one red peg",
        "یه عدد درسته و سر جاشه",
        "یک رقم درست و در جای درست است",
        "یک عدد صحیح است و در جای خودش قرار دارد",
        "رقم واحد صحيح وفي مكانه الصحيح",
        "رقم صحيح في المكان الصحيح",
    ],
    (0, 1): [
        "One number is correct but wrongly placed",
        "one digit is right but in the wrong place",
        "one digit is correct but isn't in the right position",
        "A digit is correct, but not well placed",
        "یک عدد درست است اما در جای اشتباه",
        "یک رقم درست است ولی سر جایش نیست",
        "یک عدد صحیح است ولی در جای درست قرار ندارد",
        "رقم واحد صحيح ولكن في المكان الخطأ",
        "رقم واحد صحيح لكنه ليس في مكانه",
    ],
    (0, 2): [
        "Two numbers are correct but both are misplaced",
        "two digits correct, wrong positions",
        "دو عدد درست هستند اما جایشان اشتباه است",
        "رقمان صحيحان ولكن في غير مكانهما",
    ],
    (1, 1): [
        "two digits are correct, one is well placed and the other is not in its place",
        "Two numbers are right, but only one is in the right place",
        "one well placed, one misplaced",
        "one bull and one cow",
        "رقمان صحيحان وأحدهما في مكانه الصحيح",
        "رقمان صحيحان أحدهما في مكانه والآخر في غير مكانه",
        "1 correct, 1 misplaced",
        "دو رقم درست است، یکی در جای درست و یکی در جای اشتباه",
    ],
}


@pytest.mark.parametrize(("reply", "text"), [(reply, text) for reply in WORDED for text in WORDED[reply]])
def test_replies_in_words(reply, text):
    assert read_worded_reply(text) == reply


@pytest.mark.parametrize(
    "text",
    [
        "two digits are correct",
        "at least one is well placed",
        "one or two are in the right place",
        "nothing is wrong",
        "one is wrong",
        "no digit is in the right place",
        "two digits are correct, only the first is in the right place",
        "1 black (last time 2 whites)",
        "1 black so 2 white is impossible",
        "one is correct, two are well placed",
        "all but one are well placed",
        "the first digit is in the right place",
    ],
)
def test_words_that_give_no_one_reply_are_refused(text):
    with pytest.raises(InputError, match="Line 1"):
        mastermind.read(f"1234 {text}\n1344=0,1")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("reply", numbered_replies(4), ids=str)
def test_fekrs_own_words_are_read_back(language, reply):
    with speaking(language):
        assert read_worded_reply(str(words.reply_in_words(reply))) == reply


@pytest.mark.parametrize(
    "text",
    [
        "Guess 1: [1, 1, 2, 2] -> 1 Black 1 White\nGuess 2: [1, 3, 4, 4] -> 0 Black 0 White",
        "Turn #1 - 1122 - 1 red peg, 1 white peg\nTurn #2 - 1344 - no pegs",
        "Alice: 1122=1,1\nBob: 1344 = none",
        "#1 1122 → black white\n#2 1344 → nothing",
        "**Clue 1: Code 1122:** one well placed, one misplaced\n**1344** all digits are wrong",
        "1122 - one well placed, one misplaced 1344 - nothing is correct",
        "One well placed, one misplaced: 1122\nNothing is correct: 1344",
        "Guess  Correct digits  Correct positions\n1122   2   1\n1344   0   0",
        "1) 1122 +-\n2) 1344 0,0",
        "1122: +1 -1\n1344: +0 -0",
        "1122 1A1B (a good start)\n1344 0A0B two colours are out",
        "1122 red: 1, white: 1\n1344 0r 0w",
        "1122 ⚫⚪\n1344 0 0",
        "1122\none is well placed and one is misplaced\n1344\nnothing is correct",
        "Can you find the 4 correct digits?\n1122=1,1\n1344=0,0\nWhat is the code?",
        "  1  1 1 2 2   ●○··  1,1\n  2  1 3 4 4   ····  0,0  <-",
        '{"guess": "1122", "black": 1, "white": 1}\n{"white": 0, "black": 0, "guess": "1344", "turn": 2}',
        json.dumps(
            {
                "game": 7,
                "turns": [{"guess": [1, 1, 2, 2], "feedback": [1, 1]}, {"code": 1344, "result": "0,0"}],
            },
            indent=2,
        ),
        '[{"guess": "1122", "score": {"wrongPlace": 1, "rightPlace": 1}},'
        '{"guess": "1344", "bulls": 0, "cows": 0}]',
        '[["1122", 1, 1], ["1344", 0, 0]]',
        "[((1, 1, 2, 2), (1, 1)), ((1, 3, 4, 4), (0, 0))]",
    ],
)
def test_two_clues_in_many_forms(text):
    assert clues(text) == "1122=1,1 1344=0,0"


@pytest.mark.parametrize(
    "text",
    [
        "red red black blue: 1 black, 1 white\nwhite, white, pink, red: no pegs",
        "Red-Red-Black-Blue black white\nWhite-White-Pink-Red 0 0",
        "🔴🔴⚫🔵 1,1\n⚪ ⚪ 🩷 🔴 0,0",
        "RRKB=1,1\nwwir=0,0",
        "قرمز قرمز مشکی آبی ۱،۱\nسفید سفید صورتی قرمز ۰،۰",
        "أحمر أحمر أسود أزرق 1,1\nأبيض أبيض وردي أحمر 0,0",
        '{"guess": ["red", "red", "black", "blue"], "black": 1, "white": 1}\n'
        '{"guess": ["white", "white", "pink", "red"], "black": 0, "white": 0}',
    ],
)
def test_colours_bring_their_symbols(text):
    reading = mastermind.read(text)
    assert (reading.clues, reading.symbols, reading.sure) == (["RRKB=1,1", "WWIR=0,0"], "RKBWIG", False)


def test_names_follow_the_symbols_that_are_given():
    assert clues("black red pink pink 1,0", symbols="brpw") == "brpp=1,0"
    assert clues("red blue blue blue 1,0", symbols="🔵🔴") == "🔴🔵🔵🔵=1,0"
    assert clues("RRGG=1,0", symbols="red, green, blue") == "RRGG=1,0"
    with pytest.raises(InputError, match="'black' is not a colour"):
        mastermind.read("black blue red red 1,0", symbols="RGB")


def test_a_padlock_riddle_needs_no_options():
    riddle = """Crack the code!
    682 One number is correct and well placed
    614 One number is correct but wrongly placed
    206 Two numbers are correct but wrongly placed
    738 Nothing is correct
    780 One number is correct but wrongly placed"""
    assert mastermind.solve(riddle).candidates == ["042"]


def test_the_pegs_follow_from_the_guesses_unless_they_are_given():
    assert mastermind.read("red red green blue blue 1,0").value.rules.pegs == 5
    with pytest.raises(InputError, match="has 5 pegs"):
        mastermind.read("red red green blue blue 1,0", pegs=4)


@pytest.mark.parametrize(
    "line",
    [
        "1122 gave me something odd",
        "First I tried 1122 and got a couple",
        "Guess 1: 11?2 -> 1 black",
        "Guess 1: 11?2 1,0",
        "red red green blue, pretty close",
        "1122 1 black 2 whte",
        "1122 1,0 and then 3344 0,1",
        "1122 -",
        "one digit is right but in the wrong place",
        '{"guess": "1122", "pegs_lit": 3}',
    ],
)
def test_a_line_that_looks_like_a_clue_is_never_dropped(line):
    other = '{"guess": "1344", "black": 0, "white": 1}' if line[0] == "{" else "1344=0,1"
    for number, text in ((1, f"{line}\n{other}"), (2, f"{other}\n{line}")):
        with pytest.raises(InputError, match=f"^Line {number}"):
            mastermind.read(text)


def test_bulls_and_cows_have_ten_digits_where_they_need_them():
    assert mastermind.read("1234 1A0B\n5678 0A2B").symbols == "0123456789"
    assert mastermind.read("1234 1A0B").symbols == "123456"


def test_lines_that_count_up_are_numbered():
    assert clues("1 1 1 2 2 1 0\n2 1 3 4 4 0 1\n3 3 5 2 6 1 2") == "1122=1,0 1344=0,1 3526=1,2"


def test_a_typo_in_a_riddle_is_blamed_on_its_own_line():
    with pytest.raises(InputError, match=r"^Line 2"):
        mastermind.read("682 one is well placed\n206 tow are misplaced\n738 nothing is correct")


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_printed_analysis_gives_its_clues(fekr, language):
    assert (
        clues(fekr("mastermind", "solve", "1122=1,0", "1344=0,1", "--lang", language).out)
        == "1122=1,0 1344=0,1"
    )
