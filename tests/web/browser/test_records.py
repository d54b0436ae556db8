"""Uses only the page and files, so it holds wherever the games are kept."""

import pytest
from playwright.sync_api import expect

from tests.web.browser.parts import button, forgive_failed_requests, heading, only_on_server

pytestmark = pytest.mark.slow

LIGHTS = "fekr game 1\npuzzle: lights\ndate: 2025-03-01\nrules: merlin\nboard: 010/100/101\nmoves:\n1 @1\n"
OTHER = LIGHTS.replace("2025", "2026")
WIN = "4 @2\n7 @3\n8 @4\n"


def import_file(page, text, encoding="utf-8"):
    with page.expect_file_chooser() as chooser:
        button(page, "Import a file").click()
    chooser.value.set_files({"name": "games.txt", "mimeType": "text/plain", "buffer": text.encode(encoding)})


def downloaded(page, control):
    with page.expect_download() as download:
        control.click()
    return download.value.path().read_text(encoding="utf-8")


def expect_report(page, added, updated, skipped):
    report = f"Games added: {added}. Brought up to date: {updated}. Already there: {skipped}."
    expect(page.get_by_text(report)).to_be_in_viewport()


@pytest.mark.always_on_site
def test_games_come_in_and_go_out_as_files(page, errors):
    page.goto("./")
    expect(button(page, "Import a file")).to_be_visible()
    expect(button(page, "Export all")).to_be_hidden()

    import_file(page, f"{LIGHTS}\n{OTHER}ten @2\n")
    expect(page.get_by_text("Line 16:")).to_be_visible()
    forgive_failed_requests(errors)

    import_file(page, f"{LIGHTS}\n{OTHER}", "utf-16")
    expect_report(page, 2, 0, 0)
    expect(button(page, "Download this game")).to_have_count(2)

    # The last moves lie past the point where other files are cut.
    import_file(page, OTHER + LIGHTS + " " * 2**20 + WIN)
    expect_report(page, 0, 1, 1)
    expect(heading(page, "Games to review")).to_be_visible()

    page.reload()
    expect(button(page, "Download this game")).to_have_count(2)
    playing, won = (downloaded(page, each) for each in button(page, "Download this game").all())
    assert "result: won" in won
    everything = downloaded(page, button(page, "Export all"))
    assert everything == f"{playing}\n{won}"

    import_file(page, everything)
    expect_report(page, 0, 0, 2)


@only_on_server
def test_a_dropped_folder_is_refused_in_words(page, tmp_path):
    dragged = {"x": 200, "y": 200, "data": {"items": [], "files": [str(tmp_path)], "dragOperationsMask": 1}}
    mouse = page.context.new_cdp_session(page)
    for address in ("./", "mines/analyse"):
        page.goto(address)
        expect(button(page, "Open a screenshot")).to_be_visible()
        for kind in ("dragEnter", "dragOver", "drop"):
            mouse.send("Input.dispatchDragEvent", {"type": kind, **dragged})
        expect(page.locator(".remark.bad")).to_contain_text("This file cannot be read.")
