import httpx
import pytest

from fekr.app.analyses import lights
from tests.web.serving import EndlessSearch, Serving


@pytest.fixture
def server():
    serving = Serving()
    yield serving
    serving.stop()


@pytest.fixture
def endless(monkeypatch):
    """Takes the place of `/api/lights/solve`. Ask for it before the server."""
    search = EndlessSearch()
    monkeypatch.setitem(lights.ANALYSES, "solve", search)
    return search


@pytest.fixture
def client(server):
    with httpx.Client(base_url=server.url, trust_env=False, timeout=60) as session:
        yield session


@pytest.fixture
def ask(client):
    """Posts to a JSON route, checks the status, and gives the answer."""

    def post(route, status=200, **fields):
        named = {name.replace("_", "-"): value for name, value in fields.items()}
        response = client.post(f"/api/{route}", json=named)
        assert response.status_code == status, response.text
        return response.json()

    return post
