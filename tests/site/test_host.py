"""What a worker of the site runs, here in ordinary Python, beside the SQLite store that it stands in for."""

import json

import pytest

from fekr.app.analyses import lights
from fekr.core.messages import literal
from fekr.games.record import write_record
from fekr.games.shelf import StoreError
from fekr.games.store import Store
from fekr.site.host import Host
from fekr.site.shelf import BrowserShelf
from tests.games.playing import played, played_at_random

GAMES = {
    "lights": lambda: played_at_random("lights", 1, states=3, wrap=True),
    "own rules": lambda: played(
        "lights", ["1", "hint", "undo"], board="1_/01", rules="1:1 4/3:3", target="0_/11"
    ),
    "breaker": lambda: played_at_random("mastermind", 1, symbols="ابپت"),
    "maker": lambda: played("mastermind", ["0,0", "restart", "undo"], role="maker"),
    "mines": lambda: played_at_random("mines", 1, no_guess=True),
    "flags alone": lambda: played("mines", ["flag 1 1"], seed=1),
    "undone": lambda: played("mines", ["open 5 5", "undo"], seed=1),
    "no move": lambda: played("mines", ["hint"], seed=1),
}


def reply(host, route, news=None, check_in=lambda progress: True, **fields):
    request = {"route": route, "fields": fields, "language": "en", "news": news or {}}
    return json.loads(host.reply(json.dumps(request), check_in))


@pytest.mark.parametrize("kind", GAMES)
def test_a_game_comes_back_as_it_does_from_sqlite(kind):
    game, store, first, second = GAMES[kind](), Store(), BrowserShelf(), BrowserShelf()
    assert store.save(game) and first.save(game)
    second.update(json.loads(json.dumps(first.take_changes())))
    expected, loaded = store.load("last"), second.load(game.id[:4])
    assert (loaded.id, loaded.log, write_record(loaded)) == (game.id, expected.log, write_record(expected))
    assert game.puzzle.show(loaded.state) == game.puzzle.show(expected.state)
    assert second.summaries() == store.summaries()
    assert not second.save(game, events_saved=len(game.log) - 1)


def test_games_keep_their_order_under_a_clock_that_stands_still(monkeypatch):
    monkeypatch.setattr("time.time", lambda: 1.0)
    shelf, games = BrowserShelf(), [played("lights", ["1"], seed=seed) for seed in range(3)]
    for game in games:
        shelf.save(game)
    assert [game.id for game in shelf.summaries()] == [game.id for game in reversed(games)]


def test_a_game_from_a_newer_version_is_listed_and_left_whole():
    shelf, game = BrowserShelf(), played("lights", ["1"], seed=1)
    shelf.save(game)
    entry = shelf.take_changes()[game.id]
    newer = entry["record"].replace("fekr game 1", "fekr game 3")
    shelf.update({game.id: entry | {"record": newer, "summary": entry["summary"] | {"stars": 3}}})
    with pytest.raises(StoreError, match="newer"):
        shelf.load("last")
    assert (len(shelf.summaries()), shelf.record("last")) == (1, newer)


def test_two_hosts_take_turns_at_one_game():
    hosts = [Host(), Host()]
    game, news = reply(hosts[0], "deal", puzzle="lights", board="111/111")["answer"], {}
    for turn in range(4):
        moved = reply(hosts[turn % 2], "act", news, game=game["id"], version=turn, action="move", move="1")
        assert moved["answer"]["move_count"] == turn + 1
        news = moved["changes"]


def test_a_search_tells_its_progress_until_it_is_no_longer_wanted(monkeypatch):
    def endless(fields, budget):
        budget.report(literal("Searching"), 1, 4)
        for _ in budget.share().paced(iter(int, 1)):
            pass

    heard = []
    monkeypatch.setitem(lights.ANALYSES, "solve", endless)
    refused = reply(
        Host(), "lights/solve", check_in=lambda note: heard.append(json.loads(note)) or len(heard) < 2
    )
    assert [note and note["total"] for note in heard] == [4, None]
    assert refused["refusal"]["error"] == "Stopped before there was an answer."


def test_a_lack_of_memory_names_the_installed_version(monkeypatch):
    monkeypatch.setitem(lights.ANALYSES, "solve", lambda fields, budget: bytearray(2**62))
    assert "installed version" in reply(Host(), "lights/solve")["refusal"]["error"]
