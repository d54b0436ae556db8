"""WebKitGTK, which shares its engine with Safari, over WebDriver on a virtual screen."""

import os
import socket
import subprocess
from contextlib import contextmanager

import httpx

from tests.web.engines.page import ScriptError
from tests.web.engines.processes import NO_DESKTOP, PATIENCE_SECONDS, eventually, running
from tests.web.needs import program

_HOW_TO_GET_IT = "The WebKit tests need `apt install webkit2gtk-driver xvfb`."
# The toolbar would keep the window wider than a phone.
_NARROW_TOOLBAR = "* { min-width: 0; margin: 0; padding: 0; }"
# No proxy, and no graphics card.
_ALONE = NO_DESKTOP | {
    "PATH": os.defpath,
    "GIO_USE_PROXY_RESOLVER": "dummy",
    "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
    "JSC_useOMGJIT": "0",  # With its optimising compiler, Python takes three times as long to start.
}


@contextmanager
def launch(home):
    """Gives a function that opens a tab."""
    driver, xvfb = (program([name], _HOW_TO_GET_IT) for name in ("WebKitWebDriver", "Xvfb"))
    style = home / ".config" / "gtk-3.0" / "gtk.css"
    style.parent.mkdir(parents=True)
    style.write_text(_NARROW_TOOLBAR)
    with _screen(xvfb) as display:
        port, environment = _free_port(), _ALONE | {"HOME": home, "DISPLAY": display}
        client = httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=PATIENCE_SECONDS)
        with running([driver, f"--port={port}"], env=environment), client:
            eventually(lambda: client.get("/status"), httpx.TransportError)
            yield lambda: _Tab(client)


@contextmanager
def _screen(xvfb):
    """Xvfb picks a free display, and prints its number once it is ready."""
    command = [xvfb, "-displayfd", "1", "-noreset", "-screen", "0", "1600x1000x24"]
    with running(command, stdout=subprocess.PIPE) as server:
        yield f":{int(server.stdout.readline())}"


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class _Tab:
    def __init__(self, client):
        self._client, self._session = client, "/session"
        self._session += "/" + self._send("", capabilities={})["sessionId"]

    def resize(self, width, height):
        toolbar = int(self.text_of("String(outerHeight - innerHeight)"))
        self._send("/window/rect", width=width, height=height + toolbar)

    def go(self, url):
        self._send("/url", url=url)

    def text_of(self, script):
        return self._send("/execute/sync", script=f"return {script}", args=[])

    def perform(self, source):
        self._send("/actions", actions=[source])

    def close(self):
        self._client.delete(self._session)

    def _send(self, command, **params):
        response = self._client.post(self._session + command, json=params)
        value = response.json()["value"]
        if response.is_error:
            error = ScriptError if command == "/execute/sync" else RuntimeError
            raise error(f"{command}: {value['error']} {value['message']}")
        return value
