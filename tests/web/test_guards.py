"""What the server refuses, and that it always says why."""

import base64
import json
import re
import socket

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fekr.app import App
from fekr.games.puzzles import puzzle_names
from fekr.web import limits

pytestmark = pytest.mark.slow

JSON = {"Content-Type": "application/json"}


def exchange(server, request):
    """Sends bytes that no well-behaved client would, and gives the first line of the answer."""
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as connection:
        connection.sendall(request)
        return connection.makefile("rb").readline().decode()


@pytest.mark.parametrize("path", ["/", "/static/1/js/main.js", "/api/messages"])
@pytest.mark.parametrize("host", ["example.com", "127.0.0.1.example.com", "localhost@example.com", ""])
def test_a_foreign_host_is_refused(client, path, host):
    response = client.get(path, headers={"Host": host})
    assert response.status_code == 403
    assert "127.0.0.1" in response.json()["error"]


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://example.com"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_another_site_cannot_use_the_json_routes(client, headers):
    assert client.post("/api/overview", json={}, headers=headers).status_code == 403


def test_another_site_can_link_to_a_page(client, server):
    assert client.get("/mines/play", headers={"Sec-Fetch-Site": "cross-site"}).status_code == 200
    assert client.get("/", headers={"Host": f"localhost:{server.port}"}).status_code == 200


@pytest.mark.parametrize("path", ["/", "/lights/play", "/nowhere", "/api/nowhere", "/static/1/icon.svg"])
def test_every_response_forbids_inline_script(client, path):
    response = client.get(path)
    policy = response.headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'self';")
    assert "unsafe" not in policy
    assert not re.search(r"<script(?![^>]* src=)", response.text)


@pytest.mark.parametrize(
    "name", ["../app.py", "..%2Fapp.py", "js/../../app.py", "/etc/passwd", "page.html", "%00"]
)
def test_only_listed_files_are_served(server, name):
    assert " 404 " in exchange(server, f"GET /static/1/{name} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())


def test_text_is_never_a_path(ask, tmp_path):
    files = {"board": "101\n010\n101", "rules": "1: 1 2\n2: 2", "position": "1?\n??", "clues": "1122=1,0"}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    ask("lights/solve", 400, board=str(tmp_path / "board"))
    ask("lights/solve", 400, board="10", rules=str(tmp_path / "rules"))
    ask("mines/solve", 400, position=str(tmp_path / "position"))
    ask("mastermind/solve", 400, clues=str(tmp_path / "clues"))


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"{",
        b"[]",
        b"\xff\xfe\x00",
        b'{"board": ["1"]}',
        b'{"seed": ' + b"9" * 5000 + b"}",
        b"[" * 200_000,
    ],
    ids=["empty", "cut short", "a list", "no text", "nested", "a huge number", "nested deep"],
)
def test_a_body_must_be_one_flat_object(client, body):
    response = client.post("/api/deal", content=body, headers=JSON)
    assert response.status_code == 400
    assert "JSON object" in response.json()["error"]


@pytest.mark.parametrize(
    ("route", "fields", "status", "cause"),
    [
        ("deal", {}, 400, "no field puzzle"),
        ("deal", {"puzzle": 3}, 400, "must be text"),
        ("deal", {"puzzle": "chess"}, 400, "no puzzle 'chess'"),
        ("deal", {"puzzle": "lights", "states": "two"}, 400, "whole number"),
        ("deal", {"puzzle": "lights", "size": "9999999x9999999"}, 413, "limit is 10,000"),
        ("deal", {"puzzle": "mines", "size": "101x100", "mines": 9}, 413, "limit is 10,000"),
        ("deal", {"puzzle": "mastermind", "pegs": 12, "colors": 9}, 413, "Too many"),
        ("resume", {"game": "nosuchgame"}, 404, "no saved game"),
        ("lights/solve", {"board": "101/0l0"}, 400, "row 2, column 2"),
        ("lights/load", {"file": "not base64"}, 400, "Base64"),
        ("mines/solve", {"position": "/".join(["H" * 101] * 100)}, 413, "limit is 10,000"),
        ("nowhere", {}, 404, "nothing at this address"),
    ],
)
def test_a_bad_request_gets_its_cause(ask, route, fields, status, cause):
    assert cause in ask(route, status, **fields)["error"]


