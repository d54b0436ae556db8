"""An editor keeps what was entered."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.web.browser.parts import (
    button,
    cell,
    drag,
    enter,
    expect_address,
    expect_query,
    forgive_failed_requests,
    heading,
    link,
    send,
)

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def refusals_are_expected(errors, new_page):
    yield
    forgive_failed_requests(errors)


def choose(page, rules):
    page.get_by_label("Rules", exact=False).and_(page.locator("select")).select_option(rules)


@pytest.mark.parametrize(
    ("address", "edit", "key", "before", "after"),
    [
        (
            "lights/analyse?board=000/000",
            lambda page: drag(page, (1, 1), (1, 3)),
            "board",
            "000/000",
            "111/000",
        ),
        (
            "mines/analyse?position=1H/HH",
            lambda page: send(page, "paste", "2H/HH"),
            "position",
            "1H/HH",
            "2H/HH",
        ),
        ("mines/analyse?position=1H/HH", lambda page: enter(page, "Size", "1x2"), "position", "1H/HH", "1H"),
        (
            "mastermind/analyse?clues=1122=1,0",
            lambda page: page.keyboard.type("3526 1 2\n"),
            "clues",
            "1122=1,0",
            "1122=1,0 3526=1,2",
        ),
    ],
)
def test_an_edit_is_one_step_to_undo_and_redo(page, address, edit, key, before, after):
    page.goto(address)
    expect(button(page, "Undo")).to_be_disabled()
    edit(page)
    expect_query(page, **{key: after})
    button(page, "Undo").click()
    expect_query(page, **{key: before})
    expect(button(page, "Undo")).to_be_disabled()
    page.keyboard.press("Control+y")
    expect_query(page, **{key: after})


@pytest.mark.parametrize("order", [1, -1])
def test_custom_rules_and_a_size_go_in_either_order(page, order):
    page.goto("lights/analyse")
    for step in [lambda: choose(page, "custom"), lambda: enter(page, "Size", "1x4")][::order]:
        step()
    expect_query(page, board="0101", rules="1: 1 2/2: 1 2 3/3: 2 3 4/4: 3 4")


def test_custom_wiring_keeps_its_places_and_loses_buttons_only_when_told(page):
    page.goto("lights/analyse?board=10/01&rules=1:1+4/2:2/3:3/4:4")
    button(page, "Buttons").click()
    enter(page, "Size", "2x3")
    expect_query(page, board="100/010", rules="1: 1 5/2: 2/3: 2 3 6/4: 4/5: 5/6: 3 5 6")
    page.get_by_role("combobox", name="Buttons").select_option("6")
    enter(page, "Size", "1x2")
    expect_query(page, board="10", rules="1: 1/2: 2")
    button(page, "Remove this button").click()
    expect_query(page, rules="1: 1")


def test_passing_through_other_settings_loses_nothing(page):
    page.goto("lights/analyse?board=0120/2001&states=3")
    for rules in ("merlin", "diagonal"):
        choose(page, rules)
        expect_query(page, rules=rules)
    for states in ("2", "3"):
        enter(page, "States", states)
    expect_query(page, board="0120/2001", rules="diagonal", states="3")

    page.goto("mines/analyse?position=12H/HHF")
    for size, position in [("3x2", "12/HH/HH"), ("2x3", "12H/HHF")]:
        enter(page, "Size", size)
        expect_query(page, position=position)


def test_a_tool_touches_only_what_it_shows(page):
    page.goto("lights/analyse?board=001/110&target=110/100")
    button(page, "Target").click()
    button(page, "Turn every light off").click()
    expect_query(page, board="001/110", target=None)
    button(page, "Lights").click()
    button(page, "Next step").click()
    button(page, "Press").click()
    page.wait_for_timeout(300)
    expect(page.locator(".stepper")).to_contain_text("1 / 2")
    cell(page, 2, 3).click()
    expect_query(page, board="011/100")  # The solution's press of 3, and then this one.


def test_a_refused_form_keeps_its_text_and_is_judged_whole(page):
    page.goto("mines/analyse")
    enter(page, "Mines", "99")
    expect(page.get_by_text("cannot fit")).to_be_in_viewport()
    enter(page, "Size", "16x30")
    expect(page.get_by_role("gridcell")).to_have_count(480)
    expect_query(page, mines="99")
    expect(page.get_by_text("cannot fit")).to_have_count(0)


def test_a_refused_new_game_keeps_its_form_and_the_old_game(page):
    page.goto("mines/play?preset=beginner&seed=1")
    page.get_by_text("Custom").click()
    enter(page, "Mines", "500")
    button(page, "Start").click()
    expect(page.locator("form .remark")).to_be_in_viewport()
    expect(page.get_by_label("Mines", exact=True)).to_have_value("500")
    expect_query(page, seed="1")


@pytest.mark.parametrize(("pasted", "mines"), [("1HH/HHH", "2"), ("1 mine\n1HH\nHHH", "1"), ("3H/HH", None)])
def test_a_paste_keeps_the_count_of_mines_if_it_can(page, pasted, mines):
    page.goto("mines/analyse?position=HHH&mines=2")
    expect(cell(page, 1, 1)).to_be_visible()
    send(page, "paste", pasted)
    expect(cell(page, 2, 1)).to_be_visible()
    expect_query(page, mines=mines)


def test_other_rules_never_delete_a_clue(page):
    page.goto("mastermind/analyse?clues=1122=1,0+3456=0,1")
    enter(page, "Symbols", "RGBYOP")
    expect_query(page, clues="RRGG=1,0 BYOP=0,1")
    enter(page, "Colours", "8")
    expect(page.locator("form .remark")).to_contain_text("as many as the colours")
    enter(page, "Symbols", "RGBYOPKW")
    expect_query(page, symbols="RGBYOPKW")
    page.get_by_label("No repeats").check()
    expect(page.locator("form .remark")).to_contain_text("RRGG")
    button(page, "Remove clue 1").click()
    expect_query(page, clues="BYOP=0,1", no_repeats="1")


def test_a_clue_is_edited_by_clicks_and_keys(page):
    page.goto("mastermind/analyse?clues=1122=1,0+3456=0,1")
    button(page, "Edit clue 1").click()
    for key in ["Backspace", "Backspace", "Backspace", "5", "2", "1", "Enter"]:
        page.keyboard.press(key)
    expect_query(page, clues="1125=2,1 3456=0,1")
    for symbol in "6611":
        page.locator(".palette").get_by_text(symbol).click()
    page.get_by_role("group", name="White pegs").get_by_text("2").click()
    page.keyboard.press("Enter")
    expect_query(page, clues="1125=2,1 3456=0,1 6611=0,2")


def test_a_link_taken_straight_after_typing_has_what_was_typed(new_page):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto("mines/analyse?position=1HH/HHH")
    page.get_by_label("Mines", exact=True).fill("2")
    button(page, "Copy link").click()
    expect(button(page, "Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()").endswith("position=1HH/HHH&mines=2")
    page.get_by_label("Mines", exact=True).fill("3")
    link(page, "Explain step by step").click()
    expect_address(page, "mines/lesson?position=1HH/HHH&mines=3")


def downloaded(page):
    with page.expect_download() as download:
        button(page, "Download").click()
    return Path(download.value.path()).read_text(encoding="utf-8")


def test_a_title_changes_no_puzzle_and_the_download_follows_the_form(page):
    page.goto("lights/worksheet?count=2&title=Old+name")
    before = downloaded(page)
    page.get_by_label("Title").fill("New name")
    assert downloaded(page) == before.replace("Old name", "New name")
    button(page, "New puzzles").click()
    expect(button(page, "Download")).to_be_enabled()
    assert downloaded(page) != before.replace("Old name", "New name")


def test_a_teachers_file_stays_until_it_is_removed(page, tmp_path):
    sheet, file = page.frame_locator("iframe").locator("body"), tmp_path / "levels.txt"
    file.write_text("Monday\n001\n110\n")
    page.goto("lights/worksheet?count=1")
    page.get_by_label("Your own puzzles").set_input_files(file)
    expect(sheet).to_contain_text("Monday")

    file.write_text("Wednesday\n001\n110\n")
    button(page, "Make the worksheet").click()
    expect(page.get_by_text("Choose it again")).to_be_in_viewport()
    expect(button(page, "Download")).to_be_disabled()
    page.get_by_label("Your own puzzles").set_input_files(file)
    expect(sheet).to_contain_text("Wednesday")

    for language in ("fa", "en"):
        page.locator(".language select").select_option(language)
        expect(page.frame_locator("iframe").locator("html")).to_have_attribute("lang", language)
        expect(sheet).to_contain_text("Wednesday")
    button(page, "Remove the file").click()
    expect(sheet).not_to_contain_text("Wednesday")


def test_the_sheet_is_printed_and_never_the_form(page):
    page.goto("lights/worksheet?count=1")
    expect(page.frame_locator("iframe").get_by_role("heading", level=1)).to_be_visible()
    expect(button(page, "Print")).to_be_enabled()
    page.emulate_media(media="print")
    printed = page.locator("body").inner_text()
    assert (printed.startswith("Lights Out"), "Answer key" in printed, "Download" in printed) == (
        True,
        True,
        False,
    )


def test_a_worksheet_keeps_what_its_address_asks_and_its_form_does_not_offer(page):
    page.goto("lights/worksheet?size=1x2&rules=1:1+2/2:2&target=01&count=1")
    enter(page, "Title", "Wired")
    expect_query(page, title="Wired", rules="1:1 2/2:2", target="01")


@pytest.mark.parametrize("typed", ["3476 1 2", "345 1 2", "3456 7 2"])
def test_a_mistyped_clue_is_never_taken_for_another(page, typed):
    page.goto("mastermind/analyse?clues=1122=1,0")
    expect(heading(page, "256 codes left")).to_be_visible()
    page.keyboard.type(f"{typed}\n")
    page.wait_for_timeout(500)
    expect_query(page, clues="1122=1,0")
    expect(page.locator(".open .code")).to_have_text(typed.split()[0])


def test_an_unfinished_clue_outlasts_other_edits(page):
    page.goto("mastermind/analyse?clues=1122=1,0")
    expect(heading(page, "256 codes left")).to_be_visible()
    page.keyboard.type("3 4 5")
    button(page, "Edit clue 1").click()
    page.keyboard.type("2\n")
    enter(page, "Colours", "8")
    expect_query(page, clues="1122=2,0", symbols="12345678")
    expect(page.locator(".open .code")).to_have_text("345")


def test_a_position_and_its_undo_outlast_a_visit_to_another_page(page):
    page.goto("lights/analyse?board=000/000")
    cell(page, 1, 1).click()
    link(page, "Lesson").click()
    link(page, "Analyse").click()
    expect_query(page, board="100/000")
    button(page, "Undo").click()
    expect_query(page, board="000/000")
