"""What the architecture promises, beyond the order of imports that import-linter holds."""

import pkgutil
import re
import subprocess
import sys
from importlib import import_module

import pytest

from tools.catalogues import PACKAGE, message_calls

_APP_ALONE = """
import sys
sys.modules.update(dict.fromkeys(["click", "numba", "rich", "starlette", "uvicorn"]))
from fekr import Budget
from fekr.app import App
from fekr.games.store import Store

answer = App(Store()).answer("lights/solve", {"board": "oxo/xoo/xox", "rules": "merlin"}, Budget())
print(*answer["answer"]["presses"])
"""


def test_the_app_answers_with_no_server_terminal_or_compiler():
    run = subprocess.run([sys.executable, "-c", _APP_ALONE], capture_output=True, text=True)
    assert run.stdout.split() == ["1", "4", "7", "8"], run.stderr


@pytest.mark.parametrize("package", ["", "check", "games", "lights", "mastermind", "mines", "teach"])
def test_no_public_name_hides_a_module(package):
    public = import_module(f"fekr.{package}".rstrip("."))
    modules = {module.name for module in pkgutil.iter_modules(public.__path__)}
    hidden = [
        name for name in modules & set(public.__all__) if not hasattr(getattr(public, name), "__spec__")
    ]
    assert hidden == []


def test_only_the_terminal_names_flags():
    """`mark` is for `--help`, and only `fekr serve` shows what `web/server.py` says."""
    for path in PACKAGE.rglob("*.py"):
        if "cli" not in path.relative_to(PACKAGE).parts and path.name != "server.py":
            for call, templates in message_calls(path):
                assert call.func.id == "mark" or "--" not in "".join(templates), f"{path}:{call.lineno}"


def test_the_pages_reach_the_server_only_through_the_modules_that_the_site_replaces():
    asks = re.compile(r"\bfetch\(|/api/").search
    shared = [path for path in PACKAGE.rglob("*.js") if path.parent.name != "site"]
    asking = {path.name for path in shared if asks(path.read_text(encoding="utf-8"))}
    assert asking == {"backend.js", "host.js"}
