"""Mastermind's relatives: a rescue in Wordle and in Fallout, and games on a long list of the user's own."""

import re
from itertools import permutations

import pytest
from playwright.sync_api import expect

from tests.web.browser.parts import PHONE, button, expect_query, forgive_failed_requests, heading, link, send

pytestmark = pytest.mark.slow


def tile(page, clue, letter):
    return page.locator(f'[data-clue="{clue}"] .letter').nth(letter - 1)


def test_someone_stuck_in_wordle_is_helped_on_a_phone(new_page, errors):
    page = new_page(**PHONE)
    page.goto("./")
    link(page, "Stuck in Wordle?").tap()
    expect(page.locator(".keyboard")).to_be_in_viewport(ratio=1)
    send(page, "paste", "crane ⬛🟨⬛⬛🟩")
    expect(button(page, "E: in place")).to_be_visible()

    for name in ("R: elsewhere", "O", "U", "S", "E: in place"):
        button(page, name).tap()
    for letter in (1, 4, 4, 5):  # One tap short: the E should be green.
        tile(page, 2, letter).tap()
    button(page, "Add the clue").tap()
    expect(heading(page, "The clues conflict")).to_be_visible()
    button(page, "Correct it").first.tap()
    expect_query(page, clues="crane=.Y..G rouse=Y..GG")
    expect(page.locator(".candidates button")).to_have_text(["terse", "verse"])
    expect(page.locator(".result .code")).to_be_in_viewport(ratio=1)

    page.keyboard.type("fuzzy")
    expect(page.locator(".cost")).to_contain_text("Your guess, fuzzy, would cost 1.000 guesses")
    page.get_by_label("Hard mode").check()
    expect(page.locator(".cost")).to_contain_text("Hard mode does not allow fuzzy")
    for _ in range(2):
        tile(page, 2, 2).tap()
    expect_query(page, clues="crane=.Y..G rouse=YG.GG", hard="1")
    send(page, "paste", "cakes=.GGGG")
    expect(page.locator(".result")).to_contain_text("No common word fits")
    forgive_failed_requests(errors)


def test_a_terminal_is_hacked_and_then_played(page):
    words = "SPIES JOINS TIRES TRICK TRIED SKIES"
    page.goto("./")
    link(page, "Stuck at a Fallout terminal?").click()
    page.get_by_label("Type or paste the words").fill(words)
    button(page, "Go on").click()
    page.locator(".short-list").get_by_text("SPIES").click()
    page.keyboard.type("4\n")
    expect(page.locator(".candidates button")).to_have_text(["SKIES"])

    page.goto(f"mastermind/play?replies=black&words={words}&secret=TRIED")
    button(page, "TRICK").click()
    expect(page.get_by_role("img", name="in place: 3")).to_be_visible()
    button(page, "TRIED").click()
    link(page, "Review the game").click()
    page.locator(".verdict").get_by_role("link", name="Analyse").click()
    expect(page.locator(".short-list button")).to_have_count(6)


def test_a_long_persian_list_outlasts_its_page_and_stays_out_of_the_address(page, new_page, errors):
    text = "\r\n".join(map("".join, permutations("کتابرم", 4)))
    file = {"name": "words.txt", "mimeType": "text/plain", "buffer": text.encode("utf-16")}
    page.goto("mastermind/play?seed=1")
    page.locator("summary", has_text="Custom").click()
    page.get_by_label("Your own secret").fill("کتاب")
    page.get_by_label("Replies").select_option("by-peg")
    page.get_by_role("combobox", name="Word list").select_option(label="Own word list")
    page.locator("[name=words] [type=file]").set_input_files(file)
    expect(button(page, "Download the list")).to_be_visible()
    button(page, "Start").click()
    expect(page.locator(".keyboard")).to_be_visible()
    page.reload()

    def play(word):
        for letter in word:
            page.locator(".keyboard").get_by_text(letter).click()
        button(page, "Guess").click()

    play("کتاپ")
    expect(page.locator(".remark")).to_contain_text("not in the word list")
    assert tile(page, 1, 1).bounding_box()["x"] > tile(page, 1, 4).bounding_box()["x"]
    page.keyboard.press("Backspace")
    play("ب")
    link(page, "Play another").click()
    expect(page).to_have_url(re.compile(r"words=@\w{12}\b.*seed="))
    expect(page.locator(".gauges")).to_contain_text("Own word list")

    friend = new_page()
    friend.goto(f"{page.url}&role=maker&secret=کتاب")
    expect(friend.get_by_text("Ask its sender for the file.")).to_be_visible()
    friend.locator("[type=file]").set_input_files(file)
    expect(button(friend, "Download the list")).to_be_visible()
    button(friend, "Go on").click()
    tile(friend, 1, 1).click()
    expect(tile(friend, 1, 1)).to_have_accessible_name(re.compile("elsewhere"))
    forgive_failed_requests(errors)
