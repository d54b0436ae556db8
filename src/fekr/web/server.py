"""Listens on 127.0.0.1 and serves the app until it is interrupted."""

import asyncio
import errno
import re
import socket
import sys
from typing import Any

import h11
import uvicorn
from uvicorn.protocols.http.h11_impl import H11Protocol

from fekr.app import App
from fekr.core.errors import InputError, LimitError, check_limit
from fekr.core.messages import msg
from fekr.games.store import Store
from fekr.web import limits
from fekr.web.addresses import over_http
from fekr.web.guards import SAFE_HEADERS
from fekr.web.refusals import refusal
from fekr.web.tasks import Tasks

HOST = "127.0.0.1"

# A move gives up the GIL dozens of times, and each time waits this long for a search in another thread to
# hand it back. At Python's default of 5 ms, one search would make play in another tab sluggish.
_SECONDS_BETWEEN_THREAD_SWITCHES = 0.0002


def listen(port: int, *, or_any: bool = False) -> socket.socket:
    """A socket that already accepts connections, so that a browser can be sent to it at once."""
    try:
        return socket.create_server((HOST, port))
    except OSError as error:
        if or_any:
            return listen(0)
        if error.errno == errno.EADDRINUSE:
            raise InputError(
                msg("Port {port} is in use. Choose another with --port.", port=str(port))
            ) from None
        raise InputError(
            msg("Cannot listen on port {port}: {cause}.", port=str(port), cause=str(error.strerror))
        ) from None


def address(listener: socket.socket) -> str:
    return f"http://{HOST}:{listener.getsockname()[1]}/"


class Server(uvicorn.Server):
    """Serves when given a socket: `Server().run([listen(8000)])`."""

    def __init__(self) -> None:
        self._tasks = Tasks()
        config = uvicorn.Config(
            over_http(App(Store()), self._tasks),
            http=_Connection,
            ws="none",
            lifespan="off",
            log_level="error",
            proxy_headers=False,
            server_header=False,
        )
        super().__init__(config)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        sys.setswitchinterval(_SECONDS_BETWEEN_THREAD_SWITCHES)
        await super().startup(sockets)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._tasks.cancel_all()  # Or uvicorn would wait for every search to finish.
        await super().shutdown(sockets)


class _Parser(h11.Connection):
    """Measures every request's address and headers. h11 itself measures only those that arrive in pieces."""

    def next_event(self) -> Any:
        if self.their_state is h11.IDLE:
            waiting = self.trailing_data[0]
            length = end.end() if (end := re.search(rb"\n\r?\n", waiting)) else len(waiting)
            check_limit(length, limits.MAX_ADDRESS_BYTES, msg("bytes in an address and its headers"))
        return super().next_event()


class _Connection(H11Protocol):
    """Adds what uvicorn lacks: a refusal of headers that are too long, and a deadline for them to arrive."""

    _deadline: asyncio.TimerHandle | None = None
    _is_refused = False

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        self.conn = _Parser(h11.SERVER, limits.MAX_ADDRESS_BYTES)
        super().connection_made(transport)
        # Headers and body are written apart, and Nagle's algorithm would hold the body back for 40 ms.
        transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        self._keep_deadline()

    def data_received(self, data: bytes) -> None:
        if not self._is_refused:
            super().data_received(data)
        self._keep_deadline()

    def handle_events(self) -> None:
        try:
            super().handle_events()
        except LimitError as error:
            self._refuse(error)

    def _refuse(self, error: LimitError) -> None:
        """The rest is read and dropped, since closing on unread bytes would lose the client this reply."""
        self._is_refused = True
        reply = refusal(error)
        reply.headers.update(SAFE_HEADERS | {"Connection": "close"})
        head = h11.Response(status_code=reply.status_code, headers=reply.raw_headers)
        for event in (head, h11.Data(bytes(reply.body)), h11.EndOfMessage()):
            self.transport.write(self.conn.send(event) or b"")
        self.transport.write_eof()

    def _keep_deadline(self) -> None:
        """The clock runs while headers are awaited, and stops while a request is being answered."""
        if self.cycle is None or self.cycle.response_complete:
            self._deadline = self._deadline or self.loop.call_later(
                limits.SECONDS_TO_SEND, self.transport.close
            )
        elif self._deadline:
            self._deadline.cancel()
            self._deadline = None
