"""A won game and its review, for each puzzle."""

import re

import pytest
from playwright.sync_api import expect

from fekr import mastermind
from fekr.core.language import speaking
from fekr.core.messages import Message
from fekr.games.store import Store
from tests.games.playing import dealt, played_at_random
from tests.web.browser.parts import (
    PHONE,
    button,
    cell,
    expect_cell,
    expect_moves,
    forgive_failed_requests,
    heading,
    link,
    only_on_server,
)

pytestmark = pytest.mark.slow


def test_merlin_is_won_by_keyboard_and_reviewed(page, games):
    page.goto("lights/play?rules=merlin&board=oxo/xoo/xox")
    cell(page, 1, 1).focus()
    # Presses 1, then 5 by mistake and again to take it back, then 4, 7 and 8.
    keys = "Enter ArrowRight ArrowDown Enter Space Home Enter ArrowDown Enter ArrowRight Enter"
    for key in keys.split():
        page.keyboard.press(key)
    expect(heading(page, "You won!")).to_be_visible()
    expect(page.get_by_role("status")).to_contain_text("You won!")

    link(page, "Review the game").click()
    expect(heading(page, "Move 2: press 5")).to_be_visible()
    expect(page.get_by_role("img", name="presses needed")).to_be_visible()
    page.keyboard.press("ArrowRight")
    expect(page.locator(".verdict .tag")).to_have_text("best")
    page.locator(".chart circle").click()
    expect(heading(page, "Move 2: press 5")).to_be_visible()
    button(page, "Try again from here").click()
    expect_moves(page, 1)
    with games(page) as saved:
        assert [game.status for game in saved.summaries()] == ["playing", "won"]


@pytest.mark.always_on_site
def test_mastermind_is_won_and_reviewed_in_persian(new_page):
    def fa(template):
        with speaking("fa"):
            return str(Message(template))

    secret = "".join("۱۲۳۴۵۶"[color] for color in dealt("mastermind", seed=7).start.secret)
    page = new_page(locale="fa-IR")
    page.goto("mastermind/play?seed=7")
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    for symbol in "1122":
        page.locator(".palette").get_by_text(symbol).click()
    first, last = (page.locator(".open .peg").nth(peg).bounding_box()["x"] for peg in (0, 3))
    assert first < last
    button(page, fa("Guess")).click()
    expect(page.locator(".open .number")).to_have_text("2")
    for digit in secret:
        page.locator("body").dispatch_event("keydown", {"key": digit, "bubbles": True})
    page.keyboard.press("Enter")
    expect(heading(page, fa("You won!"))).to_be_visible()

    link(page, fa("Review the game")).click()
    expect(page.locator(".steps li")).to_have_count(2)
    button(page, fa("Last step")).click()
    expect(page.locator(".open .key.black")).to_have_count(4)


def test_fekr_breaks_the_players_code(page, errors):
    page.goto("mastermind/play?role=maker")
    expect(button(page, "Reply")).to_be_visible()
    page.keyboard.type("31\n")
    expect(page.locator(".remark")).to_contain_text("No code fits")
    forgive_failed_requests(errors)
    for turn in range(1, 7):
        expect(page.locator(".open .number")).to_have_text(str(turn))
        reply = mastermind.score("3632", "".join(page.locator(".open .peg").all_inner_texts()))
        page.keyboard.type(f"{reply.black}{reply.white}\n")
        if reply.black == 4:
            break
    expect(heading(page, "You lost.")).to_be_visible()


def test_a_no_guess_field_is_won_by_hints_and_reviewed(page):
    page.goto("mines/play?size=5x6&mines=4&no-guess=1&seed=2")
    cell(page, 3, 3).click()
    expect_moves(page, 1)
    moves = 1
    while not heading(page, "You won!").is_visible():
        button(page, "Hint").click()
        expect(button(page, "Where should I look?")).to_be_visible()
        expect(page.locator(".named, .cell.advised")).to_have_count(0)
        page.keyboard.press("?")
        expect(page.locator(".named").first).to_be_visible()
        button(page, "Show the move").click()
        page.locator(".hint .pointing").first.hover()
        expect(page.locator(".cell.spotlit.advised")).to_have_count(1)
        button(page, "Play it").click()
        expect_moves(page, moves := moves + 1)
    assert moves > 2

    link(page, "Review the game").click()
    expect(page.locator(".steps li")).to_have_count(moves)
    expect(page.locator(".sign.mistake, .sign.blunder")).to_have_count(0)


def test_a_long_press_flags_and_a_tap_opens(new_page):
    page = new_page(**PHONE)
    page.goto("mines/play?preset=beginner&seed=1")
    box = cell(page, 1, 1).bounding_box()
    touch = page.context.new_cdp_session(page)
    touch.send(
        "Input.dispatchTouchEvent",
        {"type": "touchStart", "touchPoints": [{"x": box["x"] + 9, "y": box["y"] + 9}]},
    )
    expect_cell(page, 1, 1, "flag")
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    cell(page, 9, 9).tap()
    expect_cell(page, 9, 9, "0")
    expect_moves(page, 2)


