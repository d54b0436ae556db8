"""The analysis, lesson and worksheet routes."""

import base64

import pytest

from fekr import lights, mines
from fekr.app.recent import Recent


def file(content):
    return base64.b64encode(content if isinstance(content, bytes) else content.encode()).decode()


def test_the_steps_of_a_solution_clear_the_board(ask):
    solved = ask("lights/solve", board="110/1_2/022", states=3)
    assert solved["answer"] == lights.solve("110/1_2/022", states=3).to_json()
    cells = dict(enumerate("1101_2022", start=1))
    for step in solved["steps"]:
        cells |= {int(cell): str(value) for cell, value in step.items()}
    assert "".join(cells.values()) == "0000_0000"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("content", "editor", "board", "rules"),
    [
        ("x,o,x\r\no,x,o\r\n".encode("utf-16"), {}, ["101", "010"], "classic"),
        ("۱۰۱/۰۱۰", {"rules": "king", "size": "5x5"}, ["101", "010"], "king"),
        ("001110", {"size": "2x3"}, ["001", "110"], "classic"),
        ("10/01", {"rules": "merlin", "size": "3x3"}, ["10", "01"], "classic"),
        ("Level 1\n10\n01\n\nLevel 2\n111\n000", {}, ["10", "01"], "classic"),
        ("# mine\n1: 1 2\n2: 3 4", {"board": "10/01", "size": "2x2"}, ["10", "01"], "1: 1 2\n2: 3 4"),
        ("2 3\n1 3 4", {"board": "10/01", "size": "2x2"}, ["10", "01"], "1: 2 3\n2: 1 3 4"),
    ],
    ids=["spreadsheet", "persian", "one line", "other rules", "pack", "rules file", "lists of cells"],
)
def test_lights_takes_what_the_commands_read(ask, content, editor, board, rules):
    loaded = ask("lights/load", file=file(content), **editor)
    assert (loaded["board"], loaded["rules"]) == (board, rules)
    assert ("did not fit" in str(loaded["notices"])) == (editor.get("rules") == "merlin")


@pytest.mark.parametrize(
    "text", ["A B\nB C\n", "A-B, B-C", "AB, BC", "graph { A -- B -- C }", "1 2\n2 3", "[(0, 1), (1, 2)]"]
)
def test_a_pasted_graph_starts_dark_and_keeps_the_goal(ask, text):
    loaded = ask("lights/load", file=file(text), board="10/01", size="2x2", locked="4", target="same")
    assert (loaded["board"], loaded["target"]) == (["000"], "same")
    assert loaded["layout"]["links"] == [[1, 2], [2, 3]]


def test_a_pasted_board_takes_the_editors_graph_but_a_machine_brings_its_own_rules(ask):
    loaded = ask("lights/load", file=file("101"), board="000", graph="A-B, B-C", locked="2")
    assert (loaded["board"], loaded["names"], loaded["locked"]) == (["101"], ["A", "B", "C"], [2])
    loaded = ask("lights/load", file=file("[.#] (0) (0,1) {1,2}"), board="00", rules="machine (0) (1)")
    assert (loaded["effects"], loaded["target"]) == ({"1": [1], "2": [1, 2]}, ["01"])


@pytest.mark.parametrize(
    ("text", "place"),
    [("101\n0l0", "row 2, column 2"), ("101\n01", "Row 2"), ("1 0 1\n1 1", "Row 2"), ("x,o,x\no,x", "Row 2")],
)
def test_a_mistyped_board_is_named_whatever_the_editor_holds(ask, text, place):
    assert place in ask("lights/load", 400, file=file(text), size="5x5")["error"]


def test_mines_takes_positions_and_fields(ask):
    assert ask("mines/load", file=file("3x2x1\n01H\n01H"))["mines"] == 1
    field = mines.read_field("..../..../...*", start="1,1")
    for content in (mines.write_mbf(field), mines.write_game_id(field)):
        loaded = ask("mines/load", file=file(content))
        assert (loaded["position"], loaded["mines"]) == (["0000", "0011", "001?"], 1)
        assert len(loaded["notices"]) == 1


@pytest.mark.parametrize(("content", "cause"), [("", "no row"), ("3 2\n*.\n..", "promises"), ("9H", "'9'")])
def test_a_bad_file_gets_the_cause_for_what_it_seems_to_be(ask, content, cause):
    assert cause in ask("mines/load", 400, file=file(content))["error"]


def test_a_position_can_be_resized(ask):
    assert ask("mines/read", position="12H/HHF", size="3x2")["position"] == ["12", "??", "??"]


