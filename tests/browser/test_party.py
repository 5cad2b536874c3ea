"""`liarsdice party` over plain HTTP, under a name that the browser maps to loopback."""

import contextlib
import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from lab.tooling.browsers import find_headless_chromium
from liarsdice.publish.paths import ROOT
from tests.browser.test_online import ONE_DIE, remote_page
from tests.support import online_driver
from tests.support.online_driver import OFFERED, finish_game, move, next_to_move

NAME = "party.test"
SLOW = {"timeout": 90_000}


@contextlib.contextmanager
def party(port):
    """Runs the command and gives its port. It ends abruptly, as when a terminal is closed."""
    options = ["--host", "127.0.0.1", "--port", str(port), "--no-browser"]
    command = [sys.executable, "-m", "liarsdice", "party", *options]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            yield int(re.search(r"http://127\.0\.0\.1:(\d+)/", process.stdout.readline())[1])
        finally:
            process.kill()


@pytest.fixture
def visit_by_name(visit, browser):
    """`visit`, in a browser that takes NAME for another computer."""
    flags = [f"--host-resolver-rules=MAP {NAME} 127.0.0.1", "--no-proxy-server"]
    with browser.browser_type.launch(executable_path=find_headless_chromium(), args=flags) as visit.browser:
        visit.expect_errors(
            f"Request to another host: http://{NAME}:", "WebSocket", "favicon.ico", "ERR_CONNECTION_"
        )
        yield visit
        visit.leave()


def test_new_phones_play_a_game_through_a_restart(visit_by_name):
    visit = visit_by_name
    with party(0) as port:
        site, first_tab = f"http://{NAME}:{port}/", visit.context((1280, 720)).new_page()
        big_screen = f"{site}#big-screen"
        online_driver.prepare(remote_page(first_tab), site, ONE_DIE)
        first_tab.goto(big_screen)
        assert first_tab.evaluate("[isSecureContext, 'locks' in navigator]") == [False, False]
        link = remote_page(first_tab).until(online_driver.LINK)
        pages = [visit.context().new_page() for _ in range(2)]
        phones = [*map(remote_page, pages)]
        online_driver.invite(phones[:1], link)
        # The other types the code, which must be stretched without the browser's own cryptography.
        phones[1].go(f"{site}?speed=instant")
        phones[1].until(online_driver.READY)
        phones[1].tap("With friends")
        phones[1].tap("Join a table")
        pages[1].get_by_role("textbox", name="Table code").fill(first_tab.locator(".big-code").inner_text())
        phones[1].tap("Find the table")
        phones[0].until(OFFERED, ["Sit down"])
        assert "other people" not in phones[0].run(online_driver.WORDS, None)
        for phone, name in zip(phones, online_driver.NAMES, strict=False):
            phone.sit_down(name)
        phones[0].until(online_driver.SEATED, 2)
        phones[0].tap("Roll the dice")
        move(next_to_move(phones), "Bid")
        caller = next_to_move(phones)

    move(caller, "Liar")
    with party(port):
        assert finish_game(phones) in (["Ann", "Ann"], ["Bo", "Bo"])
        # As the command does, this opens the big screen again, which takes over from the first tab.
        screen = visit(big_screen, context=first_tab.context)
        expect(first_tab.get_by_text("Your seat is open in another tab").first).to_be_visible(**SLOW)
        expect(screen.get_by_text("1 point", exact=True)).to_be_visible(**SLOW)
        visit.leave()
