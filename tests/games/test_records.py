import pytest
from hypothesis import given
from hypothesis import strategies as st

from fekr import FekrError
from fekr.core.notices import listening
from fekr.games.record import read_record, write_record
from tests.games.playing import played

PERSIAN_DIGITS = str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹")


def records():
    return [
        write_record(played("lights", ["5", "undo", "hint", "1", "4"], rules="merlin", board="oxo/xoo/xox")),
        write_record(played("mastermind", ["1122", "1234"], secret="1234")),
        write_record(played("mines", ["flag 1 1", "open 3 3"], field="*.../..../..../.*.*")),
    ]


@pytest.mark.parametrize(
    "retype",
    [
        str.upper,
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "  \n\n"),
        lambda text: text.translate(PERSIAN_DIGITS),
        lambda text: f"Look at this game!\n```\n{text}```",
        lambda text: "".join(f"> {line}\n" for line in text.splitlines()),
        lambda text: "".join(f'"{line}";\n' for line in text.splitlines()),
    ],
)
def test_a_record_survives_being_passed_around(retype):
    written = records()
    with listening(lambda title: None):
        assert [write_record(read_record(retype(record))) for record in written] == written


def test_an_illegal_move_names_its_line_and_imports_nothing(fekr):
    record = records()[0]
    result = fekr("games", "import", "-", stdin=record + "10 @9\n")
    assert result.code == 2
    assert result.err.startswith(f"Line {len(record.splitlines()) + 1}:")
    assert fekr("games", "list", "--json").json["games"] == []


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("fekr game 1", "fekr game 3", "newer version"),
        ("fekr game 1", "hello", "not a game record"),
        ("puzzle: mastermind", "puzzle: chess", "no puzzle 'chess'"),
        ("moves:", "", "cut short"),
        ("@2.0", "@2.0\n1111", "The game is over"),
        ("@2.0", "@soon", "seconds"),
        ("result:", "date:", "twice"),
    ],
)
def test_a_bad_record_is_refused_with_the_cause(old, new, cause):
    with pytest.raises(FekrError, match=cause):
        read_record(records()[1].replace(old, new))


@pytest.mark.parametrize("rest", ["moves:\nflag 1 1\nopen 5 5", "start: 5,5\nmoves:"])
def test_mines_are_never_made_up_for_a_record(fekr, rest):
    result = fekr("games", "import", "-", stdin=f"fekr game 1\npuzzle: mines\n{rest}")
    assert result.code == 2
    assert "The record has no 'field' line." in result.err


def test_a_game_of_flags_alone_has_no_mines_yet_and_goes_on(fekr):
    record = write_record(played("mines", ["flag 1 1"]))
    assert "field" not in record
    assert fekr("games", "import", "-", stdin=record).code == 0
    assert fekr("games", "resume", "last", "--json", stdin="open 5 5\n").code == 0
    assert "field:" in write_record(read_record(fekr("games", "export", "last").out))


@pytest.mark.parametrize("which", range(3))
def test_a_mistyped_setting_is_never_passed_over(which):
    with pytest.raises(FekrError, match="not 'colours'"):
        read_record(records()[which].replace("moves:", "colours: 8\nmoves:"))


def test_a_record_that_lost_its_last_move_is_reported():
    with pytest.warns(UserWarning, match="cut short"):
        read_record(records()[1].splitlines()[:-1])


@pytest.mark.slow
@given(st.integers(0, 2), st.integers(0, 200), st.integers(0, 10), st.text(max_size=8))
def test_any_edit_gives_a_game_or_our_own_error(which, place, length, text):
    record = records()[which]
    try:
        with listening(lambda title: None):
            rewritten = write_record(read_record(record[:place] + text + record[place + length :]))
    except FekrError:
        return
    assert write_record(read_record(rewritten)) == rewritten
