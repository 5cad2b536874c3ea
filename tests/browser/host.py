"""Hosts whose files a test can change, hold back and count, some with the habits of real ones."""

import contextlib
import threading
from http import HTTPStatus
from pathlib import Path
from urllib.parse import urlsplit

from liarsdice.publish.serve.server import Handler, SiteServer

GZIP = b"\x1f\x8b"
# Not one of the site's own files, so the page's policy stops it.
HOST_S_SCRIPT = b'<script defer src="data:text/javascript,analytics()"></script>'
# Replaces a page with a frame of the game, and collects the frame's messages in `window.messages`.
EMBED = """([src, sandbox]) => {
  window.messages = [];
  addEventListener("message", (event) => messages.push(event.data));
  const frame = Object.assign(document.createElement("iframe"), { src, width: 375, height: 650 });
  if (sandbox) frame.sandbox = sandbox;
  document.body.replaceChildren(frame);
}"""


class Host(SiteServer):
    # As on GitHub Pages, so that the browser's own cache can serve stale files.
    cache_control = "max-age=600"

    def __init__(self, files):
        super().__init__(dict(files), prefix="/dice/")
        self.sent = []
        self.held = None
        self.released = threading.Event()

    def name(self, start, end=""):
        """The one file whose name starts and ends so."""
        (name,) = (name for name in self.files if Path(name).match(f"{start}*{end}"))
        return name

    def hold(self, start):
        """Send only the first half of a file, until `released` is set."""
        self.held = self.name(start)

    def send(self, handler, name, body):
        self.sent.append(name)
        if name == self.held:
            half = len(body) // 2
            handler.wfile.write(body[:half])
            self.released.wait()
            body = body[half:]
        handler.wfile.write(body)

    def go_away(self):
        self.shutdown()
        self.server_close()


class ItchHandler(Handler):
    """As itch.io: refuses a folder's address, and declares gzip wherever it finds it."""

    def do_GET(self):  # noqa: N802
        if urlsplit(self.path).path.endswith("/"):
            self.server.refused.append(self.path)
            self.send_error(HTTPStatus.FORBIDDEN)
        else:
            super().do_GET()

    def end_headers(self):
        name = urlsplit(self.path).path.removeprefix(self.server.prefix)
        if self.server.files.get(name, b"").startswith(GZIP):
            self.send_header("Content-Encoding", "gzip")
        super().end_headers()


class Itch(Host):
    def __init__(self, files):
        pages = {name: files[name] + HOST_S_SCRIPT for name in files if name.endswith("index.html")}
        super().__init__(files | pages)
        self.RequestHandlerClass = ItchHandler
        self.refused = []


class CloudflareHandler(Handler):
    """As Cloudflare Pages: redirects index.html to its folder."""

    def do_GET(self):  # noqa: N802
        if urlsplit(self.path).path.endswith("/index.html"):
            self.send_response(HTTPStatus.PERMANENT_REDIRECT)
            self.send_header("Location", self.path.replace("index.html", "", 1))
            self.end_headers()
        else:
            super().do_GET()


class Cloudflare(Host):
    def __init__(self, files):
        super().__init__(edit_html(files))
        self.RequestHandlerClass = CloudflareHandler


class NoCorsHandler(Handler):
    """As a plain file server: sends no CORS header."""

    def send_header(self, keyword, value):
        if keyword != "Access-Control-Allow-Origin":
            super().send_header(keyword, value)


class NoCors(Host):
    handler = NoCorsHandler


def edit_html(files):
    """The files as sent by a host that adds its analytics to each page, and squeezes out the line breaks."""
    pages = {name: content for name, content in files.items() if name.endswith(".html")}
    return files | {
        name: page.replace(b"</body>", HOST_S_SCRIPT + b"</body>").replace(b">\n<", b"><")
        for name, page in pages.items()
    }


@contextlib.contextmanager
def hosting(files, kind=Host):
    host = kind(files)
    with host.running():
        yield host
        host.released.set()
