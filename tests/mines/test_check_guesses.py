"""The checker's verdict on a guess: against a search that prunes nothing, and against a faulty player."""

import json
from dataclasses import replace
from functools import cache
from itertools import islice

import pytest

from fekr import Budget, mines
from fekr.check import check
from fekr.check.mines import endgame as played_out
from fekr.check.mines.view import read_view
from fekr.check.report import Report
from fekr.mines.player import endgame
from fekr.mines.player.reasons import Kind, Reason
from fekr.mines.rating import Finding, Judgement
from fekr.mines.review_words import describe_judgement
from tests.mines.player.plain import layouts_of, stuck_positions, wins_by_first_cell

COIN_TOSS = "002??????/002?3????/00223????/012?2????/13?4?????/?????????"
LONG_TOSS = "1111112?/??2??1??/12?22221/12222?21/?11?22?1/11111111"


@cache
def endgames():
    return [position for position in stuck_positions((3, 4), 3, games=40) if position.count("?") < 11]


def refuted(answer):
    return " ".join(map(str, check(answer).refuted))


def guessing(answer, cell, **why):
    risk = answer["probabilities"][cell[0] - 1][cell[1] - 1]
    return answer | {"best": cell, "guess": {"cell": cell, "risk": risk, "why": {"cells": []} | why}}


def test_every_cell_wins_as_in_a_search_that_prunes_nothing():
    assert len(endgames()) > 10
    for position in endgames():
        layouts = layouts_of(position)
        found = played_out.Endgame(read_view({"question": position.to_json()}, Report()), Budget())
        wins = {
            (r + 1, c + 1): count
            for (r, c), count in wins_by_first_cell(position).items()
            if any((r, c) not in layout for layout in layouts)
        }
        assert found.layouts == len(layouts)
        assert found.best_above(max(wins.values())) is None
        if max(wins.values()) > 1:
            cell, most = found.best_above(1)
            assert wins[cell] == most == max(wins.values())
        assert {cell: found.wins_with(cell) for cell in wins} == wins


def test_a_refutation_shows_the_better_cell_and_the_true_count():
    blank = mines.solve("???", mines=1).to_json()
    faults = refuted(guessing(blank, [1, 2], kind="endgame", win_chance=2 / 3))
    assert "(1,1) wins 2 of the 3 layouts, against 1." in faults
    assert "Perfect play wins 1 of the 3 layouts." in faults


def test_twins_over_four_cells_do_not_make_a_guess_the_best():
    """The reason is true, but the other diagonal tells more."""
    answer, block = mines.solve("1????/??321/??100", mines=4).to_json(), [[2, 1], [2, 2], [3, 1], [3, 2]]
    why = {"kind": "safe-or-fifty-fifty", "cells": block, "win_chance": None}
    for advice in (why, why | {"proven": False}):
        report = check(guessing(answer, [2, 1], **advice))
        assert (report.refuted, report.unchecked) == ([], [])
    assert "The reason" in refuted(guessing(answer, [2, 1], **why | {"cells": block[:2]}))
    for boast in ({"proven": True}, {"win_chance": 1 / 3}):
        assert refuted(guessing(answer, [2, 1], **why | boast)) == (
            "False claim: “No cell wins more often than (2,1).” (3,1) wins 2 of the 3 layouts, against 1."
        )


def test_an_endgame_has_the_last_word_over_twins():
    guess = mines.solve("1????/??321/??100", mines=4).guess
    assert (guess.cell, guess.why.kind, guess.why.wins, guess.why.layouts) == ((2, 0), "endgame", 2, 3)


def test_a_chain_of_even_chances_is_only_advice():
    """The cell (3,2) wins 359 of the 1,134 layouts, and (3,1) only 325."""
    position = "1???????/????????/??2??2??/112?2111/112?2110/1?223?10/333??221/??2?211?"
    answer = mines.solve(position, mines=16)
    report = check(answer.to_json())
    assert (answer.guess.why.kind, answer.guess.why.is_proven) == ("fifty-fifty", False)
    assert (report.refuted, report.unchecked) == ([], [])


