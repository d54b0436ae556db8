"""Every public value has a short `repr`, and draws itself as IPython asks it to."""

import inspect
import pkgutil
import re
from html.parser import HTMLParser
from importlib import import_module
from xml.etree import ElementTree

import pytest
from IPython.core.formatters import DisplayFormatter

import fekr
from fekr import lights, mastermind, mines, teach
from fekr.core.shown import MAX_CHARACTERS
from tests.notebook.samples import first_code, samples

pytestmark = pytest.mark.slow  # A series needs the compiled player.

LONGEST_REPR = 700
NOT_FOR_USERS = {"app"}
GIVE_PLAIN_VALUES = {
    "language",
    "set_language",
    "mines.best_move",
    "mines.number",
    "mines.write_game_id",
    "mines.write_mbf",
}


@pytest.fixture(scope="module")
def made():
    return samples()


def exports():
    packages = [each.name for each in pkgutil.iter_modules(fekr.__path__) if each.ispkg]
    for package in ["", *sorted(set(packages) - NOT_FOR_USERS)]:
        module = import_module(f"fekr.{package}".rstrip("."))
        for name in getattr(module, "__all__", ()):
            yield f"{package}.{name}".lstrip("."), getattr(module, name)


def bundle(value):
    """What a notebook would store. IPython would swallow an error, so the hooks are called first."""
    for hook in ("_repr_html_", "_repr_svg_"):
        getattr(value, hook, str)()
    return DisplayFormatter().format(value)[0]


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(re.sub("<style>.*?</style>", "", html, flags=re.DOTALL))

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)

    def handle_data(self, text):
        self.text += text


def drawings(value):
    return [ElementTree.fromstring(svg) for svg in re.findall("<svg.*?</svg>", value._repr_html_())]


def labels(drawing):
    return [label.text for label in drawing.iterfind(".//{*}text")]


def test_every_export_has_a_sample(made):
    kinds = {type(value) for values in made.values() for value in values}
    for name, export in exports():
        if not inspect.isclass(export):
            assert name in made.keys() | GIVE_PLAIN_VALUES, f"add a call of {name} to samples.py"
        elif not issubclass(export, Exception):
            assert export in kinds, f"add a value of {name} to samples.py"


@pytest.mark.parametrize("language", ["en", "fa", "ar"])
def test_every_sample_is_brief_and_draws_itself(made, language):
    for value in (value for values in made.values() for value in values):
        with fekr.language(language):
            shown = bundle(value)
        assert len(shown["text/plain"]) <= LONGEST_REPR and " at 0x" not in shown["text/plain"]
        assert shown.keys() & {"text/html", "text/markdown"}, value
        if "image/svg+xml" in shown:
            ElementTree.fromstring(shown["image/svg+xml"])
        if not isinstance(value, str):
            assert f'dir="{"ltr" if language == "en" else "rtl"}"' in shown["text/html"].partition(">")[0]


@pytest.mark.parametrize("puzzle", [lights, mastermind, mines], ids=lambda puzzle: puzzle.__name__)
def test_a_card_has_the_sentences_of_its_answer(made, puzzle):
    answer = made[f"{puzzle.__name__.removeprefix('fekr.')}.solve"][0]
    with fekr.language("fa"):
        text = Page(answer._repr_html_()).text
        assert all(str(sentence) in text for sentence in puzzle.describe(answer))


def test_an_analysis_is_in_the_users_symbols(made):
    analysis = made["mastermind.solve"][0]
    clues, guess = drawings(analysis)
    assert "".join(labels(clues)) == "1RRGG2RBYY3BOGO"
    assert "".join(labels(guess)) == analysis.guess
    assert f"guess='{analysis.guess}'" in repr(analysis) and "(0," not in repr(analysis)


@pytest.mark.parametrize(
    ("make", "counts"),
    [
        (
            lambda: lights.census("3x3"),
            [1, 9, 36, 84, 126, 126, 84, 36, 9, 1],
        ),  # Every set of presses differs.
        (lambda: lights.census("4-9"), [4, 2, 8]),  # The sizes that have no quiet pattern have no column.
        (lambda: mastermind.strategy("knuth"), [1, 6, 62, 533, 694]),
    ],
)
def test_the_columns_of_a_chart_are_to_scale(make, counts):
    heights = [float(column.get("height")) for column in drawings(make())[0].iterfind("{*}rect")]
    assert heights == pytest.approx(
        [max(1, max(heights) * count / max(counts)) for count in counts], rel=1e-4
    )


def test_a_mosaic_has_a_dot_for_each_press():
    solution = lights.solve(["1" * 60] * 50)
    strokes = re.findall(r"M(\d+) (\d+)H(\d+)", drawings(solution)[0][-1].get("d"))
    dots = [
        60 * int(row) + column + 1 for start, row, end in strokes for column in range(int(start), int(end))
    ]
    assert dots == list(solution.presses)


def test_a_riddle_and_an_outlook_give_nothing_away(made):
    riddle, outlook = made["mastermind.generate"][0], made["mines.hint"][-1]
    assert riddle.secret not in repr(riddle) + Page(riddle._repr_html_()).text
    assert drawings(outlook)[0].find(".//{*}circle") is None


def test_users_text_stays_text():
    attack = "<img src=x onerror=alert(1)>"
    audit = lights.audit(f"# A {attack}\n001\n110")
    assert attack in Page(audit._repr_html_()).text
    graph = lights.solve("11", graph={attack: ["</svg>"]})
    sheet = teach.worksheet("lights", {"title": f'"></iframe>{attack}', "size": "2", "count": 1})
    assert Page(sheet._repr_html_()).tags == ["iframe"]
    assert "img" not in Page(audit._repr_html_() + graph._repr_html_()).tags


@pytest.mark.parametrize(
    "make",
    [
        lambda: lights.solve(size="150", minimal=False),
        lambda: lights.solve(size="1000", minimal=False),
        lambda: lights.quiet("39"),
        lambda: lights.census("1-3000"),
        lambda: lights.census("2559"),
        lambda: lights.audit("\n\n".join(["01"] * 300)),
        lambda: mastermind.solve(["1122=1,0"] * 200),
        lambda: mines.read_field("/".join(["*." * 200] * 400)),
        lambda: mines.probabilities("/".join(["?" * 50] * 50), mines=500),
    ],
)
def test_a_huge_value_stays_small(make):
    shown = bundle(make())
    assert len(shown.pop("text/plain")) <= LONGEST_REPR
    assert max(map(len, shown.values())) <= 1.01 * MAX_CHARACTERS


def test_documents_are_still_text(made):
    for name in ("teach.worksheet", "teach.markdown", "lights.draw_levels"):
        (document,) = made[name]
        assert isinstance(document, str) and f"{document}" == document and len(str(document)) == len(document)
        assert f"{len(document):,} characters" in repr(document)


def test_a_function_can_look_at_its_position():
    cards = []
    mastermind.strategy(
        lambda at: cards.append(Page(at._repr_html_()).text) or first_code(at), pegs=1, colors=3
    )
    assert "The codes left are 2 and 3." in cards[1]
