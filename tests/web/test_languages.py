"""The language of a page and of an answer, and the catalogue that the page is given."""

import pytest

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
