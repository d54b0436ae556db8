"""Finds the parts of a page as its user would, by role and by name."""

import re
from base64 import b64encode

import pytest
from playwright.sync_api import expect

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}

only_on_server = pytest.mark.parametrize("app", ["server"], indirect=True)
only_on_site = pytest.mark.parametrize("app", ["site"], indirect=True)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def heading(page, name):
    return page.get_by_role("heading", name=name, exact=True)


def cell(page, row, column):
    return page.locator(f'[role=gridcell][data-cell="{row},{column}"]')


def expect_cell(page, row, column, content):
    expect(cell(page, row, column)).to_have_accessible_name(f"Row {row}, column {column}: {content}")


def expect_moves(page, count):
    expect(page.locator(".gauges")).to_contain_text(f"{count} move")


def forgive_failed_requests(errors):
    errors[:] = [error for error in errors if not error.startswith("Failed to load resource")]


def send(page, kind, content):
    """Pastes or drops a text, or a file's bytes. A text is dropped as a file."""
    is_text = kind == "paste" and isinstance(content, str)
    data = content.encode() if isinstance(content, str) else content
    page.evaluate(
        """([kind, text, file]) => {
          const data = new DataTransfer();
          if (text !== null) data.setData("text", text);
          else data.items.add(new File([Uint8Array.from(atob(file), (byte) => byte.charCodeAt())], "file"));
          const options = { clipboardData: data, dataTransfer: data, bubbles: true };
          document.body.dispatchEvent(new (kind === "paste" ? ClipboardEvent : DragEvent)(kind, options));
        }""",
        [kind, content if is_text else None, b64encode(data).decode()],
    )


def drag(page, start, end):
    cell(page, *start).hover()
    page.mouse.down()
    box = cell(page, *end).bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=12)
    page.mouse.up()


def enter(page, label, text):
    page.get_by_role("textbox", name=label, exact=True).fill(text)
    page.keyboard.press("Tab")


def expect_address(page, address):
    """The site ends a page's path with a slash."""
    path, _, query = address.partition("?")
    expect(page).to_have_url(re.compile(rf"/{path}/?\?{re.escape(query)}$"))


def expect_query(page, **options):
    """The address has these options, among others. None is for one that it lacks."""
    wanted = [[name.replace("_", "-"), value] for name, value in options.items()]
    matches = "all => all.every(([name, value]) => new URLSearchParams(location.search).get(name) === value)"
    for _ in range(600):  # As long as `expect` waits.
        if page.evaluate(matches, wanted):
            return
        page.wait_for_timeout(50)
    raise AssertionError(f"{page.url} lacks {options}")
