"""What a player reads and hears on the real page."""

RECORD_LOG = """() => {
  window.heard = [];
  const hear = ({ addedNodes }) => addedNodes.forEach((node) => heard.push(node.textContent));
  new MutationObserver((changes) => changes.forEach(hear))
    .observe(document.querySelector("[role=log]"), { childList: true });
}"""
PLACES = """() => [...document.querySelectorAll("#app :is(button, input, select, h1)")]
  .map((node) => node.getBoundingClientRect()).filter((box) => box.width).map((box) => [box.x, box.y])"""
DRAW = "(markup) => { document.getElementById('app').innerHTML = markup; }"
HIDE_TODAYS_TABLE = "() => document.querySelector('#daily small')?.setAttribute('aria-hidden', 'true')"


def whole_screen(page):
    """What shows, what is chosen and where each control is.

    It leaves out a closed list's other options, and the line that names today's table, which no build knows.
    """
    page.evaluate(HIDE_TODAYS_TABLE)
    lines = page.locator("#app").aria_snapshot().splitlines()
    faces = page.locator("#app .portrait:visible").evaluate_all("all => all.map((face) => face.dataset.who)")
    words = [line for line in lines if "- option" not in line or "[selected]" in line]
    return words + faces, page.evaluate(PLACES)


def shown(page, words):
    """Words on the screen, leaving out their echo for screen readers."""
    return page.locator("#app").get_by_text(words)


def listen(page):
    """From now on, all that is announced is added to `heard` in the page."""
    page.evaluate(RECORD_LOG)
