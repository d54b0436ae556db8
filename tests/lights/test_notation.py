import json
from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from fekr import lights
from fekr.core.errors import FekrError, IllegalMoveError, InputError, LimitError
from fekr.core.notices import listening
from fekr.lights.assembly import read_position
from fekr.lights.notation.moves import read_move
from fekr.lights.reader import read_levels
from fekr.lights.rules import MERLIN
from tests.lights.plain import CASES, DATA

INPUTS = json.loads((DATA / "inputs.json").read_text())
FLIP_ID = CASES["flip_ids"][0]["id"]


@pytest.fixture(autouse=True)
def notices():
    heard = []
    with listening(lambda message: heard.append(str(message))):
        yield heard


@pytest.mark.parametrize("case", INPUTS["accepted"], ids=lambda case: case["why"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_files_as_people_save_them(fekr, case, encoding):
    flags = ["--json", *case.get("flags", [])]
    result = fekr("lights", "solve", "-", *flags, stdin=case["text"].encode(encoding))
    assert result.json == fekr("lights", "solve", case["same_as"], *flags).json


@pytest.mark.parametrize("case", INPUTS["refused"], ids=lambda case: case["why"])
def test_refused_files(fekr, case):
    result = fekr("lights", "solve", "-", *case.get("flags", []), stdin=case["text"])
    assert (result.code, result.out) == (2, "")


@pytest.mark.parametrize(
    ("board", "options", "cause"),
    [
        ("00/00", {"rules": "1: 1 2\n\n2: 3 5"}, "Line 3: The rules name cell 5"),
        ("00/00", {"rules": "# Two\n1: 1\n1: 2"}, "Line 3: Button 1 was already given on line 2"),
        ("00/00", {"rules": "1: 1\n2: 0 1"}, "Line 2: .* from 1"),
        ("00/00", {"rules": "1: 1\n2: 2 2"}, "Line 2: Cell 2 is named twice"),
        ("00/00", {"rules": "1: 1\n2: 1-3"}, "Line 2: '1-3'"),
        ("00/00", {"rules": "1: 2\n3 4"}, "Line 2: A rule is"),
        ("00/00", {"rules": "Button 1: 1 2\n2: 3 4"}, "Line 1"),
        ("00/00", {"rules": "kings"}, "no rules named 'kings'"),
        ("00/00", {"rules": "1: 1", "wrap": True}, "wrap="),
        ("01\n30", {"states": 3}, r"Line 2 \(row 2, column 1\).*4 states.*states="),
        ("01/10", {"target": "00\n00\n00"}, "target: Line 3: It is 3x2, but the board is 2x2"),
        ("01/10", {"target": "00\n_0"}, "target: Line 2.*hole"),
        ("01/10", {"target": "00\n20"}, "target: Line 2.*3 states.*states="),
        ("NaN,0,1\n1,1,0", {}, "Line 1"),
        ("O../.O.", {}, "with on="),
        ("01/10", {"on": "xy"}, "on= takes"),
        ("01/10", {"size": "3x3"}, "size= says"),
        ("01/10", {"states": 1}, "states"),
        ("01/10", {"states": "3"}, "states"),
        ("01/10", {"wrap": "no"}, "wrap"),
        ("__/__", {}, "holes"),
        ("5x5#12345", {}, "seed"),
        (FLIP_ID[:-1], {}, "damaged"),
        (FLIP_ID, {"rules": "king"}, "own rules"),
    ],
)
def test_errors_name_the_cause_and_the_line(board, options, cause):
    with pytest.raises(InputError, match=cause):
        lights.solve(board, **options)


@pytest.mark.parametrize(
    "options",
    [
        {"size": "9999999x9999999"},
        {"size": "1x99999"},
        {"size": "301x300", "rules": "king"},
        {"states": 11},
        {"board": "0/" * 200_000},
        {"rules": "1: 999999999"},
        {"rules": "999999: 1"},
        {"board": "9999x9999:0,0"},
        {"board": np.broadcast_to(np.uint8(0), (10**6, 10**6))},
    ],
)
def test_limits(options):
    with pytest.raises(LimitError):
        lights.solve(**options)


@pytest.mark.parametrize(
    "rules",
    [
        MERLIN.replace(" ", ", ").replace(":,", ":"),
        MERLIN.replace("\n", "  # a comment\r\n"),
        MERLIN.strip().replace("\n", " / "),
        MERLIN.replace(":", " ->"),
        MERLIN.translate(str.maketrans("123456789", "۱۲۳۴۵۶۷۸۹")),
        MERLIN.translate(str.maketrans("123456789", "ABCDEFGHI")),
        "Magic Square, 1978\nbutton;cells" + MERLIN.replace(":", "").replace(" ", ";"),
    ],
)
def test_rules_as_people_type_them(rules):
    assert read_position(rules=rules).rules.table == read_position(rules="merlin").rules.table


@pytest.mark.parametrize(
    ("board", "options"),
    [
        ("..O/OO.", {"on": "O"}),
        ("xxo/oox", {"on": "o"}),
        ("110/001", {"on": "0"}),
        ("..■/■■.", {"on": "■"}),
        ("001110", {"size": (2, 3)}),
        (["001", "110"], {}),
        ([[0, 0, 1], [1, 1, 0]], {}),
        (np.array([[0, 1], [0, 1], [1, 0]], bool).T, {}),
        (np.array([0.0, 0, 1, 1, 1, 0]), {"size": "2x3"}),
    ],
)
def test_one_board_in_many_forms(board, options):
    assert str(read_position(board, **options).board) == "001/110"


def test_a_masked_cell_is_a_hole():
    assert str(read_position(np.ma.masked_less([[1, -1], [0, 1]], 0)).board) == "1_/01"


def test_one_line_is_one_row_unless_something_shapes_it(notices):
    assert read_position("010100101", rules="merlin").board.size == (3, 3)
    assert not notices
    assert read_position("010100101").board.size == (1, 9)
    assert "one row" in notices[0]


def test_a_hole_has_no_button_only_where_the_buttons_are_the_cells():
    assert read_position("_00/000/000", rules=MERLIN).wiring.buttons == list(range(1, 9))
    assert read_position("_00/000/000", rules="1: 1 2\n2: 9").wiring.buttons == [0, 1]


def test_moves():
    wiring = read_position(size="2x3").wiring
    assert {read_move(wiring, text) for text in ("5", "e", " E ", "2,2", "2 2", "(2, 2)", "۲،۲", "۵")} == {4}
    for text in ("", "0", "ab", "1,2,3", "-1"):
        with pytest.raises(InputError):
            read_move(wiring, text)
    with pytest.raises(IllegalMoveError):
        read_move(wiring, "1,4")


def test_a_pack_of_levels(notices):
    text = f"My pack\n\nFirst\n01\n10\nSecond\n1,1\n0,0\n,,\n11\n11\n====\n001/110\n100/000\n{FLIP_ID}\n"
    levels = [(level.title, level.line, str(level.position.board)) for level in read_levels(text)]
    assert levels == [
        ("First", 4, "01/10"),
        ("Second", 7, "11/00"),
        ("", 10, "11/11"),
        ("", 13, "001/110"),
        ("", 14, "100/000"),
        ("", 15, "000/101/110"),
    ]
    assert "lines 1, 3 and 6" in notices[0]
    assert len(read_levels("001110\n100000", size="2x3")) == 2
    assert [level.title for level in read_levels("Room 10\n01\n10\n\n**Door**\n11\n00")] == [
        "Room 10",
        "Door",
    ]
    for mistyped in ("01\n1l0", "0,1,1\n0,NaN,1", "\n0ll01\n01101"):
        with pytest.raises(InputError, match=r"Level 2.*Line 5"):
            read_levels(f"01\n10\n\n{mistyped}")


@given(st.text('01x.o_2/,;:#\n "[]-|a۱3', max_size=30) | st.text(max_size=20))
def test_any_text_gives_a_value_or_our_own_error(text):
    for read in (
        lambda: lights.solve(text),
        lambda: lights.solve("01/10", rules=text),
        lambda: lights.solve("01/10", target=text),
        lambda: lights.solve("01/10", on=text),
        lambda: lights.solve(f"2x1:{text}"),
        lambda: lights.audit(text),
        lambda: read_move(read_position().wiring, text),
    ):
        with suppress(FekrError), listening(str):
            assert read() is not None


@pytest.mark.parametrize(
    "text",
    [
        "#1\n01\n10\n\n#2\n11\n11",
        "My pack\n1.\n01\n10\n2.\n11\n11",
        "1)\n\n.#\n#.\n\n2)\n\n##\n##",
        "01\n10\n--\n11\n11",
        "0 1\n1 0\n-----\n1 1\n1 1",
        "[[[0,1],[1,0]],\n [[1,1],[1,1]]]",
        json.dumps([[[0, 1], [1, 0]], [[1, 1], [1, 1]]], indent=2),
        "[[0,1],[1,0]]\n[[1,1],[1,1]]",
        'levels = [["01", "10"], ["11", "11"]]',
        '["01/10", "11/11"]',
    ],
)
def test_packs_as_people_write_them(text):
    assert [str(level.position.board) for level in read_levels(text)] == ["01/10", "11/11"]


@pytest.mark.parametrize(
    ("text", "boards"),
    [
        ("010\n111\n---\n101\n000", ["010/111", "101/000"]),
        ("1.\n.1\n\n11\n1.", ["10/01", "11/10"]),
        ("1.\n11", ["10/11"]),
        ("x-x\nxxx\n---\nxxx", ["101/111/000/111"]),
        ("0|1\n---\n1|0", ["01/10"]),
    ],
)
def test_what_could_be_a_row_divides_no_levels(text, boards):
    assert [str(level.position.board) for level in read_levels(text)] == boards


def test_a_doubtful_divider_is_named():
    with pytest.raises(InputError, match="Line 2 could be a row"):
        read_levels("010\n---\n101")


def test_an_unknown_keyword_is_named():
    with pytest.raises(InputError, match="no option named 'state'"):
        lights.solve("01/10", state=3)
