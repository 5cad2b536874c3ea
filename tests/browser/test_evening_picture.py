"""The picture of an evening, as a real browser paints and sends it."""

import json
import struct

from playwright.sync_api import expect

from tests.evenings import stored_evening
from tests.saved import stored

SHARE_SHEET = """
navigator.canShare = () => true;
navigator.share = async ({ files }) => { globalThis.shared = files[0]; };
"""
# The number of pixels, on the winner's face, that are redder than they are green. The felt has none.
SKIN = """async () => {
  const context = new OffscreenCanvas(1080, 1080).getContext("2d");
  context.drawImage(await createImageBitmap(shared), 0, 0);
  const { data } = context.getImageData(520, 350, 40, 40);
  return data.filter((red, at) => at % 4 === 0 && red > data[at + 1]).length;
}"""


def at_podium(visit, script=""):
    items = json.dumps(stored(mode="friends") | stored_evening(3, ended=True))
    page = visit(init_script=f"if (location.host) Object.assign(localStorage, {items}); {script}")
    page.get_by_role("button", name="Podium").click()
    return page


def test_without_a_share_sheet_the_picture_is_downloaded(visit):
    page = at_podium(visit, "navigator.canShare = () => false;")
    with page.expect_download() as download:
        page.get_by_role("button", name="Share").click()
    png = download.value.path().read_bytes()
    assert (png[1:4], struct.unpack(">I", png[16:20])) == (b"PNG", (1080,))
    expect(page.locator(".notice")).to_contain_text("in your downloads")


def test_the_share_sheet_gets_a_png_with_the_winners_face(visit):
    page = at_podium(visit, SHARE_SHEET)
    page.get_by_role("button", name="Share").click()
    page.wait_for_function("() => globalThis.shared")
    assert page.evaluate("() => shared.type") == "image/png"
    assert page.evaluate(SKIN) > 800
