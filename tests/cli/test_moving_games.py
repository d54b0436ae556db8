import pytest

from fekr.games.store import Store

MERLIN = ["lights", "play", "--rules", "merlin", "--board", "oxo/xoo/xox", "--json"]


@pytest.fixture
def archive(fekr):
    """Of a finished game, and a later one in progress."""
    fekr("mastermind", "play", "--secret", "1234", "--json", stdin="1234\n")
    fekr(*MERLIN, stdin="1\n")
    return fekr("games", "export", "--all").out


def test_all_games_are_their_records_with_the_oldest_first(fekr, archive):
    games = fekr("games", "export", "--all", "--json").json["games"]
    assert [game["id"] for game in games] == [game.id for game in reversed(Store().summaries())]
    assert [game["record"] for game in games] == [fekr("games", "export", game["id"]).out for game in games]
    assert archive == "\n".join(game["record"] for game in games)


def test_games_go_to_another_place_and_come_back_played_on(fekr, archive, monkeypatch, tmp_path):
    finished, playing = reversed(Store().summaries())
    with monkeypatch.context() as elsewhere:
        elsewhere.setenv("FEKR_HOME", str(tmp_path / "elsewhere"))
        said = fekr("games", "import", "-", stdin=archive.encode("utf-16")).out
        assert said == "Games added: 2. Brought up to date: 0. Already there: 0.\n"
        fekr("games", "resume", "last", "--json", stdin="4\n7\n8\n")
        archive = fekr("games", "export", "--all").out
    assert fekr("games", "import", "-", "--json", stdin=archive).json == {
        "format": "games.import-all/1",
        "added": [],
        "updated": [playing.id],
        "skipped": [finished.id],
    }
    assert fekr("games", "export", "--all").out == archive


def test_a_single_record_is_always_a_new_game(fekr, archive):
    result = fekr("games", "import", "-", stdin=fekr("games", "export", "last").out)
    newest, *others = Store().summaries()
    assert (result.out, len(others)) == (f"Saved as game {newest.id}.\n", 2)


def test_one_bad_record_imports_nothing(fekr, archive, home):
    (home / "games.sqlite").unlink()
    result = fekr("games", "import", "-", stdin=f"{archive}10 @99\n")
    assert (result.code, Store().summaries()) == (2, [])
    assert result.err.startswith(f"Line {len(archive.splitlines()) + 1}:")


def test_a_review_says_that_the_file_holds_several(fekr, archive):
    result = fekr("review", "-", stdin=archive)
    assert result.code == 2
    assert "holds several games (2)" in result.err


def test_with_no_games_the_file_is_empty(fekr):
    assert fekr("games", "export", "--all") == (0, "", "There are no saved games yet.\n")
    assert fekr("games", "export", "--all", "--json").json["games"] == []


@pytest.mark.parametrize("arguments", [[], ["last", "--all"]])
def test_export_takes_an_id_or_all(fekr, arguments):
    assert fekr("games", "export", *arguments) == (2, "", "Give either a game's ID or --all.\n")
