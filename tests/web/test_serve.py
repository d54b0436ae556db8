"""`fekr serve`, as a real process."""

import signal
import sys

import httpx
import pytest

from tests.games.playing import Child


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
def test_it_serves_on_the_loopback_address_until_ctrl_c():
    with Child(["serve", "--port", "0", "--no-open"]) as child:
        try:
            url = next(line for line in child.stdout if line.startswith("http")).strip()
            assert url.startswith("http://127.0.0.1:")
            assert httpx.get(url, trust_env=False, timeout=30).status_code == 200
            child.send_signal(signal.SIGINT)
            assert (child.wait(30), child.stderr.read()) == (0, "")
        finally:
            child.kill()


def test_a_port_in_use_is_named(fekr, server):
    result = fekr("serve", "--port", server.port, "--no-open")
    assert (result.code, result.err) == (2, f"Port {server.port} is in use. Choose another with --port.\n")
