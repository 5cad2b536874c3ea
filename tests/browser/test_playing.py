"""Whole games and single moves through the real page."""

import pytest
from playwright.sync_api import expect

from liarsdice import PRESETS, Bid
from tests.browser.clock import at_the_count
from tests.browser.reading import listen
from tests.saved import match_at, storing
from tests.support.driver import find_button, hurry, play_game, play_to_end, tap

SPY_ON_DEVICE = """
  window.used = { locks: 0, held: 0, sounds: 0, buzzes: 0 };
  const request = async () => (used.locks++, used.held++, { release: () => used.held-- });
  Object.defineProperty(navigator, "wakeLock", { value: { request } });
  navigator.vibrate = () => used.buzzes++;
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (...when) { used.sounds++; start.apply(this, when); };
"""


def your_dice(page):
    return page.get_by_role("group", name="Your dice").get_by_role("img")


def double_tap(page, name):
    box = find_button(page, name)[1].bounding_box()
    page.mouse.dblclick(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


@pytest.mark.parametrize("rules", PRESETS)
def test_a_whole_game_against_the_computer(visit, rules):
    page = visit(f"?rules={rules}&bots={2 if rules == 'dudo' else 1}&speed=instant", viewport=(360, 640))
    if rules != "pub":
        hurry(page)
    assert "Next round" in play_game(page)
    expect(page.get_by_role("list", name="Standings")).to_contain_text("You")
    tap(page, "Play again")
    expect(your_dice(page)).to_have_count(PRESETS[rules].dice)


def test_a_whole_game_passing_the_phone(visit):
    page = visit("?speed=instant", has_touch=True)
    for name in ("With friends", "Pass one phone"):
        tap(page, name)
    page.get_by_label("Name of player 1").fill("<i>Zoë</i>")
    page.get_by_label("Name of player 2").fill("عَلي")
    hurry(page)
    tap(page, "Roll the dice")

    def check_cover(name):
        if name == "I'm ":
            assert page.get_by_role("group", name="dice", include_hidden=True).count() == 0

    tapped = play_to_end(page, before_tap=check_cover)
    assert tapped.count("I'm ") == tapped.count("Bid") + tapped.count("Liar")
    expect(page.get_by_role("list", name="Standings")).to_contain_text("<i>Zoë</i>")
    expect(page.get_by_role("list", name="Standings")).to_contain_text("5 sips")


def test_quick_taps_add_up_but_a_double_tap_is_one_move(visit):
    page = visit(init_script=storing(match_at("pub", people=2)), has_touch=True, is_mobile=True)
    tap(page, "I'm Ann")
    box = page.get_by_role("button", name="One more").bounding_box()
    for _ in range(3):
        page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    expect(page.get_by_role("button", name="Bid 4 fours")).to_be_visible()
    assert page.evaluate("visualViewport.scale") == 1
    double_tap(page, "Bid")
    find_button(page, "I'm Mara")
    assert your_dice(page).count() == 0
    double_tap(page, "I'm Mara")
    find_button(page, "Liar")
    expect(page.get_by_role("button", name="Bid 4 fives")).to_be_visible()


def test_a_tap_anywhere_skips_the_count_but_not_the_verdict(visit):
    page = at_the_count(visit, storing(match_at("wild", [Bid(3, 4)], opener=1)))
    page.mouse.dblclick(180, 200)
    expect(page.get_by_text("You were wrong to call.").first).to_be_visible()
    page.clock.resume()
    find_button(page, "Next round")


def test_a_whole_game_by_keyboard_with_the_focus_kept_and_each_move_spoken_once(visit):
    page = visit("?bots=1&rules=bar&speed=instant")
    listen(page)
    while page.evaluate("document.activeElement.id") != "roll":
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    keys = {"Next round": ["Enter"], "Liar": ["d", "s", "s", "l"], "Bid": ["5", "ArrowUp", "b"]}
    while (name := find_button(page, "Play again", *keys)[0]) != "Play again":
        for key in keys[name]:
            page.keyboard.press(key)
            assert page.evaluate("document.querySelector('#app').contains(document.activeElement)")
    heard = page.evaluate("heard")
    rounds = sum(said.startswith("Round ") for said in heard)
    assert rounds >= 3
    assert sum("Liar" in said for said in heard) == sum("The total is" in said for said in heard) == rounds
    assert sum(said.startswith("The bid is") for said in heard) == 2 * sum(
        said.startswith("You call") for said in heard
    )


def test_back_closes_the_help_and_then_leaves_for_the_menu_with_the_game_kept(visit):
    page = visit(init_script=storing(match_at()))
    tap(page, "How to play")
    find_button(page, "Back")
    page.go_back()
    expect(your_dice(page)).to_have_count(5)
    page.go_back()
    tap(page, "Continue your game")
    tap(page, "Game menu")
    tap(page, "Main menu")
    page.wait_for_function("() => !history.state?.depth")
    find_button(page, "Continue your game")


def test_sound_vibration_and_the_wake_lock_follow_the_game_and_their_switches(visit):
    page = visit("?humans=2&bots=0&speed=instant", init_script=SPY_ON_DEVICE)
    tap(page, "Roll the dice")
    page.wait_for_function("() => used.sounds && used.buzzes && used.held === 1")
    for hidden in ("true", "false"):
        page.evaluate(f"Object.defineProperty(document, 'hidden', {{ value: {hidden}, configurable: true }})")
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    page.wait_for_function("() => used.locks === 2 && used.held === 1")
    tap(page, "Game menu")
    page.get_by_role("switch", name="Sound").uncheck()
    page.get_by_role("switch", name="Vibration").uncheck()
    before = page.evaluate("[used.sounds, used.buzzes]")
    tap(page, "Start again")
    tap(page, "Game menu")
    tap(page, "Main menu")
    page.wait_for_function("() => used.held === 0")
    assert page.evaluate("[used.sounds, used.buzzes]") == before


def test_what_was_read_out_leaves_the_page_before_the_phone_is_passed(visit):
    page = visit(init_script=storing(match_at(people=2)))
    tap(page, "I'm Ann")
    find_button(page, "Bid")
    page.keyboard.press("d")
    expect(page.get_by_role("log")).to_contain_text("Your dice are 1, 4, 4, 5, and 6.")
    tap(page, "Bid")
    assert "Your dice" not in page.content()


def test_a_double_tap_on_a_link_changes_nothing_behind_it_and_back_restores_the_focus(visit):
    page = visit()
    double_tap(page, "Rules")
    find_button(page, "Done")
    expect(page.get_by_role("radio", name="Pub")).to_be_checked()
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Rules")).to_be_focused()
