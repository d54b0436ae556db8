"""The mark that says whether an analysis was confirmed."""

import pytest
from playwright.sync_api import expect

from tests.web.browser.parts import cell, heading, only_on_server

pytestmark = pytest.mark.slow


@pytest.mark.always_on_site
def test_an_answer_is_confirmed_and_the_mark_opens_to_its_claims(page):
    page.goto("lights/analyse?board=001/110")
    page.get_by_text("Confirmed independently", exact=True).click()
    expect(page.get_by_text("No solution is shorter.", exact=True)).to_be_visible()
    cell(page, 1, 1).click()
    expect(
        page.get_by_text("Every press changes an even number of the watched cells.", exact=True)
    ).to_be_visible()
    expect(page.get_by_text("No solution is shorter.", exact=True)).to_have_count(0)


@only_on_server
def test_a_late_verdict_is_dropped_and_a_refutation_is_loud(page):
    held = []
    page.route("**/api/lights/check*", lambda route: held.append(route))
    with page.expect_request("**/api/lights/check*"):
        page.goto("lights/analyse?board=100/000")
    expect(heading(page, "No solution")).to_be_visible()

    def lengthen(route):
        solved = route.fetch().json()
        solved["answer"] |= {"presses": [2, 3, 4, 6], "lower_bound": 4}
        route.fulfill(json=solved)

    page.route("**/api/lights/solve*", lengthen)
    with page.expect_event("requestfailed", lambda request: "/check" in request.url):
        cell(page, 1, 1).focus()
        page.keyboard.type("001110")
    expect(heading(page, "4 presses")).to_be_visible()
    expect(page.get_by_text("Not confirmed yet")).to_be_visible()
    page.unroute("**/api/lights/check*")
    expect(page.locator(".confirmation")).to_contain_text("These 2 presses are enough")
    expect(page.locator("summary", has_text="refutes this answer")).to_be_in_viewport()
    expect(heading(page, "4 presses")).to_have_css("text-decoration-line", "none")
