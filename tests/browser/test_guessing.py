"""Guesses, reactions and the podium of an online table, on the real page."""

from itertools import product

from liarsdice.engine.rules import Rules
from liarsdice.publish.site.assemble import assemble
from liarsdice.publish.site.options import SiteOptions
from tests.browser.guessing_scenes import GUESSING_SCENES
from tests.browser.scenes import show_scene
from tests.browser.test_online import remote_page
from tests.browser.test_screens import LANGUAGES
from tests.support import online_driver
from tests.support.relays import local_relays

SHOWS = "(words) => document.querySelector('#app').innerText.includes(words)"
AT_THE_TABLE = [
    *(f"online-{name}" for name in ("turn", "late", "drop", "hurry", "stranded", "verdict")),
    *(
        name
        for name in GUESSING_SCENES
        if name not in ("online-standings", "online-podium", "online-walkover")
    ),
]
OUT_OF_SIGHT = """() => [
  ...document.querySelectorAll(".hand, .standing, .countdown, .guesses li, .tray button:not(.guessers *)"),
].filter((node) => {
  const box = node.getBoundingClientRect();
  const spills = node.matches(".reaction") && node.scrollWidth > node.clientWidth + 1;
  return box.width && (spills || box.left < -1 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1);
}).map((node) => node.id || node.className)"""


def test_reactions_and_guesses_push_nothing_out_of_sight(visit):
    page, found = visit.for_layout(), {}
    for width, height in [(320, 454), (667, 280), (320, 600), (1280, 720)]:
        page.set_viewport_size({"width": width, "height": height})
        for language, name in product(LANGUAGES, AT_THE_TABLE):
            show_scene(page, name, language)
            found[width, height, language, name] = page.evaluate(OUT_OF_SIGHT)
    assert {where: hidden for where, hidden in found.items() if hidden} == {}


def test_a_latecomer_guesses_by_keyboard_and_ends_the_evening_for_everyone(host, visit, parts):
    visit.expect_errors("WebSocket", "favicon.ico")
    with local_relays("nostr-sdk") as relays:
        host.files = assemble(parts, SiteOptions(relays=[relay.url for relay in relays]))
        pages = [visit.context().new_page() for _ in online_driver.NAMES]
        ann, bo, cy = phones = [remote_page(page) for page in pages]
        # At instant speed the last verdict could leave Ann's screen before the guess reached it.
        online_driver.prepare(ann, host.url, Rules(dice=1), speed="normal")
        online_driver.invite([bo, cy], online_driver.open_table(ann))
        online_driver.start_game([ann, bo])
        online_driver.move(online_driver.next_to_move([ann, bo]), "Bid")

        cy.sit_down("Cy")
        cy.until(online_driver.OFFERED, ["True"])
        pages[2].keyboard.press("t")
        cy.until("() => document.querySelector('#guess-t[aria-pressed=true]') !== null")
        assert pages[0].locator("#guesses").count() == 0
        online_driver.move(online_driver.next_to_move([ann, bo]), "Liar")
        assert "Cy" in ann.until("() => document.querySelector('#guesses')?.textContent")

        cy.tap("End the evening")
        for phone in phones:
            phone.until(SHOWS, "wins the evening")
        pages[1].reload(wait_until="domcontentloaded")
        bo.until(SHOWS, "wins the evening")
        with pages[1].expect_download() as picture:
            bo.tap("Share")
        assert picture.value.suggested_filename.endswith(".png")
        visit.leave()
