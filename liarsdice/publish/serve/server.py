"""A small static server on loopback that answers as GitHub Pages does: gzip, ETags and open CORS."""

import contextlib
import functools
import gzip
import sys
import threading
from collections.abc import Iterator
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import unquote

from liarsdice.publish.cache import fingerprint
from liarsdice.publish.files import Files

# Not from `mimetypes`, which calls scripts plain text on some Windows machines.
COMPRESSIBLE = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".py": "text/plain; charset=utf-8",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
TYPES = {**COMPRESSIBLE, ".png": "image/png", ".woff2": "font/woff2"}

_gzipped = functools.cache(gzip.compress)
_etag = functools.cache(fingerprint)


class Handler(BaseHTTPRequestHandler):
    server: "SiteServer"

    def do_GET(self) -> None:
        path, mark, query = self.path.partition("?")
        name = unquote(path).removeprefix(self.server.prefix)
        if path.endswith("/"):
            name += "index.html"
        content = self.server.files.get(name)
        if content is not None:
            self._send_file(name, content)
        elif f"{name}/index.html" in self.server.files or f"{path}/" == self.server.prefix:
            self._send_head(HTTPStatus.MOVED_PERMANENTLY, {"Location": f"{path}/{mark}{query}"})
        else:
            self._send_head(HTTPStatus.NOT_FOUND, {"Content-Length": "0"})

    def do_HEAD(self) -> None:
        self.do_GET()

    def log_message(self, format: str, *args: Any) -> None:
        """Log nothing."""

    def _send_file(self, name: str, content: bytes) -> None:
        headers = {"ETag": f'W/"{_etag(content)}"', "Cache-Control": self.server.cache_control}
        if self.headers["If-None-Match"] == headers["ETag"]:
            self._send_head(HTTPStatus.NOT_MODIFIED, headers)
            return
        suffix = PurePosixPath(name).suffix
        if suffix in COMPRESSIBLE and "gzip" in self.headers.get("Accept-Encoding", ""):
            content = _gzipped(content)
            headers |= {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
        kind = TYPES.get(suffix, "application/octet-stream")
        self._send_head(HTTPStatus.OK, {**headers, "Content-Type": kind, "Content-Length": str(len(content))})
        if self.command == "GET":
            self.server.send(self, name, content)

    def _send_head(self, status: HTTPStatus, headers: dict[str, str]) -> None:
        self.send_response(status)
        # A sandboxed iframe has no origin, so even its own files are cross-origin to it.
        for name, value in {**headers, "Access-Control-Allow-Origin": "*"}.items():
            self.send_header(name, value)
        self.end_headers()


class SiteServer(ThreadingHTTPServer):
    """Serves `files` from memory under `prefix`, so that no request can reach the disk."""

    request_queue_size = 64  # A browser opens many connections at once; the default of 5 drops some.
    # This lets a port be used again at once. On Windows it would also bind a port that is still in use.
    allow_reuse_address = sys.platform != "win32"
    cache_control = "no-cache"
    handler = Handler

    def __init__(self, files: Files, port: int = 0, prefix: str = "/") -> None:
        super().__init__(("127.0.0.1", port), self.handler)
        self.files = files
        self.prefix = prefix
        self.url = f"http://127.0.0.1:{self.server_port}{prefix}"

    def compress_ahead(self) -> None:
        """Do the gzipping now, so that a timed visit does not wait for it."""
        for name, content in self.files.items():
            if PurePosixPath(name).suffix in COMPRESSIBLE:
                _gzipped(content)

    def send(self, handler: Handler, name: str, body: bytes) -> None:
        """Write out the body of one file."""
        handler.wfile.write(body)

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # A tab that closes mid-download is no error.
            super().handle_error(request, client_address)

    @contextlib.contextmanager
    def running(self) -> Iterator[None]:
        """Serve in the background during a `with` block."""
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield
        finally:
            self.shutdown()
            self.server_close()
