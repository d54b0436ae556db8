import json
import re
from contextlib import suppress
from importlib import import_module
from pathlib import Path

import numpy as np
import pytest

from fekr import lights, mastermind, mines, teach
from fekr.app import limits as app_limits
from fekr.check import check
from fekr.check.lights import pressing
from fekr.check.mastermind import clues
from fekr.core.errors import LimitError, OutOfBudgetError
from fekr.core.text import read_number
from fekr.games.record import read_record
from fekr.lights import assembly as positions
from fekr.lights import reader
from fekr.mastermind.position import read_position as read_clues
from fekr.reading import json_text
from fekr.reading.pictures import opening
from fekr.reading.sources import lines, read_text
from fekr.web.assets import FILES

TABLE = (Path(__file__).parent.parent / "docs" / "limits.md").read_text(encoding="utf-8")
SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def spellings(limit):
    yield f"{limit:,}"
    if limit.bit_count() == 1:
        yield from (f"{limit >> 20} MiB", f"{limit >> 10} KiB")
        yield "2" + str(limit.bit_length() - 1).translate(SUPERSCRIPTS)


@pytest.mark.parametrize(
    ("area", "module"),
    [
        ("Any input", "core.text"),
        ("Any input", "reading.sources"),
        ("Lights Out", "lights.limits"),
        ("Mastermind", "mastermind.limits"),
        ("Minesweeper", "mines.limits"),
        ("Any input", "core.jobs.running"),
        ("Games", "games.game"),
        ("`check`", "reading.json_text"),
        ("Worksheets", "core.exercise"),
        ("Worksheets", "teach.worksheets"),
        ("Browser app", "app.limits"),
        ("Browser app", "web.limits"),
    ],
)
def test_the_manual_states_every_limit(area, module):
    rows = re.search(rf"\| \*\*{area}\*\*.*?(?=\| \*\*|\Z)", TABLE, re.DOTALL)[0]
    for name, limit in vars(import_module(f"fekr.{module}")).items():
        if name.startswith("MAX_") and not name.startswith("MAX_PRINTED"):
            assert any(re.search(rf"(?<![\d,]){text}(?!,?\d)", rows) for text in spellings(limit)), name


def test_the_pages_have_the_same_limits_as_python():
    script = FILES["js/kit/limits.js"].read_text(encoding="utf-8")
    repeated = {name: eval(number) for name, number in re.findall(r"const (\w+) = ([\d_ *]+);", script)}
    assert len(repeated) == script.count("export")
    assert repeated.items() <= (vars(app_limits) | vars(opening)).items()


@pytest.mark.parametrize(
    "command",
    [
        "lights solve --size 9999999x9999999",
        "lights play --size 9999999x9999999",
        "lights census --size 9999999x9999999",
        "mines generate --size 9999999x9999999 --mines 3",
        "mastermind strategy --method optimal --pegs 12 --colors 9",
        "check -",
    ],
)
def test_input_past_a_limit_is_refused_with_the_limit(fekr, command):
    result = fekr(*command.split(), stdin="[" * 200_000)
    assert (result.code, result.out, "limit" in result.err) == (2, "", True)


def zeros(rows, columns):
    return np.zeros((rows, columns), np.uint8)


def buttons(count, cells="1"):
    return "\n".join(f"{button}: {cells}" for button in range(1, count + 1))


def rules_naming(count):
    """For a board of 1,000 cells."""
    whole, rest = divmod(count, 1000)
    return f"{buttons(whole, ' '.join(map(str, range(1, 1001))))}\n{whole + 1}: {'1' * rest}"


def board_of(size, **options):
    return positions.read_position(size=size, **options)


def sheet(puzzle, **options):
    return teach.worksheet(puzzle, options, time_limit=0)


def record_of(moves):
    return "fekr game 1\npuzzle: lights\nsize: 3x3\nboard: 010/100/101\nmoves:\n" + "5\n" * moves


def deep_strategy(guesses):
    tree = {"guess": "2", "replies": {}}
    for _ in range(guesses - 1):
        tree = {"guess": "1", "replies": {"0,0": tree}}
    answer = mastermind.strategy(pegs=1, colors=2).to_json() | {"tree": tree}
    return check(json.dumps(answer))