@pytest.mark.parametrize(
    ("why", "is_proven"),
    [
        (Reason(Kind.ENDGAME, wins=1, layouts=2), True),
        (Reason(Kind.FIFTY_FIFTY, ((0, 0), (0, 1))), True),
        (Reason(Kind.FIFTY_FIFTY, ((0, 0), (0, 1), (1, 0), (1, 1))), False),
        (Reason(Kind.SAFE_OR_FIFTY_FIFTY, ((0, 0), (0, 1))), False),
        (Reason(Kind.WAY_FORWARD), False),
    ],
)
def test_only_a_proven_guess_is_called_the_best(why, is_proven):
    answer = mines.solve("??/11", mines=1)
    guess = replace(answer.guess, why=why)
    said = str(mines.describe(replace(answer, guess=guess)))
    reviewed = " ".join(
        map(str, describe_judgement(Judgement(Finding.RISKIER_GUESS, ((0, 1),), guess=guess)))
    )
    assert why.to_json()["proven"] is is_proven
    assert ["The best guess" in said, "not proven" not in said, "best" in reviewed] == [is_proven] * 3
    assert is_proven or "no gain" not in said


@pytest.mark.parametrize(("rows", "total"), [(COIN_TOSS, 11), (LONG_TOSS, 9)])
def test_a_coin_toss_is_confirmed_without_playing_it_out(monkeypatch, rows, total):
    monkeypatch.setattr(played_out, "MAX_LAYOUTS", 0)
    answer = mines.solve(rows, mines=total).to_json()
    answer["guess"]["why"] |= {"win_chance": None, "proven": True}
    report = check(answer)
    assert (report.refuted, report.unchecked) == ([], [])
    as_searched = guessing(answer, answer["best"], kind="endgame", win_chance=0.4)
    assert "too long" in str(check(as_searched).unchecked[0])


def test_an_even_chance_that_a_number_could_resolve_is_no_fifty_fifty():
    answer = mines.solve("????/????/11??", mines=2).to_json()
    cells = [[2, 1], [2, 2]]
    assert answer["probabilities"][1][0] == 0.5
    assert "The reason" in refuted(guessing(answer, cells[0], kind="fifty-fifty", cells=cells))


def test_a_cell_that_can_show_two_numbers_is_not_silent():
    answer = mines.solve("1???/????", mines=2).to_json()
    assert not refuted(guessing(answer, [1, 2], kind="safer-is-silent", cells=[[1, 4]]))
    assert refuted(guessing(answer, [1, 2], kind="safer-is-silent", cells=[[1, 3]]))


def test_the_guesses_of_real_games_are_confirmed_in_full():
    kinds = set()
    for position in islice(stuck_positions((5, 6), 8, games=40), 40):
        answer = mines.solve(position)
        report = check(answer.to_json())
        assert (report.refuted, report.unchecked) == ([], [])
        kinds.add(answer.guess.why.kind)
    assert kinds >= {"endgame", "fifty-fifty", "way-forward"}


@pytest.mark.parametrize("command", ["solve", "hint"])
def test_an_endgame_passes_a_strict_check_unless_there_is_no_time(fekr, command):
    answer = fekr("mines", command, "1???/????/????", "--mines", 3, "--json").out
    assert json.loads(answer)["guess"]["why"]["kind"] == "endgame"
    assert fekr("check", "-", "--strict", stdin=answer).code == 0
    assert fekr("check", "-", "--strict", "--time-limit", 0, stdin=answer).code == 3


def try_only_the_safest_click(patch):
    patch.setattr(endgame, "_undominated", lambda ranked: iter(ranked[:1]))


def take_a_bound_for_exact(patch):
    start = endgame._Search.__init__

    def sharing_its_tables(search, *arguments):
        start(search, *arguments)
        search.at_most = search.exact

    patch.setattr(endgame._Search, "__init__", sharing_its_tables)


@pytest.mark.parametrize("plant", [try_only_the_safest_click, take_a_bound_for_exact])
def test_a_fault_in_the_players_pruning_is_caught_whenever_it_matters(monkeypatch, plant):
    played = (
        (each, mines.solve(each).guess.why) for each in islice(stuck_positions((4, 4), 4, games=40), 30)
    )
    honest = {position: why.wins for position, why in played if why.kind == "endgame"}
    plant(monkeypatch)
    faulty = [mines.solve(position) for position in honest]
    misled = [answer.guess.why.wins != honest[answer.position] for answer in faulty]
    assert any(misled)
    caught = [bool(refuted(answer.to_json())) for answer in faulty]
    assert all(is_caught for is_caught, matters in zip(caught, misled, strict=True) if matters)
