"""Whatever Fekr writes of a puzzle, it reads back whole, with nothing to remark on."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fekr import lights, mastermind, mines
from fekr.core.language import LANGUAGES
from fekr.lights.reader import read_levels
from fekr.mines.notation.fields import read_fields
from fekr.reading.nested import Flat, parse_nested
from fekr.reading.readings import Reading
from fekr.reading.sources import Line

pytestmark = pytest.mark.filterwarnings("ignore:.*(title|comes after the end|whole field):UserWarning")

some = settings(max_examples=12)
languages = st.sampled_from(list(LANGUAGES))
sides = st.integers(1, 5)


@st.composite
def goals(draw):
    rows, columns, states = draw(sides), draw(sides), draw(st.sampled_from([2, 2, 3, 10]))
    table = "/".join(f"{cell}: {cell}" for cell in range(1, rows * columns + 1))
    rules = draw(st.sampled_from(["classic", "king", "row-column", table]))
    cells = draw(st.text("01_", min_size=rows * columns - 1, max_size=rows * columns - 1)) + "0"
    flags = ["--size", f"{rows}x{columns}", "--states", states, "--rules", rules]
    flags += ["--wrap"] * (rules != table and draw(st.booleans()))
    return flags + ["--target", cells] * (rules != table and draw(st.booleans()))


@st.composite
def settings_of_mines(draw):
    rows, columns = draw(st.integers(4, 12)), draw(st.integers(4, 12))
    return [
        "--size",
        f"{rows}x{columns}",
        "--mines",
        draw(st.integers(1, 3)),
        "--seed",
        draw(st.integers(0, 99)),
    ]


def unremarked(read):
    reading = Reading.of(read)
    assert reading.notes == []
    return reading.value


@some
@given(goals(), languages)
def test_lights_out(fekr, goal, language):
    make = ["lights", "generate", *goal, "--count", 2, "--seed", 1]
    as_json, text = fekr(*make, "--json"), fekr(*make, "--lang", language).out
    questions = [
        {key: made["question"][key] for key in ("size", "target", "rules", "states", "wrap")}
        | {"board": made["board"]}
        for made in as_json.json_lines
    ]
    audit = fekr("lights", "audit", "-", "--json", stdin=text).out
    for written in (text, as_json.out, audit):
        levels = unremarked(lambda written=written: read_levels(written))
        assert [level.position.to_json() for level in levels] == questions
    first = text.split("\n\n")[0]
    for words in (["solve", "--json"], ["read", "--json"], ["read"], ["explain", "--json"]):
        written = fekr("lights", *words, "-", stdin=first).out
        assert unremarked(lambda written=written: lights.read(written).accepted()).to_json() == questions[0]
    if ":" not in questions[0]["rules"]:  # A drawing names its rules, and does not list them.
        drawn = fekr("lights", "solve", "-", "--lang", language, stdin=first).out
        assert unremarked(lambda: lights.read(drawn).accepted()).to_json() == questions[0]


@some
@given(settings_of_mines(), st.integers(1, 2), st.sampled_from([[], ["--json"], ["--format", "tatham"]]))
def test_fields(fekr, flags, count, form):
    make = ["mines", "generate", *flags, "--no-guess", "--count", count]
    made = fekr(*make, "--json").json_lines
    fields = [mines.Field(tuple(each["rows"]), tuple(at - 1 for at in each["start"])) for each in made]
    written = fekr(*make, *form).out
    assert unremarked(lambda: read_fields(written)).fields == fields
    bare = "\n".join(fields[0].rows).replace(".", " ")
    for text, words in ((written, []), (written, ["--json"]), (bare, [])):
        numbered = fekr("mines", "number", "-", *words, stdin=text).out
        assert unremarked(lambda text=numbered: read_fields(text)).fields[0].rows == fields[0].rows
    if count == 1:
        walked = fekr("mines", "walkthrough", "-", "--json", stdin=written).out
        assert unremarked(lambda: mines.read_field(walked)) == fields[0]


@some
@given(settings_of_mines(), languages, st.sampled_from(["120", "28"]))
def test_positions(fekr, monkeypatch, flags, language, columns):
    play = ["mines", "play", *flags, "--mines", 5, "--start", "1,1", "--no-save"]
    shown = fekr(*play, "--json", stdin="flag 4 4").json_lines[-1]
    wanted = mines.Position(tuple(shown["view"]), 5)
    if shown["status"] != "playing":
        return
    monkeypatch.setattr("fekr.cli.mines.screen.sys.maxsize", int(columns))  # As on a narrow terminal.
    drawn = "\n\n".join(fekr(*play, "--lang", language, stdin="flag 4 4").out.rstrip().split("\n\n")[-2:])
    writers = [["solve", "--json"], ["hint", "--json"], ["read", "--json"], ["read"]]
    for written in (
        json.dumps(shown),
        drawn,
        *(fekr("mines", *words, "-", stdin=drawn).out for words in writers),
    ):
        assert mines.read(written).value == wanted
    monkeypatch.setattr("fekr.cli.mines.screen.sys.maxsize", 120)
    for verb in ("solve", "hint"):  # They draw their answer over any flag.
        answer = fekr("mines", verb, "-", stdin=drawn).out
        assert [row.replace("F", "?") for row in mines.read(answer).rows] == [
            row.replace("F", "?") for row in wanted.rows
        ]


@some
@given(st.sampled_from(["123456", "0123456789", "RGBYOP"]), st.integers(3, 4), st.booleans(), languages)
def test_riddles(fekr, symbols, pegs, repeats, language):
    rules = ["--symbols", symbols, "--pegs", pegs, *["--no-repeats"] * (not repeats)]
    make = ["mastermind", "generate", *rules, "--seed", 1]
    made, text = fekr(*make, "--json"), fekr(*make, "--lang", language).out
    wanted = {
        "pegs": pegs,
        "colors": len(symbols),
        "repeats": repeats,
        "symbols": symbols,
        "clues": made.json["clues"],
    }
    writers = [["solve", "--json"], ["read", "--json"], ["read"]]
    for written in (text, made.out, *(fekr("mastermind", *words, "-", stdin=text).out for words in writers)):
        assert unremarked(lambda written=written: mastermind.read(written).accepted()).to_json() == wanted


@pytest.mark.parametrize("form", [[], ["--json"]])
@pytest.mark.parametrize(
    "make",
    [
        ["lights", "--rules", "king", "--wrap"],
        ["mastermind", "--pegs", 3, "--colors", 10],
        ["mines", "--no-guess"],
    ],
)
def test_a_worksheet_takes_what_generate_wrote(fekr, make, form):
    written = fekr(make[0], "generate", *make[1:], "--count", 2, "--seed", 1, *form).out
    result = fekr("worksheet", make[0], "--from", "-", "--output", "-", stdin=written)
    assert (result.code, result.err) == (0, "")


def test_several_riddles_are_not_run_together(fekr):
    for form in ([], ["--json"]):
        written = fekr("mastermind", "generate", "--count", 2, "--seed", 1, *form).out
        assert "holds 2 riddles" in fekr("mastermind", "solve", "-", stdin=written).err


def plain(node):
    if isinstance(node, dict):
        return {key: plain(value) for key, value in node.items()}
    return (
        node.text
        if isinstance(node, Line)
        else list(map(plain, node.items() if isinstance(node, Flat) else node))
    )


strings = st.text("ab01 ,:[]{}\"'\\/#\n■")
values = st.recursive(
    strings, lambda inner: st.lists(inner) | st.dictionaries(strings, inner, min_size=1), max_leaves=12
)


@given(st.lists(values), st.sampled_from([None, 1]))
def test_json_is_parsed_as_the_json_module_parses_it(value, indent):
    assert [plain(node) for _, node in parse_nested(json.dumps(value, indent=indent))] == [value]


def test_a_level_of_one_row_keeps_its_target(fekr):
    level = fekr("lights", "generate", "--size", "1x3", "--target", "_10", "--seed", 1).out
    assert fekr("lights", "solve", "-", "--json", stdin=level).json["question"]["target"] == ["_10"]
