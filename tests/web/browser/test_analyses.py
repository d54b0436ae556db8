"""An analysis of each puzzle, a lesson and a worksheet."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.web.browser.parts import (
    button,
    cell,
    drag,
    expect_address,
    expect_cell,
    forgive_failed_requests,
    heading,
    link,
    only_on_server,
    send,
)

pytestmark = pytest.mark.slow


def test_lights_shows_a_proof_then_a_solution_to_step_through(page):
    page.goto("lights/analyse?board=100/000")
    expect(heading(page, "No solution")).to_be_visible()
    expect(page.locator(".watched")).to_have_count(4)
    cell(page, 1, 1).focus()
    page.keyboard.type("001110")
    expect(heading(page, "2 presses")).to_be_visible()
    assert page.url.endswith("?board=001/110")
    button(page, "Next step").click()
    expect(page.locator(".to-press")).to_have_count(1)
    button(page, "Last step").click()
    expect(page.locator(".lit")).to_have_count(0)


def test_lights_edits_holes_states_the_target_and_the_buttons(page):
    page.goto("lights/analyse?board=000/000")
    drag(page, (1, 1), (1, 3))
    button(page, "Holes").click()
    cell(page, 2, 3).click()
    page.get_by_label("States").fill("3")
    page.get_by_label("States").press("Tab")
    expect(cell(page, 2, 1)).to_have_text("0")
    button(page, "Target").click()
    cell(page, 2, 1).click()
    button(page, "Buttons").click()
    expect(page.locator(".reached")).to_have_count(3)
    cell(page, 1, 3).click()
    rules = "1:+1+2+3+4/2:+1+2+3+5/3:+2+3/4:+1+4+5/5:+2+4+5"
    expect_address(page, f"lights/analyse?board=111/00_&target=000/10_&rules={rules}&states=3")
    button(page, "Add a button").click()
    link(page, "Play this board").click()
    expect(page.get_by_role("img", name="Target: 000 / 10_")).to_be_visible()


def test_mastermind_splits_the_codes_and_repairs_a_clue(page):
    page.goto("mastermind/analyse?clues=1122=1,0")
    expect(heading(page, "256 codes left")).to_be_visible()
    page.keyboard.type("1122")
    expect(heading(page, "How 1122 splits the codes")).to_be_visible()
    expect(page.locator(".split li")).to_have_text(["256"])
    page.keyboard.type("01\n")
    expect(heading(page, "The clues conflict")).to_be_visible()
    expect(page.locator(".line.named")).to_have_count(2)
    button(page, "Correct it").first.click()
    expect(heading(page, "256 codes left")).to_be_visible()
    send(page, "paste", "1122 = 1,0\r\n1344 = 0,1\r\n")
    expect(heading(page, "44 codes left")).to_be_visible()


def test_mines_shows_chances_and_conflicts(page):
    page.goto("mines/analyse")
    expect(page.locator(".heat").first).to_be_visible()
    send(page, "drop", "3x2x2\n1HH\nHHH")
    expect(cell(page, 1, 2)).to_have_accessible_name(re.compile("33% chance of a mine"))
    expect(cell(page, 2, 3)).to_have_text("50")
    cell(page, 1, 2).focus()
    page.keyboard.type("8")
    expect(heading(page, "The clues conflict")).to_be_visible()
    expect_cell(page, 1, 2, "8; in conflict")
    cell(page, 1, 2).focus()
    page.keyboard.type("21")
    button(page, "Show the reasoning").click()
    expect(page.locator(".reasoning")).to_contain_text("is safe")
    cell(page, 2, 1).click()
    expect(page.locator(".reasoning")).to_contain_text("(2,1) is a mine")
    page.reload()
    expect_cell(page, 2, 1, "mine")


def test_a_bad_address_gives_its_cause_and_an_editor(page, errors):
    page.goto("mines/analyse?position=1HHH/H<b>")
    expect(page.locator(".remark")).to_contain_text("'>' makes sense here in more than one way")
    expect(page.get_by_role("grid")).to_be_visible()
    forgive_failed_requests(errors)


@only_on_server
def test_long_work_shows_its_progress_and_can_be_cancelled(endless, page, errors):
    page.goto("lights/analyse")
    expect(page.get_by_role("progressbar")).to_have_attribute("max", "4")
    button(page, "Cancel").click()
    expect(page.locator(".result")).to_contain_text("Stopped")
    expect(page.get_by_role("progressbar")).to_have_count(0)
    forgive_failed_requests(errors)


def test_a_lesson_is_stepped_through(page):
    page.goto("lights/analyse?board=001/110")
    link(page, "Explain step by step").click()
    button(page, "Next step").click()
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("article")).to_contain_text("a ⊕ b ⊕ d = 0")
    page.reload()
    expect(page.get_by_role("article")).to_contain_text("a ⊕ b ⊕ d = 0")
    with page.expect_download() as download:
        button(page, "Download as Markdown").click()
    assert "d = f" in Path(download.value.path()).read_text(encoding="utf-8")


@pytest.mark.always_on_site
def test_the_form_makes_the_commands_worksheet(page, fekr, tmp_path):
    page.goto("lights/worksheet?count=1")
    page.get_by_label("Title").fill("<b>Class 7</b>")
    page.get_by_label("Size").fill("2x3")
    page.get_by_label("Seed").fill("5")
    button(page, "Make the worksheet").click()
    expect(page.frame_locator("iframe").get_by_role("heading", level=1)).to_have_text("<b>Class 7</b>")
    with page.expect_download() as download:
        button(page, "Download").click()
    options = ["--size", "2x3", "--count", 1, "--seed", 5, "--title", "<b>Class 7</b>"]
    fekr("worksheet", "lights", *options, "--output", tmp_path / "sheet.html")
    assert Path(download.value.path()).read_bytes() == (tmp_path / "sheet.html").read_bytes()


@pytest.mark.parametrize("language", ["en", "fa", "ar"])
@pytest.mark.parametrize("puzzle", ["lights", "mastermind", "mines"])
def test_the_example_in_the_paste_box_can_be_loaded(page, puzzle, language):
    page.goto(f"{puzzle}/analyse?lang={language}")
    page.locator("details:has(textarea) summary").click()
    page.locator("details:has(textarea) button").click()
    asked = {"lights": "board=010", "mastermind": "RRGB", "mines": "position=001"}[puzzle]
    expect(page).to_have_url(re.compile(asked))


def test_the_assumptions_stand_beside_the_paste_box_and_can_be_overruled(page, errors):
    page.goto("mines/analyse")
    expect(cell(page, 1, 1)).to_be_visible()
    send(page, "paste", "-1x")
    box = page.locator("details:has(textarea)")
    expect(box.locator(".remark")).to_contain_text("Say what it is, with “Symbols for a hidden cell”")
    page.get_by_label("Symbols for an open 0").fill("-")
    button(page, "Load").click()
    expect(box.locator(".remark")).to_contain_text("'x' hidden")
    expect(page.get_by_role("gridcell")).to_have_count(3)
    forgive_failed_requests(errors)


def test_a_named_colour_gets_that_colour(page):
    page.goto("mastermind/analyse")
    expect(page.locator(".decoder")).to_be_visible()
    send(page, "paste", "white black blue red 1,0")
    pegs = page.locator(".decoder .line").first.locator(".peg")
    expect(pegs).to_have_text(list("WKBR"))
    for peg, colour in enumerate(["255, 255, 255", "22, 24, 28", "44, 104, 201", "201, 58, 50"]):
        expect(pegs.nth(peg)).to_have_css("background-color", f"rgb({colour})")
