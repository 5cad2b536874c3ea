"""The site away from home: in other sites' frames, without storage, and unpacked from the zip."""

import functools
import threading
import zipfile
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from liarsdice.lab.driver import hurry, play_game, wait_for
from liarsdice.publish.files import write_zip
from tests.browser.host import hosting

QUERY = "?speed=instant&bots=1"

# What a browser does when cookies and site data are blocked.
DENY_STORAGE = """
const deny = () => { throw new DOMException("Access is denied.", "SecurityError"); };
const refuse = async () => deny();
for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) {
  Object.defineProperty(window, name, { get: deny, configurable: true });
}
if (isSecureContext) ServiceWorkerContainer.prototype.register = LockManager.prototype.request = refuse;
"""


@pytest.mark.parametrize("sandbox", ["", 'sandbox="allow-scripts"'], ids=["cross-origin", "sandboxed"])
def test_a_whole_game_plays_in_another_site_s_frame(visit, site, sandbox):
    outer = f'<link rel="icon" href="data:,"><iframe src="{site}{QUERY}" width="360" height="640" {sandbox}>'
    with hosting({"index.html": f"{outer}</iframe>".encode()}) as other:
        page = visit(other.url.replace("127.0.0.1", "localhost"), ready=False, service_workers="allow")
        frame = page.wait_for_selector("iframe").content_frame()
        wait_for(frame)
        hurry(frame)
        assert "Next round" in play_game(frame)


def test_a_whole_game_plays_with_storage_denied(visit):
    page = visit(QUERY, init_script=DENY_STORAGE, service_workers="allow")
    hurry(page)
    assert "Next round" in play_game(page)


def test_the_zip_works_on_a_plain_file_server(visit, dist, tmp_path):
    write_zip(dist, tmp_path / "game.zip")
    with zipfile.ZipFile(tmp_path / "game.zip") as archive:
        archive.extractall(tmp_path / "html" / "42 a")
    handler = functools.partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        page = visit(f"http://127.0.0.1:{server.server_port}/html/42 a/index.html", service_workers="allow")
        wait_for(page, "offline")
        server.shutdown()


def test_the_policy_stops_inline_script_and_eval(visit, host):
    host.files["probe.js"] = b"try { eval('1'); window.evaluated = true } catch { window.evaluated = false }"
    visit.expect_errors("Content Security Policy")
    page = visit(host.url, ready=False)
    page.add_script_tag(url="probe.js")
    assert page.evaluate("window.evaluated") is False
    inline = "document.head.appendChild(document.createElement('script')).text = 'window.ran = true'"
    page.evaluate(inline)
    assert page.evaluate("window.ran") is None
