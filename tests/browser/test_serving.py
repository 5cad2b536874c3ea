"""`serve` shares its port with other projects."""

from liarsdice.publish.serve.local import LocalServer
from liarsdice.publish.serve.server import SiteServer
from tests.support.driver import wait_for

OTHER_PROJECT = {"index.html": b'<link rel="icon" href="data:,"><title>Another project</title>'}


def test_the_root_leads_to_the_game_and_is_then_left_to_the_next_project(visit, dist):
    server = LocalServer(dist)
    root = server.url.removesuffix("liarsdice/")
    with server.running():
        page = visit(f"{root}?rules=wild", service_workers="allow")
        wait_for(page, "offline")
        assert page.url == f"{server.url}?rules=wild"
        page.goto("about:blank")

    with SiteServer(OTHER_PROJECT, server.server_port).running():
        page.goto(root)
        assert page.title() == "Another project"
        visit.leave()
