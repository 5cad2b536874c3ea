"""What a newcomer and a guest can do before Python runs, and that Python carries on from there."""

import json

import pytest
from playwright.sync_api import expect

from liarsdice.publish.site.assemble import assemble
from liarsdice.publish.site.options import SiteOptions
from liarsdice.text.faces import FACES
from liarsdice.ui.widgets.portraits import portrait
from tests.browser.conftest import USE_DISPLAY_FONT
from tests.browser.host import hosting
from tests.browser.reading import DRAW, whole_screen
from tests.browser.test_first_paint import FILL_STORAGE, REMEMBERED
from tests.online.room import Room
from tests.support.driver import find_button, hurry, tap
from tests.support.phone import MemoryStorage, Phone

# Each step is a button's id, or a field's id and what to enter. A radio button or a switch is clicked.
LOOK_AROUND = ["help", "back", "friends", "join", "back", "phone-each", "back", "one-phone", "choose-rules"]
WALKS = [
    ("de", "", {}, LOOK_AROUND),
    *((tag, "", {}, ["help"]) for tag in ("es", "fr", "zh")),
    ("en", "", {}, ["more-opponents", "players", ("name-0", "Al"), "done", "friends", "one-phone"]),
    ("en", "", {}, ["choose-rules", "rules-snyd", "done", "help", "back", "players"]),
    ("en", "", {}, ["choose-rules", "forfeit-sip", "rules-dudo", "done", "help"]),
    ("en", "", {}, ["choose-rules", "short", "forfeit-custom", ("forfeit-text", "Sing"), "done"]),
    ("en", "", {}, ["friends", "join", ("table-code", "AB"), "back", "join"]),
    ("en", "names=Ann&bots=3&skill=fox&rules=bar", {}, ["players", "back", "friends", "one-phone", "help"]),
    ("en", "hide=online,sips,coach", {}, ["help", "back", "choose-rules", "rules-wild", "done", "friends"]),
    ("en", "", REMEMBERED, ["choose-rules", "done", "help", "back", "back", "players"]),
]
HAS_EARLY_SCREENS = "() => 'rules' in liarsdiceEarly.values"
AT_DEPTH = "(depth) => navigation.currentEntry.index === depth && history.state.depth === depth"
SAME_DRAWING = """(face, markup) =>
  face.isEqualNode(document.createRange().createContextualFragment(markup).firstChild)"""


@pytest.fixture(scope="module")
def online_site(parts):
    """A site that offers online tables. No test here gets as far as its relay."""
    with hosting(assemble(parts, SiteOptions(relays=["ws://127.0.0.1:9"]))) as host:
        yield host.url


def done_early(page):
    return json.loads(page.evaluate("liarsdicePage.earlyInput()"))


def test_each_early_screen_is_the_one_that_python_goes_on_to_draw(visit, online_site):
    context = visit.without_python()
    page, drawn = (visit(online_site, context=context, ready=False) for _ in range(2))
    drawn.wait_for_function(HAS_EARLY_SCREENS)
    drawn.evaluate(USE_DISPLAY_FONT)
    for tag, options, items, steps in WALKS:
        query = f"?lang={tag}&{options}"
        page.evaluate(FILL_STORAGE, Phone(storage=MemoryStorage(items)).storage.items)
        page.goto(online_site + query, wait_until="domcontentloaded")
        page.wait_for_function(HAS_EARLY_SCREENS)
        page.evaluate(USE_DISPLAY_FONT)
        drawn.evaluate("(tag) => { document.documentElement.lang = tag; }", tag)
        hurry(page)
        for step in steps:
            if isinstance(step, str):
                page.locator(f"#{step}").dispatch_event("click")
            else:
                page.locator(f"#{step[0]}").fill(step[1])
            page.wait_for_function("() => !app.querySelector('[aria-disabled]:not(.off)')")
            if step == "back":  # to a screen that has been compared already
                continue
            phone = Room().open(query, MemoryStorage(items), early=done_early(page), language=tag)
            drawn.evaluate(DRAW, phone.display.markup)
            assert whole_screen(page) == whole_screen(drawn), (query, step)
    visit.leave()


def test_back_works_before_python_runs_and_after_and_nothing_is_lost(visit, host):
    host.hold("python-")
    page, blocking = visit(host.url, ready=False), []
    page.on("request", lambda request: request.resource_type == "xhr" and blocking.append(request.url))
    tap(page, "How to play")
    expect(page.get_by_role("heading", name="How to play")).to_be_focused()
    page.go_back()
    tap(page, "Skill")
    page.locator("#skill-0").select_option("fox")
    expect(page.locator("[data-words=computer-0]")).to_have_text("Juno")
    tap(page, "Done")
    page.wait_for_function(AT_DEPTH, arg=0)
    for name in ("With friends", "Pass one phone"):
        tap(page, name)
    page.get_by_label("Name of player 1").fill("Ann")
    tap(page, "Rules")
    page.get_by_role("radio", name="Dudo").check()
    page.go_back()
    page.get_by_label("Name of player 2").focus()
    page.keyboard.type("B")
    assert page.locator("html[data-ready]").count() == 0

    host.released.set()
    visit.wait_until_ready(page)
    page.keyboard.type("o")
    page.wait_for_function(AT_DEPTH, arg=2)
    settings = page.evaluate("JSON.parse(localStorage['liarsdice:settings'])")
    assert [person["name"] for person in settings["friends"]["people"][:2]] == ["Ann", "Bo"]
    assert (settings["rules"], settings["solo"]["computers"][0]["bot"]) == ("dudo", "fox")
    page.go_back()
    find_button(page, "Pass one phone")
    assert host.url + host.name("later-", ".zlib") not in blocking


def test_a_tap_waits_for_its_screen_and_help_for_other_rules_waits_for_python(visit, host):
    host.hold("screens-en")
    page = visit(host.url + "?short=1", context=visit.without_python(), ready=False)
    waiting = page.locator("html[data-waiting]")
    tap(page, "With friends")
    expect(waiting).to_have_count(1)
    host.released.set()
    tap(page, "Pass one phone")
    expect(waiting).to_have_count(0)
    tap(page, "How to play")
    expect(waiting).to_have_count(1)
    assert done_early(page)[-1] == ["OnePhoneScreen", [["help", ""]]]


def test_an_early_double_tap_opens_one_screen(visit):
    page = visit(context=visit.without_python(), ready=False)
    page.wait_for_function(HAS_EARLY_SCREENS)
    page.evaluate("() => ['friends', 'one-phone'].forEach((id) => document.getElementById(id).click())")
    assert done_early(page) == [["HomeScreen", [["friends", ""]]], ["FriendsScreen", []]]


def test_a_guest_gives_a_name_picks_a_face_and_sits_down(visit, site):
    page = visit(f"{site}#table=AQID", context=visit.without_python(), ready=False)
    waiting = page.locator("html[data-waiting]")
    tap(page, "Sit down")
    expect(waiting).to_have_count(1)
    page.keyboard.type("Bo")
    expect(waiting).to_have_count(0)
    page.get_by_role("radio").last.check()
    page.get_by_role("textbox", name="Your name").press("Enter")

    page.wait_for_function(HAS_EARLY_SCREENS)
    assert page.locator(".face-chooser .portrait").last.evaluate(SAME_DRAWING, portrait(FACES[-1]))
    expect(page.get_by_role("radio").last).to_be_checked()
    assert done_early(page) == [["NameScreen", [["your-name", "Bo"], ["your-face", FACES[-1]], ["sit", ""]]]]
    assert page.url.endswith("#table=AQID")