def test_other_methods_and_types_are_refused(client):
    assert client.get("/api/deal").status_code == 405
    assert (
        client.post("/api/overview", content="{}", headers={"Content-Type": "text/plain"}).status_code == 415
    )


def test_a_large_body_is_refused_whether_or_not_it_says_so(server):
    head = b"POST /api/deal HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
    assert " 413 " in exchange(server, head + b"Content-Length: 99999999999\r\n\r\n")
    size = limits.longest_request("deal") + 1
    assert " 413 " in exchange(
        server, head + b"Transfer-Encoding: chunked\r\n\r\n%x\r\n" % size + b" " * size
    )


LONG_HEADS = {
    "address": b"GET /?%s HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n",
    "header": b"GET / HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\nX-Long: %s\r\n\r\n",
    "padding": b"GET / HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\nX-Padded:%sx\r\n\r\n",
}


@pytest.mark.parametrize("part", LONG_HEADS)
@pytest.mark.parametrize("piece", [1000, 100_000, 2**22])
@pytest.mark.parametrize("before", [b"", b"GET /nowhere HTTP/1.1\r\nHost: localhost\r\n\r\n"], ids=len)
def test_the_address_and_headers_are_limited_however_they_arrive(server, part, piece, before):
    for extra, status in ((0, b"200"), (1, b"413"), (2**20, b"413")):
        length = limits.MAX_ADDRESS_BYTES + extra - len(LONG_HEADS[part] % b"")
        request = before + LONG_HEADS[part] % ((b" " if part == "padding" else b"a") * length)
        with socket.create_connection(("127.0.0.1", server.port), timeout=30) as connection:
            for start in range(0, len(request), piece):
                connection.sendall(request[start : start + piece])
            replies = connection.makefile("rb").read()
        assert re.findall(rb"HTTP/1.1 (\d+)", replies) == [b"404"] * bool(before) + [status]
        assert (b"the limit is 131,072" in replies) == (status == b"413")
        assert b"content-security-policy" in replies.rpartition(b"HTTP/1.1")[2]


def test_a_body_may_fill_its_limit_and_does_not_count_as_headers(client):
    body = b"{}".ljust(limits.MAX_REQUEST_BYTES)
    assert client.post("/api/overview", content=body, headers=JSON).status_code == 200
    assert client.post("/api/overview", content=body + b" ", headers=JSON).status_code == 413


def test_a_page_takes_boards_up_to_its_limit(ask):
    ask("deal", puzzle="mines", size="100x100", mines=9)
    ask("deal", 413, puzzle="mines", size="1x10001", mines=9)


def test_a_request_that_never_ends_is_dropped(server, monkeypatch):
    monkeypatch.setattr(limits, "SECONDS_TO_SEND", 0.2)
    head = b"POST /api/deal HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
    assert " 408 " in exchange(server, head + b"Content-Length: 9\r\n\r\n{")
    assert exchange(server, head) == ""


_ROUTES = [route for route in App(store=None).routes if route not in ("lesson", "worksheet")]
_NAMES = "size rules states wrap target press presses on pegs colors symbols role attempts guess mines seed"
_NAMES += " preset difficulty no-guess no-repeats trust-flags game version action move board clues position"
_VALUES = st.sampled_from(
    ["2x3", "1", "10/01", "merlin", "1: 1", "1122=1,0", "1H/HH", "\ud800", 0, 3, -1, 0.5, True]
)


def test_no_fields_make_the_server_fail(client):
    @settings(max_examples=400)
    @given(
        st.sampled_from(_ROUTES),
        st.sampled_from(puzzle_names()),
        st.dictionaries(st.sampled_from(_NAMES.split()), _VALUES | st.text(max_size=4), max_size=3),
        st.binary(max_size=12),
    )
    def check(route, puzzle, fields, file):
        usual = {
            "puzzle": puzzle,
            "board": "10/01",
            "position": "1H/HH",
            "file": base64.b64encode(file).decode(),
        }
        response = client.post(f"/api/{route}", content=json.dumps(usual | fields), headers=JSON)
        assert response.status_code == 200 or (response.is_client_error and response.json()["error"])

    check()
