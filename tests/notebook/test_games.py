"""The card of a game has all that its player needs, and that of a review marks each move."""

import re

import pytest

import fekr
from fekr import games, lights, mastermind, mines, teach
from tests.notebook.test_cards import Page, bundle, drawings, labels


def played(name, *moves, **options):
    game = games.new(name, **options)
    for move in moves:
        game.play(move)
    return game


def written(value):
    return ["".join(labels(drawing)) for drawing in drawings(value)]


def sentences(value):
    return [Page(html).text for html in re.findall("<p>.*?</p>", value._repr_html_())]


def test_a_maker_sees_the_guess_to_answer():
    game = played("mastermind", role="maker")
    assert written(game) == [game.view["guess"]]
    game.play((1, 0))
    assert written(game)[1] == game.view["guess"]


def test_a_breaker_sees_the_attempts_left_and_at_last_the_secret():
    game = played("mastermind", 1111, 2222, secret=3456, attempts=3)
    assert "You have 1 attempt to break the code." in sentences(game)
    assert "A colour may be used more than once." in sentences(game)
    assert "3456" not in written(game) + re.findall(r"\d+", Page(game._repr_html_()).text)
    game.play(3333)
    assert written(game)[1] == "3456" and "The secret was 3456." in sentences(game)


def test_a_short_word_list_is_shown():
    assert "These are the words: cat and dog" in sentences(played("mastermind", words={"dog", "cat"}))


def test_a_target_is_drawn():
    _, target = drawings(played("lights", board="000/000", target="101/010"))
    assert "".join(cell.get("stroke-width")[0] for cell in target.iterfind(".//{*}rect")) == "212121"


@pytest.mark.parametrize("make", [lambda board: played("lights", board=board), lights.solve, lights.read])
def test_a_machine_lists_its_buttons(make):
    rows = re.findall("<tr>(<td>.*?</td>)(.*?)</tr>", make("[.##.] (3) (1,2) (0,3)")._repr_html_())
    assert [[Page(entry).text for entry in row] for row in rows] == [["1", "4"], ["2", "2 3"], ["3", "1 4"]]


def test_a_mosaic_has_a_colour_for_each_state_and_a_key():
    game = played("lights", size=50, states=3, seed=1)
    (mosaic,) = drawings(game)
    state_of = dict(zip((key.get("fill") for key in mosaic.iterfind("{*}rect")), labels(mosaic), strict=True))
    cells = [["0"] * 50 for _ in range(50)]
    for layer in mosaic.iterfind("{*}path"):
        for start, row, end in (map(int, run) for run in re.findall(r"M(\d+) (\d+)H(\d+)", layer.get("d"))):
            cells[row][start:end] = state_of[layer.get("stroke")] * (end - start)
    assert list(map("".join, cells)) == game.view["board"]


@pytest.mark.parametrize(
    ("name", "options", "move", "place"),
    [
        ("mines", {"field": "*.../...*", "start": "2,1"}, (1, 3), "translate(96 32)"),
        ("lights", {"board": "110/100"}, (1, 2), "translate(64 32)"),
    ],
)
def test_a_review_rings_the_move(name, options, move, place):
    (board,) = drawings(games.review(played(name, move, **options)))
    ringed = board.findall(".//{*}circle[@fill='none']/..")
    assert [cell.get("transform") for cell in ringed] == [place]


def test_a_review_draws_a_first_guess():
    game = played("mastermind", "eee", words="eee cat cot dog", secret="dog", replies="by-peg")
    assert written(games.review(game)) == ["eee"]


def test_the_codes_left_are_named_beside_their_count():
    said = sentences(mastermind.solve(["1122=1,0", "1344=0,1"], guess="1234"))
    assert said[0] == "44 codes fit the clues." and said[1].startswith("The first of those left")


@pytest.mark.parametrize(("language", "form"), [("en", "text/markdown"), ("ar", "text/html")])
def test_markdown_runs_the_way_of_its_language(language, form):
    lesson = lights.explain("11/10")
    with fekr.language(language):
        text = teach.markdown(lesson)
    shown = bundle(text)
    assert shown.keys() == {"text/plain", form}
    assert ('dir="rtl"' in shown[form]) == (language == "ar")


@pytest.mark.parametrize("puzzle", [lights, mastermind, mines])
def test_showing_a_batch_takes_nothing_from_it(puzzle):
    batch = puzzle.generate(count=2, seed=1)
    assert all("list()" in text for text in bundle(batch).values())
    assert next(batch).number == 1
    batch.close()
    assert list(batch) == []