def solved_board(rows, columns):
    question = {"board": ["0" * columns] * rows, "rules": "classic", "states": 2, "wrap": False}
    return check(lights.solve("0").to_json() | {"question": question})


def edge(name, ask, within, past=None, *, slow=False):
    """`within` is None where the largest input would take too long."""
    past = within + 1 if past is None else past
    return pytest.param(ask, within, past, id=name, marks=[pytest.mark.slow] * slow)


EDGES = [
    edge("text", lambda n: read_text(" " * n), 2**27),
    edge("lines", lambda n: lines("\n" * n), 10**6, slow=True),
    edge("digits", lambda n: read_number("1" * n, "n"), 30),
    edge("jobs", lambda n: mastermind.strategy(pegs=1, colors=2, jobs=n), 256),
    edge("classic cells", lambda n: board_of((n, 10_000)), 10_000, slow=True),
    edge("classic side", lambda n: board_of((1, n)), 20_000),
    edge("other cells", lambda n: board_of((n, 300), wrap=True), 300),
    edge("other side", lambda n: board_of((1, n), rules="king"), 1000),
    edge("generated cells", lambda n: lights.generate((n, 300), time_limit=0), 300),
    edge("generated side", lambda n: lights.generate((1, n), time_limit=0), 20_000),
    edge("states", lambda n: board_of("2x2", states=n), 10),
    edge("buttons", lambda n: board_of("1x1", rules=buttons(n)), 90_000, slow=True),
    edge("named cells", lambda n: board_of("1x1000", rules=rules_naming(n)), 2_500_000, slow=True),
    edge("bytes of rules", lambda n: board_of("1x1", rules="1: 1\n#".ljust(n)), 2**24, slow=True),
    edge("lines of rules", lambda n: board_of("1x1", rules="1: 1" + "\n" * n), 200_000, slow=True),
    edge("flip", lambda n: lights.solve(f"1x{n}:{'0' * -(-n * n // 4)},{'0' * -(-n // 4)}"), 2000, slow=True),
    edge("solutions", lambda n: lights.solve("1", rules=buttons(n), all=True), 17, slow=True),
    edge("sizes", lambda n: lights.census(f"1-{n}x1-1000"), None, 101),
    edge("drawn cells", lambda n: lights.draw_levels(lights.generate("100x100", count=n)), None, 11),
    edge("lines of a board", lambda n: lights.solve("1" + "\n" * n), 100_000, slow=True),
    edge("levels", lambda n: reader.read_levels("10/01\n" * n), 20_000, slow=True),
    edge("boards", lambda n: lights.generate("5x5", count=n), 100_000),
    edge("codes", lambda n: read_clues([], pegs=n, colors=2), 21),
    edge("codes of five pegs", lambda n: read_clues([], pegs=5, colors=n), 20),
    edge("colours", lambda n: read_clues([], pegs=1, colors=n), 36),
    edge("clues", lambda n: read_clues(["1122=1,0"] * n), 1000),
    edge("a clue", lambda n: read_clues(["1122" + "=1,0".rjust(n - 4)]), 200),
    edge("a line of clues", lambda n: read_clues("1122=1,0".ljust(n)), 100_000),
    edge("lines of clues", lambda n: read_clues("1122=1,0" + "\n" * n), 20_000),
    edge("codes of a riddle", lambda n: mastermind.generate(pegs=4, colors=n), 21),
    edge("riddles", lambda n: mastermind.generate(count=n), 100_000),
    edge("one step", lambda n: mastermind.strategy(pegs=6, colors=n, time_limit=0), 8, slow=True),
    edge("searched codes", lambda n: mastermind.strategy("optimal", pegs=4, colors=n), None, 15),
    edge(
        "searched words",
        lambda n: mastermind.strategy("optimal", words=[f"{k:05}" for k in range(n)]),
        None,
        15_812,
    ),
    edge("guesses", lambda n: mastermind.strategy("optimal", pegs=1, max_guesses=n), 10**6, slow=True),
    edge("numbered", lambda n: mines.number(zeros(n, 10_000).view(bool)), 10_000, slow=True),
    edge("position", lambda n: mines.read_position("?" * n), 250_000),
    edge("characters", lambda n: mines.read_position("1?".ljust(n)), 4_000_000),
    edge("walkthrough", lambda n: mines.walkthrough("." * (n - 1) + "*", time_limit=0), 40_000, slow=True),
    edge("autoplay", lambda n: mines.autoplay(1, size=(n, 200), mines=1, time_limit=0), 200, slow=True),
    edge("fields", lambda n: mines.generate(count=n), 10**6),
    edge("games", lambda n: mines.autoplay(n, time_limit=0), 10**9, slow=True),
    edge("moves", lambda n: read_record(record_of(n)), 50_000, slow=True),
    edge("nesting", lambda n: json_text.read_json_values("[" * n + "]" * n), 200),
    edge("checked board", lambda n: solved_board(n, 5000), 5000, slow=True),
    edge("checked depth", deep_strategy, 99),
    edge("puzzles", lambda n: sheet("lights", count=n), 200),
    edge("title", lambda n: sheet("lights", title="t" * n), 200),
    edge("printed board", lambda n: sheet("lights", size=(1, n)), 20),
    edge("printed buttons", lambda n: sheet("lights", puzzles="1", rules=buttons(n)), 400),
    edge("printed field", lambda n: sheet("mines", size=(5, n), mines=9), 30),
    edge("printed clues", lambda n: teach.worksheet("mastermind", {"puzzles": "1234=4,0\n" * n}), 20),
    edge("bytes of puzzles", lambda n: sheet("lights", puzzles="10/01".ljust(n)), 2**20),
    edge("lines of puzzles", lambda n: sheet("lights", puzzles="10/01" + "\n" * n), 10_000),
]


