"""Nothing that a player has earned is lost, and no help goes uncounted."""

import re

import pytest
from playwright.sync_api import expect

from tests.games.playing import played
from tests.web.browser.parts import (
    button,
    cell,
    expect_cell,
    expect_moves,
    expect_query,
    forgive_failed_requests,
    heading,
    link,
    only_on_server,
)

pytestmark = pytest.mark.slow

MERLIN = "lights/play?rules=merlin&board=oxo/xoo/xox"


def press(page, *buttons):
    for number in buttons:
        page.get_by_role("gridcell").nth(number - 1).click()


@pytest.fixture
def saved(page, games):
    def outcomes():
        with games(page) as shelf:
            return [(game.status, game.move_count, bool(game.assisted)) for game in shelf.summaries()]

    return outcomes


@pytest.mark.parametrize(("way_back", "moves"), [("Undo", 3), ("Restart", 0)])
def test_playing_on_after_the_end_is_another_game(page, saved, way_back, moves):
    page.goto(MERLIN)
    press(page, 1, 4, 7, 8)
    review = link(page, "Review the game").get_attribute("href")
    button(page, way_back).click()
    expect_moves(page, moves)
    expect(page.get_by_text("keeps its result")).to_be_in_viewport()
    page.reload()
    expect_moves(page, moves)
    assert saved() == [("playing", moves, True), ("won", 4, False)]
    page.goto(review)
    expect(page.locator(".steps li")).to_have_count(4)


def test_a_restart_can_be_undone(page):
    page.goto(MERLIN)
    press(page, 1, 4)
    button(page, "Restart").click()
    expect_moves(page, 0)
    page.reload()
    button(page, "Undo").click()
    expect_moves(page, 2)
    press(page, 7, 8)
    expect(heading(page, "You won!")).to_be_visible()


@pytest.mark.parametrize("presses", [[], [1]])
def test_the_clock_runs_on_through_a_reload_and_stops_while_the_game_is_closed(page, games, presses):
    page.clock.install()
    page.goto(MERLIN)
    press(page, *presses)
    expect_moves(page, len(presses))
    page.clock.fast_forward("05:00")
    page.reload()
    expect(page.get_by_role("timer")).to_contain_text("5:")
    link(page, "Lesson").click()
    expect(page.get_by_role("article")).to_be_visible()
    page.clock.fast_forward("30:00")
    link(page, "Play").click()
    press(page, 4)
    expect_moves(page, len(presses) + 1)
    with games(page) as shelf:
        assert 300 <= shelf.load("last").seconds < 360


def take_a_hint(page):
    button(page, "Hint").click()
    expect(heading(page, "Hint")).to_be_visible()
    page.reload()


def analyse(page):
    link(page, "Analyse this position").click()
    expect(page.get_by_text("counts as assisted")).to_be_visible()
    expect_query(page, analysed=None)
    page.go_back()


def review(page):
    press(page, 5, 5)
    expect_moves(page, 2)
    page.goto("lights/review")
    expect(page.get_by_text("counts as assisted")).to_be_visible()
    link(page, "Play").click()


@pytest.mark.parametrize("get_help", [take_a_hint, analyse, review])
def test_all_help_is_counted(page, saved, get_help):
    page.goto(MERLIN)
    get_help(page)
    press(page, 1, 4, 7, 8)
    expect(page.get_by_text("This game was assisted")).to_be_visible()
    assert [(status, assisted) for status, _, assisted in saved()] == [("won", True)]


def test_play_leads_back_to_the_game_or_on_to_its_like(page, games, errors):
    page.goto("mines/play?size=4x7&mines=3&seed=1")
    cell(page, 1, 1).click(button="right")
    expect_moves(page, 1)
    link(page, "Lights Out").click()
    link(page, "Minesweeper").click()
    expect_cell(page, 1, 1, "flag")
    with games(page) as shelf:
        shelf.delete("last")
    link(page, "Play").click()
    expect_cell(page, 1, 1, "hidden")
    forgive_failed_requests(errors)

    page.goto(MERLIN)
    press(page, 1, 4, 7, 8)
    expect(heading(page, "You won!")).to_be_visible()
    link(page, "Play").click()
    expect_moves(page, 0)
    expect(page.locator(".gauges")).to_contain_text("Merlin")


def test_every_game_can_be_listed_and_deleted(page, games):
    with games(page) as shelf:
        for seed in range(11):
            shelf.save(played("lights", ["1"], seed=seed))
        oldest = shelf.summaries()[-1].id
    page.goto("./")
    button(page, "Show 3 more").click()
    expect(button(page, "Delete this game")).to_have_count(11)
    page.on("dialog", lambda dialog: dialog.accept())
    button(page, "Delete this game").last.click()
    expect(button(page, "Delete this game")).to_have_count(10)
    with games(page) as shelf:
        assert oldest not in [game.id for game in shelf.summaries()]


@only_on_server
def test_a_game_that_is_not_being_saved_goes_on_saying_so(page, home):
    home.mkdir()
    (home / "games.sqlite").write_text("not a database, but long enough to be taken for a header" * 9)
    page.goto(MERLIN)
    for moves, number in enumerate([1, 4], start=1):
        press(page, number)
        expect_moves(page, moves)
        expect(page.get_by_text("not being saved")).to_be_in_viewport()
    page.reload()
    expect(page.get_by_text("not being saved")).to_be_in_viewport()


def double_click(page, control):
    """With time for the page to be drawn again between the clicks."""
    control.hover()
    for count in (1, 2):
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)
        page.wait_for_timeout(300)


def test_a_double_click_acts_once(page, saved):
    page.goto("mastermind/play?role=maker")
    page.get_by_role("group", name="Black pegs").get_by_text("1").click()
    double_click(page, button(page, "Reply"))
    page.keyboard.press("Enter")
    expect_moves(page, 1)

    page.goto("mastermind/review")
    button(page, "Try again from here").dblclick()
    expect(page).to_have_url(re.compile("/play"))
    assert [moves for _, moves, _ in saved()] == [0, 1]

    page.goto("mastermind/analyse?clues=1122=1,0+1344=0,1+3526=1,2")
    double_click(page, button(page, "Remove clue 1"))
    expect_query(page, clues="1344=0,1 3526=1,2")
