"""The menu that shows before Python has started is the one that Python goes on to draw."""

import fnmatch
import json

from playwright.sync_api import expect

from lab.bench.startup.visits import read_visit
from tests.browser.conftest import USE_DISPLAY_FONT
from tests.browser.reading import DRAW, whole_screen
from tests.saved import stored
from tests.support.driver import find_button, tap
from tests.support.phone import MemoryStorage, Phone
from tests.ui.playing import TO_ONE_PHONE, tap_through

REMEMBERED = stored(mode="friends", people=3, names=["Ann", "山田", *[""] * 4], rules="bar", sips=True)
HANDICAPPED = tap_through(
    Phone(), *TO_ONE_PHONE, "Add a computer", ("skill-0", "fox"), ("Dice for player 2", "2")
).storage.items
TYPED_FORFEIT = tap_through(
    Phone(), "Skill", ("Dice for player 1", "3"), "Done", "Rules", ("Forfeit", "custom")
).storage.items
VISITS = [
    ("", {}),
    ("?rules=dudo&bots=4&skill=shark", {}),
    ("?humans=3", {}),
    ("?hide=daily", {}),
    ("?hide=rivals,daily", {}),
    ("?humans=3&hide=coach", {}),
    ("?humans=5&rules=wild&sips=1", {}),
    ("?humans=6&hide=sips", {}),
    ("?humans=2&bots=0&sips=0", {}),
    ("?humans=8&hide=online,sips", {}),
    ("?names=Ann,%20%3Cb%3EBo%EF%BC%8CCy,", {}),
    ("?names=Ann,Bo&bots=2&skill=fox&rules=snyd", REMEMBERED),
    ("?names=Ann,Bo&humans=3", {}),
    ("?names=Ann&bots=7", REMEMBERED),
    ("?names=Ann,Bo", REMEMBERED | {"liarsdice:renamed": "Ann,Bo,,,,,,"}),
    ("", REMEMBERED),
    ("?speed=fast", {}),
    *((query, HANDICAPPED) for query in ("", "?bots=2", "?rules=dudo", "?humans=3&bots=1")),
    *((query, TYPED_FORFEIT) for query in ("", "?sips=0", "?rules=wild", "?humans=2")),
    ("?bots=1&rules=wild", REMEMBERED),
]
FILL_STORAGE = "(items) => { localStorage.clear(); Object.assign(localStorage, items); }"
ADD_STYLES = """(href) => new Promise((onload) => document.querySelector("link[rel=stylesheet]")
  .after(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload })))"""


def test_the_first_paint_and_pythons_menu_agree(visit, site, dist):
    (later_styles,) = fnmatch.filter(dist, "later-*.css")
    context = visit.context()
    context.route("**/boot-*.js", lambda route: route.fulfill(content_type="text/javascript"))
    page = visit(context=context, ready=False)
    for query, items in VISITS:
        page.evaluate(FILL_STORAGE, Phone(storage=MemoryStorage(items)).storage.items)
        page.goto(site + query, wait_until="domcontentloaded")
        page.evaluate(USE_DISPLAY_FONT)
        painted = whole_screen(page)
        assert any("Roll the dice" in line for line in painted[0])
        page.evaluate(ADD_STYLES, later_styles)
        page.evaluate(DRAW, Phone(query, MemoryStorage(items)).display.markup)
        assert whole_screen(page) == painted, query


def test_friends_fill_in_their_table_while_python_loads_and_it_outlasts_back(visit, host):
    host.hold("python-")
    page = visit(host.url + "?names=Ann,Bo&theme=light", ready=False)
    expect(page.locator("html")).to_have_attribute("data-theme", "light")
    tap(page, "Add a person")
    page.get_by_label("Name of player 3").focus()
    page.keyboard.type("C")
    host.released.set()
    visit.wait_until_ready(page)
    page.keyboard.type("y")
    assert read_visit(page).layout_shift == 0
    page.get_by_label("Dice for player 1").select_option("3")
    expect(page.get_by_role("button", name="Rules House rules")).to_be_visible()

    page.go_back()
    for name in ("With friends", "Pass one phone", "Roll the dice"):
        tap(page, name)
    find_button(page, "I'm ")
    game = json.loads(page.evaluate("localStorage['liarsdice:game']"))["game"]
    assert game["names"] == ["Ann", "Bo", "Cy"]
    expect(page.get_by_role("heading", name="House rules")).to_contain_text("13 dice")


def test_the_menu_does_not_show_while_a_reload_brings_back_another_screen(visit):
    page = visit()
    tap(page, "More")
    page.locator("#record").click()
    page.wait_for_function("() => sessionStorage.length")
    page.route("**/*.wasm*", lambda route: None)
    page.reload(wait_until="domcontentloaded")
    expect(page.locator("#roll")).to_have_count(1)
    expect(page.locator("#roll")).to_be_hidden()
