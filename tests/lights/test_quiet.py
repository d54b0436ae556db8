"""Quiet patterns and nullities, against exhaustive search, published values and a plain elimination."""

from itertools import product

import pytest

from fekr import lights
from fekr.check import check
from fekr.core.errors import InputError, LimitError
from tests.lights import plain
from tests.lights.plain import CASES
from tests.lights.test_packs import GAMES, HEXAGON_LINKS, linked

WIRINGS = {
    **GAMES,
    "holes": ({"target": "_00/000", "states": 3}, plain.effects(2, 3, holes=[0])),
    "modulo 4": ({"size": "2x2", "rules": "king", "states": 4}, plain.effects(2, 2, "king")),
    "modulo 6": ({"size": "2x2", "states": 6}, plain.effects(2, 2)),
    "modulo 8": ({"rules": "machine (0,1) (1,2) (0,2)", "states": 8}, {1: {0, 1}, 2: {1, 2}, 3: {0, 2}}),
    "modulo 9": ({"size": "2x2", "states": 9}, plain.effects(2, 2)),
}


def nullity(effect, prime):
    """Each row is cleared by the rows before it. One that comes to nothing adds to the nullity."""
    pivots = {}
    for reach in effect.values():
        row = dict.fromkeys(reach, 1)
        while row and (pivot := pivots.get(first := min(row))):
            times = row[first] * pow(pivot[first], -1, prime)
            sums = ((at, (row.get(at, 0) - times * pivot.get(at, 0)) % prime) for at in row | pivot)
            row = {at: entry for at, entry in sums if entry}
        if row:
            pivots[min(row)] = row
    return len(effect) - len(pivots)


def nullities(size, **options):
    return {each.size: each.nullity for each in lights.census(size, **options).sizes}


@pytest.mark.parametrize("name", WIRINGS)
def test_the_sums_of_the_basis_are_all_the_quiet_patterns(name):
    options, effect = WIRINGS[name]
    answer, states, dark = lights.quiet(**options).to_json(), options.get("states", 2), [0] * 7
    sums = []
    for times in product(*map(range, answer["orders"])):
        presses = [at for pattern, n in zip(answer["patterns"], times, strict=True) for at in pattern * n]
        sums.append([at for at in sorted(effect) for _ in range(presses.count(at) % states)])
    assert sorted(sums) == sorted(map(sorted, plain.solutions(dark, dark, effect, states)))
    assert answer["count"] == str(len(sums))
    report = check(answer)
    assert (report.refuted, report.unchecked) == ([], [])
    assert lights.quiet(**answer["question"]).to_json() == answer


def test_the_patterns_are_drawn(fekr):
    assert fekr("lights", "quiet", "--size", "2x3").out.endswith("  # . #    . # .\n  # . #    # # #\n")
    assert "no quiet pattern" in fekr("lights", "quiet", "--size", "3x3").out
    assert lights.quiet("2x3")._repr_svg_().count("<circle") == 8


@pytest.mark.parametrize(
    ("patterns", "refuted"),
    [
        ([[2, 4, 5, 6], [1, 2, 3, 5]], None),
        ([[1, 3, 4, 6], [2, 4, 5]], "Pattern 2 changes a cell."),
        ([[1, 3, 4, 6], [1, 3, 4, 6]], "No pattern is a sum"),
        ([[1, 3, 4, 6]], "Every quiet pattern"),
        ([], "Every quiet pattern"),
    ],
)
def test_any_true_basis_passes_and_no_other(patterns, refuted):
    count = len(patterns)
    claims = {"patterns": patterns, "orders": [2] * count, "count": str(2**count), "nullity": count}
    faults = check(lights.quiet("2x3").to_json() | claims).refuted
    assert refuted in str(faults[0]) if refuted else not faults


def test_a_large_basis_is_not_called_complete():
    report = check(lights.quiet("200x200").to_json())
    assert (len(report.verified), report.refuted) == (2, [])
    assert "too long" in str(report.unchecked[0])


@pytest.mark.parametrize(
    ("table", "options"),
    [("nullity_square", {}), ("nullity_torus", {"wrap": True}), ("nullity_square_mod3", {"states": 3})],
)
def test_published_nullities(table, options):
    sides = list(CASES[table])
    published = {f"{side}x{side}": value for side, value in CASES[table].items()}
    assert published.items() <= nullities(f"{sides[0]}-{sides[-1]}", **options).items()


@pytest.mark.parametrize(
    ("rules", "wrap", "longest"), [("classic", False, 8), ("classic", True, 6), ("knight", True, 4)]
)
def test_rectangles_agree_with_elimination(rules, wrap, longest):
    sizes = product(range(1, longest + 1), repeat=2)
    effects = {f"{rows}x{columns}": plain.effects(rows, columns, rules, wrap) for rows, columns in sizes}
    for prime in (2, 3, 5, 7):
        found = nullities(f"1-{longest}x1-{longest}", rules=rules, wrap=wrap, states=prime)
        assert found == {size: nullity(effect, prime) for size, effect in effects.items()}


def test_long_sides_agree_with_the_solvers_polynomials():
    for size, found in nullities("191x1-400").items():
        if size.endswith(("5", "7")) and found:
            assert lights.census(size).nullity == found


def test_hexagons_count_by_their_side():
    assert nullities("1-2", rules="hex") == {"1": 0, "2": nullity(linked(HEXAGON_LINKS), 2)}


@pytest.mark.parametrize("options", [{"states": 4}, {"target": "same"}, {"rules": "hex", "states": 3}])
def test_a_range_says_what_the_census_of_each_size_does(options):
    answer = lights.census("2-4x3-4", **options).to_json()
    for each in answer["sizes"]:
        alone = lights.census(each["size"], **options).to_json()
        assert all(alone[key] == each[key] for key in each.keys() - {"size"})
    assert lights.census(**answer["question"]).to_json() == answer


@pytest.mark.parametrize(
    ("size", "options", "problem"),
    [
        ("5-3", {}, "must rise"),
        ("1-2-3", {}, "is written as"),
        ("2-3", {"graph": "A-B"}, "graph= fits only one board"),
        ("2-3", {"locked": "1"}, "locked= fits only one board"),
        ("2-3", {"rules": "merlin"}, "rules= fits only one board"),
        ("2-3", {"target": "10/00"}, "target= fits only one board"),
    ],
)
def test_a_bad_range_of_sizes_is_refused(size, options, problem):
    with pytest.raises(InputError, match=problem):
        lights.census(size, **options)


@pytest.mark.parametrize("size", ["1-10001", "1-400x1-400", f"1-{10**20}"])
def test_a_range_past_the_limits_is_refused(size):
    with pytest.raises(LimitError):
        lights.census(size)
