import json
import unicodedata

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from fekr import InputError, mastermind
from fekr.core.errors import LimitError
from fekr.mastermind.options import make_rules
from tests.reading.pasting import clues

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")

WORDS = ["crane", "moist", "slate"]


def secrets(source, **options):
    return list(make_rules(words=source, **options).words.secrets)


@pytest.mark.parametrize(
    "text",
    [
        "slate\r\ncrane\r\n\r\nmoist\r\nslate\r\n",
        "Slate, CRANE; moist.",
        '"slate","crane","moist"',
        "slate 10250\ncrane 98000\nmoist 1.5e-06",
        "10250\tslate\n98000\tcrane\n10000\tmoist",
        "1. slate\n2. crane\n3) moist",
        "- slate\n- crane\n* moist",
        "# my list\nslate  # a good start\ncrane\nmoist",
        "Five-letter list\nMarch 2024\n\nslate\ncrane\nmoist",
        "word\nslate\ncrane\nmoist",
        "Words\nslate\ncrane\nmoist",
        "word count\nslate 3\ncrane 2\nmoist 1",
        'sep=;\nrank;meaning;Word;kind\n1;"a rock; grey";slate;noun\n2;a bird;crane;noun\n3;damp;moist;adj',
        "| word | count |\n|---|---|\n| slate | 3 |\n| crane | 2 |\n| moist | 1 |",
        "3\nslate/SM\ncrane/DSG\nmoist",
        json.dumps(WORDS),
        json.dumps({"name": "basic", "words": WORDS, "tags": ["short"]}, indent=2),
        json.dumps(dict.fromkeys(WORDS, 0.5)),
        json.dumps([{"word": word, "level": "basic", "count": 12345} for word in WORDS]),
        json.dumps([[word, 12345] for word in WORDS]),
        "export const WORDS = [\n  'slate',\n  'crane', // a bird\n  'moist',\n]",
    ],
)
def test_a_list_as_people_save_it(text):
    assert secrets(text) == WORDS


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_in_any_unicode_encoding(tmp_path, encoding):
    (tmp_path / "list.txt").write_text("cœur\nmême\n", encoding=encoding)
    assert secrets(tmp_path / "list.txt") == ["cœur", "même"]


def test_a_file_in_an_old_code_page_is_not_taken_in_silence(tmp_path):
    (tmp_path / "list.txt").write_text("señor\nniños\nläuft\n", encoding="cp1252")
    assert "UTF-8" in str(mastermind.read(words=tmp_path / "list.txt", pegs=5).notes[0])


@pytest.mark.parametrize(
    ("listed", "typed", "word"),
    [
        ("TRIED FRIED", "tried", "TRIED"),
        (unicodedata.normalize("NFD", "Élève écran"), "ÉLÈVE", "élève"),
        (json.dumps(["élève", "écran"]), unicodedata.normalize("NFD", "élève"), "élève"),
        ("Größe grüße", "GRÖßE", "größe"),
        ("СЛОВО книга", "Слово", "слово"),
        ("Irmak kırık İzmir", "IRMAK", "ırmak"),
        ("Irmak kırık İzmir", "İZMİR", "izmir"),
        ("KIRIK İZMİR", "izmir", "İZMİR"),
        ("σοφος σωστο", "ΣΟΦΟΣ", "σοφοσ"),
        ("کتاب، کیفی، یکتا", "كيفي", "کیفی"),
        ("كِتَاب\nكبيـر", "کتاب", "كتاب"),
        ("می‌رود ستاره", "میرود", "میرود"),
        ("שלום מלון מנות", "שָׁלוֹם", "שלומ"),
        ("किताब\nकहानी", "किताब", "किताब"),
        ("一心一意、三心二意，七上八下", "三心二意", "三心二意"),
        (unicodedata.normalize("NFD", "사과 나무"), "나무", "나무"),
        ("10250\n98000", "۹۸۰۰۰", "98000"),
    ],
)
def test_a_word_is_found_however_it_is_typed(listed, typed, word):
    assert word in secrets(listed)
    assert clues(f"{typed} 1", words=listed) == f"{word}=1"


def test_mixed_lengths_need_a_length():
    mixed = "crane\nmoist\nox\nslate\ndon't\n"
    with pytest.raises(InputError, match="'ox' has 2"):
        secrets(mixed)
    assert secrets(mixed, pegs=5) == secrets(mixed, preset="wordle") == WORDS
    assert len(mastermind.read(words=mixed, pegs=5).notes) == 2


@pytest.mark.parametrize("text", ["", " \n", "[]", "# nothing yet", "a-b c-d"])
def test_a_list_needs_words(text):
    with pytest.raises(InputError, match="no words"):
        secrets(text)


def test_too_many_words_are_refused():
    with pytest.raises(LimitError):
        secrets(" ".join(map(str, range(100_000, 300_001))))


def test_a_word_may_be_the_name_of_a_list_or_of_a_column():
    assert make_rules(words="spanish turkish", guesses="english").words.added == ("english",)
    assert secrets("crane, words\nmoist, slate") == [*WORDS, "words"]
    assert secrets(["words", "works", "world"]) == ["words", "works", "world"]


def words_of(letters):
    return st.lists(st.text(letters, min_size=2, max_size=2), max_size=5).map("\n".join)


LETTERS = st.sampled_from("aAeE1ßẞiIıİσςΣیيکكǰJ\u030c\u0301\u064eकि一🙂'.-#e0") | st.characters()


@settings(max_examples=150)
@given(words_of(LETTERS), words_of(LETTERS))
def test_a_list_that_fekr_wrote_is_the_same_list(listed, more):
    try:
        rules = make_rules(words=listed, guesses=more, pegs=2)
    except InputError:
        assume(False)
    words = rules.words
    assert make_rules(**rules.to_json()) == rules
    assert make_rules(words=" ".join(words.secrets), guesses=" ".join(words.added)) == rules
