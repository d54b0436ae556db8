"""Clues with a mark for each place, as in Wordle, or with only a count, as in Fallout."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fekr import InputError, mastermind
from fekr.core.budget import Budget
from fekr.core.errors import FekrError, LimitError
from fekr.core.language import LANGUAGES
from fekr.mastermind.notation.clues import read_clue, read_reply
from fekr.mastermind.notation.codes import write_clue
from fekr.mastermind.options import make_rules
from fekr.mastermind.puzzle import PUZZLE
from tests.reading.pasting import clues

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")

FIRST, SECOND = "🟩⬛🟨⬛⬛", "⬛⬛⬛⬛⬛"
TERMINAL = "TRIED FRIED CRIED SPIES ROUND"
PERSIAN = "کتاب باتک سلام درخت کباب"


def notes(text, **options):
    return " ".join(map(str, mastermind.read(text, **options).notes))


@pytest.mark.parametrize("options", [{}, {"preset": "wordle"}, {"words": "english"}], ids=str)
@pytest.mark.parametrize(
    "text",
    [
        "crane=G.Y.. moist=.....",
        "crane=G.Y../moist=.....",
        "CRANE g-y--\nMOIST -----",
        "crane: G_Y__, moist: _____",
        "crane -> GxYxx\nmoist → XXXXX",
        "crane - GBYBB\nmoist - wwwww",
        "crane-G.Y..\nmoist=‥…",
        "crane G-Y--.\nmoist xxxxx.",
        "crane 20100\nmoist 0 0 0 0 0",
        "c r a n e  G . Y . .\nm o i s t - - - - - -",
        "1. crane G.Y..\n2) moist .....",
        "Guess 1: crane G.Y.. (14 left)\nGuess 2: moist ..... no luck",
        "Alice: crane G.Y..\nBob: moist .....  # oh dear",
        "crane green gray yellow gray gray\nmoist: absent, absent, absent, absent, absent",
        "guess,marks\ncrane,G.Y..\nmoist,.....",
        'day;result;word;left\nMonday;"G.Y..";"crane";14\nMonday;.....;moist;3',
        "| Guess | Result |\n|-----|-----|\n| crane | G\\_Y\\_\\_ |\n| moist | ----- |",
        "crane 20100 14\nmoist 00000 3",
        f"CRANE - MOIST\n{FIRST}\n{SECOND} 😢",
        "C,R,A,N,E,2,0,1,0,0\nM,O,I,S,T,0,0,0,0,0",
        "crane\nG-Y--\n\nmoist\n-----",
        "GBYBB crane\nBBBBB moist",
        f"crane {FIRST}\nmoist{SECOND}",
        f"{FIRST} CRANE\n⬜️⬜️⬜️⬜️⬜️ MOIST",
        f"{FIRST}\ncrane\n{SECOND}\nmoist",
        "crane 🟧⬜🟦⬜⬜\nmoist ⬜ ⬜ ⬜ ⬜ ⬜",
        "C🟩 R⬛ A🟨 N⬛ E⬛\nM⬛O⬛I⬛S⬛T⬛",
        f"Wordle 1,234 X/6\n\n{FIRST} ||CRANE||\n{SECOND} ||`MOIST`||",
        f"Scoredle 3/6\n\n14,855\n{FIRST} >!CRANE!< (1,021)\n{SECOND} >!MOIST!< 102\n🟩🟩🟩🟩🟩",
        f"crane\nmoist\n\nWordle 1 234 X/6\n\n{FIRST}\n{SECOND}",
        f"My game today\nWordle 987 X/6\n{FIRST}\n{SECOND}\nWords: crane, moist\nhttps://example.org/play",
        f"Wordle 987 X/6 {FIRST} {SECOND} crane moist",
        "crane :green_square::black_large_square::yellow_square::black_large_square::black_large_square:\n"
        "**moist** " + ":white_large_square:" * 5,
        '["crane=G.Y..", "moist=....."]',
        '[["crane", "G.Y.."], ["moist", "....."]]',
        '[["crane", [2, 0, 1, 0, 0]], ["moist", [0, 0, 0, 0, 0]]]',
        '{"guess": "crane", "marks": "G.Y.."}\n{"word": "moist", "pattern": "bbbbb"}',
        '[{"guess": "crane", "colors": "GBYBB"}, {"guess": "moist", "feedback": [0, 0, 0, 0, 0]}]',
        '{"crane": "G.Y..", "moist": "....."}',
        json.dumps([{"guess": "crane", "result": FIRST}, {"guess": "moist", "result": SECOND}]),
        json.dumps(
            {
                "boardState": ["crane", "moist", ""],
                "evaluations": [["correct", "absent", "present", "absent", "absent"], ["absent"] * 5, None],
            }
        ),
    ],
)
def test_two_marked_clues_in_many_forms(text, options):
    assert clues(text, **options) == "crane=G.Y.. moist=....."


@pytest.mark.parametrize("options", [{}, {"replies": "black"}], ids=str)
@pytest.mark.parametrize(
    "text",
    [
        "TRIED=2 ROUND=0",
        "tried 2\nround 0 correct",
        "Fallout 4, the bank\nTRIED: 2, ROUND: 0 bad luck",
        "1. TRIED - 2/5\n2. ROUND (0)",
        "Guess 1: TRIED 2 correct\nGuess 2: ROUND likeness 0",
        ">TRIED\n>Entry denied.\n>Likeness=2\n>[#$%]\n>Dud removed.\n>ROUND\n>Entry denied.\n>Likeness=0",
        "> TRIED\n> Entry denied\n> 2/5 correct.\n> ROUND\n> Entry denied\n> 0/5 correct.",
        ">TRIED >Entry denied >Likeness=2 >ROUND >Entry denied >Likeness=0",
        "1. TRIED\nLikeness=2\n2. ROUND\nLikeness=0",
        "turn,likeness,word\n1,2,TRIED\n2,0,ROUND",
        "1,TRIED,2.0\n2,ROUND,0.0",
        '[{"guess": "TRIED", "black": 2}, {"word": "ROUND", "likeness": 0}]',
        '{"TRIED": 2, "ROUND": 0}',
    ],
)
def test_two_counted_clues_in_many_forms(text, options):
    assert clues(text, words=TERMINAL, **options) == "TRIED=2 ROUND=0"


def test_a_terminal_that_opens_is_a_win():
    log = ">FRIED\n>Exact match!\n>Please wait\n>while system\n>is accessed."
    assert clues(log, words=TERMINAL) == "FRIED=5"


def test_words_that_look_like_labels_or_marks_are_guesses():
    assert clues("guess G....\nround: .Y...\ngreen GGGGG") == "guess=G.... round=.Y... green=GGGGG"
    assert clues("ROUND 0 TRIED 2", words=TERMINAL) == "ROUND=0 TRIED=2"
    assert clues("Guess 1: crane\nG.Y..") == "crane=G.Y.."
    assert clues("GGYB=GY.. 🟢🟡🔵🔴=Y...", symbols="RGBY", replies="by-peg") == "GGYB=GY.. GYBR=Y..."


@pytest.mark.parametrize(
    ("text", "options", "rules", "note"),
    [
        ("crane=G.Y..", {}, {"words": "english", "replies": "by-peg"}, "Wordle"),
        ("crane=G.Y..", {"hard": True}, {"words": "english", "hard": True}, "Wordle"),
        ("crane=G.Y..", {"guesses": "zzzzz"}, {"guesses": ["zzzzz"]}, "Wordle"),
        (f"Wordle 1,234 X/6*\ncrane {FIRST}", {}, {"hard": True}, "hard mode"),
        ("crane GgYgg", {}, {}, "Write grey as a dot"),
        ("1122\nG.Y.", {}, {"symbols": "123456", "replies": "by-peg"}, "mark for each place"),
        ("1122=G.Y.", {}, {"symbols": "123456", "replies": "by-peg"}, "mark for each place"),
        ("11223=G.Y.. 12345=.....", {"hard": True}, {"pegs": 5, "replies": "by-peg", "hard": True}, "5 long"),
        ("red red green blue = G.Y.", {}, {"symbols": "RGBYOP", "replies": "by-peg"}, "colours"),
        ("RRGB=1", {"replies": "black"}, {"symbols": "RGBYOP", "replies": "black"}, "colours"),
        ("TRIED 2", {"words": TERMINAL}, {"replies": "black"}, "right places"),
        (f"words: {TERMINAL}\nTRIED 2", {}, {"replies": "black"}, "right places"),
        ("blimp 1 black, 0 white", {"words": TERMINAL}, {"replies": "pegs", "guesses": ["BLIMP"]}, "not in"),
    ],
)
def test_open_rules_follow_from_the_clues(text, options, rules, note):
    assert rules.items() <= mastermind.read(text, **options).value.rules.to_json().items()
    assert note in notes(text, **options)


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        (f"Wordle 1,234 2/6\n\n{FIRST}\n🟩🟩🟩🟩🟩", {}, "without their guesses"),
        (f"crane\n{FIRST}\n{SECOND}", {}, "^Line 3: .* left over"),
        (f"crane moist pious\n{FIRST}\n{SECOND}", {}, "'pious' is left over"),
        (f"Wordle 1 X/6\ncrane {FIRST}\nWordle 2 X/6\nmoist {FIRST}", {}, "several games"),
        ("crane G?Y??", {}, r"'\?' is not a mark"),
        ("crane=GYRRR", {}, r"^Clue 1 .*: 'R' is not a mark"),
        ("crane=G.Y.. moist=nnnnn", {"preset": "wordle"}, "'n' is not a mark"),
        ("crane=gyrrr\nmoist=rrrrr", {}, "'r' is not a mark"),
        ("crane GYRRR", {}, "'R' is not a mark"),
        ("TRIED=three", {"words": TERMINAL, "replies": "black"}, "^Clue 1 .* right places"),
        ("TRIED 2\nFRIED two", {"words": TERMINAL}, "^Line 2: .* right places"),
        ("crane=G.Y", {}, "has 3 marks, but needs 5"),
        ("crane=G.Y...", {}, "has 6 marks, but needs 5"),
        ("crane --G---", {"preset": "wordle"}, "has 6 marks"),
        ("crane G . Y . . .", {"preset": "wordle"}, "has 6 marks"),
        ("cran=G.Y..", {}, "has 4 letters"),
        ("TRIED=6", {"words": TERMINAL}, "more key pegs"),
        ("TRIED 2/7 correct", {"words": TERMINAL, "replies": "black"}, "right places"),
        ("TRIED=-2", {"words": TERMINAL, "replies": "black"}, "right places"),
        ("ABDE=2", {"symbols": "ABCDEF"}, "choose 'black' with replies"),
        ("1122=2", {}, "choose 'black' with replies"),
        (">TRIED\n>Likeness=2", {}, "give the possible secrets with words"),
        ("TRIED=2", {"replies": "black"}, "give the possible secrets with words"),
        ("test=G..Y", {}, "give the possible secrets with words"),
        ("слово=G..Y.", {}, "give the possible secrets with words"),
        ("crane=G.Y..", {"replies": "pegs"}, "choose 'by-peg' with replies"),
        ("1122=G.Y.", {"preset": "classic"}, "choose 'by-peg' with replies"),
        ("crane=2", {"preset": "wordle"}, "choose 'black' with replies"),
        ("crane=1,0", {"preset": "wordle"}, "choose 'pegs' with replies"),
        ("1122=1,0", {"replies": "black"}, "choose 'pegs' with replies"),
        ("1122 1200", {}, "BLACK,WHITE"),
        ("🟩🟩🟨🟨 9,9", {}, "more key pegs"),
    ],
)
def test_an_error_names_its_cause(text, options, cause):
    with pytest.raises(InputError, match=cause):
        mastermind.read(text, **options)


@pytest.mark.parametrize(
    "line",
    [
        "crane GQY..",
        "crane G.Y",
        "crane 🟩🟥🟨⬛⬛",
        "crane 🟩🟧⬛⬛⬛",
        "crane 2010",
        "crane ???",
        "crane all grey",
        "First I tried crane and got G.Y.. back",
        "crane G.Y.. and then slate ..Y..",
        "crane",
    ],
)
def test_a_line_that_looks_like_a_clue_is_never_dropped(line):
    for number, text in ((1, f"{line}\nmoist=....."), (2, f"moist=.....\n{line}")):
        with pytest.raises(InputError, match=f"^Line {number}"):
            mastermind.read(text, preset="wordle")


@pytest.mark.parametrize("text", ["crane=G.Y..\n" * 1001, "crane=G.Y.. " * 1001, "crane\n" * 1001], ids=len)
def test_too_much_is_refused(text):
    with pytest.raises(LimitError):
        mastermind.read(text, preset="wordle")


def test_a_maker_types_replies_in_the_same_forms():
    wordle, fallout = make_rules(preset="wordle"), make_rules(words=TERMINAL, replies="black")
    assert {read_reply(wordle, text) for text in ("g.y..", " G - Y - - ", FIRST, "20100")} == {"G.Y.."}
    assert {read_reply(fallout, text).black for text in ("2", "۲", "2/5", "likeness 2")} == {2}
    assert write_clue(wordle, read_clue(wordle, "CRANE = g-y--")) == "crane=G.Y.."
    for rules, text in ((wordle, "G.Y"), (wordle, "1,0"), (wordle, ""), (fallout, "6"), (fallout, "1,0")):
        with pytest.raises(InputError):
            read_reply(rules, text)


@pytest.mark.parametrize(
    ("text", "read", "note"),
    [
        ("سلام ⬛⬛🟩⬛", "سلام=..G.", ""),
        ("سلام ⬛🟩⬛⬛", "سلام=..G.", "last square"),
        ("سلام=.G..", "سلام=.G..", ""),
        ("درخت ⬛⬛⬛🟨", "درخت=...Y", ""),
        ("كتاب 🟩⬛🟩🟩", "کتاب=G.GG", ""),
    ],
)
def test_the_list_tells_whether_right_to_left_squares_are_mirrored(text, read, note):
    reading = mastermind.read(text, words=PERSIAN, replies="by-peg")
    assert (reading.clues, reading.sure) == ([read], not note)
    assert note in notes(text, words=PERSIAN, replies="by-peg")


def test_squares_that_fit_either_way_round_are_in_doubt():
    assert "other way round" in notes("ابج 🟩⬛⬛", words="اسم فوج")
    assert clues("ابج 🟩⬛⬛", words="اسم فوج") == "ابج=G.."


GAMES = [
    ["--preset", "wordle", "--hard", "crane=G.Y..", "cxaxx=G.Y.."],
    ["--words", TERMINAL, "--replies", "black", "TRIED=4", "BLIMP=1"],
    ["--words", TERMINAL, "--guesses", "BLIMP,ZESTY", "TRIED=4,0"],
    ["--words", PERSIAN, "--replies", "by-peg", "سلام=..G."],
    ["--replies", "by-peg", "--symbols", "+.&_", "--pegs", "3", "+._=G.."],
    ["--replies", "black", "--no-repeats", "1234=2"],
]


@pytest.mark.parametrize("asked", GAMES, ids=lambda asked: asked[-1])
def test_what_fekr_wrote_is_read_back(fekr, asked):
    question = fekr("mastermind", "read", *asked, "--json").json["question"]
    for writer in (["read"], ["read", "--json"], ["solve", "--json"]):
        reading = mastermind.read(fekr("mastermind", *writer, *asked).out)
        assert (reading.value.to_json(), reading.notes) == (question, [])
    rules = {name: value for name, value in question.items() if name != "clues"}
    for language in LANGUAGES:
        screen = fekr("mastermind", "solve", *asked, "--lang", language).out
        assert mastermind.read(screen, **rules).clues == question["clues"]


def test_a_long_list_is_read_back(fekr, tmp_path):
    (tmp_path / "list.txt").write_text("\n".join(map(str, range(100_000, 116_000))))
    asked = ["mastermind", "read", "--words", tmp_path / "list.txt", "100000=3"]
    for form in ([], ["--json"]):
        assert mastermind.read(fekr(*asked, *form).out).value.rules.code_count == 16_000


@pytest.mark.parametrize(
    ("options", "guess"),
    [
        ({"preset": "wordle", "hard": True}, "crane"),
        ({"words": TERMINAL, "replies": "black"}, "SPIES"),
        ({"replies": "by-peg"}, "1122"),
    ],
)
def test_the_history_of_a_game_is_read_back(options, guess):
    start = PUZZLE.deal(options | {"seed": 1}, Budget())
    state = PUZZLE.apply(start, PUZZLE.read_move(start, guess), Budget())
    assert mastermind.read(json.dumps(PUZZLE.show(state))).value == state.view.position


def test_a_shared_game_is_reviewed_and_imported(fekr, tmp_path):
    path = tmp_path / "today.txt"
    path.write_text(f"Wordle 1,234 2/6\n\n{FIRST}\n🟩🟩🟩🟩🟩\n\ncrane\ncocoa\n", encoding="utf-16")
    assert "cocoa" in fekr("review", path).out
    assert fekr("games", "import", path).code == 0
    path.write_text(f"Wordle 1,234 2/6\n\n{FIRST}\n🟩🟩🟩🟩🟩\n", encoding="utf-8")
    assert "without their guesses" in fekr("review", path).err
    path.write_text(">TRIED\n>Entry denied\n>Likeness=4\n>FRIED\n>Exact match!\n")
    assert "FRIED" in fekr("review", path, "--words", TERMINAL).out
    assert "--words" in fekr("review", path).err


PIECES = ["crane", "TRIED", "G.Y..", FIRST, "🟧", "2", "20100", "4/6*", "words: ", "guess", "marks", "…"]


@pytest.mark.slow
@settings(max_examples=60)
@given(st.lists(st.sampled_from([*PIECES, *' \n=,-.:">(']), max_size=12).map("".join))
def test_any_text_gives_a_value_or_our_own_error(text):
    for options in ({}, {"replies": "by-peg"}, {"words": TERMINAL}):
        with suppress(FekrError):
            mastermind.read(text, **options)


@pytest.mark.parametrize("flag", [["--file"], []])
def test_the_words_of_a_saved_grid_may_be_typed(fekr, tmp_path, flag):
    (grid := tmp_path / "grid.txt").write_text(f"Wordle 1,234 X/6\n\n{FIRST}\n{SECOND}\n", encoding="utf-8")
    read = fekr("mastermind", "read", *flag, grid, "crane", "moist", "--json").json
    assert read["clues"] == ["crane=G.Y..", "moist=....."]


def test_typed_clues_are_not_lost_under_json(fekr):
    refused = fekr("mastermind", "read", "--file", "-", "1344=0,1", stdin='{"clues": ["1122=1,0"]}')
    assert "not both" in refused.err


def test_a_maker_may_name_the_count():
    state = PUZZLE.deal({"words": "MATCH TRIED FRIED", "replies": "black", "role": "maker"}, Budget())
    guess = PUZZLE.show(state)["guess"]
    for typed, move in {
        "Likeness=4": f"{guess}=4",
        ">Likeness = 0": f"{guess}=0",
        "match=0": "MATCH=0",
    }.items():
        assert PUZZLE.write_move(state, PUZZLE.read_move(state, typed)) == move
    with pytest.raises(InputError, match="not in the word list"):
        PUZZLE.read_move(state, "CRIED=4")
