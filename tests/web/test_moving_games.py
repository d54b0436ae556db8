from base64 import b64encode

import pytest

from fekr import Budget
from fekr.app import App, limits
from fekr.core.errors import LimitError
from fekr.games.store import Store

RECORD = "fekr game 1\npuzzle: lights\ndate: 2025-03-01\nrules: merlin\nboard: 010/100/101\nmoves:\n1 @1\n"


def file(text, encoding="utf-8"):
    return b64encode(text.encode(encoding)).decode()


def test_the_app_exports_what_the_command_does(ask, fekr):
    assert ask("export")["text"] == ""
    first, _ = ask("import", file=file(RECORD + RECORD.replace("2025", "2026"), "utf-16"))["added"]
    assert ask("export")["text"] == fekr("games", "export", "--all").out
    assert ask("export", game=first)["text"] == fekr("games", "export", first).out
    assert ask("export", 404, game="nothing")["kind"] == "unknown-game"


def test_even_a_single_record_is_not_doubled(ask):
    added = ask("import", file=file(RECORD))["added"]
    assert ask("import", file=file(RECORD))["skipped"] == added


def test_an_open_game_goes_on_from_where_an_import_took_it(ask):
    (game_id,) = ask("import", file=file(RECORD))["added"]
    version = ask("resume", game=game_id)["version"]
    assert ask("import", file=file(f"{RECORD}4 @2\n7 @3\n"))["updated"] == [game_id]
    assert ask("act", game=game_id, version=version + 2, action="move", move="8")["status"] == "won"


def test_a_bad_file_is_refused_whole(ask):
    assert "Line 15:" in ask("import", 400, file=file(f"{RECORD}{RECORD}ten @2\n"))["error"]
    assert "not a game record" in ask("import", 400, file="")["error"]
    assert ask("export")["text"] == ""


def test_only_an_import_may_be_large(ask):
    large = file(" " * limits.MAX_FILE_BYTES + RECORD)
    assert len(ask("import", file=large)["added"]) == 1
    ask("lights/load", 413, file=large)


@pytest.mark.parametrize(("route", "text"), [("lights/load", "010/100/101"), ("import", RECORD)])
def test_with_no_server_a_file_that_was_cut_is_still_refused(route, text, monkeypatch):
    monkeypatch.setattr(limits, "MAX_IMPORT_BYTES", limits.MAX_FILE_BYTES)
    app, longest = App(Store()), text.ljust(limits.MAX_FILE_BYTES)
    app.answer(route, {"file": file(longest)}, Budget())
    with pytest.raises(LimitError, match="1,048,576"):
        app.answer(route, {"file": file(f"{longest} ")}, Budget())
