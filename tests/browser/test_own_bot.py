import re
import sys

import pytest
from playwright.sync_api import expect

from liarsdice.publish.errors import BuildError
from liarsdice.publish.runtime.own_bots import find_bots
from liarsdice.publish.serve.server import SiteServer
from liarsdice.publish.site.assemble import assemble
from liarsdice.publish.site.options import SiteOptions
from tests.support import driver

SOURCE = """\
import math
from liarsdice import Bid, bots

class Tiring(bots.Bot):
    def policy(self, view):
        if view.rounds:
            raise ValueError("too tired")
        return {Bid(math.floor(sum(view.dice_left)), 6): 1.0}
"""


def test_an_own_bot_is_added_without_node_plays_offline_and_is_replaced_when_it_fails(
    parts, visit, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    (tmp_path / "tiring.py").write_text(SOURCE)
    (tmp_path / "learned.py").write_text("import wave\n" + SOURCE)
    with monkeypatch.context() as no_node:
        no_node.setenv("PATH", "")
        files = assemble(parts, SiteOptions(bots=find_bots(["tiring:Tiring"])))
        with pytest.raises(BuildError, match=r"imports wave.*needs Node"):
            assemble(parts, SiteOptions(bots=find_bots(["learned:Tiring"])))

    server = SiteServer(files, prefix="/")
    with server.running():
        page = visit(server.url + "?speed=instant", service_workers="allow")
        page.evaluate("navigator.serviceWorker.ready")
        page.context.set_offline(True)
        page.reload()
        visit.wait_until_ready(page)
        driver.tap(page, "Rivals")
        page.get_by_role("radio", name="Tiring").check()
        driver.tap(page, "Play Tiring")
        while driver.tap(page, "Liar", "Bid") != "Liar":
            pass
        driver.find_button(page, "Next round")
        bids = page.evaluate("JSON.parse(localStorage['liarsdice:rival']).game.events")
        assert ["bid", 10, 6] in bids
        driver.tap(page, "Next round")
        failure = re.compile("Tiring failed, so Otto plays.*tiring:7: ValueError: too tired")
        expect(page.locator("#notice")).to_contain_text(failure)
        visit.leave()
