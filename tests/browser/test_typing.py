"""Keyboards, pasted links and frames, where only a real browser shows what arrives."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.host import EMBED
from tests.saved import match_at, storing
from tests.support.driver import find_button, hurry, tap, wait_for

FIXTURES = Path(__file__).parents[1] / "fixtures"
_, CUP_LINK, REPLAY_LINK = (FIXTURES / "links-1.txt").read_text("utf-8").split()
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1"
SHIFT = 8


def framed(visit, address, sandbox, **options):
    visit.expect_errors("favicon.ico")  # of the bare text file that stands in for a host page
    host = visit("third-party-notices.txt", ready=False, viewport=(420, 700), **options)
    host.evaluate(EMBED, [address, sandbox])
    frame = host.wait_for_selector("iframe").content_frame()
    wait_for(frame)
    hurry(frame)
    return frame


def test_shortcuts_work_on_any_layout_and_follow_the_letters_of_a_latin_one(visit):
    page = visit(init_script=storing(match_at(seats=2, people=1)))
    keyboard = page.context.new_cdp_session(page)

    def press(key, code, modifiers=0):
        for kind in ("keyDown", "keyUp"):
            keyboard.send(
                "Input.dispatchKeyEvent", {"type": kind, "key": key, "code": code, "modifiers": modifiers}
            )

    def spoken():
        return page.get_by_role("log").locator("p").last.text_content()

    find_button(page, "Bid")
    # AZERTY without and with Shift, Czech, Persian, and Programmer Dvorak's moved digits.
    for key, face in [
        (('"', "Digit3"), "three"),
        (("5", "Digit5", SHIFT), "five"),
        (("č", "Digit4"), "four"),
        (("۶", "Digit6"), "six"),
        (("3", "Digit4", SHIFT), "three"),
    ]:
        press(*key)
        expect(page.get_by_role("button", name=f"Bid 1 {face}")).to_be_visible()
    # On B's key, Dvorak has X and Turkish F has Ç.
    before = spoken()
    press("x", "KeyB")
    press("ç", "KeyB")
    assert spoken() == before
    press("d", "KeyH")
    assert "Your dice" in spoken()
    # Russian and Arabic, and for D Hindi too.
    for key in [("?", "Digit7", SHIFT), ("؟", "Slash", SHIFT)]:
        find_button(page, "Bid")
        press(*key)
        tap(page, "Back")
    for key in ["в", "ي", "्"]:
        find_button(page, "Bid")
        press("s", "KeyS")
        assert "Your dice" not in spoken()
        press(key, "KeyD")
        assert "Your dice" in spoken()
    press("и", "KeyB")
    expect(page.get_by_role("log")).to_contain_text("You bid")


def test_a_messy_address_and_typed_names_come_out_clean(visit, host):
    host.hold("python-")
    page = visit(f"{host.url}?Rules=Dudo&amp;sips=1&amp;humans=3%20&amp;BOTS=0&amp;Hide=sips", ready=False)
    for _ in ("before Python runs", "after"):
        expect(page.get_by_role("button", name="Rules")).to_have_accessible_name("Rules Dudo palifico, calza")
        expect(page.get_by_label("Name of player 3")).to_be_visible()
        host.released.set()
        visit.wait_until_ready(page)
    for number, name in enumerate(["Maria from upstairs🇧🇷", "🎲" * 19 + "👍🏽", "Ann 🇧🇷"], 1):
        page.get_by_label(f"Name of player {number}").focus()
        page.keyboard.insert_text(name)
    tap(page, "Roll the dice")
    find_button(page, "I'm ")
    names = json.loads(page.evaluate("localStorage['liarsdice:game']"))["game"]["names"]
    assert names == ["Maria from upstairs", "🎲" * 19, "Ann 🇧🇷"]
    page.evaluate(
        "(link) => { location.hash = link; }", f"#cup%3D{CUP_LINK[5:30]}\u200b{CUP_LINK[30:]}。 see you"
    )
    find_button(page, "Hold to peek", "Shake", "Roll")
    expect(page.get_by_role("heading", name="Dice cup")).to_be_attached()


def test_a_sandboxed_frame_offers_a_files_text_and_takes_it_back(visit, site):
    visit.expect_errors("Download is disallowed")
    frame = framed(visit, site + REPLAY_LINK, "allow-scripts")
    tap(frame, "Save to a file")
    text = frame.get_by_role("textbox", name="Text to copy").input_value()
    for name in ["Back", "Back", "Open full page"]:
        tap(frame, name)
    expect(frame.get_by_text("will stay behind")).to_be_visible()
    tap(frame, "Paste a saved game")
    frame.get_by_label("The text that you copied").fill(text)
    tap(frame, "Load")
    expect(frame.get_by_role("heading", name="Game review")).to_be_visible()


def test_another_sites_frame_says_what_stays_behind_and_an_iphone_what_safari_deletes(visit, host):
    # Another port is another origin, and one where Chromium still lets a frame save.
    frame = framed(visit, host.url, "", user_agent=IPHONE, init_script=storing(match_at()))
    for name in ["Game menu", "Main menu", "Open full page"]:
        tap(frame, name)
    expect(frame.get_by_text("stay behind")).to_be_visible()
    expect(frame.get_by_role("link", name="Open full page")).to_be_visible()
    tap(frame, "Your record")
    expect(frame.get_by_text("when you quit")).to_be_visible()
    visit.leave()
    # An iPad calls itself a Mac.
    mac = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Safari/605.1.15"
    for touches, notes in [(5, 1), (0, 0)]:
        script = f"Object.defineProperty(navigator, 'maxTouchPoints', {{ value: {touches} }})"
        page = visit(user_agent=mac, init_script=script)
        tap(page, "More")
        tap(page, "Your record")
        find_button(page, "Export")
        expect(page.get_by_text("after seven days")).to_have_count(notes)
        page.close()
