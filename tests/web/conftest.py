import os
import pickle
import shutil

import httpx
import pytest
from filelock import FileLock

from fekr.app.analyses import lights
from tests.web.hosting import Hosting
from tests.web.needs import missing
from tests.web.serving import EndlessSearch, Serving
from tools.site import building
from tools.site.packs import PYODIDE


@pytest.fixture
def server():
    serving = Serving()
    yield serving
    serving.stop()


@pytest.fixture(scope="session")
def site_parts(tmp_path_factory):
    """Built once, by whichever of the run's processes needs them first."""
    if not PYODIDE.exists():
        missing("The tests of the site need Node, and `npm install`.")
    own_folder = tmp_path_factory.getbasetemp()
    kept = (own_folder.parent if "PYTEST_XDIST_WORKER" in os.environ else own_folder) / "site.pickle"
    with FileLock(kept.with_suffix(".lock")):
        if not kept.exists():
            kept.write_bytes(pickle.dumps(building.make_parts()))
    return pickle.loads(kept.read_bytes())


@pytest.fixture(scope="session")
def site_files(site_parts):
    return building.lay_out(*site_parts)


@pytest.fixture
def site(site_files, tmp_path):
    hosting = Hosting(tmp_path / "www", site_files)
    yield hosting
    hosting.stop()
    shutil.rmtree(tmp_path / "www")


@pytest.fixture(params=["server", "site"])
def app(request):
    """A test that asks for this runs against both. Its addresses are relative to `app.url`."""
    return request.getfixturevalue(request.param)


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
