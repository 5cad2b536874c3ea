"""Remakes the README's picture from the scenes: `python build.py lab picture`."""

import argparse
import base64
import io
from pathlib import Path

from PIL import Image, ImageDraw

from liarsdice.publish import node
from liarsdice.publish.paths import SITE
from liarsdice.publish.site.parts import FONT
from tests.browser.scenes import show_scene
from tests.support import driver

PICTURE = Path(__file__).parents[2] / "docs/screens.webp"
SHOWN = ("menu-rivals", "four-seats", "verdict", "rivals-halfway")
PHONE = {"width": 375, "height": 667}
SCALE, GAP, CORNER = 1.6, 24, 36


# The game's styles and a place to draw are all that a scene needs.
PAGE = """<!doctype html><html data-ready><style>{css}</style>
<main id="app"></main><script type="py"></script>
<script>liarsdicePage = {{ show(markup) {{ app.innerHTML = markup; }} }}</script>"""


def screenshots():
    css = "\n".join(path.read_text("utf-8") for path in sorted((SITE / "css").glob("*.css")))
    font = base64.b64encode((node.packages() / FONT).read_bytes()).decode()
    css = css.replace("fraunces.woff2", f"data:font/woff2;base64,{font}").replace("optional;", "block;")
    with driver.chromium() as browser:
        page = browser.new_page(viewport=PHONE, device_scale_factor=SCALE, reduced_motion="reduce")
        page.set_content(PAGE.format(css=css))
        for name in SHOWN:
            show_scene(page, name)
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
