"""The system's Firefox, over WebDriver BiDi, which it speaks with no driver between.

Playwright cannot drive it: it opens every window with a BiDi command that Firefox ESR lacks.
"""

import itertools
import json
import os
from contextlib import contextmanager

from websockets.sync.client import connect

from tests.web.engines.page import ScriptError
from tests.web.engines.processes import NO_DESKTOP, PATIENCE_SECONDS, eventually, running
from tests.web.needs import program

# Under remote control Firefox turns off most of its own traffic. With no names to look up, the rest ends too.
_OFFLINE = {
    "network.dns.disabled": True,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
}
# Work that only pays in a long visit: optimising Python, and starting processes for tabs to come.
_THRIFTY = {
    "javascript.options.wasm_optimizingjit": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "browser.newtab.preload": False,
    "fission.autostart": False,
    "dom.ipc.processCount": 1,
    "dom.ipc.keepProcessesAlive.web": 1,
}
# Without the second, a release of Firefox ignores `services.settings.server`.
_SWITCHES = {"MOZ_CRASHREPORTER_DISABLE": "1", "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}


@contextmanager
def launch(profile):
    """Gives a function that opens a tab."""
    names = [os.environ.get("FIREFOX", "firefox-esr"), "firefox"]
    path = program(names, "The Firefox tests need `apt install firefox-esr`, or its path in FIREFOX.")
    preferences = (_OFFLINE | _THRIFTY).items()
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});" for name, value in preferences)
    (profile / "user.js").write_text("\n".join(lines))
    command = [path, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port=0"]
    with running(command, env=os.environ | NO_DESKTOP | _SWITCHES | {"HOME": profile}):
        announcement = profile / "WebDriverBiDiServer.json"
        port = eventually(lambda: json.loads(announcement.read_text())["ws_port"], (OSError, ValueError))
        with connect(
            f"ws://127.0.0.1:{port}/session", proxy=None, ping_interval=None, max_size=None
        ) as socket:
            session = _Session(socket)
            yield lambda: _Tab(session.send)


class _Session:
    def __init__(self, socket):
        self._socket, self._numbers = socket, itertools.count()
        self.send("session.new", capabilities={})

    def send(self, method, **params):
        number = next(self._numbers)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (answer := json.loads(self._socket.recv(PATIENCE_SECONDS))).get("id") != number:
            pass  # A late answer, to a test that has given up.
        if answer["type"] == "error":
            error = ScriptError if method == "script.evaluate" else RuntimeError
            raise error(f"{method}: {answer['message']}")
        return answer["result"]


class _Tab:
    def __init__(self, send):
        self._send = send
        self._user = send("browser.createUserContext")["userContext"]
        self._context = send("browsingContext.create", type="tab", userContext=self._user)["context"]

    def resize(self, width, height):
        size = {"width": width, "height": height}
        self._send("browsingContext.setViewport", context=self._context, viewport=size)

    def go(self, url):
        self._send("browsingContext.navigate", context=self._context, url=url, wait="complete")

    def text_of(self, script):
        target = {"context": self._context}
        outcome = self._send("script.evaluate", expression=script, target=target, awaitPromise=True)
        if outcome["type"] == "exception":
            raise ScriptError(outcome["exceptionDetails"]["text"])
        return outcome["result"]["value"]

    def perform(self, source):
        self._send("input.performActions", context=self._context, actions=[source])

    def close(self):
        self._send("browser.removeUserContext", userContext=self._user)
