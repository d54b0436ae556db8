"""The language, chosen from Python."""

import pickle
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

import fekr
from fekr import language, lights, teach

ENGLISH = "The shortest solution has 2 presses."
SHEET = ("lights", {"size": "2x3", "count": 1, "seed": 1})


def sentence():
    return lights.describe(lights.solve("001/110"))[0]


def is_persian(text):
    return bool(re.search("[ا-ی]", str(text)))


def test_a_block_speaks_as_the_flag_does(fekr):
    with language("fa"):
        assert str(sentence()) in fekr("lights", "solve", "001/110", "--lang", "fa").out


def test_blocks_nest_and_end():
    made_outside = sentence()
    with language("fa"):
        assert is_persian(made_outside)
        with language("en"):
            assert str(sentence()) == ENGLISH
        assert is_persian(sentence())
        with ThreadPoolExecutor() as elsewhere:
            assert elsewhere.submit(str, made_outside).result() == ENGLISH
    assert str(made_outside) == ENGLISH


def test_text_keeps_its_language_after_the_block_unless_another_is_chosen():
    with language("fa"):
        answer, lesson = lights.solve("001/110"), lights.explain("100/000")
        sentences = lights.describe(answer)
        inside = [str(sentences), sentences._repr_html_(), teach.markdown(lesson), lesson._repr_html_()]
    assert [str(sentences), sentences._repr_html_(), teach.markdown(lesson), lesson._repr_html_()] == inside
    assert all(map(is_persian, inside))
    assert ENGLISH in answer._repr_html_()
    assert lesson.to_json() == lights.explain("100/000").to_json()
    with language("en"):
        assert str(sentences[0]) == ENGLISH
        assert not is_persian(teach.markdown(lesson))


def test_an_error_keeps_the_language_of_the_block_that_it_leaves():
    with pytest.raises(fekr.InputError) as caught, language("fa"):
        lights.solve("01/1")
    assert is_persian(caught.value) and is_persian(pickle.loads(pickle.dumps(caught.value)))


def test_a_default_gives_way_to_a_block():
    fekr.set_language("FA")
    try:
        assert is_persian(sentence())
        with language("en"):
            english = sentence()
        assert str(english) == ENGLISH
    finally:
        fekr.set_language("en")


def test_a_worksheet_takes_the_language_either_way():
    with language("ar"):
        arabic, persian = teach.worksheet(*SHEET), teach.worksheet(*SHEET, lang="fa")
    assert '<html lang="ar" dir="rtl">' in arabic and '<html lang="fa" dir="rtl">' in persian
    assert arabic == teach.worksheet(*SHEET, lang="ar")


@pytest.mark.parametrize("name", ["fr", "", "../fa", 7, ["fa"]])
@pytest.mark.parametrize(
    "choose", [language, fekr.set_language, lambda name: teach.worksheet(*SHEET, lang=name)]
)
def test_a_bad_name_is_refused_at_once(choose, name):
    with pytest.raises(fekr.InputError, match=r"There is no language .* Choose 'en', 'fa' or 'ar'"):
        choose(name)
