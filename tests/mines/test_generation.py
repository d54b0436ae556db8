from collections import Counter
from statistics import fmean

import ms_toollib
import numpy as np
import pytest

from fekr import mines
from fekr.check import check
from fekr.core.errors import InputError, OutOfBudgetError
from tests.mines.plain import around, clears


def fields(**options):
    return [made.field for made in mines.generate(**{"seed": 1} | options)]


@pytest.mark.parametrize(
    ("size", "total", "start"),
    [
        ("9x9", 10, None),
        ("9x9", 35, (0, 0)),
        ("16x30", 99, (15, 7)),
        ("16x30", 170, None),
        ("1x20", 3, None),
        ("20x3", 12, None),
        ("6x6", 27, None),
    ],
)
def test_an_independent_solver_clears_every_field(size, total, start):
    for made in mines.generate(size=size, mines=total, start=start, no_guess=True, count=8, seed=1):
        field = made.field
        assert field.mines == total
        assert not around(field.start) & set(field.cells("*"))
        assert clears(field.rows, field.start, pairs=True)
        assert clears(field.rows, field.start, pairs=False) == (made.difficulty == "easy")


def test_ms_toollib_agrees_that_no_guess_is_needed():
    for field in fields(preset="expert", no_guess=True, count=10):
        numbers = [[-1 if symbol == "*" else int(symbol) for symbol in row] for row in field.numbers]
        assert ms_toollib.is_solvable(numbers, *field.start)


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
def test_the_grade_is_the_hardest_deduction_needed(difficulty):
    for field in fields(preset="intermediate", difficulty=difficulty, count=6):
        walk = mines.walkthrough(field)
        assert walk.difficulty == difficulty
        assert not check(walk.to_json()).refuted
        assert clears(field.rows, field.start, pairs=True) == (difficulty != "hard")


def test_dense_fields_clump_no_more_than_tathams():
    arrays = [
        np.array([list(row) for row in field.rows]) == "*"
        for field in fields(size="16x30", mines=170, no_guess=True, count=30)
    ]
    assert fmean(mines.number(array)[array].mean() for array in arrays) < 2.97


def test_plain_fields_are_uniform():
    seen = Counter(field.rows for field in fields(size="1x6", mines=2, start="1,1", count=1200))
    assert len(seen) == 6
    assert 150 < min(seen.values()) <= max(seen.values()) < 250


@pytest.mark.slow
def test_a_seed_gives_the_same_fields_for_any_number_of_jobs():
    options = {"preset": "expert", "no_guess": True, "count": 90}
    alone = fields(**options)
    assert alone == fields(**options, jobs=2)
    assert len(set(alone)) == 90
    assert alone[:1] != fields(preset="expert", no_guess=True, seed=2)


@pytest.mark.slow
def test_a_cluster_gives_the_same_fields(cluster):
    options = {"preset": "expert", "no_guess": True, "count": 90}
    assert fields(**options, scheduler=cluster.address) == fields(**options)


def test_a_field_that_cannot_be_made_is_never_handed_out(fekr):
    """In two columns, a lone mine in a row is always a 50/50, and an odd total leaves one."""
    result = fekr("mines", "generate", "--size", "20x2", "--mines", 9, "--no-guess", "--time-limit", 0.05)
    assert (result.code, result.out) == (3, "")
    assert "in time" in result.err
    with pytest.raises(OutOfBudgetError):
        fields(no_guess=True, time_limit=0)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"size": "3x3", "mines": 10}, "more mines than cells"),
        ({"size": "3x3", "mines": 9}, "fill the whole field"),
        ({"size": "2x2", "mines": 1, "no_guess": True}, "no room"),
        ({"size": "3x3"}, "mines="),
        ({"size": "3x3", "preset": "expert"}, "not both"),
        ({"start": "10,1"}, "outside"),
        ({"difficulty": "brutal"}, "difficulty="),
        ({"seed": "x"}, "seed"),
    ],
)
def test_bad_orders_are_refused_at_once(options, cause):
    with pytest.raises(InputError, match=cause):
        mines.generate(**options)


@pytest.mark.parametrize("name", ["field.txt", "field.mbf"])
def test_written_files_are_read_back(fekr, tmp_path, name):
    fekr("mines", "generate", "--seed", 1, "--no-guess", "--output", tmp_path / name)
    assert mines.read_field(tmp_path / name).rows == fields(no_guess=True)[0].rows


@pytest.mark.parametrize("form", ["text", "tatham"])
def test_several_printed_fields_are_read_back(fekr, form):
    printed = fekr("mines", "generate", "--seed", 1, "--count", 3, "--format", form).out
    numbered = fekr("mines", "number", "-", "--json", stdin=printed).json["fields"]
    assert numbered == [list(field.numbers) for field in fields(count=3)]


def test_no_room_for_one_mine_is_singular(fekr):
    assert "no room for 1 mine." in fekr("mines", "generate", "--size", "2x2", "--mines", 1, "--no-guess").err
