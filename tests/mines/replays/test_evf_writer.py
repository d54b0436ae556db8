from datetime import UTC, datetime
from itertools import accumulate
from random import Random

import pytest

from fekr.core.budget import Budget
from fekr.core.errors import InputError, LimitError
from fekr.core.origin import Origin, Played, TimedMove
from fekr.core.puzzle import Status
from fekr.mines import rules
from fekr.mines.cells import needed_clicks
from fekr.mines.notation.moves import read_move, write_move
from fekr.mines.notation.replays.evf_writer import write_evf
from fekr.mines.notation.replays.reading import read_replay
from fekr.mines.puzzle import PUZZLE


def played(*moves, player="", **options):
    start = PUZZLE.deal(options, Budget())
    return Played(Origin("fekr", player), start, [TimedMove(*move) for move in moves])


def again(game):
    return read_replay(write_evf(game), Budget())


def careless_game(random):
    """It sets wrong flags and chords by them, and may stop at any point."""
    cells = [(row, column) for row in range(6) for column in range(9)]
    field = rules.Field.with_mines((6, 9), random.sample(cells, random.randint(1, 12)))
    start = game = rules.Game(rules.blank_position(field.size, field.mines), field)
    moves, milliseconds = [], 0
    while game.status is Status.PLAYING and (game.position.is_blank or random.random() < 0.98):
        move = random.choice(list(rules.legal_moves(game.position)))
        if move.action != "open" or field[move.cell] == "." or random.random() < 0.1:
            milliseconds += 0 if game.position.is_blank else random.choice([0, 1, 255, 256, 70_000])
            moves.append(TimedMove(write_move(move), milliseconds / 1000))
            game = rules.apply(game, move)
    return Played(Origin("fekr", "سارا"), start, moves, datetime(2026, 1, 2, 3, 4, 5, tzinfo=UTC))


def loses_while_flooding_a_flag(game):
    """Then no click is left with which to open that cell in another program, so it solves less 3BV."""
    *_, before, end = accumulate((read_move(text) for text, _ in game.moves), rules.apply, initial=game.start)
    return end.status is Status.LOST and end.position.count("F") < before.position.count("F")


GAMES = [careless_game(Random(seed)) for seed in range(200)]


def test_a_game_comes_back_as_it_was():
    for game in GAMES:
        read = again(game)
        assert (read.moves, read.began, read.origin.player) == (game.moves, game.began, "سارا")
        assert read.start.field.rows == game.start.field.rows


def test_ms_toollib_reads_the_same_game(toollib, summary):
    for game, theirs in zip(GAMES, toollib("evf", list(map(write_evf, GAMES))), strict=True):
        compared = 3 if loses_while_flooding_a_flag(game) else 4
        assert (theirs.game[:compared], theirs.player) == (summary(game)[:compared], "سارا")
        assert theirs.bbbv == needed_clicks(game.start.field.rows).sum()


def test_a_cell_that_was_open_from_the_start_becomes_the_first_click(toollib):
    game = played(("open 1 5", 2.5), field="...*.", start="1,1")
    assert again(game).moves == [("open 1 1", 0), ("open 1 5", 2.5)]
    assert toollib("evf", [write_evf(game)])[0].game == [["...*."], True, 2.5, 2]


def test_the_clock_starts_at_the_first_opening():
    read = again(played(("flag 1 4", 1), ("open 1 1", 3), ("open 1 5", 4.25), field="...*."))
    assert ([move.seconds for move in read.moves], read.began) == ([0, 0, 1.25], None)


def test_the_largest_and_longest_game_with_an_odd_name(toollib):
    field = "/".join(["." * 255] * 254 + ["*.*" + "." * 252])
    game = played(("open 255 2", 0), ("flag 255 1", 4_000_000), field=field, player="a\0b\ud800")
    assert again(game).moves == game.moves
    [theirs] = toollib("evf", [write_evf(game)])
    assert (theirs.game[2], theirs.player) == (4_000_000, "ab?")


@pytest.mark.parametrize(
    ("game", "error", "words"),
    [
        (played(), InputError, "a cell has been opened"),
        (played(("flag 1 1", 0), field="*.."), InputError, "a cell has been opened"),
        (played(field="*" + "." * 255, start="1,2"), LimitError, "the limit is 255"),
        (played(("flag 1 1", 4_000_001), field="*.*.", start="1,2"), LimitError, "seconds"),
    ],
)
def test_what_the_format_cannot_hold(game, error, words):
    with pytest.raises(error, match=words):
        write_evf(game)
