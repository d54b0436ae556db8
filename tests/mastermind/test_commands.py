import subprocess
import sys

import pytest

from fekr import mastermind
from fekr.cli.main import run
from fekr.core.budget import Budget
from fekr.core.errors import InputError
from fekr.mastermind.puzzle import PUZZLE


def play(fekr, moves, *flags):
    return fekr("mastermind", "play", "--json", *flags, stdin="\n".join(moves)).json_lines


def test_score(fekr):
    answer = fekr("mastermind", "score", "rgby", "RRGG", "--symbols", "RGBYOP", "--json").json
    assert (answer["black"], answer["white"]) == (1, 1)


def test_a_code_of_another_game_points_to_the_flags(fekr):
    result = fekr("mastermind", "solve", "1122=1,0", "12345=1,0")
    assert result.code == 2
    assert "Clue 2" in result.err and "--pegs" in result.err


def test_solve_reads_files_and_standard_input(fekr, tmp_path):
    path = tmp_path / "clues.csv"
    path.write_text("guess,black,white\r\n1122,1,0\r\n1344,0,1\r\n", encoding="utf-16")
    typed = fekr("mastermind", "solve", "1122=1,0", "1344=0,1", "--json").json
    assert typed == mastermind.solve(["1122=1,0", "1344=0,1"]).to_json()
    assert fekr("mastermind", "solve", "--file", path, "--json").json == typed
    assert fekr("mastermind", "solve", path, "--json").json == typed
    assert fekr("mastermind", "solve", "--file", "-", "--json", stdin=path.read_bytes()).json == typed
    assert "no file" in fekr("mastermind", "solve", tmp_path / "clue.csv").err


def test_a_contradiction_is_the_answer_no(fekr):
    result = fekr("mastermind", "solve", "1122=0,0", "3456=1,1", "1211=1,0")
    assert result.code == 1
    assert "clues 1 and 3 contradict" in result.out


def test_generate_prints_a_riddle_a_line(fekr):
    riddles = fekr("mastermind", "generate", "--count", 3, "--seed", 1, "--json").json_lines
    assert len(riddles) == 3
    assert all(mastermind.solve(riddle["clues"]).candidates == [riddle["secret"]] for riddle in riddles)


def test_a_malformed_guess_costs_no_attempt_and_the_secret_stays_hidden(fekr):
    lines = play(fekr, ["1122", "12", "hint", "3456"], "--secret", "3632", "--attempts", 2)
    assert [line["move_count"] for line in lines] == [0, 1, 1, 1, 2]
    assert (lines[1]["black"], lines[1]["white"]) == (1, 0)
    assert "error" in lines[2]
    assert lines[3]["hint"]["remaining"] == 256
    assert [line.get("secret") for line in lines] == [None] * 4 + ["3632"]
    assert lines[-1]["status"] == "lost"


def test_the_end_says_who_won(fekr):
    out = fekr("mastermind", "play", "--secret", "3632", stdin="1122\n3632\n").out
    assert "You win" in out and "The secret was 3632." in out


def test_two_players(fekr):
    assert play(fekr, ["3632", "3632"], "--two-players")[-1]["status"] == "won"


def test_two_players_with_standard_input_closed(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", None)
    assert run(["mastermind", "play", "--two-players"]) == 2
    assert "a code has 4" in capsys.readouterr().err


@pytest.mark.parametrize("secret", ["1111", "3632", "6543", "1123"])
def test_the_program_breaks_a_makers_code(secret):
    state = PUZZLE.deal({"role": "maker", "attempts": 6}, Budget())
    while guess := PUZZLE.show(state).get("guess"):
        state = PUZZLE.apply(state, PUZZLE.read_move(state, str(mastermind.score(secret, guess))), Budget())
    assert (PUZZLE.status(state), PUZZLE.show(state)["secret"]) == ("lost", secret)


def test_a_mistaken_reply_is_pointed_out_and_the_game_goes_on(fekr):
    start, second, refused, undone, corrected = play(fekr, ["0,0", "0,0", "undo", "1,0"], "--role", "maker")
    assert "clues 1 and 2 contradict" in refused["error"]
    assert (refused["status"], refused["guess"]) == ("playing", second["guess"])
    assert undone["guess"] == start["guess"]
    assert corrected["history"] == [{"guess": start["guess"], "black": 1, "white": 0}]


def test_a_maker_who_names_the_secret_is_checked_against_it(fekr):
    assert "the reply 0,2" in play(fekr, ["1,0"], "--role", "maker", "--secret", "3632")[1]["error"]


def test_a_makers_record_holds_the_guesses(fekr):
    game = play(fekr, ["6655=0,0"], "--role", "maker")[0]["id"]
    assert "6655=0,0" in fekr("games", "export", game).out


def test_the_classic_game_never_loads_the_compiler():
    program = "import sys, fekr.mastermind as m; m.solve('1111=0,0 2222=1,0'); exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0


@pytest.mark.parametrize("replies", ["pegs", "black", "by-peg"])
def test_printed_word_riddles_are_read_back(fekr, replies):
    rules = ("--words", "tried tries fried tired wires cries", "--replies", replies)
    clues, answer = fekr("mastermind", "generate", "--seed", 1, *rules).out.split("Answer 1: ")
    solved = fekr("mastermind", "solve", "--file", "-", "--json", *rules, stdin=clues)
    assert solved.json["candidates"] == answer.split()


def test_printed_clues_are_read_back(fekr):
    printed = fekr("mastermind", "generate", "--seed", 1).out
    assert "3611=0,1  # 1 peg is right but in the wrong place" in printed
    clues, answer = printed.split("Answer 1: ")
    assert (
        fekr("mastermind", "solve", "--file", "-", "--json", stdin=clues).json["candidates"] == answer.split()
    )


def test_the_library_takes_a_file_as_the_command_does(tmp_path):
    path = tmp_path / "clues.txt"
    path.write_text("1122=1,0\n1344=0,1\n")
    assert mastermind.solve(file=path).remaining == mastermind.solve(file=str(path)).remaining == 44
    assert mastermind.explain(file=path).to_json() == mastermind.explain(path).to_json()
    with pytest.raises(InputError, match="not both"):
        mastermind.solve("1122=1,0", file=path)


@pytest.mark.parametrize("function", [mastermind.solve, mastermind.explain, mastermind.strategy])
def test_an_unknown_keyword_is_named(function):
    with pytest.raises(InputError, match="no option named 'colour'"):
        function(colour=6)


def test_one_secret_is_singular(fekr):
    assert (
        "for 1 secret."
        in fekr("mastermind", "strategy", "--method", "simple", "--pegs", 1, "--colors", 1).out
    )
