"""`fekr serve`."""

import webbrowser
from contextlib import suppress
from threading import Thread

import click

from fekr.cli.command import Command
from fekr.cli.terminal.output import show
from fekr.core.language import current_language
from fekr.core.messages import mark, msg

_USUAL_PORT = 8357


@click.command(
    "serve",
    cls=Command,
    help=mark("Open the browser app. It listens on this computer only."),
    examples=["fekr serve", "fekr serve --port 8000 --no-open"],
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help=mark("The port to listen on. The default is 8357, or any free one if that is taken."),
)
@click.option("--no-open", is_flag=True, help=mark("Print the address, and do not open a browser."))
def command(port: int | None, no_open: bool) -> None:
    from fekr.web.server import Server, address, listen

    with listen(_USUAL_PORT, or_any=True) if port is None else listen(port) as listener:
        # English is also what an unknown locale comes to, so it leaves the choice to the browser.
        url = address(listener) + ("" if current_language() == "en" else f"?lang={current_language()}")
        server = Server()
        show(msg("Fekr is running at this address. Press Ctrl-C to stop it."), url)
        if not no_open:
            # Some browsers do not return until they are closed.
            Thread(target=webbrowser.open, args=[url], daemon=True).start()
        with suppress(KeyboardInterrupt):
            server.run([listener])
