import re
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fekr import mastermind
from fekr.core.errors import FekrError, InputError, LimitError
from fekr.core.notices import listening
from fekr.mastermind.notation.clues import read_clues, read_reply
from fekr.mastermind.notation.codes import read_code, write_clue
from fekr.mastermind.options import make_rules
from fekr.mastermind.rules import Clue, CodeList
from tests.mastermind.positions import numbered_replies

CLASSIC = make_rules()


def read(source, rules=CLASSIC):
    notices = []
    with listening(notices.append):
        return [write_clue(rules, clue) for clue in read_clues(source, rules.to_json())[1]], notices


@pytest.mark.parametrize(
    "text",
    [
        "1122=1,0\n1344=0,2",
        "1122=1,0 1344=0,2",
        "1122=1,0/1344=0,2",
        '["1122=1,0", "1344=0,2"]',
        "1 1 2 2  1b 0w\r\n1 3 4 4  0B 2W\r\n",
        "1122 1 black\n1344 2 whites, 0 black",
        "1122: black=1 white=0\n1344: w2 b0",
        "1122 1 bull and 0 cows\n1344 0A2B",
        "1122 -> (1, 0)\n1344 - 0/2",
        "1122 ●\n1344 WW",
        "\ufeff۱۱۲۲=۱،۰\n\u200f١٣٤٤=٠،٢",
        '"1122";"1";"0"\n;;\n"1344";"0";"2"',
        "1,1,2,2,1,0\n1\t3\t4\t4\t0\t2",
        "1122.0,1.0,0.0\n1344.0,0.0,2.0",
        "1. 1122=1,0  # a fair start\n# then\n2) 1344=0,2",
        "sep=,\n0,1122,1,0\n1,1344,0,2",
    ],
)
def test_clues_as_people_write_them(text):
    assert read(text) == (["1122=1,0", "1344=0,2"], [])


@pytest.mark.parametrize(
    "text",
    [
        "guess,black,white\n1122,1,0\n",
        "Guess;White pegs;Black pegs\n1122;0;1\n",
        "| guess | w | b |\n|---|---|---|\n| 1122 | 0 | 1 |\n",
        "Saturday's game, 2024-03-02\n\n1122=1,0\n",
        "Red, white and black\n1122=1,0\n",
        'turn,white,black,guess,note\n1,0,1,1122,"lucky, this"\n',
        "peg 1\tpeg 2\tpeg 3\tpeg 4\twhite\tblack\n1\t1\t2\t2\t0\t1\n",
        "Guess,Wrong place,Right place\n1122,0,1\n",
        "guess,misplaced,exact\n1122,0,1\n",
        "guess;right colour, wrong position;right colour, right position\n1122;0;1\n",
        "guess,near,correct\n1122,0,1\n",
        "guess,white,black,exact time\n1122,0,1,noon\n",
        "guess black white\n1 1 2 2  1 0\n",
        "بازی من\n1122=1,0",
    ],
)
def test_a_title_or_a_header_is_reported(text):
    clues, notices = read(text)
    assert clues == ["1122=1,0"]
    assert re.match("Line 1 was (taken for a title|read as the header)", str(notices[0]))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1127=1,0", "'7' is not a colour"),
        ("abcd 1 0", "'a' is not a colour"),
        ("112=1,0", "has 3 pegs"),
        ("1122=3,2", "more key pegs"),
        ("1122", "GUESS=BLACK,WHITE"),
        ("1122 gave me something odd", "GUESS=BLACK,WHITE"),
        ("1122=-1,0", "GUESS=BLACK,WHITE"),
        ("1122,1,-1", "GUESS=BLACK,WHITE"),
        ("112=2,1,0", "GUESS=BLACK,WHITE"),
        ("112,2,1,0", "GUESS=BLACK,WHITE"),
    ],
)
def test_a_bad_clue_is_named_and_never_taken_for_a_title(text, cause):
    with pytest.raises(InputError, match=f"^Line 1: Clue 1 .*{cause}"):
        read(f"{text}\n1344=0,1")
    with pytest.raises(InputError, match=f"^Line 3: Clue 2 .*{cause}"):
        read(f"1344=0,1\n\n{text}")


@pytest.mark.parametrize("row", ["#DIV/0!,0,1", "about 1122,0,1", "1122,,1", "1122,0", "1,1,2,2,0,1"])
def test_a_broken_row_of_a_table_is_never_skipped(row):
    with pytest.raises(InputError, match=r"^Line 2"):
        read(f"guess,white,black\n{row}\n1344,1,0")


@pytest.mark.parametrize("header", ["guess,foo,bar", "# guess,foo,bar", "Try Score Extra"])
def test_the_order_assumed_under_an_unknown_header_is_told(header):
    clues, notices = read(f"{header}\n1122,2,1\n")
    assert clues == ["1122=2,1"]
    assert "read as BLACK,WHITE" in str(notices[-1])
    assert not any("BLACK,WHITE" in str(notice) for notice in read(f"{header}\n1122=2,1\n")[1])


def test_a_text_with_only_words_is_not_a_game_with_no_clues():
    with pytest.raises(InputError):
        read("hello there")


def test_case_matters_only_when_the_symbols_need_it():
    assert read("rgbw 1b 1w", make_rules(symbols="RGBW"))[0] == ["RGBW=1,1"]
    assert read_code(make_rules(symbols="BbR"), "bBrR") == (1, 0, 2, 2)


def test_a_guess_may_not_repeat_a_colour_if_the_secret_may_not():
    with pytest.raises(InputError, match="repeats"):
        read("1122=1,0", make_rules(repeats=False))


@pytest.mark.parametrize(
    "text", ["1122=1,0\n" * 1001, "1122=1,0 " * 1001, "1" * 1000, "1" * 10**6, "\n" * 10**5], ids=len
)
def test_too_much_is_refused(text):
    with pytest.raises(LimitError):
        read(text)


@pytest.mark.slow
@given(st.text() | st.text("0123bw=,.-#/ \n۱") | st.text('12,"\n\0').map("guess,white,black\n".__add__))
def test_any_text_gives_a_value_or_our_own_error(text):
    for reader in (lambda rules, text: read_clues(text, {}), read_reply, read_code):
        with suppress(FekrError), listening(lambda notice: None):
            reader(CLASSIC, text)


@given(st.data(), st.sampled_from(["123456", "0123456789", "BWbw", "سزآق", "+.&_"]), st.integers(1, 5))
def test_written_clues_read_back(data, symbols, pegs):
    rules = make_rules(symbols=symbols, pegs=pegs)
    codes = st.integers(0, rules.code_count - 1).map(CodeList(rules).__getitem__)
    clues = data.draw(
        st.lists(st.builds(Clue, codes, st.sampled_from(sorted(numbered_replies(rules.pegs)))), max_size=4)
    )
    assert read_clues([write_clue(rules, clue) for clue in clues], rules.to_json()) == (rules, tuple(clues))


@pytest.mark.parametrize("rows", ["1122=1,0\n1344=0,1", "1122=1,0 1344=0,1", "1122 1 0\n1344 0 1"])
@pytest.mark.parametrize(
    "comment",
    [
        "# A guess earns a black peg for each colour in place, and a white peg for each other.",
        "# White is a colour elsewhere, black is one in place, and a guess has four.",
    ],
)
def test_a_comment_about_key_pegs_is_no_header(comment, rows):
    assert mastermind.read(f"{comment}\n{rows}").clues == ["1122=1,0", "1344=0,1"]
