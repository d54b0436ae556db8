"""What the command says and how it exits, for doctored answers and damaged files."""

import json

import pytest

from fekr import Budget, lights, mastermind, mines
from fekr.check import check
from fekr.check.lights import claims
from tests.check.answers import saved

HONEST = saved("lights solved")


def doctored(name="lights solved", **changes):
    return json.dumps(json.loads(saved(name)) | changes)


@pytest.mark.parametrize(
    ("text", "line", "verdict"),
    [
        (HONEST, "No solution is shorter.", "confirmed."),
        (doctored(extra=1), "These keys are not verified: 'extra'.", "partly confirmed."),
        (
            doctored(solution_count="5"),
            "False claim: “The number of solutions is right.” The check counts 4.",
            "refuted.",
        ),
        (doctored(lower_bound=1), "Presses: 2. Lower bound: 1.", "refuted."),
        (doctored(names=["A"]), """The answer's "names" is wrong.""", "refuted."),
    ],
    ids=range(5),
)
def test_each_line_is_clear_by_itself_and_a_verdict_ends_them(fekr, text, line, verdict):
    *lines, last = fekr("check", "-", stdin=text).out.splitlines()
    assert any(each.endswith(line) for each in lines)
    assert last.startswith(f"Verdict: {verdict}")
    assert f"Verdict: {verdict}" in check(text)._repr_html_()


def test_a_long_search_that_is_stopped_keeps_no_cheap_claim_unchecked(monkeypatch):
    budget, search = Budget(10**8), claims.shorter

    def stopped(*question):
        budget.cancel()
        return search(*question)

    monkeypatch.setattr(claims, "shorter", stopped)
    monkeypatch.setattr("fekr.core.budget.GRACE_SECONDS", 0)
    hard = lights.solve("/".join(["1" * 39] * 39), minimal=False).to_json()
    hard |= {"optimal": True, "lower_bound": len(hard["presses"])}
    report = check(hard, budget=budget).to_json()
    assert "The number of solutions is right." in report["verified"]
    assert report["unchecked"][0].endswith("The check was stopped first.")


def test_solutions_must_be_listed_shortest_first():
    backwards = json.loads(saved("lights listed"))["solutions"][::-1]
    [fault] = check(doctored("lights listed", solutions=backwards)).refuted
    assert "shortest first" in str(fault)


@pytest.mark.parametrize("name", ["mastermind rival", "mastermind last", "mastermind words"])
def test_no_certain_fact_may_be_left_out(name):
    facts = json.loads(saved(name))["certain"]
    assert facts
    for at in range(len(facts)):
        [fault] = check(doctored(name, certain=facts[:at] + facts[at + 1 :])).refuted
        assert "left out" in str(fault)


@pytest.mark.parametrize(("guess", "chance"), [("1134", 0), ("1113", 1 / 4)])
def test_a_guess_on_the_last_attempt_has_a_chance_and_loses_no_guesses(guess, chance):
    answer = mastermind.solve(["1111=3,0", "1112=3,0"], attempts=3, guess=guess).to_json()
    assert (answer["own_guess"]["win_chance"], answer["own_guess"]["guesses_lost"]) == (chance, None)
    assert mastermind.solve(**answer["question"], guess=guess).to_json() == answer
    report = check(answer)
    assert (report.refuted, report.unchecked) == ([], [])


def test_a_guess_that_cannot_win_will_not_do_for_the_last_attempt():
    question = json.loads(saved("mastermind rival"))["question"] | {"attempts": 3}
    [fault] = check(doctored("mastermind rival", question=question)).refuted
    assert "last attempt" in str(fault)


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("", "the input is empty"),
        (" \n", "the input is empty"),
        ("hello", "This is not an answer in JSON. Add --json"),
        ("hello {}", "Line 1: This is not JSON, from column 1: 'hello {}'."),
        ('{"a": 1,\n "b" 2}', "Line 2: This is not JSON, from column 6: '2}'."),
        ('{"presses": [6], ' + HONEST[1:], "Line 1: An object has the key 'presses' twice."),
    ],
    ids=range(6),
)
def test_what_is_not_json_is_refused_in_plain_words(fekr, text, problem):
    result = fekr("check", "-", stdin=text)
    assert (result.code, result.out) == (2, "")
    assert problem in result.err


def test_a_file_that_is_cut_anywhere_is_said_to_be():
    whole = saved("mines guess")
    for length in range(1, len(whole)):
        with pytest.raises(ValueError, match="Line 1: The JSON is cut short"):
            check(whole[:length] + "\n" * (length % 2))


@pytest.mark.parametrize("bad", [HONEST[:99], '{"format": "lights.solve/1"}'], ids=["cut", "malformed"])
@pytest.mark.parametrize(("first", "code"), [(HONEST, 2), (doctored(solution_count="5"), 1)], ids=range(2))
def test_a_bad_line_keeps_the_verdicts_before_it(fekr, first, bad, code):
    result = fekr("check", "-", "--json", stdin=f"{first}\n{bad}")
    report = json.loads(result.out)
    assert (result.code, len(report["refuted"])) == (code, 2 - code)
    assert report["verified"][0].startswith("Line 1: ")
    assert "from line 2 on" in report["unchecked"][-1]
    assert result.err.startswith("Line 2: ")


def _cut(answer, key):
    return answer.to_json() | {key: answer.to_json()[key][1:]}


def _of_mines(**forged):
    return mines.solve("2???/??1?/????", mines=3).to_json() | forged


@pytest.mark.parametrize(
    ("forgery", "evidence"),
    [
        (
            lambda: _cut(lights.solve("111/111", all=True), "solutions"),
            "answer counts.” Solutions listed: 3.",
        ),
        (lambda: _cut(mastermind.solve("1111=0,3"), "repairs"), "at clue 1, with the reply '3,0'."),
        (lambda: _of_mines(layouts="3"), "The check counts 2."),
        (lambda: _of_mines(safe_cells=[[1, 2]]), "(1,2) is a mine in 1 of the 2 layouts."),
        (lambda: _of_mines(safe_cells=[[1, 1]]), "It fails at (1,1)."),
        (
            lambda: mastermind.strategy(pegs=1, colors=2).to_json() | {"possible": False},
            "there always is one.",
        ),
    ],
)
def test_a_refutation_gives_its_evidence(forgery, evidence):
    assert str(check(forgery()).refuted[0]).endswith(evidence)


def test_a_wrong_reply_is_given_rightly(fekr):
    forged = fekr("mastermind", "score", 1123, 3111, "--json").json | {"black": 2}
    assert str(check(forged).refuted[0]).endswith("It earns '1,2'.")
