"""The route by which a page has its answer checked."""

import json

import pytest

from fekr import Budget
from fekr.app import App
from fekr.core.errors import InputError
from fekr.core.language import speaking


def as_a_page_sends_it(answer):
    """JavaScript writes 1.0 as 1."""
    whole = json.loads(
        json.dumps(answer), parse_float=lambda text: float(text) if float(text) % 1 else int(float(text))
    )
    return json.dumps(whole)


def confirmed(puzzle, query, **forged):
    app = App(store=None)
    answer = app.answer(f"{puzzle}/solve", query, Budget())["answer"] | forged
    report = app.answer(f"{puzzle}/check", query | {"answer": as_a_page_sends_it(answer)}, Budget())
    return {
        name: ["".join(span["text"] for span in claim) for claim in claims] for name, claims in report.items()
    }


@pytest.mark.parametrize(
    ("puzzle", "query"),
    [
        ("lights", {"board": "001/110"}),
        ("lights", {"board": "100/000"}),
        ("mastermind", {"clues": "1122=1,0 1344=0,1 3526=1,2"}),
        ("mastermind", {"clues": "tab=YG.", "words": "bat cat hat mat tab", "replies": "by-peg"}),
        ("mastermind", {"clues": "crane=.Y..G moist=.G...", "preset": "wordle"}),
        ("mines", {"position": "?????/11211/00000", "mines": "2"}),
        ("mines", {"position": "1??/???", "mines": "2"}),
    ],
)
def test_what_a_page_is_told_passes_its_check(puzzle, query):
    report = confirmed(puzzle, query)
    assert report["verified"]
    assert not report["refuted"]


def test_the_answer_that_the_page_holds_is_the_one_checked_and_in_its_language():
    forged = {"presses": [2, 3, 4, 6], "lower_bound": 4}
    [english] = confirmed("lights", {"board": "001/110"}, **forged)["refuted"]
    with speaking("fa"):
        [persian] = confirmed("lights", {"board": "001/110"}, **forged)["refuted"]
    assert english.startswith("False claim: “No solution is shorter.”")
    assert "shorter" not in persian


@pytest.mark.parametrize("text", [" ", "[]", "{", "{}", '{"format": "lights.solve/1"}'])
def test_what_is_no_answer_is_refused(text):
    with pytest.raises(InputError):
        App(store=None).answer("lights/check", {"answer": text}, Budget())


def test_a_page_is_not_told_of_keys():
    assert confirmed("lights", {"board": "001/110"}, extra=1)["unchecked"] == [
        "Some details of the answer were not checked."
    ]
    [estimated] = confirmed(
        "mines", {"position": "???/???", "mines": "2"}, exact=False, best=None, guess=None
    )["unchecked"]
    assert estimated.startswith("Unconfirmed claim: “Every chance is right.”")
