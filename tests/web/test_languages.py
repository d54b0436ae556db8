"""The language of a page and of an answer, and the catalogue that the page is given."""

import re
from pathlib import Path

import pytest
from babel.messages.extract import extract_from_file

import fekr.web
from fekr.core.language import speaking, translations
from fekr.core.messages import msg
from fekr.web.catalogue import catalogue


@pytest.mark.parametrize(
    ("path", "headers", "expected"),
    [
        ("/", {}, 'lang="en" dir="ltr"'),
        ("/", {"Accept-Language": "de-DE,fa-IR;q=0.8,en;q=0.5"}, 'lang="fa" dir="rtl"'),
        ("/", {"Accept-Language": "fa", "Cookie": "fekr-language=en"}, 'lang="en" dir="ltr"'),
        ("/?lang=ar", {"Cookie": "fekr-language=en"}, 'lang="ar" dir="rtl"'),
        ('/?lang="><b>', {"Cookie": "fekr-theme=><b>"}, 'lang="en" dir="ltr" data-theme="system"'),
    ],
)
def test_the_page_follows_the_address_then_the_choice_then_the_browser(client, path, headers, expected):
    assert expected in client.get(path, headers=headers).text


@pytest.mark.parametrize("language", ["en", "fa", "ar"])
def test_work_in_a_thread_speaks_the_requests_language(client, language):
    with speaking(language):
        expected = str(msg("There is no saved game {id}.", id="'x'"))
    assert client.post(f"/api/resume?lang={language}", json={"game": "x"}).json()["error"] == expected


@pytest.mark.parametrize("language", ["fa", "ar"])
def test_the_page_chooses_the_forms_that_gettext_does(language):
    given = catalogue(language)
    for count in [*range(250), 1002, 1011, 1296, 32768]:
        form = given["forms"][count if count < 200 else 100 + count % 100]
        for template, texts in given["messages"].items():
            if len(texts) > 1:
                assert texts[form] == translations(language).ngettext(template, "", count)
    assert len(set(catalogue("ar")["forms"])) == 6


def test_babel_finds_every_message_in_the_scripts():
    """It loses its way in a call inside another call or inside a template literal, and says nothing."""
    for script in Path(fekr.web.__file__).parent.rglob("*.js"):
        written = re.findall(r'\b(?:msg|plural)\(\s*"([^"]+)"', script.read_text(encoding="utf-8"))
        found = extract_from_file("javascript", script, keywords={"msg": None, "plural": None})
        assert [message for _, message, _, _ in found] == [text.replace("\\n", "\n") for text in written], (
            script.name
        )