def test_a_reload_keeps_the_game_and_the_first_page_lists_it(page):
    page.goto("mines/play")
    cell(page, 1, 1).click(button="right")
    cell(page, 1, 2).press("f")
    page.keyboard.press("Control+z")
    expect(button(page, "Redo")).to_be_enabled()
    page.reload()
    expect_cell(page, 1, 1, "flag")
    button(page, "Redo").click()
    expect_cell(page, 1, 2, "flag")
    link(page, "Fekr").click()
    page.get_by_role("link", name=re.compile("Minesweeper.*2 moves")).click()
    expect_moves(page, 2)


def test_a_fresh_puzzle_has_an_address(page, new_page):
    page.goto("lights/play")
    page.get_by_text("Custom").click()
    page.get_by_label("Size").fill("۴x۶")
    page.get_by_label("States").fill("3")
    button(page, "Start").click()
    expect(page.get_by_role("gridcell")).to_have_count(24)
    friend = new_page()
    friend.goto(page.url)
    expect(friend.get_by_role("gridcell")).to_have_text(page.get_by_role("gridcell").all_inner_texts())


@only_on_server
def test_a_stopped_server_loses_nothing(page, server, errors):
    page.goto("lights/play?board=111/111/111")
    # The first time, the game has no move yet, and so has never been saved.
    for moves in (1, 2):
        expect_moves(page, moves - 1)
        server.stop()
        cell(page, moves, 1).click()
        expect(page.get_by_text("Fekr has stopped")).to_be_visible()
        server.start()
        expect_moves(page, moves)
        expect(page.get_by_text("Fekr has stopped")).to_be_hidden()
    assert [turn.text for turn in Store().load("last").turns] == ["1", "4"]
    forgive_failed_requests(errors)


@only_on_server
def test_a_page_first_opened_while_the_server_is_stopped_comes_with_it(page, server, errors):
    page.goto("lights/play?board=111/111/111")
    expect_moves(page, 0)
    server.stop()
    link(page, "Worksheet").click()
    expect(page.get_by_text("Fekr has stopped")).to_be_visible()
    server.start()
    expect(page.get_by_label("Title")).to_be_visible()
    forgive_failed_requests(errors)


def test_typing_on_a_page_that_is_left_does_not_reach_the_next(page):
    page.goto("lights/play?board=111/111/111")
    link(page, "Analyse").first.click()
    page.get_by_label("Size").fill("4x4")
    page.go_back()
    cell(page, 1, 1).click()
    expect_moves(page, 1)
    assert "game=" in page.url


def test_a_second_tab_is_told_and_catches_up(page, errors):
    page.goto("lights/play?board=111/111/111")
    cell(page, 1, 1).click()
    expect_moves(page, 1)
    other = page.context.new_page()
    other.goto(page.url)
    cell(other, 3, 3).click()
    expect_moves(other, 2)
    cell(page, 2, 2).click()
    expect(page.locator(".remark")).to_contain_text("somewhere else")
    expect_cell(page, 3, 3, "off")
    forgive_failed_requests(errors)


@only_on_server
def test_a_puzzle_that_only_registers_itself_is_played_and_reviewed(toy, page):
    page.goto("./")
    expect(heading(page, "Stones")).to_be_visible()
    page.goto("stones/play?stones=6&most-taken=4")
    for move, left in ("15", "41", "10"):
        page.get_by_label("Your move").fill(move)
        page.keyboard.press("Enter")
        expect(page.locator("pre")).to_have_text(f"stones: {left}")
    link(page, "Review the game").click()
    expect(page.locator(".verdict")).to_contain_text("Taking 4 is fastest.")
    expect(link(page, "Analyse")).to_have_count(0)


@only_on_server
@pytest.mark.parametrize(
    ("puzzle", "options"), [("lights", {}), ("mastermind", {"secret": "6452"}), ("mines", {})]
)
def test_a_review_sent_as_changes_shows_the_same_boards(page, monkeypatch, puzzle, options):
    game = played_at_random(puzzle, 1, most_moves=6, **options)
    Store().save(game)

    def boards():
        for move in (2, len(game.turns)):
            page.goto(f"{puzzle}/review?game={game.id}&move={move}")
            expect(page.locator(".verdict")).to_contain_text(f"Move {move}")
            yield page.locator(".stage").aria_snapshot(), page.locator(".verdict").aria_snapshot()

    whole = list(boards())
    monkeypatch.setattr("fekr.app.frames._BYTES_SENT_WHOLE", 1)
    assert whole[0] != whole[1]
    assert list(boards()) == whole
