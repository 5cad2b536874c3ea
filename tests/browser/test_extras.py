"""House rules, the dice cup, the coach and the solver, through the real page."""

import io

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from liarsdice.stored.record import Record
from tests.browser.clock import START
from tests.browser.reading import shown
from tests.saved import finished, match_at, storing
from tests.support.driver import find_button, hurry, play_to_end, tap

CLIPBOARD = ["clipboard-read", "clipboard-write"]
NO_CLIPBOARD = "Object.defineProperty(navigator, 'clipboard', { value: undefined });"


def scan(page):
    expect(page.locator("qr-code svg")).to_be_visible()
    (code,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(page.locator("qr-code").screenshot())))
    return code.text


def solver_to_open():
    return storing(match_at("pub", hands=[(2, 3), (4, 4)], bot="solver", opener=1), speed="instant")


def test_house_rules_travel_by_qr_code(visit):
    page = visit("?rules=dudo")
    tap(page, "Rules")
    page.get_by_role("radio", name="Your own words").check()
    page.get_by_label("The forfeit, in your own words").fill("Sing 🎤")
    tap(page, "Change a rule")
    page.get_by_label("Dice each").select_option("2")
    tap(page, "Share these rules")
    guest = visit(scan(page))
    tap(guest, "Roll the dice")
    expect(guest.get_by_role("group", name="Your dice").get_by_role("img")).to_have_count(2)
    tap(guest, "How to play")
    expect(guest.get_by_text("The loser’s forfeit: Sing 🎤")).to_be_visible()


def test_a_round_with_a_dice_cup_each(visit):
    host = visit("?rules=wild")
    for name in ["With friends", "Dice cups", "Invite"]:
        tap(host, name)
    page = visit(scan(host))
    dice = page.get_by_role("group", name="Your dice").get_by_role("img")
    tap(page, "Shake and roll")
    page.get_by_role("button", name="Hold to peek").hover()
    page.mouse.down()
    expect(dice).to_have_count(5)
    faces = [int(die.get_attribute("aria-label")) for die in dice.all()]
    page.mouse.up()
    expect(dice).to_have_count(0)
    page.reload()
    visit.wait_until_ready(page)
    expect(page.get_by_text("Roll 1", exact=True)).to_be_visible()
    for count in (5, 0):
        page.get_by_role("button", name="Hold to peek").press("Enter")
        expect(dice).to_have_count(count)
    tap(page, "Lift the cup")
    tap(page, "Fours")
    expect(page.get_by_text(f"You hold {faces.count(4) + faces.count(1) or 'no'} four")).to_be_visible()
    for name in ["Lose a die", "Shake and roll", "Lift the cup"]:
        tap(page, name)
    expect(dice).to_have_count(4)


def test_a_review_is_shared_by_link_and_by_file(visit):
    page = visit(init_script=storing(finished("wild", seats=3)), permissions=CLIPBOARD)
    for name in ["More", "Last game", "Review", "Share a link"]:
        tap(page, name)
    find_button(page, "Try again")
    expect(shown(page, "Copied")).to_be_visible()
    with page.expect_download() as download:
        tap(page, "Save to a file")
    guest = visit(init_script=NO_CLIPBOARD + storing(match_at()))
    guest.goto(link := page.evaluate("navigator.clipboard.readText()"))
    find_button(guest, "Share a link")
    guest.reload()
    tap(guest, "Share a link")
    expect(guest.get_by_role("textbox")).to_have_value(link)
    for name in ["Back", "Back", "Game menu", "Main menu", "More"]:
        tap(guest, name)
    with guest.expect_file_chooser() as chooser:
        tap(guest, "Open a saved game")
    chooser.value.set_files(download.value.path())
    tap(guest, "Try again")
    find_button(guest, "Bid", "Liar")


def test_a_rivals_hint_and_then_the_daily_table_of_the_local_date(visit):
    context = visit.context(timezone_id="Pacific/Kiritimati")
    context.clock.install(time=START)  # when it is already the next day there
    page = visit("?speed=instant", context=context)
    for name in ["Rivals", "Play Mara", "Hint", "Take a hint"]:
        tap(page, name)
    expect(page.locator("#note.hinted")).to_be_visible()
    for name in ["Game menu", "Main menu", "Today's table", "Play today", "Resign and start"]:
        tap(page, name)
    hurry(page)
    play_to_end(page)
    record = Record.from_document(page.evaluate("JSON.parse(localStorage['liarsdice:record'])"))
    assert list(record.totals.days) == ["2030-02-01"]
    assert record.totals.ladder == {"easy": (0, 1)}


def test_the_solver_fetches_its_table_and_shark_stands_in_for_a_damaged_one(visit):
    context = visit.context(init_script=solver_to_open())
    with context.expect_event("response", lambda response: response.url.endswith("tables/pub-2v2.bin")):
        page = visit(context=context)
    find_button(page, "Liar")
    expect(shown(page, "Bram plays")).to_have_count(0)
    context = visit.context(init_script=solver_to_open())
    context.route("**/tables/*", lambda route: route.fulfill(body="not a table"))
    page = visit(context=context)
    expect(shown(page, "Bram plays this round")).to_be_visible(timeout=45_000)
    find_button(page, "Liar")


def test_from_a_review_to_a_drill_that_survives_a_reload_and_back(visit):
    page = visit(init_script=storing(finished("wild")))
    for name in ["More", "Last game", "Review"]:
        tap(page, name)
    expect(page.get_by_role("img", name="Accuracy, oldest game first")).to_be_visible(timeout=60_000)
    expect(page.locator(".coach-card").get_by_role("group", name="Your dice").first).to_have_css(
        "position", "static"
    )
    for name in ["Practise five positions", "Liar", "Next position", "Liar"]:
        tap(page, name)
    expect(page.get_by_text("Chance of losing the round", exact=True)).to_be_visible()
    page.reload()
    visit.wait_until_ready(page)
    expect(page.get_by_role("heading", name="Position 2 of 5")).to_be_visible()
    tap(page, "Next position")
    page.go_back()
    expect(page.get_by_role("img", name="Accuracy, oldest game first")).to_be_visible(timeout=60_000)
    tap(page, "Carry on practising")
    expect(page.get_by_role("heading", name="Position 3 of 5")).to_be_visible()
