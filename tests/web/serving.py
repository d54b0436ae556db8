"""A real server on a free port, in a thread of the test's own process."""

import sys
import threading

from fekr.core.messages import literal
from fekr.web.server import Server, address, listen


class Serving:
    def __init__(self):
        self.port = 0
        self.start()

    def start(self):
        """After a stop, this listens on the same port again."""
        listener = listen(self.port)
        self.port, self.url = listener.getsockname()[1], address(listener)
        self._switch_interval = sys.getswitchinterval()
        self._server = Server()
        self._thread = threading.Thread(target=self._server.run, args=[[listener]])
        self._thread.start()

    def stop(self):
        self._server.should_exit = True
        self._thread.join()
        sys.setswitchinterval(self._switch_interval)


class EndlessSearch:
    """Stands in for a search that ends only when its budget does. Like real ones, it hogs the GIL."""

    def __init__(self):
        self.started, self.ended = threading.Event(), threading.Event()

    def __call__(self, fields, budget):
        budget.report(literal("Searching"), 1, 4)
        self.started.set()
        try:
            while True:
                budget.require()
        finally:
            self.ended.set()
