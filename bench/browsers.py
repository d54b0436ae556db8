"""A browser, and something for it to open."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from bench.harness import FEKR

ASK = 'const { ask } = await import(document.querySelector("script").src);'
"""Gives a script in a page the app's own way to Python."""

_OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


@contextmanager
def chromium() -> Iterator[Any]:
    names = [os.environ.get("CHROMIUM", "chromium"), "chromium-headless-shell"]
    if not (program := next(filter(None, map(shutil.which, names)), None)):
        print("Skipped: this needs Chromium, or its path in CHROMIUM.", file=sys.stderr)
        sys.exit(0)  # Each benchmark has a process of its own.
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=_OFFLINE)


@contextmanager
def fekr_served() -> Iterator[str]:
    command = [*FEKR, "serve", "--port", "0", "--no-open"]
    with (
        tempfile.TemporaryDirectory() as home,
        listening(command, env=os.environ | {"FEKR_HOME": home}) as url,
    ):
        yield url


@contextmanager
def listening(command: Sequence[str], **options: Any) -> Iterator[str]:
    """Runs a server, and gives the address that it prints."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as server:
        try:
            yield next(found[0] for line in server.stdout if (found := re.search(r"http://[\d.:]+/", line)))
        finally:
            server.terminate()
