"""From a game played elsewhere, through its review, to its drills."""

import re

import pytest
from playwright.sync_api import expect

from fekr.core.origin import Origin
from fekr.games.elsewhere import as_evf
from tests.games.playing import played
from tests.web.browser.parts import PHONE, button, cell, heading, link, only_on_server, send

pytestmark = pytest.mark.slow

NAME = "<img src=x>"


def replay():
    game = played("mines", ["open 3 1", "flag 1 1", "open 1 3"], field="*.*../...../.....")
    game.origin = Origin("evf", NAME)
    return as_evf(game)


@pytest.mark.always_on_site
def test_a_replay_is_reviewed_played_back_and_drilled(new_page):
    page = new_page(**PHONE)
    page.goto("./")
    expect(button(page, "Review a replay")).to_be_visible()
    send(page, "drop", replay())
    expect(heading(page, "Move 3: open (1,3)")).to_be_in_viewport()
    expect(page.get_by_text(NAME)).to_be_visible()
    expect(page.get_by_text("3BV: 1 of 2.")).to_be_visible()

    button(page, "Play it back").click()
    expect(heading(page, "Move 2: flag (1,1)")).to_be_visible()
    expect(page.locator(".cell.exploded")).to_be_visible()

    link(page, "Practise your mistakes").click()
    expect(page.get_by_text("From one of your games")).to_be_visible()
    hidden = page.get_by_role("gridcell", name=re.compile("column [24]: hidden"))
    hidden.click()
    expect(heading(page, "Right!")).to_be_in_viewport()
    button(page, "Next").click()
    expect(page.get_by_text("Drill 2 of 19")).to_be_visible()

    page.reload()
    expect(page.get_by_text("Drill 1 of 18")).to_be_visible()
    link(page, "Fekr").click()
    expect(heading(page, "Imported games")).to_be_visible()
    expect(page.get_by_text("Missed most:")).to_be_visible()
    expect(heading(page, "Statistics")).to_be_hidden()


@only_on_server
def test_several_files_are_imported_at_once(page):
    page.goto("./")
    with page.expect_file_chooser() as chooser:
        button(page, "Import a file").click()
    contents = {"a.evf": replay(), "b.txt": b"1122=1,0"}
    chooser.value.set_files(
        [{"name": name, "mimeType": "", "buffer": data} for name, data in contents.items()]
    )
    expect(page.get_by_text("Games added: 2.")).to_be_visible()


@only_on_server
def test_a_theme_is_practised_to_its_end(page):
    page.goto("lights/train")
    cell(page, 1, 1).click()
    expect(heading(page, "Not this time.")).to_be_visible()
    page.get_by_role("link", name="Spotting an impossible board").click()
    for number in (1, 2, 3):
        expect(page.get_by_text(f"Drill {number} of 3")).to_be_visible()
        button(page, "yes").click()
        button(page, "Next").click()
    expect(page.get_by_role("heading", name=re.compile(r"Right: \d of 3"))).to_be_visible()


@only_on_server
def test_the_guesses_of_an_analysis_are_reviewed(page):
    page.goto("mastermind/analyse?clues=1111=1,0+1111=1,0")
    button(page, "Review these guesses").click()
    expect(page.get_by_text("stands in for it")).to_be_visible()
    expect(page.get_by_role("group", name="The moments that mattered").get_by_role("button")).to_have_count(2)
    button(page, "Try again from here").click()
    expect(button(page, "Hint")).to_be_visible()
