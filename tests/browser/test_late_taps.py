"""Real fingers take time: they land late, and stay down while the screen changes."""

from playwright.sync_api import expect

from liarsdice import Bid
from tests.browser.clock import at_the_count
from tests.saved import finished, match_at, storing
from tests.support.driver import find_button, tap


def test_a_finger_that_went_down_on_skip_the_count_does_not_skip_the_verdict(visit):
    page = at_the_count(visit, storing(match_at("pub", [Bid(3, 4)], opener=1)))
    box = find_button(page, "Skip the count")[1].bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.mouse.down()
    page.clock.resume()
    find_button(page, "Next round")
    page.mouse.up()
    expect(page.get_by_role("button", name="Next round")).to_be_visible()


def test_a_reload_comes_back_to_the_review_and_back_leads_to_the_result(visit):
    page = visit(init_script=storing(finished()))
    for name in ("More", "Last game", "Review"):
        tap(page, name)
    page.reload()
    visit.wait_until_ready(page)
    expect(page.get_by_role("heading", name="Game review")).to_be_visible()
    page.go_back()
    find_button(page, "Play again")
