import sqlite3
from contextlib import closing
from datetime import UTC, datetime

import pytest

from fekr import Budget, FekrError
from fekr.core.errors import StoppedError
from fekr.core.notices import listening
from fekr.games.archive import Outcome, merge, read_archive, saved_records, write_archive
from fekr.games.game import Action, Event
from fekr.games.record import write_record
from fekr.games.store import Store
from tests.games.playing import played

WIN = ["1", "4", "7", "8"]


def record(name, moves, **options):
    """All on one date, so that only the start and the log tell games apart."""
    game = played(name, moves, **options)
    game.began = datetime(2025, 3, 1, tzinfo=UTC)
    return write_record(game)


def merlin(*moves, board="oxo/xoo/xox"):
    return record("lights", moves, rules="merlin", board=board)


def three():
    return [
        merlin("5", "undo", "hint", "1"),
        record("mastermind", ["1122", "1234"], secret="1234"),
        record("mines", ["flag 1 1", "open 3 3"], field="*.../..../..../.*.*"),
    ]


def read(text):
    return [write_record(game) for game in read_archive(text, Budget())]


def take(*records, store=None):
    """The numbers of games added, updated and skipped."""
    ids = merge(read_archive(write_archive(records), Budget()), store or Store(), Budget())
    return tuple(len(ids[outcome]) for outcome in Outcome)


def saved():
    return list(saved_records(Store(), Budget()).values())


def test_games_keep_their_order_and_are_never_doubled():
    assert take(*three()) == (3, 0, 0)
    assert take(*three(), *three()) == (0, 0, 6)
    assert saved() == three()


@pytest.mark.parametrize(
    "retype",
    [
        str.upper,
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "  \n\n"),
        lambda text: f"Look at this game!\n```\n{text}```",
        lambda text: f"Game 2\n------\n\n{text}",
        lambda text: "".join(f"> {line}\n" for line in text.splitlines()),
        lambda text: "".join(f'"{line}";\n' for line in text.splitlines()),
    ],
)
@pytest.mark.parametrize("between", ["", "\n"])
def test_each_record_survives_what_one_alone_does(retype, between):
    with listening(lambda title: None):
        assert read(between.join(map(retype, three()))) == three()


def test_a_title_after_untimed_moves_needs_a_blank_line():
    typed = "fekr game 1\npuzzle: lights\nboard: 111/111/111\nmoves:\n1\n"
    with pytest.warns(UserWarning, match="Line 7 was taken for a title"):
        assert len(read(f"{typed}\nThe next one\n{typed}")) == 2
    with pytest.raises(FekrError, match="Line 6:"):
        read(f"{typed}undoo\n\n{typed}")


@pytest.mark.parametrize(
    ("old", "new", "wrong_line"),
    [
        ("1122 @1.0", "1199 @1.0", "1199 @1.0"),
        ("1234 @2.0", "oops @2.0", "oops @2.0"),
        ("1234 @2.0", "123", "123"),
        ("fekr game 1", "fekr game 3", "fekr game 3"),
        ("fekr game 1\n", "Fekr game 1\nresult\n", "result"),
    ],
)
def test_an_error_names_its_line_in_the_whole_file(old, new, wrong_line):
    first, second, third = three()
    text = write_archive([first, second.replace(old, new), third])
    with pytest.raises(FekrError, match=f"^Line {text.splitlines().index(wrong_line) + 1}:"):
        read(text)


def test_a_record_that_is_cut_short_is_named():
    first, second, _ = three()
    place = f"^Line {len(first.splitlines()) + 1}: .*cut short"
    with pytest.raises(FekrError, match=place):
        read(first + second.partition("moves:")[0])
    with pytest.warns(UserWarning, match=place):
        read(first + second.replace("1234 @2.0", ""))


@pytest.mark.parametrize(
    ("old", "new", "counts"),
    [
        (WIN[:2], WIN, (0, 1, 0)),
        (WIN[:2], [*WIN[:2], "hint"], (0, 1, 0)),
        (WIN, WIN[:2], (0, 0, 1)),
        (WIN[:3], WIN[:2], (0, 0, 1)),
        (["1", "4"], ["1", "5", "7"], (1, 0, 0)),
        (WIN, [*WIN, "undo"], (1, 0, 0)),
        ([*WIN, "undo"], WIN, (1, 0, 0)),
    ],
)
def test_only_an_unfinished_game_is_part_of_a_longer_one(old, new, counts):
    take(merlin(*old))
    (game,) = Store().summaries()
    assert take(merlin(*new)) == counts
    assert Store().record(game.id) == merlin(*(new if counts == (0, 1, 0) else old))


def test_another_date_or_start_is_another_game():
    plain, wrapped = (record("lights", ["1"], board="111/111/111", wrap=wrap) for wrap in (False, True))
    assert take(merlin("1"), merlin("1").replace("2025", "2026"), merlin("1", board="xxo/xoo/xox")) == (
        3,
        0,
        0,
    )
    assert take(plain, wrapped) == (2, 0, 0)


def test_a_game_of_flags_alone_is_continued_by_one_with_its_mines_laid():
    flags, opened = (record("mines", moves, seed=1) for moves in (["flag 1 1"], ["flag 1 1", "open 5 5"]))
    assert [take(flags), take(opened), take(flags)] == [(1, 0, 0), (0, 1, 0), (0, 0, 1)]
    assert saved() == [opened]


def test_a_move_made_during_the_import_is_not_lost():
    class PlayedMeanwhile(Store):
        def save(self, game, events_saved=0):
            if events_saved:
                other = self.load(game.id)
                other.do(Event(Action.MOVE, 2.0, "5"))
                super().save(other, events_saved)
            return super().save(game, events_saved)

    take(merlin("1"))
    assert take(merlin(*WIN), store=PlayedMeanwhile()) == (1, 0, 0)
    assert saved() == [merlin("1", "5"), merlin(*WIN)]


def test_a_game_that_cannot_be_opened_is_left_out_and_matches_nothing(home):
    take(*three())
    with closing(sqlite3.connect(home / "games.sqlite")) as connection, connection:
        connection.execute("UPDATE events SET action = 'dance' WHERE move = '1122'")
    with pytest.warns(UserWarning, match="was left out"):
        assert saved() == three()[::2]
    assert take(*three()) == (1, 0, 2)


def test_a_stopped_import_says_how_far_it_came_and_can_be_finished(monkeypatch):
    monkeypatch.setattr("fekr.core.budget.GRACE_SECONDS", 0)
    budget = Budget(on_progress=lambda progress: budget.cancel())
    with pytest.raises(StoppedError, match="after 1 of 3"):
        merge(read_archive(write_archive(three()), Budget()), Store(), budget)
    with pytest.raises(StoppedError):
        saved_records(Store(), budget)
    with pytest.raises(StoppedError):
        read_archive(write_archive(three()), budget)
    assert take(*three()) == (2, 0, 1)
