"""The static site under a sub-path of `http.server`, in a thread of the test's own process."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from tools.site.building import write

SUB_PATH = "/some/where/"


class Hosting:
    def __init__(self, folder, files):
        self._folder = folder
        self.publish(files)
        (folder / "favicon.ico").touch()  # A browser asks for it when a test opens a file that is no page.
        self.asked = []
        self.spoil = lambda path, content: content
        """Gives what is sent for a file. The headers still describe the real one."""
        self.port = 0
        self.start()

    def publish(self, files):
        write(self._folder / SUB_PATH.strip("/"), files)

    def start(self):
        """After a stop, this listens on the same port again."""
        self._server = _Server(("127.0.0.1", self.port), partial(_Handler, self, directory=self._folder))
        self.port = self._server.server_port
        self.url = f"http://127.0.0.1:{self.port}{SUB_PATH}"
        threading.Thread(target=self._server.serve_forever, args=[0.02]).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request, client_address):
        """A browser may hang up at any time."""


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, hosting, *arguments, **options):
        self._hosting = hosting
        super().__init__(*arguments, **options)

    def copyfile(self, source, outputfile):
        outputfile.write(self._hosting.spoil(self.path, source.read()))

    def log_request(self, code, size=None):
        self._hosting.asked.append(self.path)

    def log_error(self, *arguments):
        pass
