import gzip
import runpy
import sys
from http.client import HTTPConnection

import pytest

from liarsdice.publish.errors import BuildError
from liarsdice.publish.serve import local
from liarsdice.publish.serve import server as server_module
from liarsdice.publish.serve.server import SiteServer

FILES = {"index.html": b"menu", "a.mjs": b"script", "a.wasm.gzip": b"packed", "party/index.html": b"party"}


@pytest.fixture(scope="module")
def server():
    site = SiteServer(FILES, prefix="/dice/")
    with site.running():
        yield site


def get(server, path, method="GET", headers=()):
    connection = HTTPConnection(*server.server_address)
    connection.request(method, path, headers=dict(headers))
    with connection.getresponse() as response:
        return response.status, response.headers, response.read()


def test_it_listens_on_loopback_only(server):
    assert server.server_address[0] == "127.0.0.1"


def test_a_folder_gives_its_page_and_gains_its_slash(server):
    assert get(server, "/dice/?rules=wild")[2] == b"menu"
    assert get(server, "/dice/party/")[2] == b"party"
    assert get(server, "/dice/party?a=1")[1]["Location"] == "/dice/party/?a=1"
    assert get(server, "/dice")[1]["Location"] == "/dice/"


@pytest.mark.parametrize(
    "path", ["/", "/a.mjs", "/dice/b.mjs", "/dice/../build.py", "/dice/%00", "/dice/%ff"]
)
def test_nothing_else_is_found(server, path):
    assert get(server, path)[0] == 404


def test_text_is_gzipped_on_request_and_packed_files_never(server):
    _, headers, body = get(server, "/dice/a.mjs", headers={"Accept-Encoding": "gzip"})
    assert gzip.decompress(body) == b"script"
    assert headers["Content-Type"].startswith("text/javascript")
    assert headers["Access-Control-Allow-Origin"] == "*"
    assert get(server, "/dice/a.mjs")[2] == b"script"
    assert get(server, "/dice/a.wasm.gzip", headers={"Accept-Encoding": "gzip"})[2] == b"packed"


def test_an_unchanged_file_is_not_sent_again(server):
    etag = get(server, "/dice/a.mjs", "HEAD")[1]["ETag"]
    assert get(server, "/dice/a.mjs", headers={"If-None-Match": etag})[0] == 304
    assert get(server, "/dice/", headers={"If-None-Match": etag})[0] == 200


def test_a_busy_port_is_named(server):
    with pytest.raises(BuildError, match=f"port {server.server_port}.*Saved games"):
        local.serve(FILES, server.server_port, open_browser=False)


def test_a_stand_in_port_says_where_the_saved_games_are(server, monkeypatch, capsys):
    monkeypatch.setattr(local, "DEFAULT_PORT", server.server_port)
    monkeypatch.setattr(local.LocalServer, "serve_forever", lambda _: None)
    local.serve(FILES, None, open_browser=False)
    out, err = capsys.readouterr()
    assert "/liarsdice/" in out
    assert f":{server.server_port}/" not in out
    assert f"saved games belong to port {server.server_port}" in err


@pytest.mark.parametrize(("platform", "reuses"), [("win32", False), ("linux", True)])
def test_an_address_is_reused_only_where_that_cannot_bind_a_busy_port(monkeypatch, platform, reuses):
    monkeypatch.setattr(sys, "platform", platform)
    assert runpy.run_path(server_module.__file__)["SiteServer"].allow_reuse_address is reuses


def test_the_root_leads_to_the_game_s_own_path_for_now():
    server = local.LocalServer({**FILES, "service-worker.js": b"worker"})
    with server.running():
        for path in ("/", "/?rules=wild&names=Zo%C3%AB"):
            status, headers, _ = get(server, path)
            assert (status, headers["Location"]) == (302, "/liarsdice" + path)
        assert get(server, "/liarsdice?a")[1]["Location"] == "/liarsdice/?a"
        assert get(server, "/liarsdice/")[2] == b"menu"
        assert get(server, "/liarsdice/service-worker.js")[2] == b"worker"
        assert get(server, "/service-worker.js")[0] == 404
        assert get(server, "/another-project/")[0] == get(server, "/liarsdice/b.mjs")[0] == 404
