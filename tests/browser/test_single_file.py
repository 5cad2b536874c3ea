"""The whole game as one HTML file, opened from disk and from a host."""

import re

import pytest
from playwright.sync_api import expect

from liarsdice.publish.errors import BuildError
from liarsdice.publish.files import data_url
from liarsdice.publish.serve.server import SiteServer
from liarsdice.publish.site.look import Look
from liarsdice.publish.site.look_file import MAX_LOGO_BYTES
from liarsdice.publish.site.options import SiteOptions
from liarsdice.publish.site.output import write_folder
from liarsdice.publish.site.single import single_file, write_single_file
from tests.support.driver import find_button, tap
from tests.support.relays import local_relays

TITLE = '</title><b>Zoë’s "$dice"'
LOGO = data_url("image/svg+xml", b'<svg xmlns="http://www.w3.org/2000/svg"/>')
STYLES = '/* </STYLE> é */ .game-title { letter-spacing: 3px; quotes: "</style>" "é" }'
ADD_SCRIPT = """() => document.head.append(
  Object.assign(document.createElement("script"), { text: "document.title = 'ran'" }))"""


@pytest.fixture(scope="module")
def game(parts):
    """The file's bytes. Its relay runs for as long as it is in use."""
    with local_relays("nostr-sdk") as (relay,):
        look = Look(TITLE, LOGO, felt="#12355b", cups="#222222")
        yield single_file(parts, SiteOptions(relays=[relay.url], stylesheets=[STYLES], look=look))


def on_disk(folder, content):
    path = folder / "our game (1).html"
    path.write_bytes(content)
    return path.as_uri()


def test_it_fits_9_mb_even_with_the_largest_logo(game):
    # The logo is in the page twice: once in base64, and once in base64 twice over.
    assert len(game) + MAX_LOGO_BYTES * (4 / 3 + 16 / 9) < 9_000_000


def test_from_disk_it_plays_saves_and_translates_and_asks_for_nothing(game, visit, tmp_path):
    context, asked = visit.context(offline=True, service_workers="allow"), []
    context.on("request", lambda request: asked.append(request.url))
    address = on_disk(tmp_path, game) + "?lang=de&bots=1&speed=instant"
    page = visit(address, context=context)
    expect(page).to_have_title(TITLE)
    expect(page.get_by_role("heading", name=TITLE).locator("span")).to_have_css("letter-spacing", "3px")

    tap(page, "Sprache")
    page.get_by_role("radio", name="English").click()
    tap(page, "Done")
    expect(page).to_have_title(TITLE)
    tap(page, "How to play")
    with page.expect_download() as licences:
        page.get_by_role("link", name="Third-party notices").click()
    assert "Pyodide" in licences.value.path().read_text("utf-8")
    tap(page, "Back")
    tap(page, "Roll the dice")
    tap(page, "Hint")
    expect(page.locator(".hinted")).to_be_visible()
    dice = page.locator(".hand path")  # not by name, as the reload goes back to German
    rolled = dice.evaluate_all("(pips) => pips.map((pip) => pip.outerHTML)")
    page.reload()
    visit.wait_until_ready(page)
    assert dice.evaluate_all("(pips) => pips.map((pip) => pip.outerHTML)") == rolled != []
    assert {url for url in asked if not url.startswith(("blob:", "data:"))} == {address}
    assert visit.problems == []

    visit.expect_errors("inline script")
    page.evaluate(ADD_SCRIPT)
    assert page.title() == TITLE


def test_a_table_opened_from_disk_is_joined_by_its_code_from_a_hosted_copy(game, visit, tmp_path):
    server = SiteServer({"any name.html": game}, prefix="/files/")
    with server.running():
        ann, bo = visit(on_disk(tmp_path, game)), visit(server.url + "any%20name.html")
    for page, way in ((ann, "A phone each"), (bo, "Join a table")):
        tap(page, "With friends")
        tap(page, way)
    ann.get_by_role("textbox", name="Your name").fill("Ann")
    tap(ann, "Sit down")
    find_button(ann, "Send the code")
    expect(ann.locator("qr-code, textarea")).to_have_count(0)

    bo.get_by_role("textbox", name="Table code").fill(ann.locator(".spoken-code b").inner_text())
    tap(bo, "Find the table")
    bo.get_by_role("textbox", name="Your name").fill("Bo")
    tap(bo, "Sit down")
    expect(ann.get_by_role("button", name=re.compile("^Seat 2: .?Bo"))).to_be_visible()
    expect(bo.get_by_role("textbox", name="Link")).to_have_value(re.compile(r"/any%20name\.html#table="))
    expect(bo.locator("qr-code svg")).to_be_visible()


def test_a_file_that_is_cut_off_says_so(game, visit, tmp_path):
    page = visit(on_disk(tmp_path, game[:1_000_000]), ready=False)
    expect(page.get_by_text("Part of the game is missing")).to_be_visible()


def test_the_site_opened_from_disk_says_what_to_do(dist, visit, tmp_path):
    visit.expect_errors("CORS policy", "ERR_FAILED")
    write_folder(dist, tmp_path)
    page = visit((tmp_path / "index.html").as_uri(), ready=False)
    expect(page.get_by_text("python build.py --single")).to_be_visible()


def test_it_replaces_an_earlier_copy_and_no_other_file(game, parts, tmp_path):
    path = tmp_path / "index.html"
    path.write_text("My own page")
    with pytest.raises(BuildError, match="left alone"):
        write_single_file(parts, SiteOptions(), path)
    assert path.read_text() == "My own page"
    path.write_bytes(game)
    write_single_file(parts, SiteOptions(), path)
    assert LOGO.encode() not in path.read_bytes()
