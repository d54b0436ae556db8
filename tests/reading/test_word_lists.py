import json
import unicodedata

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from fekr import InputError, mastermind
from fekr.core.errors import LimitError
from fekr.core.notices import listening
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


def notes(source, **options):
    return " ".join(map(str, mastermind.read(words=source, **options).notes))


@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        ("Äpfel Bäume Küche Katze", "cp1252"),
        ("Äpfel Bäume Küche Vögel", "mac_roman"),
        ("GRÖßE BÄUME", "cp1252"),
        ("élève cœurs forêt", "cp1252"),
        ("élève cœurs forêt", "mac_roman"),
        ("señor árbol", "cp1252"),
        ("książ żółty", "cp1250"),
        ("Kırık İzmir şeker çiçek", "cp1254"),
        ("книга школа песня", "cp1251"),
        ("КНИГА ШКОЛА", "cp1251"),
        ("σοφός μέρος", "cp1253"),
        ("باران ستاره آسمان", "cp1256"),
        ("کتاب درخت", "cp1256"),
    ],
)
def test_an_old_code_page_is_told_from_the_letters(tmp_path, words, encoding):
    (path := tmp_path / "list.csv").write_text("\n".join(words.split()), encoding=encoding)
    assert secrets(path) == secrets(words)
    assert f"If '{words.split()[0]}' is not what it says" in notes(path)


@pytest.mark.parametrize(
    ("words", "encoding"), [("mère père", "cp1252"), ("שלום מלון", "cp1255"), ("一心一意 三心二意", "gbk")]
)
def test_a_code_page_in_doubt_is_refused(tmp_path, words, encoding):
    (path := tmp_path / "list.csv").write_text(words, encoding=encoding)
    with pytest.raises(InputError, match="Save it as UTF-8"):
        secrets(path)


def test_a_command_reads_a_list_and_its_clues_in_an_old_code_page(fekr, tmp_path):
    (words := tmp_path / "list.csv").write_text("книга\nшкола\nпесня\n", encoding="cp1251")
    (played := tmp_path / "clues.txt").write_text("книга=Y...G", encoding="cp1251")
    result = fekr("mastermind", "solve", played, "--words", words, "--json")
    assert (result.json["candidates"], "old encoding" in result.err) == (["школа"], True)


@pytest.mark.parametrize(
    ("text", "words", "note"),
    [
        ("Englisch,Wort\napple,Apfel\ntable,Tisch", "apfel tisch", "title"),
        ("Nr;Deutsch;Englisch\n1;Apfel;apple\n2;Tisch;table", "apfel tisch", "column 'Deutsch'"),
        ("Tiere;Menge\nKatze;3\nPferd;2", "katze pferd", "title"),
        ("Apfel,apple\nTisch,table", "apfel apple table tisch", "every column"),
        ("Apfel\tapple\nTisch\ttable", "apfel apple table tisch", "every column"),
        ("слово\nкнига\nшкола", "книга школа", "title"),
        ("слово\nшкола\nкнига", "книга школа", "title"),
        ("слово\nшкола\nякорь", "слово школа якорь", "'слово' was taken for one of the words"),
        ("Fruit\napple\nlemon", "apple fruit lemon", "'Fruit' was taken for one of the words"),
        ("word,count\napple,3\ntable,2\nTotal,5\n,\nAverage,2.5", "apple table", "from line 4 on"),
        ("Katze;3\nPferd;2\nSumme;5", "katze pferd", "from line 3 on"),
    ],
)
def test_headings_totals_and_other_columns_never_become_secrets_in_silence(text, words, note):
    assert secrets(text) == words.split()
    assert note in notes(text)


@pytest.mark.parametrize(
    "source", [["слово", "книга", "школа"], "apple\ntable\ntotal", "total 9\napple 3\ntable 2"]
)
def test_a_word_may_read_like_a_heading_or_a_total(source):
    assert (len(secrets(source)), notes(source)) == (3, "")


@pytest.mark.parametrize("name", ["fo.txt", "data/my list.csv", "/usr/share/dict/words"])
def test_a_files_name_as_text_is_not_taken_for_words(name):
    for options in ({"words": name}, {"words": WORDS, "guesses": name}):
        with pytest.raises(InputError, match=r"as a pathlib\.Path"):
            make_rules(**options)


def test_a_command_points_to_words(fekr):
    assert "one pair of quotes" in fekr("mastermind", "solve", "TRIED=2", "--words", "SPIES", "JOINS").err
    assert "--words or --preset wordle" in fekr("mastermind", "score", "erase", "speed").err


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


def test_a_text_is_read_once_but_its_notes_are_told_each_time(tmp_path):
    text, path = "crane moist don't", tmp_path / "words.txt"
    first, second = (mastermind.read(words=text) for _ in range(2))
    assert first.value.rules.words is second.value.rules.words
    assert list(map(str, second.notes)) == ["1 word with punctuation was left out."]
    for word in WORDS:
        path.write_text(word, encoding="utf-8")
        assert secrets(path) == [word]


def test_a_refused_list_still_tells_what_was_left_out():
    heard = []
    with listening(heard.append), pytest.raises(InputError, match="no words"):
        secrets("don't can't")
    assert list(map(str, heard)) == ["2 words with punctuation were left out."]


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
