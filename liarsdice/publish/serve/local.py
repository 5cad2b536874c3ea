"""The `serve` command: serves the game on this machine and opens it in the browser."""

import contextlib
import sys
import threading
import webbrowser
from http import HTTPStatus

from liarsdice.publish.errors import BuildError
from liarsdice.publish.files import Files
from liarsdice.publish.serve.server import Handler, SiteServer

# Saved games belong to an origin, so the port stays the same from one run to the next.
DEFAULT_PORT = 8000
# The game's service worker outlives the server. Under this path it cannot affect other projects on the port.
PREFIX = "/liarsdice/"


class LocalHandler(Handler):
    """Also redirects the root to the game."""

    def do_GET(self) -> None:  # noqa: N802
        if self.path.partition("?")[0] == "/":
            # A browser would remember a permanent redirect, and follow it for the next project too.
            headers = {"Location": PREFIX + self.path.removeprefix("/"), "Cache-Control": "no-store"}
            self._send_head(HTTPStatus.FOUND, headers)
        else:
            super().do_GET()


class LocalServer(SiteServer):
    handler = LocalHandler

    def __init__(self, files: Files, port: int = 0) -> None:
        super().__init__(files, port, PREFIX)


def serve(files: Files, port: int | None, *, open_browser: bool) -> None:
    """Serve until interrupted. With no port given, use the default, or any free one if that is busy."""
    with _listen(files, port) as server, contextlib.suppress(KeyboardInterrupt):
        print(f"Liar's Dice is at {server.url} (Ctrl+C stops it)", flush=True)
        if open_browser:
            # In a thread, because a text-mode browser does not return until it is closed.
            threading.Thread(target=webbrowser.open, args=(server.url,), daemon=True).start()
        server.serve_forever()


def _listen(files: Files, port: int | None) -> LocalServer:
    try:
        return LocalServer(files, DEFAULT_PORT if port is None else port)
    except OSError as error:
        if port is not None:
            raise BuildError(
                f"Cannot serve on port {port}: {error.strerror}. "
                "Saved games belong to the port that they were played on, and another will not show them."
            ) from error
    print(
        f"Port {DEFAULT_PORT} is busy, so another stands in. Your saved games belong to port {DEFAULT_PORT}, "
        "and are there again once it is free.",
        file=sys.stderr,
    )
    return LocalServer(files)
