import subprocess
import sys
from itertools import islice

import pytest

from fekr import mines
from fekr.core.errors import InputError
from fekr.mines.cells import neighbours
from fekr.mines.player.reasons import Kind
from fekr.mines.rules import blank_position
from tests.mines.player.plain import layouts_of, stuck_positions, wins_by_first_cell

pytestmark = pytest.mark.slow


def why(position, **options):
    return mines.solve(position, **options).guess.why


def said(position, **options):
    return " ".join(map(str, mines.describe(mines.hint(position, **options))))


def test_small_endings_are_played_perfectly_and_their_chance_is_exact():
    small = (each for each in stuck_positions((4, 4), 4, games=400) if each.count("?") <= 10)
    kinds, beats_the_safest = set(), False
    for position in islice(small, 150):
        wins, answer = wins_by_first_cell(position), mines.solve(position)
        reason = answer.guess.why
        assert wins[answer.best] == max(wins.values()) == reason.wins
        assert reason.layouts == answer.layouts
        kinds.add(reason.kind)
        risks = {(r, c): answer.probabilities[r][c] for r, c in wins}
        beats_the_safest |= wins[min(risks, key=risks.get)] < reason.wins
    assert kinds == {Kind.ENDGAME, Kind.FIFTY_FIFTY, Kind.SAFE_OR_FIFTY_FIFTY}
    assert beats_the_safest


@pytest.mark.parametrize(("size", "total", "games"), [((16, 30), 99, 4), ((9, 9), 16, 6), ((1, 12), 3, 5)])
def test_solve_hint_and_best_move_are_one_player(size, total, games):
    for position in stuck_positions(size, total, games):
        answer = mines.solve(position)
        flagged = position.showing(dict.fromkeys(answer.mine_cells, "F"))
        assert mines.best_move(position) == answer.best == mines.hint(flagged).cell


def test_what_is_said_of_a_guess_is_true():
    kinds = set()
    silent = mines.read_position("02???????/03???????/02??3????/01222????/112?2????/??2??????", mines=11)
    for position in [silent, *stuck_positions((8, 8), 14, games=16)]:
        answer = mines.solve(position)
        reason, risk = answer.guess.why, answer.guess.risk
        others = [answer.probabilities[r][c] for r, c in position.cells("?") if (r, c) != answer.best]
        kinds.add(reason.kind)
        if reason.kind is Kind.SAFEST:
            assert risk < min(others)
        elif reason.kind is Kind.WAY_FORWARD:
            assert risk == pytest.approx(min(others))
        elif reason.kind in (Kind.WORTH_THE_RISK, Kind.SAFER_IS_SILENT):
            (safer,) = reason.cells
            assert answer.probabilities[safer[0]][safer[1]] < risk
            shown = [mines.probabilities(position.showing({safer: str(number)})) for number in range(9)]
            assert (sum(each.consistent for each in shown) == 1) == (reason.kind is Kind.SAFER_IS_SILENT)
    assert kinds >= {Kind.SAFEST, Kind.WAY_FORWARD, Kind.WORTH_THE_RISK, Kind.SAFER_IS_SILENT}


def test_nothing_can_resolve_what_is_called_a_fifty_fifty():
    checked = 0
    for position in stuck_positions((4, 5), 5, games=80):
        guess = mines.solve(position).guess
        if guess.why.kind in (Kind.FIFTY_FIFTY, Kind.SAFE_OR_FIFTY_FIFTY):
            cells, layouts = frozenset(guess.why.cells), layouts_of(position)
            for layout in (layout for layout in layouts if guess.cell in layout):
                assert layout ^ cells in layouts
                for cell in set(position.cells("?")) - layout - cells:
                    near = set(neighbours(cell, position.size))
                    assert len(layout & near) == len((layout ^ cells) & near)
            checked += 1
    assert checked > 10


def test_a_fifty_fifty_is_taken_before_safer_cells():
    answer = mines.solve("002??????/002?3????/00223????/012?2????/13?4?????/?????????", mines=11)
    assert answer.probabilities[0][8] < 0.2
    assert (answer.best, answer.guess.risk) == ((5, 0), 0.5)
    assert (answer.guess.why.kind, answer.guess.why.cells) == (Kind.FIFTY_FIFTY, ((5, 0), (5, 1)))


def test_a_long_fifty_fifty_is_seen():
    assert why("1111112?/??2??1??/12?22221/12222?21/?11?22?1/11111111", mines=9).cells == tuple(
        (1, column) for column in (0, 1, 3, 4, 6, 7)
    )


def test_the_chance_of_winning_is_told():
    assert why("??/11", mines=1).to_json() == {
        "kind": "fifty-fifty",
        "cells": [[1, 1], [1, 2]],
        "win_chance": 0.5,
        "proven": True,
    }
    assert "exactly 1 in 2 (50.0%)" in said("??/11", mines=1)


def test_a_safe_cell_comes_before_any_guess():
    assert mines.best_move("?????/11211", mines=2) == (0, 0)


def test_the_first_click():
    blank = blank_position((16, 30), 99)
    assert mines.best_move(blank) == mines.solve(blank).best == (0, 0)
    assert mines.best_move(blank, first_click="opens") == (3, 3)
    assert mines.hint(blank_position((16, 30), 99, "opens")).cell == (3, 3)


def test_a_trusted_flag_is_never_opened():
    assert mines.best_move("F??/???", mines=2, trust_flags=True) != (0, 0)
    assert mines.solve("F??/???", mines=2, trust_flags=True).best != (0, 0)


@pytest.mark.parametrize("side", [100, 300])
def test_a_huge_field_gets_a_guess(side):
    rows = ["1" + "?" * (side - 1), *["?" * side] * (side - 1)]
    assert mines.best_move(rows, mines=side**2 // 5) == mines.solve(rows, mines=side**2 // 5).best


@pytest.mark.parametrize(
    ("position", "options", "cause"),
    [
        ("1?/??", {}, "how many mines"),
        ("1?/??", {"mines": 2}, "No layout"),
        ("1?", {"mines": 1}, "nothing left"),
        ("??", {"mines": 1, "first_click": "lucky"}, "safe or opens"),
    ],
)
def test_best_move_names_what_is_wrong(position, options, cause):
    with pytest.raises(InputError, match=cause):
        mines.best_move(position, **options)


def test_a_hint_never_waits_for_the_compiler():
    script = (
        "import sys, fekr.mines as m; m.hint('1????/?????/?????', mines=5); print('numba' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"


def test_with_no_time_to_look_ahead_a_safest_cell_is_taken(monkeypatch):
    monkeypatch.setattr("fekr.mines.player.counter.GUESS_SECONDS", 0)
    guess = mines.solve(["1" + "?" * 8, *["?" * 9] * 8], mines=10).guess
    assert (guess.cell, guess.why) == ((0, 8), None)
