from datetime import UTC, datetime
from random import Random

import pytest

from fekr import mines
from fekr.core.budget import Budget
from fekr.core.errors import InputError, LimitError, StoppedError
from fekr.core.origin import Origin
from fekr.mines.limits import MAX_REPLAY_BYTES
from fekr.mines.notation.replays.reading import is_replay, read_replay
from fekr.mines.puzzle import PUZZLE
from tools.fuzz_targets import TARGETS
from tools.replays import SAMPLE, WRITERS, avf, evf, rawvf, rmv, tape

BINARY = [form for form in WRITERS if form != "rawvf"]
TEXT = rawvf(SAMPLE).decode()
MOVES = [
    ("open 1 2", 0),
    ("flag 1 1", 1),
    ("chord 1 2", 2),
    ("flag 3 3", 2.5),
    ("chord 2 2", 3),
    ("open 4 4", 3.5),
    ("chord 3 2", 4),
]


def read(data):
    return read_replay(data, Budget())


def refusal(data):
    assert is_replay(data)
    with pytest.raises(InputError) as caught:
        read(data)
    return str(caught.value)


def edited(data, offset, byte):
    return data[:offset] + bytes([byte]) + data[offset + 1 :]


@pytest.mark.parametrize("form", WRITERS)
def test_every_format_gives_the_same_game(form):
    played = read(WRITERS[form](SAMPLE))
    assert played.origin == Origin(form.rstrip("01234"), "Ada", clicks=8)
    assert played.moves == MOVES
    assert played.began == datetime(2023, 11, 14, 22, 13, 20, tzinfo=UTC)
    assert played.start.field == mines.read_field("/".join(SAMPLE.rows), start="1,2")


@pytest.mark.parametrize(("field", "click"), [("*./..", "2 2"), ("*./..", "1 1"), (".", "1 1")])
def test_the_start_can_be_saved_even_if_the_first_click_is_a_mine(field, click):
    start = read(evf(tape(field, f"open {click}", ending="any"), 4)).start
    header = {option.name: value for option, value in PUZZLE.write_start(start).items() if value is not None}
    assert PUZZLE.read_start(header) == start


@pytest.mark.parametrize("form", BINARY)
def test_ms_toollib_reads_the_same_game(form, toollib, summary):
    data = WRITERS[form](SAMPLE)
    [theirs], ours = toollib(form, [data]), read(data)
    assert (theirs.game, theirs.clicks, theirs.player) == (summary(ours), ours.origin.clicks, "Ada")


@pytest.mark.parametrize("form", WRITERS)
def test_a_cut_file_is_refused_unless_it_holds_the_whole_game(form):
    data = WRITERS[form](SAMPLE)
    whole, accepted = read(data), 0
    for length in range(len(data)):
        try:
            assert read(data[:length]) == whole
            accepted += 1
        except InputError as error:
            assert length < 13 or (is_replay(data[:length]) and "cut short" in str(error))
    assert accepted == 0 or form in ("avf", "rawvf")


@pytest.mark.parametrize("form", WRITERS)
@pytest.mark.filterwarnings("ignore::UserWarning")
def test_a_changed_byte_gives_a_legal_game_or_a_refusal(form):
    data, random = WRITERS[form](SAMPLE), Random(1)
    for offset in range(len(data)):
        for byte in (0, 255, random.randrange(256)):
            TARGETS["evf"].feed(edited(data, offset, byte))


