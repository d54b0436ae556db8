import pytest
from hypothesis import given
from hypothesis import strategies as st

from fekr import InputError, LimitError
from fekr.core.notices import listening
from fekr.core.text import MAX_TEXT_BYTES, read_size
from fekr.reading.grid import Alphabet, grid_from_lines
from fekr.reading.json_text import read_json_values
from fekr.reading.listed import listed_sheets
from fekr.reading.markup import unmarked
from fekr.reading.sheets import Sheet, only
from fekr.reading.sources import decode, lines, read_text

SYMBOLS = "0123456789xo.-"


def read_grid(source, symbols):
    text = unmarked(read_text(source))
    grid = grid_from_lines(only(listed_sheets(text) or [Sheet(lines(text))]).rows, Alphabet(symbols, 9))
    if unknown := grid.marks - set(symbols):
        raise grid.refuse(unknown, symbols)
    return grid


@pytest.mark.parametrize(
    "text",
    [
        "001/110",
        "001\r\n110\r\n",
        "001\r110",
        "\ufeff001\n\n\n110\n\n",
        "۰۰۱\n۱۱۰",
        "\u200f٠،٠،١\n\u200f١،١،٠",
        "００１\n１１０",
        "0;0;1;\n1;1;0;\n;;;",
        ",0,0,1\n,1,1,0",
        '"0","0","1"\n"1","1","0"',
        "0\t0\t1\n1\t1\t0",
        "0\xa00\xa01\n1 1 0",
        "0.0,0.0,1.0\n1.0,1.0,0.0",
        "FALSE,FALSE,TRUE\nTRUE,TRUE,FALSE",
        "[[0,0,1],[1,1,0]]",
        "[\n  [0, 0, 1],\n  [1, 1, 0],\n]",
        "board = np.array([[0, 0, 1],\n  [1, 1, 0]])",
        '["001", "110"]',
        "0 0 1; 1 1 0",
        "001 110",
        "001|110|",
        "```\n001\n110\n```",
        "+---+---+---+\n| 0 | 0 | 1 |\n+---+---+---+\n| 1 | 1 | 0 |\n+---+---+---+",
        "┌─┬─┬─┐\n│0│0│1│\n├─┼─┼─┤\n│1│1│0│\n└─┴─┴─┘",
        "| 0 | 0 | 1 |\n|---|---|---|\n| 1 | 1 | 0 |",
        ["001", "110"],
    ],
)
def test_a_grid_is_the_same_however_it_is_written(text):
    assert read_grid(text, SYMBOLS).rows == ("001", "110")


def test_dashes_are_a_row_when_they_could_be_one():
    assert read_grid("x--\n---\n--x", SYMBOLS).rows == ("x--", "---", "--x")
    assert read_grid("x | -\n-----\n- | -", SYMBOLS).rows == ("x-", "--")


def test_a_row_of_dashes_is_never_dropped_in_silence():
    with pytest.raises(InputError, match="'-' is not a cell"):
        read_grid("000\n121\n---", "012")


def test_a_title_is_reported():
    heard = []
    with listening(heard.append):
        assert read_grid("Level 1/2\n\n01\n10", SYMBOLS).line_numbers == (3, 4)
    assert [str(message) for message in heard] == ["Line 1 was taken for a title: 'Level 1/2'"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no grid"),
        ("001\n\n11", "Line 3: Row 2 is 2 wide"),
        ("0l0\n110", r"row 1, column 2\): 'l'"),
        ("0,,1\n1,,0", "Line 1: A cell between two separators is empty"),
        ("1,,\n,1,\n,,1", "Line 2: A cell between two separators is empty"),
        ("1\t\t1\n1\t1\t", "Line 1: A cell between two separators is empty"),
        ("+-+-+\n|x| |\n+-+-+\n| |x|", "Line 4: A cell between two separators is empty"),
        ("[[[0,1],[1,0]],\n [[1,1],[1,1]]]", "several grids"),
        ("■■■\n121\n000", "'■' is not a cell"),
        ("10,1\n1,0,1", "Line 1: '10' is not one cell"),
        ("01\n1\x1b", r"'\\x1b'"),
    ],
)
def test_a_doubtful_grid_is_refused_with_the_place(text, cause):
    with pytest.raises(InputError, match=cause):
        read_grid(text, SYMBOLS)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1256"]
)
def test_files_are_read_in_the_encodings_that_editors_use(tmp_path, encoding):
    path = tmp_path / "board.txt"
    path.write_bytes("لوحة\r\n001\r\n110\r\n".encode(encoding))
    assert read_text(path) == "لوحة\n001\n110\n"


def test_files_that_hold_no_text_say_so(tmp_path):
    with pytest.raises(InputError, match="no file named"):
        read_text(tmp_path / "missing")
    with pytest.raises(InputError, match="is a folder"):
        read_text(tmp_path)
    with pytest.raises(InputError, match="not a text file"):
        decode(b"PK\x03\x04\x14\0\0\0\x08\0")
    with (tmp_path / "huge").open("wb") as huge:
        huge.truncate(MAX_TEXT_BYTES + 1)
    with pytest.raises(LimitError):
        read_text(tmp_path / "huge")


@pytest.mark.parametrize("size", ["2x3", "2X3", " 2 × 3 ", "۲x۳", (2, 3), [2, 3]])
def test_sizes(size):
    assert read_size(size) == (2, 3)


@pytest.mark.parametrize("size", ["", "0x3", "2x", "-2x3", "2x3x4", "9" * 5000, (2,), None, (2.5, 3)])
def test_bad_sizes(size):
    with pytest.raises(InputError):
        read_size(size)


@pytest.mark.parametrize("text", ["[" * 200_000, "[" * 300 + "]" * 300, "9" * 5000])
def test_json_past_a_limit_is_refused(text):
    with pytest.raises(LimitError):
        read_json_values(text)


@given(st.binary() | st.text('01xo-_ ,;|/[]"\n\t=+a').map(str.encode))
def test_any_bytes_give_a_rectangle_of_symbols_or_our_own_error(data):
    try:
        with listening(lambda title: None):
            rows = read_grid(decode(data), SYMBOLS).rows
    except InputError:
        return
    assert {len(row) for row in rows} == {len(rows[0])}
    assert set("".join(rows)) <= set(SYMBOLS)


@given(
    st.integers(2, 6).flatmap(lambda n: st.lists(st.text("01xo-", min_size=n, max_size=n), min_size=1)),
    st.sampled_from(["", " ", ",", "; ", "\t", " | "]),
)
def test_writing_then_reading_gives_the_same_grid(rows, separator):
    assert list(read_grid("\n".join(separator.join(row) for row in rows), SYMBOLS).rows) == rows
