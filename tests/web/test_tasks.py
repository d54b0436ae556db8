"""Long work: its progress, its cancelling, and the moves that go on beside it."""

from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from fekr.web import limits


@pytest.fixture
def searching(endless, client):
    with ThreadPoolExecutor() as pool:
        request = pool.submit(client.post, "/api/lights/solve", json={}, headers={"X-Task": "long"})
        assert endless.started.wait(30)
        yield request
        client.delete("/api/tasks/long")


def test_a_search_reports_and_can_be_cancelled(searching, client):
    report = client.get("/api/tasks/long").json()
    assert (report["note"][0]["text"], report["done"], report["total"]) == ("Searching", 1, 4)
    client.delete("/api/tasks/long")
    assert searching.result().status_code == 422
    assert "Stopped" in searching.result().json()["error"]
    assert client.get("/api/tasks/long").json() is None


def test_moves_go_on_during_a_search(searching, ask):
    game = ask("deal", puzzle="mines", preset="expert", seed=1)
    assert ask("act", game=game["id"], version=0, action="move", move="open 8 15")["move_count"] == 1
    assert not searching.done()


def test_too_much_work_at_once_is_refused(searching, ask, monkeypatch):
    monkeypatch.setattr(limits, "MAX_RUNNING", 1)
    assert "busy" in ask("overview", 429)["error"]


def test_stopping_the_server_ends_its_searches(endless, server):
    with ThreadPoolExecutor() as pool:
        request = pool.submit(
            httpx.post, f"{server.url}api/lights/solve", json={}, trust_env=False, timeout=60
        )
        assert endless.started.wait(30)
        server.stop()
        assert request.result().status_code == 422


def test_a_search_ends_when_its_page_is_closed(endless, client):
    with pytest.raises(httpx.ReadTimeout):
        client.post("/api/lights/solve", json={}, timeout=httpx.Timeout(30, read=0.3))
    assert endless.ended.wait(30)


def test_a_search_ends_when_its_time_is_up(endless, ask, monkeypatch):
    monkeypatch.setattr(limits, "SECONDS_TO_ANSWER", 0.1)
    ask("lights/solve", 422)
