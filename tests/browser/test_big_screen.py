"""A big screen's layout at the sizes of televisions, and its buttons that need the browser."""

import pytest
from playwright.sync_api import expect

from liarsdice import Rules
from tests.browser.big_screen_scenes import big_screen_markup, knockout_markup

SIZES = ((1280, 720), (1920, 1080), (3840, 2160), (1024, 768))
SHOW = "(markup) => liarsdicePage.show(markup, 'big', 2)"
# Each part must be on the screen, clear of the others, with no words under a 48th of a 16:9 screen's height.
FAULTS = """() => {
  const parts = [...document.querySelectorAll(`.big :is(.facts, .tools, .invitation, .big-rules, .waiting,
    .big-seats > li, .go, .plate, .centre > *, .words > *, .big-guesses, .latecomers, .champion,
    .big-standings, .next-game, .headline, .rostrum, .details)`)].filter((part) => part.textContent);
  const ink = (part) => {
    if (!part.matches("p, h2, .headline")) return part.getBoundingClientRect();
    const range = new Range();
    range.selectNodeContents(part);
    const { left, right } = range.getBoundingClientRect();
    const { top, bottom } = part.getBoundingClientRect();
    return { left, right, top, bottom };
  };
  const faults = [];
  parts.forEach((part, index) => {
    const a = ink(part);
    if (a.left < 0 || a.top < 0 || a.right > innerWidth || a.bottom > innerHeight + 1) {
      faults.push(`off the screen: ${part.textContent}`);
    }
    if (parseFloat(getComputedStyle(part).fontSize) < innerWidth * 9 / 16 / 48) {
      faults.push(`small: ${part.textContent}`);
    }
    for (const other of parts.slice(index + 1)) {
      const b = ink(other);
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 2 && down > 2) faults.push(`${part.textContent} covers ${other.textContent}`);
    }
  });
  return faults;
}"""


@pytest.mark.parametrize(("seats", "language"), [(2, "en"), (5, "fr"), (8, "de")])
def test_every_state_fits_and_can_be_read_across_a_room(visit, seats, language):
    page, faults = visit.for_layout(), {}
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        for name, markup in big_screen_markup(seats, language).items():
            page.evaluate(SHOW, markup)
            if found := page.evaluate(FAULTS):
                faults[name, width] = found
    assert faults == {}


def test_the_longest_verdicts_fit_under_the_table(visit):
    page, faults = visit.for_layout(viewport=SIZES[0]), {}
    song = Rules(
        ones="wild", forfeit="custom", forfeit_text="Sing a whole verse of a song that the winner chooses"
    )
    for name, rules, language in [
        ("Alexandr", Rules(forfeit="sip"), "en"),
        ("Christophin", Rules(forfeit="sip"), "fr"),
        ("Mari", song, "en"),
        ("Wolfeschlegelsteinh", Rules(), "de"),
        ("Wolfeschlegelsteinh", song, "de"),
    ]:
        page.evaluate(SHOW, knockout_markup(name, rules, language))
        if found := page.evaluate(FAULTS):
            faults[name, rules.forfeit, language] = found
    assert faults == {}


def test_axe_finds_no_violation(visit, axe_source):
    page = visit.for_layout(viewport=SIZES[0])
    page.evaluate(axe_source)
    for name, markup in big_screen_markup().items():
        page.evaluate(SHOW, markup)
        violations = page.evaluate("async () => (await axe.run()).violations")
        assert [(name, each["id"], each["nodes"][0]["html"]) for each in violations] == []


def test_it_asks_for_a_first_tap_and_offers_full_screen(visit):
    untouched = "Object.defineProperty(UserActivation.prototype, 'hasBeenActive', { value: false })"
    page = visit(viewport=SIZES[0], init_script=untouched)
    page.evaluate(SHOW, big_screen_markup()["lobby"])
    sound = page.get_by_role("button", name="Turn on the sound")
    expect(sound).to_be_visible()
    page.get_by_role("button", name="Full screen").click()
    expect(page.locator("html:fullscreen")).to_be_attached()
    expect(sound).to_be_hidden()
