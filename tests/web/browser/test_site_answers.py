"""Python in a browser: the same answers as the installed version, and searches that hold nothing up."""

import json
import re

import pytest
from playwright.sync_api import expect

from fekr import Budget, FekrError
from fekr.app import App, refusal
from fekr.games.store import Store
from tests.site.requests import REQUESTS
from tests.web.browser.parts import button, cell, expect_moves, only_on_site

pytestmark = [pytest.mark.slow, only_on_site]

_ASK = """async ([route, fields]) => {
  const { ask } = await import(document.querySelector("script").src);
  return JSON.stringify(await ask(route, fields).catch(({ kind, spans }) => ({ kind, spans })));
}"""

# Comparing its solutions takes many seconds.
HARD_BOARD = "/".join(["1" * 18] * 18) + "&wrap=1&states=3"


def comparable(text):
    """Chances may differ in their last digits, and an ID and a clock always do."""
    answer = json.loads(text, parse_float=lambda number: float(f"{float(number):.9g}"))
    for key in ("id", "seconds", "error"):
        answer.pop(key, None)
    for said in answer.keys() & {"words", "reason"}:
        answer[said] = [spans for spans in answer[said] if "installed version" not in spans[0]["text"]]
    return answer


def test_answers_and_seeds_are_those_of_the_installed_version(page):
    page.goto("./")
    installed = App(Store())
    for route, fields in REQUESTS:
        try:
            expected = installed.answer(route, fields, Budget())
        except FekrError as error:
            expected = refusal(error)
        given = page.evaluate(_ASK, [route, fields])
        assert comparable(given) == comparable(json.dumps(expected)), (route, fields)


def test_a_long_search_shows_its_progress_and_is_cancelled_with_its_best_answer(page):
    page.goto(f"lights/analyse?board={HARD_BOARD}")
    expect(page.locator(".working")).to_contain_text(re.compile("Best so far|Comparing"))
    button(page, "Cancel").click()
    expect(page.locator(".verdict-line h2")).to_contain_text("presses")
    expect(page.locator(".result")).to_contain_text("A shorter solution may exist")
    expect(page.get_by_role("progressbar")).to_have_count(0)


def test_a_search_that_cannot_finish_names_the_installed_version(page):
    page.goto("mastermind/analyse?pegs=6&colors=9&clues=112233=1,1")
    expect(page.locator(".result")).to_contain_text("installed version")


def test_moves_go_on_during_a_search(page):
    page.goto("lights/play?board=111/111/111")
    cell(page, 1, 1).click()
    expect_moves(page, 1)
    page.evaluate(
        f"void ({_ASK})(['worksheet', {{ puzzle: 'mastermind', count: 200, pegs: 5, colors: 10 }}])"
    )
    for number in (2, 3):
        cell(page, 1, number).click()
        expect_moves(page, number)
    button(page, "Cancel").click()
    expect(page.get_by_role("progressbar")).to_have_count(0)
    button(page, "Undo").click()  # The first Python is free again, and its copy of the game is behind.
    expect_moves(page, 2)
