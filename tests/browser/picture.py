"""Remakes the README's picture from the scenes: `python build.py lab picture`."""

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
from tests.browser.scenes import markup_of
from tests.saved import match_at
from tests.support import driver
from tests.ui.playing import phone_with

PICTURE = Path(__file__).parents[2] / "docs/screens.webp"
PHONE = {"width": 375, "height": 667}
SCALE, GAP, CORNER = 1.6, 24, 36


# The game's styles and a place to draw are all that a scene needs.
PAGE = """<!doctype html><html data-ready><style>{css}</style>
<main id="app"></main><script type="py"></script>"""


def markups():
    """The home screen, a bid, a showdown with one cup to go, and a win."""
    hands = [(1, 4, 4, 5, 6), (2, 3, 4, 5, 5), (2, 2, 3, 4, 4)]
    showdown = phone_with(match_at("wild", [Bid(6, 4), Liar()], hands=hands, opener=2))
    showdown.clock.advance(CALL_MS + CUP_MS)
    return [*map(markup_of, ("menu-rivals", "four-seats")), showdown.display.markup, markup_of("result")]


def screenshots():
    css = "\n".join(path.read_text("utf-8") for path in sorted((SITE / "css").glob("*.css")))
    font = base64.b64encode((node.packages() / FONT).read_bytes()).decode()
    css = css.replace("fraunces.woff2", f"data:font/woff2;base64,{font}").replace("optional;", "block;")
    with driver.chromium() as browser:
        page = browser.new_page(viewport=PHONE, device_scale_factor=SCALE, reduced_motion="reduce")
        page.set_content(PAGE.format(css=css))
        for markup in markups():
            page.evaluate("(markup) => { app.innerHTML = markup; return document.fonts.ready; }", markup)
            yield Image.open(io.BytesIO(page.screenshot()))


def main():
    argparse.ArgumentParser(prog="python build.py lab picture", description=__doc__).parse_args()
    shots = list(screenshots())
    width, height = shots[0].size
    rounded = Image.new("L", (width * 4, height * 4))  # drawn large, so that its corners come out smooth
    ImageDraw.Draw(rounded).rounded_rectangle((0, 0, *rounded.size), CORNER * 4, fill=255)
    picture = Image.new("RGBA", (len(shots) * (width + GAP) - GAP, height))
    for place, shot in enumerate(shots):
        shot.putalpha(rounded.resize(shot.size))
        picture.paste(shot, (place * (width + GAP), 0))
    picture.save(PICTURE, quality=85)


if __name__ == "__main__":
    main()
