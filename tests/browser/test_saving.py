"""Nothing is lost: reloads, bad saves, two tabs and storage that fails."""

import pytest
from playwright.sync_api import expect

from liarsdice import Bid
from tests.browser.reading import listen, shown
from tests.saved import match_at, storing
from tests.support.driver import find_button, hurry, play_game, run_python, tap

DENIED = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("", "SecurityError"); },
})"""
FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }"


def saved_game(page):
    return page.evaluate("JSON.parse(localStorage['liarsdice:game']).game.events")


def test_a_reload_returns_to_the_same_moment_of_the_game(visit):
    page = visit(init_script=storing(match_at("pub", people=2), speed="instant"))

    def settled_at(button):
        find_button(page, button)
        expect(page.locator("#app [aria-disabled]:not(.off)")).to_have_count(0)
        return page.locator("#app").aria_snapshot()

    def reload_at(button, cover=None):
        before = settled_at(button)
        page.reload()
        visit.wait_until_ready(page)
        if cover:
            expect(page.get_by_role("group", name="Your dice")).to_have_count(0)
            tap(page, cover)
        assert settled_at(button) == before
        tap(page, button)

    tap(page, "I'm Ann")
    tap(page, "Sixes")
    reload_at("Bid", cover="I'm Ann")
    reload_at("I'm Mara")
    tap(page, "Liar")
    reload_at("Next round")
    expect(page.get_by_role("heading", level=1)).to_contain_text("9 dice")


def test_the_menu_is_remembered_and_shown_so_before_python_starts(visit):
    page = visit()
    tap(page, "With friends")
    tap(page, "Pass one phone")
    page.get_by_label("Name of player 2").fill("山田")
    tap(page, "Rules")
    page.get_by_role("radio", name="Wild Ones Ones count").check()
    page.route("**/*.wasm*", lambda route: None)
    page.reload(wait_until="domcontentloaded")
    expect(page.get_by_label("Name of player 2")).to_have_value("山田")
    expect(page.get_by_role("button", name="Rules")).to_have_accessible_name("Rules Wild Ones ones are wild")
    assert page.locator("html[data-ready]").count() == 0


def test_a_save_from_a_newer_version_is_set_aside(visit):
    newer = '{"format":"liarsdice-match","version":99}'
    page = visit(init_script=f"if (location.host) localStorage['liarsdice:game'] = '{newer}'")
    expect(shown(page, "newer version")).to_be_visible()
    tap(page, "Roll the dice")
    assert newer in page.evaluate("Object.values(localStorage)")


def test_two_tabs_keep_to_one_game(visit):
    context = visit.context(init_script=storing(match_at("pub", [Bid(1, 2)], people=2)))
    first, second = visit(context=context), visit(context=context)
    tap(second, "I'm Mara")
    tap(second, "Bid")
    tap(first, "I'm Ann")
    tap(first, "Bid")
    find_button(second, "I'm Mara")
    assert saved_game(second)[1:] == [["bid", 1, 2], ["bid", 1, 3], ["bid", 1, 4]]


@pytest.mark.parametrize("failure", [DENIED, FULL], ids=["denied", "full"])
def test_without_storage_the_game_plays_and_says_so_once(visit, failure):
    page = visit("?bots=1&rules=bar&speed=instant", init_script=failure)
    listen(page)
    hurry(page)
    play_game(page)
    assert sum("cannot save" in said for said in page.evaluate("heard")) == 1


def test_a_python_error_offers_to_carry_on_from_the_last_save(visit):
    visit.expect_errors("ZeroDivisionError")
    page = visit(init_script=storing(match_at("pub", [Bid(2, 4)], opener=1)))
    run_python(
        page, "from liarsdice.play.local_table import LocalTable\nLocalTable.submit = lambda *_: 1 / 0\nTrue"
    )
    tap(page, "Bid")
    tap(page, "Carry on from the last save")
    expect(page.get_by_role("button", name="Bid 2 fives")).to_be_visible()
