"""Rolling the dice cup by shaking the phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import USE_DISPLAY_FONT
from tests.support.driver import find_button, tap

# Each reading is a sideways acceleration in m/s². They come `gap` milliseconds apart.
MOVE = """([readings, gap]) => {
  for (const x of readings) {
    const event = new DeviceMotionEvent("devicemotion", { acceleration: { x, y: 0, z: 0 } });
    dispatchEvent(Object.defineProperty(event, "timeStamp", { value: (window.motionTime += gap) }));
  }
}"""
SHAKE = [8, 20, 18, 2, -19, -22, -3] * 3
ASKS_FIRST = """
  window.asked = 0;
  if (isSecureContext) DeviceMotionEvent.requestPermission = async () => (asked++, "%s");
  addEventListener("devicemotion", (event) => event.isTrusted && event.stopImmediatePropagation());
"""


def at_the_cup(visit, init_script="", **options):
    page = visit(init_script=f"window.motionTime = 0; {init_script}", **options)
    tap(page, "With friends")
    tap(page, "Dice cup")
    find_button(page, "Shake and roll")
    return page


def roll_after(page, readings, gap=30):
    page.evaluate(MOVE, [[0], 5000])
    page.evaluate(MOVE, [readings, gap])
    return page.locator(".roll-number").text_content()


def test_a_shake_rolls_the_cup_but_never_a_hand_in_play(visit):
    page = at_the_cup(visit)
    assert roll_after(page, SHAKE) == "Roll 1"
    find_button(page, "Shake and roll")
    assert roll_after(page, SHAKE * 5) == "Roll 1"
    tap(page, "Lift the cup")
    find_button(page, "Shake and roll")
    assert roll_after(page, SHAKE * 5) == "Roll 2"


def test_a_knock_a_walk_or_a_slow_wave_is_no_shake(visit):
    page = at_the_cup(visit)
    assert roll_after(page, [30, 35, -28, -20, 4, 0]) == "Ready"
    assert roll_after(page, [6, -6] * 20) == "Ready"
    assert roll_after(page, [20, -20] * 5, gap=600) == "Ready"
    assert roll_after(page, SHAKE) == "Roll 1"


@pytest.mark.parametrize("answer", ["granted", "denied"])
def test_an_iphone_is_asked_only_from_its_own_button_and_once(visit, answer):
    page = at_the_cup(visit, ASKS_FIRST % answer, has_touch=True, is_mobile=True)
    tap(page, "Shake and roll")
    assert page.evaluate("asked") == 0
    tap(page, "Roll by shaking")
    expect(page.get_by_role("button", name="Roll by shaking")).to_be_hidden()
    assert page.evaluate("asked") == 1


@pytest.mark.parametrize("height", [454, 520])
def test_a_small_iphone_shows_every_button_before_the_first_roll(visit, height):
    page = at_the_cup(visit, ASKS_FIRST % "granted", viewport=(320, height), has_touch=True, is_mobile=True)
    page.evaluate(USE_DISPLAY_FONT)
    expect(page.get_by_role("button", name="Roll by shaking")).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollHeight") == height


def test_a_browser_that_needs_no_permission_offers_no_button(visit):
    page = at_the_cup(
        visit, "delete window.DeviceMotionEvent?.requestPermission", has_touch=True, is_mobile=True
    )
    expect(page.get_by_role("button", name="Roll by shaking")).to_be_hidden()
