import gettext
import os
import shutil
import subprocess
from string import Formatter

import pytest

from fekr.core.language import CATALOGUES, LANGUAGES, speaking
from fekr.core.messages import plural
from tools.catalogues import PACKAGE, message_calls, messages_in_source, read_catalogue

translated_languages = pytest.mark.parametrize("language", sorted(LANGUAGES.keys() - {"en"}))


def forms(text):
    return (text,) if isinstance(text, str) else tuple(text)


def placeholders(template):
    return {(name, spec) for _, name, spec, _ in Formatter().parse(template) if name is not None}


@pytest.fixture(scope="module")
def in_source():
    return {forms(message.id) for message in messages_in_source() if message.id}


@translated_languages
def test_the_catalogue_translates_the_sources_messages_and_no_others(language, in_source):
    catalogue = read_catalogue(language)
    translated = {forms(m.id) for m in catalogue if m.id and all(forms(m.string)) and not m.fuzzy}
    assert translated == in_source, "run `make catalogues`, and fill in the empty messages"


@translated_languages
def test_translations_keep_their_placeholders(language):
    catalogue = read_catalogue(language)
    is_form_of = gettext.c2py(catalogue.plural_expr)
    for message in filter(lambda message: message.id, catalogue):
        wanted = set().union(*map(placeholders, forms(message.id)))
        assert len(forms(message.string)) == (catalogue.num_plurals if message.pluralizable else 1), (
            message.id
        )
        for index, text in enumerate(forms(message.string)):
            # A form that serves one number alone, such as the Arabic dual, may spell it out.
            may_spell = message.pluralizable and sum(is_form_of(n) == index for n in range(200)) == 1
            optional = {pair for pair in wanted if pair[0] == "count" and may_spell}
            assert wanted - optional <= placeholders(text) <= wanted, message.id


@pytest.mark.parametrize(("language", "foreign_letters"), [("fa", "يك"), ("ar", "یکپچژگ")])
def test_each_language_keeps_to_its_own_letters(language, foreign_letters):
    text = "".join("".join(forms(message.string)) for message in read_catalogue(language))
    assert not set(text) & set(foreign_letters)


def test_every_message_is_given_exactly_the_values_that_it_names():
    """A word game's twin takes the values of the sentence that it replaces, and has its own test."""
    for path in set(PACKAGE.rglob("*.py")) - {PACKAGE / "mastermind" / "phrasing" / "terms.py"}:
        for call, templates in message_calls(path):
            named = {name for template in templates for name, _ in placeholders(template)}
            given = {keyword.arg for keyword in call.keywords} | (
                {"count"} & named if templates[1:] else set()
            )
            assert call.func.id == "mark" or None in given or named == given, f"{path}:{call.lineno}"


def test_arabic_has_six_plural_forms():
    one, many = next(
        message.id for message in read_catalogue("ar") if message.id == ("{count} mine", "{count} mines")
    )
    with speaking("ar"):
        assert len({str(plural(one, many, count)).replace(str(count), "") for count in (1, 2, 3, 11)}) == 4


@translated_languages
def test_text_follows_the_language_and_json_does_not(fekr, monkeypatch, language):
    english = fekr("lights", "solve", "100/000")
    asked = fekr("lights", "solve", "100/000", "--lang", language)
    moves = ["lights", "play", "--board", "001/110", "--no-save", "--json"]
    as_json = fekr(*moves, stdin="help\n99\nhint\nsolve\n").out
    monkeypatch.setenv("LANGUAGE", f"{language}_XX.UTF-8")
    assert fekr("lights", "solve", "100/000") == asked != english
    assert fekr(*moves, stdin="help\n99\nhint\nsolve\n").out == as_json


@translated_languages
def test_gettext_finds_no_fault(language):
    if not shutil.which("msgfmt") and os.environ.get("CI") != "true":
        pytest.skip("This needs gettext: `apt install gettext`.")
    checked = subprocess.run(
        ["msgfmt", "--check", "--output-file", os.devnull, CATALOGUES / f"{language}.po"],
        capture_output=True,
        text=True,
        check=False,
    )
    assert (checked.returncode, checked.stderr) == (0, "")


def test_arabic_speaks_of_two_clues_and_two_cells_in_the_dual(fekr):
    assert "بين الدليلين 1 و2" in fekr("mastermind", "solve", "1111=3,0", "1112=0,0", "--lang", "ar").out
    assert "الخانتان الملغومتان: (1,2) و(1,4)" in fekr("mines", "solve", "?????/11211", "--lang", "ar").out


@translated_languages
def test_a_printed_riddle_of_two_pegs_is_read_back(fekr, language):
    printed = fekr("mastermind", "generate", "--pegs", 2, "--seed", 1, "--lang", language).out
    assert "pegs: 2" in fekr("mastermind", "read", "-", stdin=printed).out