AVF, RMV, EVF = avf(SAMPLE), rmv(SAMPLE, 2), evf(SAMPLE, 3)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (AVF[:40], "Byte 40: The replay is cut short"),
        (edited(AVF, 5, 9), "Byte 5: The replay's header"),
        (edited(AVF, 10, 200), "Byte 10: The replay's field"),
        (edited(AVF, AVF.index(b"]") + 12, 2), "event that cannot be read"),
        (edited(RMV, 5, 3), "version 3 of RMV"),
        (RMV + b"more", f"Byte {len(RMV)}: The replay goes on"),
        (rmv(SAMPLE._replace(ending="lost"), 1), "do not lead to the end"),
        (rmv(SAMPLE._replace(mode=2), 1), "the mode 'cheat'"),
        (edited(EVF, 0, 5), "version 5 of EVF"),
        (edited(EVF, 7, 0), "Byte 3: The replay's header"),
        (edited(EVF, 6, 4), "The replay's field"),
        (evf(SAMPLE._replace(mode=12), 4), "the mode 'recursive flags'"),
        (evf(SAMPLE._replace(mode=99), 4), "the mode '99'"),
        (evf(SAMPLE._replace(events=SAMPLE.events[:5]), 4), "do not lead to the end"),
        (evf(tape("*..", "flag 1 1", ending="playing"), 4), "a cell has been opened"),
        (avf(tape("*../...", "open 1 2, open 1 1, open 2 1")), "do not lead to the end"),
        (TEXT.replace("00*00", "00*0").encode(), "Line 12: The replay's field"),
        (TEXT.replace("Mines: 3", "Mines: 4").encode(), "Line 10: The replay's field"),
        (TEXT.replace("Width: 5", "Width: five").encode(), "Line 4: Expected a whole number for Width"),
        (TEXT.replace("Width: 5", "Width: 256").encode(), "the limit is 255"),
        (TEXT.replace("1.000 rr", "1.000 xx").encode(), "Line 19: The replay has an event"),
        (TEXT.replace("1.000 rr", "0.100 rr").encode(), "Line 19: The replay's time runs backwards"),
        (TEXT.replace("Mode: Classic", "Level: Marathon").encode(), "the mode 'marathon'"),
        (TEXT.replace("Mode: Classic", "SuperClick: on").encode(), "the mode 'superclick'"),
        (f"{TEXT}4.000 boom".encode(), "do not lead to the end"),
        (b"\x11Minesweeper Clone\t2004-2007", "MVF"),
        (b"\x08\x08\0\x0a" + bytes(200), "MVF"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause(data, words):
    assert words in refusal(data)


def test_a_mode_that_moves_mines_is_read_with_a_warning():
    with pytest.warns(UserWarning, match="'weak guessable', mines can move"):
        assert read(evf(SAMPLE._replace(mode=10), 4)).moves == MOVES


def test_the_limits_of_size_and_moves():
    with pytest.raises(LimitError, match="bytes in a replay"):
        read(AVF.ljust(MAX_REPLAY_BYTES + 1))
    assert read(AVF.ljust(MAX_REPLAY_BYTES)).moves == MOVES
    flagging = tape("*..", "flag 1 1")
    with pytest.raises(LimitError, match="moves in a game"):
        read(evf(flagging._replace(events=flagging.events * 50_001), 3))


@pytest.mark.parametrize("form", WRITERS)
def test_reading_can_be_stopped(form, monkeypatch):
    monkeypatch.setattr("fekr.core.budget.GRACE_SECONDS", 0)
    budget = Budget()
    budget.cancel()
    with pytest.raises(StoppedError):
        read_replay(WRITERS[form](SAMPLE), budget)


def test_evf_skips_events_of_the_board_and_of_metrics_but_counts_their_time():
    data = evf(SAMPLE, 4)
    others = b"\x64\x01\0\0" + b"\xc8\x02" + bytes(10) + b"\xc9\x03\x27\x10text\0" + b"\x51\x04"
    assert read(data.replace(b"\xff\x01\xf4", others + b"\xff\x01\xea", 1)).moves == MOVES


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "gbk"]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", "\r\r\n", " \n\n"])
def test_rawvf_is_read_however_it_was_saved(encoding, newline):
    played = read(TEXT.replace("Ada", "中文").replace("\n", newline).encode(encoding))
    assert (played.moves, played.origin.player) == (MOVES, "中文")


@pytest.mark.parametrize(
    "text",
    [
        TEXT.replace("Board:\n", "").replace("Events:\n", "0.000 start\npressed 2 1\n")
        + "4.000 won\nflag 5 4",
        TEXT[TEXT.index("Width") :].replace("Marks: Off\n", ""),
        TEXT.replace("0.000 lc", "-0.250 lc").replace(".500", ",5"),
        TEXT.upper(),
    ],
)
def test_rawvf_as_other_converters_write_it(text):
    assert read(text.encode()).moves == MOVES


def test_rawvf_with_larger_cells():
    doubled = [event._replace(x=2 * event.x, y=2 * event.y) for event in SAMPLE.events]
    assert (
        read(rawvf(SAMPLE._replace(events=doubled)).replace(b"Board", b"SquareSize: 32\nBoard")).moves
        == MOVES
    )


@pytest.mark.parametrize(
    ("written", "began"),
    [
        ("2023-11-15T01:43:20.5+03:30", datetime(2023, 11, 14, 22, 13, 20, tzinfo=UTC)),
        ("1700000000", datetime(2023, 11, 14, 22, 13, 20, tzinfo=UTC)),
        ("31.2.2023.22:13:20", None),
        ("9" * 40, None),
        ("", None),
    ],
)
def test_dates(written, began):
    assert read(TEXT.replace("14.11.2023.22:13:20:0000", written).encode()).began == began


@pytest.mark.parametrize("form", ["avf", "rmv1", "evf3", "rawvf"])
@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("نیم\u200cفاصله".encode(), "نیم\u200cفاصله"),
        ("王小明 G1".encode("gbk"), "王小明 G1"),
        ("Müller".encode("cp1252"), "Müller"),
        ("\x1b[2J<b>\u202e".encode(), "[2J<b>"),
        (b"a" * 200, "a" * 100),
    ],
)
def test_a_name_is_one_line_of_text(form, written, name):
    assert read(WRITERS[form](SAMPLE._replace(player=written))).origin.player == name


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be"])
def test_other_texts_are_not_replays(encoding):
    samples = [text for name in ("records", "clues", "fields") for text in TARGETS[name].samples()]
    for text in [*samples, "", "*", "pegs: 4", "1 سیاه", "ب 1122", "Раз 1122"]:
        assert isinstance(text, bytes) or not is_replay(text.encode(encoding)), text


@pytest.mark.parametrize(
    "data", [b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff\xe0", b"GIF89a", b"\x08\x08\0\x0a" + bytes(20)]
)
def test_pictures_and_fields_are_not_replays(data):
    assert not is_replay(data)
    with pytest.raises(InputError, match="not a replay"):
        read(data)
