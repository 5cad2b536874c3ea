"""Remakes the pictures of the README and the manual from the scenes: `python build.py lab picture`."""

import argparse
import base64
import io
from pathlib import Path

from PIL import Image, ImageDraw

from liarsdice import Bid, Liar
from liarsdice.play.pacing import CALL_MS, CUP_MS
from liarsdice.publish import node
from liarsdice.publish.paths import SITE
from liarsdice.publish.site.parts import FONT
from tests.browser.big_screen_scenes import big_screen_markup
from tests.browser.scenes import markup_of
from tests.saved import match_at
from tests.support import driver
from tests.ui.playing import phone_with

DOCS = Path(__file__).parents[2] / "docs"
PHONE = {"width": 375, "height": 667}
TELEVISION = {"width": 1280, "height": 720}
PHONE_SCALE, TELEVISION_SCALE = 1.6, 0.65
GAP, CORNER = 24, 36


# The game's styles and a place to draw are all that a scene needs.
PAGE = """<!doctype html><html data-ready><style>{css}</style>
<main id="app"></main><script type="py"></script>"""


def markups():
    """The home screen, a bid, a showdown with one cup to go, and a win."""
    hands = [(1, 4, 4, 5, 6), (2, 3, 4, 5, 5), (2, 2, 3, 4, 4)]
    showdown = phone_with(match_at("wild", [Bid(6, 4), Liar()], hands=hands, opener=2))
    showdown.clock.advance(CALL_MS + CUP_MS)
    return [*map(markup_of, ("menu-rivals", "four-seats")), showdown.display.markup, markup_of("result")]


def screenshots(browser, drawn, viewport, scale):
    css = "\n".join(path.read_text("utf-8") for path in sorted((SITE / "css").glob("*.css")))
    font = base64.b64encode((node.packages() / FONT).read_bytes()).decode()
    css = css.replace("fraunces.woff2", f"data:font/woff2;base64,{font}").replace("optional;", "block;")
    encoder = base64.b64encode((node.packages() / "uqr/dist/index.mjs").read_bytes()).decode()
    qr_code = (SITE / "page/qr-code.js").read_text("utf-8")
    page = browser.new_page(viewport=viewport, device_scale_factor=scale, reduced_motion="reduce")
    page.set_content(PAGE.format(css=css))
    page.add_script_tag(content=qr_code.replace("./uqr.js", f"data:text/javascript;base64,{encoder}"))
    for markup in drawn:
        page.evaluate("(markup) => { app.innerHTML = markup; return document.fonts.ready; }", markup)
        page.wait_for_function("[...document.querySelectorAll('qr-code')].every((code) => code.shadowRoot)")
        yield Image.open(io.BytesIO(page.screenshot()))


def save_side_by_side(name, shots):
    width, height = shots[0].size
    rounded = Image.new("L", (width * 4, height * 4))  # drawn large, so that its corners come out smooth
    ImageDraw.Draw(rounded).rounded_rectangle((0, 0, *rounded.size), CORNER * 4, fill=255)
    picture = Image.new("RGBA", (len(shots) * (width + GAP) - GAP, height))
    for place, shot in enumerate(shots):
        shot.putalpha(rounded.resize(shot.size))
        picture.paste(shot, (place * (width + GAP), 0))
    picture.save(DOCS / name, quality=85)


def main():
    argparse.ArgumentParser(prog="python build.py lab picture", description=__doc__).parse_args()
    with driver.chromium() as browser:
        save_side_by_side("screens.webp", [*screenshots(browser, markups(), PHONE, PHONE_SCALE)])
        for name, states in {"start": ("lobby", "count"), "end": ("result", "awards")}.items():
            drawn = [big_screen_markup()[state] for state in states]
            shots = screenshots(browser, drawn, TELEVISION, TELEVISION_SCALE)
            save_side_by_side(f"game-night-{name}.webp", [*shots])


if __name__ == "__main__":
    main()
