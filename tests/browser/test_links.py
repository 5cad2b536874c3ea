"""Links opened in a tab that already shows the game."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.driver import find_button, tap

HOUSE, CUP, REPLAY = (Path(__file__).parents[1] / "fixtures/links-1.txt").read_text().split()
# Each entry behind this one is one press of Back.
ENTRIES_BEHIND = "(count) => navigation.currentEntry.index === count && history.state?.depth === count"


def open_link(page, fragment):
    page.evaluate("(fragment) => { location.href = fragment; }", fragment)


@pytest.mark.parametrize(
    ("link", "words", "screens"),
    [
        (CUP, "Shake and roll", 1),
        (HOUSE, "The link’s rules", 0),
        (CUP[:30], "cut off or damaged", 0),
        ("#table=abc", "this site has none", 0),
    ],
    ids=["cup", "house", "cut", "table"],
)
def test_a_link_adds_no_back_press_beyond_the_screen_that_it_opens(visit, link, words, screens):
    page = visit()
    for _ in range(3):
        open_link(page, link)
        expect(page.locator("#app")).to_contain_text(words)
        page.wait_for_function(ENTRIES_BEHIND, arg=screens)
    if screens:
        page.go_back()
    find_button(page, "Roll the dice")


def test_one_back_closes_a_replay_though_its_link_was_opened_twice(visit):
    page = visit()
    tap(page, "How to play")
    open_link(page, REPLAY)
    expect(page.locator("#app")).to_contain_text("wins!")
    page.wait_for_function(ENTRIES_BEHIND, arg=2)
    open_link(page, page.evaluate("location.hash"))
    expect(page.locator("#app")).to_contain_text("wins!")
    page.go_back()
    page.wait_for_function(ENTRIES_BEHIND, arg=1)
    expect(page.get_by_role("heading", name="How to play")).to_be_visible()


def test_a_link_opened_while_python_loads_adds_no_back_press(visit, host):
    host.hold("python-")
    page = visit(host.url, ready=False)
    page.wait_for_function(ENTRIES_BEHIND, arg=0)
    open_link(page, CUP)
    host.released.set()
    find_button(page, "Shake and roll")
    page.wait_for_function(ENTRIES_BEHIND, arg=1)