def test_each_repair_has_its_own_sentence(ask):
    solved = ask("mastermind/solve", clues="1122=1,0 1122=0,1")
    assert solved["answer"]["conflict"] == [1, 2]
    assert len(solved["words"]) == 2  # The conflict, and that a guess may be mistyped.
    for offer, repair in zip(solved["offers"], solved["answer"]["repairs"], strict=True):
        assert {clue for span in offer for clue in span["clues"]} == {repair["clue"]}


def test_every_repair_is_offered(ask):
    solved = ask("mastermind/solve", clues="1123=0,0 4456=0,0")
    assert len(solved["offers"]) == len(solved["answer"]["repairs"]) > 20


@pytest.mark.parametrize(
    ("guess", "position"),
    [
        ("1234", {"clues": "1122=1,0"}),
        ("1334", {"clues": "1122=1,0"}),
        ("fuzzy", {"clues": "crane=.Y..G rouse=Y..GG", "preset": "wordle"}),
    ],
)
def test_a_guess_costs_the_same_after_an_analysis_with_no_second_search(ask, monkeypatch, guess, position):
    monkeypatch.setattr("fekr.app.analyses.mastermind._latest", Recent(1))
    afresh = ask("mastermind/cost", guess=guess, **position)
    ask("mastermind/solve", **position)
    monkeypatch.delattr("fekr.mastermind.solving.best_guess")
    assert ask("mastermind/cost", guess=guess, **position) == afresh


def test_a_word_that_the_list_lacks_has_a_cost_too(ask):
    position = {"words": "bat cat hat", "replies": "by-peg"}
    ask("mastermind/solve", **position)
    assert "Your guess, zzz, would cost 1.000" in "".join(
        span["text"] for span in ask("mastermind/cost", guess="zzz", **position)["words"][0]
    )


def test_a_guess_that_the_list_lacks_does_not_join_it(ask):
    position = ask("mastermind/read", preset="wordle", clues="qwert=.....")
    assert (position["options"]["words"], position["options"]["guesses"]) == ("english", "")


def test_a_list_may_be_longer_than_any_other_request(ask):
    words = "cold" + " " * 2**20 + "cord"
    assert ask("decode", file=file(words))["text"] == words
    assert ask("deal", puzzle="mastermind", words=words)["options"]["words"] == "cold cord"
    assert ask("mastermind/read", words=words)["short_list"] == ["cold", "cord"]


def test_a_hint_can_be_about_one_cell(ask):
    hinted = ask("mines/hint", position="?????/11211", cell="1,4")
    assert (hinted["answer"]["kind"], hinted["answer"]["cell"]) == ("mine", [1, 4])
    assert all(span["cells"] for sentence in hinted["words"] for span in sentence)


def test_a_worksheet_is_served_with_no_script(ask, client):
    title = "<script>alert(1)</script>"
    sheet = client.get(ask("worksheet", puzzle="lights", size="2x3", count=2, title=title)["address"])
    assert sheet.headers["Content-Security-Policy"].startswith("default-src 'none'")
    assert "<script" not in sheet.text
    assert client.get("/worksheets/other").status_code == 404


def test_new_puzzles_ignore_an_option_for_reading_a_file(ask, client):
    fields = {"puzzle": "lights", "size": "2x3", "count": 2, "seed": 1}
    plain, with_symbol = (ask("worksheet", **fields, **more)["address"] for more in ({}, {"on": "x"}))
    assert client.get(with_symbol).text == client.get(plain).text


@pytest.mark.parametrize(
    ("puzzle", "own"),
    [("lights", "001\n110"), ("mastermind", "1234=4,0"), ("mines", "*..\n...")],
)
def test_a_teacher_can_bring_puzzles(ask, client, puzzle, own):
    sheet = client.get(ask("worksheet", puzzle=puzzle, file=file(own), seed=1, count=5)["address"])
    assert sheet.text.count("<li>") == 2  # The puzzle and its answer.


@pytest.mark.parametrize(("pasted", "target"), [("11\n01", ["10", "01"]), ("111\n010", None)])
def test_a_paste_keeps_the_target_or_says_that_it_cannot(ask, pasted, target):
    loaded = ask("lights/load", file=file(pasted), board="00/00", target="10/01")
    assert (loaded["target"], bool(loaded["notices"])) == (target, not target)


def test_only_the_first_steps_of_a_very_long_solution_are_sent(ask, monkeypatch):
    monkeypatch.setattr("fekr.app.analyses.lights.MAX_STEPPED_CHANGES", 10)
    solved = ask("lights/solve", board="111/111/111")
    assert (solved["answer"]["presses"], len(solved["steps"])) == ([1, 3, 5, 7, 9], 2)


def test_a_classic_analysis_keeps_its_released_keys(ask):
    solved = ask("mastermind/solve", clues="1122=1,0")
    assert (solved["offers"], solved["answer"]["question"]["clues"]) == ([], ["1122=1,0"])
