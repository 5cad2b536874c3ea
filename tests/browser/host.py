"""A host whose files a test can change, hold back and count."""

import contextlib
import threading

from liarsdice.publish.server import SiteServer


class Host(SiteServer):
    # As on GitHub Pages, so that the browser's own cache can serve stale files.
    cache_control = "max-age=600"

    def __init__(self, files):
        super().__init__(dict(files), prefix="/dice/")
        self.sent = []
        self.held = None
        self.released = threading.Event()

    def name(self, start):
        """The one file whose name starts so."""
        (name,) = (name for name in self.files if name.rpartition("/")[2].startswith(start))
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


@contextlib.contextmanager
def hosting(files):
    host = Host(files)
    with host.running():
        yield host
        host.released.set()
