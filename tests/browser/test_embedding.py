"""The game inside someone else's page."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.host import EMBED
from tests.browser.reading import shown
from tests.support.driver import hurry, play_game, tap, wait_for

COUNT_AUDIO = "window.audio = 0; window.AudioContext = class { constructor() { audio++; } }"
STAMP = {"source", "version", "type"}
GAME_END = STAMP | {"kind", "rules", "players", "rounds", "winners"}
ROUND_END = STAMP | {"kind", "rules", "players", "round", "bid", "bidder", "call", "caller"}
ROUND_END |= {"total", "losers", "dice_left", "lives"}


@pytest.mark.parametrize("sandbox", ["", "allow-scripts"], ids=["cross-origin", "sandboxed"])
def test_a_whole_game_in_an_iframe_tells_its_host_only_public_facts(visit, site, sandbox):
    visit.expect_errors("favicon.ico")  # of the bare text file that stands in for a host page
    host = visit("third-party-notices.txt", ready=False, viewport=(420, 700), init_script=COUNT_AUDIO)
    address = site.replace("127.0.0.1", "localhost") + "?bots=1&speed=instant&hide=sips"
    host.evaluate(EMBED, [address, sandbox])
    frame = host.wait_for_selector("iframe").content_frame()
    wait_for(frame)
    expect(frame.get_by_role("button", name="Rules")).to_have_accessible_name("Rules Pub no wilds")
    if sandbox:
        tap(frame, "Open full page")
        expect(frame.get_by_role("textbox", name="Link")).to_have_value(address)
        tap(frame, "Back")
    else:
        expect(frame.get_by_role("link", name="Open full page")).to_have_attribute("href", address)
    hurry(frame)
    play_game(frame)
    assert "sip" not in frame.locator("#app").inner_text()
    assert frame.evaluate("audio") == 0
    host.wait_for_function("() => messages.some(({ type }) => type === 'game_end')")
    everything = host.evaluate("messages")
    heights = {message["height"] for message in everything if message["type"] == "height"}
    assert heights <= {*range(640, 1001)}  # More is the tallest screen here, at 920
    assert everything[0]["type"] == "ready"
    ready, *rounds, end = messages = [message for message in everything if message["type"] != "height"]
    assert (ready["type"], end["type"]) == ("ready", "game_end")
    assert [message["round"] for message in rounds] == list(range(1, end["rounds"] + 1))
    assert [message.keys() for message in messages] == [STAMP, *[ROUND_END] * len(rounds), GAME_END]
    assert {(message["source"], message["version"]) for message in messages} == {("liarsdice", 1)}


def test_the_example_page_embeds_the_game_and_shows_its_snippet(visit, site):
    page = visit("party/", ready=False, viewport=(1100, 800))
    frame = page.wait_for_selector("iframe").content_frame()
    expect(page.locator("#scoreboard")).to_contain_text("The table is ready.", timeout=45_000)
    assert f'src="{site}?rules=wild' in page.get_by_label("The code to paste").input_value()
    expect(frame.locator("html")).to_have_attribute("data-theme", "light")
    iframe = page.locator("iframe")
    expect(iframe).to_have_attribute("height", "640")
    tap(frame, "How to play")
    expect(iframe).to_have_attribute("height", re.compile(r"\d{4}"))
    tap(frame, "Back")
    expect(iframe).to_have_attribute("height", "640")
    for name in ["Roll the dice", "I'm ", "Bid", "I'm ", "Liar"]:
        tap(frame, name)
    expect(page.locator("#scoreboard")).to_contain_text("Round 1 was lost by Player", timeout=45_000)


def test_url_options_fill_in_the_menu_and_a_bad_one_gets_a_notice(visit):
    page = visit("?rules=snyd&humans=3&bots=1&speed=warp&theme=plaid")
    expect(page.get_by_role("button", name="Rules Snyd")).to_be_visible()
    expect(page.get_by_label("Name of player 3")).to_be_visible()
    expect(page.get_by_role("group", name="Computers").get_by_role("status")).to_have_text("1")
    expect(shown(page, "names no known speed")).to_be_visible()
    expect(shown(page, "names no known theme")).to_be_visible()