@pytest.mark.parametrize(("ask", "within", "past"), EDGES)
def test_each_limit_lies_where_the_manual_says(ask, within, past):
    with pytest.raises(LimitError):
        ask(past)
    if within is not None:
        with suppress(OutOfBudgetError):
            ask(within)


def test_the_limits_of_json_leave_room_for_the_longest_answer():
    """An unsolvable board in an audit: five boards, a weight a cell, and a repair that presses every one."""
    cells, numbers = 25_000_000, len("25000000, ")
    assert cells * (5 + len("1, ") + numbers) < json_text.MAX_JSON_BYTES
    assert 2.5 * cells < json_text.MAX_JSON_VALUES


@pytest.mark.slow
@pytest.mark.parametrize("piped", [False, True])
def test_check_reads_more_than_the_other_commands(fekr, tmp_path, piped):
    text = json.dumps(lights.solve("001/110").to_json()).ljust(2**27 + 1)
    (tmp_path / "answer").write_text(text)
    assert fekr("check", "-" if piped else tmp_path / "answer", stdin=text * piped).code == 0


def test_check_refuses_a_file_past_its_limits_unparsed(fekr, tmp_path, monkeypatch):
    with (tmp_path / "answer").open("wb") as file:
        file.truncate(json_text.MAX_JSON_BYTES + 1)
    assert "limit is 536,870,912" in fekr("check", tmp_path / "answer").err
    monkeypatch.setattr(json_text, "MAX_JSON_VALUES", 3)
    assert "limit is 3" in fekr("check", "-", stdin="[1, 2, 3, 4").err


def test_work_past_the_allowance_of_a_check_is_listed_and_not_refused(monkeypatch):
    monkeypatch.setattr(pressing, "MAX_WORK", 100)
    monkeypatch.setattr(clues, "MAX_SCORES", 100)
    for answer, verified, key in (
        (lights.solve("001/110", all=True), True, "'solutions'"),
        (lights.audit("001/110\n001/110"), True, "'levels[].presses'"),
        (mastermind.solve(["1111=3,0", "1112=3,0"]), False, "'remaining'"),
    ):
        report = check(answer.to_json())
        assert (bool(report.verified), report.refuted) == (verified, [])
        assert key in str(report.unchecked[-1])
