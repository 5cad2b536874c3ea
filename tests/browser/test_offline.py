"""Offline play, updates and the snapshot."""

import json
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from liarsdice.publish.runtime import modules
from liarsdice.publish.site.assemble import build_site
from liarsdice.publish.site.options import SiteOptions
from liarsdice.text.page import page_words
from tests.browser.host import edit_html
from tests.support.driver import find_button, hurry, play_game, run_python, tap, wait_for

QUERY = "?speed=instant&bots=1"
NEW_MODULE = "liarsdice.engine.new_release"

STORED = """async () => {
  const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  return (await Promise.all(stores.map((store) => store.keys()))).flat().map((key) => key.url);
}"""

# Looks for an update, and gives the state that it comes to rest in.
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker.state === "installing") await new Promise((resolve) => setTimeout(resolve, 20));
  return worker.state;
}"""

DAMAGE = """async (name) => {
  const store = await caches.open((await caches.keys())[0]);
  const response = await store.match(name);
  const { headers } = response;
  const bytes = new Uint8Array(await response.arrayBuffer());
  await store.put(name, new Response(bytes.fill(255, 1000, 100000), { headers }));
}"""

FETCH_SIZE = "url => fetch(url).then(async (reply) => (await reply.blob()).size, () => null)"


@pytest.fixture(scope="module")
def next_release():
    """The site with a change to its Python and to its page."""
    sources = modules.game_sources() | {NEW_MODULE.replace(".", "/") + ".py": ""}
    sources["liarsdice/__init__.py"] += "CHANGED = True\n"  # so that both of the game's archives differ
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(modules, "game_sources", lambda: sources)
        return build_site(SiteOptions("https://example.org/new/"))


@pytest.fixture
def installed(visit, host):
    """A page on the menu, after a first visit that has stored everything."""
    page = visit(host.url + QUERY, service_workers="allow")
    wait_for(page, "snapshot")
    return page


def reload(page):
    page.reload()
    wait_for(page)


def is_new(page):
    return page.locator("meta[content='https://example.org/new/']").count() == 1


def wait_for_new(page):
    page.wait_for_selector("html[data-ready] meta[content='https://example.org/new/']", state="attached")


def from_snapshot(page):
    wait_for(page, "snapshot")
    return page.locator("html").get_attribute("data-snapshot") == "used"


def stored(page, start):
    names = (urlsplit(url).path.removeprefix("/dice/") for url in page.evaluate(STORED))
    return [name for name in names if name.startswith(start)]


def test_after_one_visit_a_whole_game_plays_with_the_server_gone(visit, host):
    host.cache_control = "no-store"
    page = visit(host.url, service_workers="allow")
    expect(page.get_by_text(page_words()["OFFLINE_READY"])).to_be_visible(timeout=45_000)
    expect(page.get_by_text(page_words()["IOS_HINT"])).to_be_hidden()
    host.go_away()

    page.goto(host.url + "index.html" + QUERY)
    wait_for(page)
    hurry(page)
    assert "Next round" in play_game(page)
    assert page.evaluate(FETCH_SIZE, host.name("uqr-")) == len(host.files[host.name("uqr-")])


def test_the_solvers_tables_are_kept_for_offline_play_even_after_a_failed_download(visit, installed, host):
    visit.expect_errors("pub-3v3.bin")
    withheld = host.files.pop("tables/pub-3v3.bin")
    with installed.expect_event("requestfailed", lambda request: "pub-3v3" in request.url):
        installed.goto(host.url + "?skill=solver")
        wait_for(installed)
    host.files["tables/pub-3v3.bin"] = withheld
    expect(installed.get_by_text("Bram stands in")).to_be_visible()
    # The network comes back, until the page has heard of it and has every table.
    installed.wait_for_function(
        """() => dispatchEvent(new Event("online"))
          && !("filesMissing" in document.documentElement.dataset)"""
    )
    expect(installed.get_by_text("Bram stands in")).to_be_hidden()
    assert len(stored(installed, "tables/")) == 25
    assert host.sent.count("tables/pub-3v5.bin") == 1


def test_the_offline_note_keeps_out_of_a_game_and_tells_ios_how_to_install(visit, host):
    host.hold("service-worker")
    iphone = "navigator.standalone = false"
    page = visit(host.url + QUERY, service_workers="allow", has_touch=True, init_script=iphone)
    tap(page, "Roll the dice")
    wait_for(page, "playing")
    host.released.set()
    wait_for(page, "offline")
    expect(page.get_by_text(page_words()["OFFLINE_READY"])).to_be_hidden()

    page.evaluate("document.documentElement.toggleAttribute('data-idle', true)")
    expect(page.get_by_text(page_words()["IOS_HINT"])).to_be_visible()


def test_two_starts_from_one_snapshot_roll_different_dice(installed, host):
    assert not from_snapshot(installed)
    assert host.sent.count(host.name("python-")) == 1
    roll = """
import random
from liarsdice import PRESETS, Game
game = Game(PRESETS["pub"], list("ABCDEF"))
game.roll()
[[game.view(seat).hand for seat in range(6)], random.random()]
"""
    draws = []
    for _ in range(2):
        reload(installed)
        assert from_snapshot(installed)
        draws.append(run_python(installed, roll))
    assert draws[0][0] != draws[1][0]
    assert draws[0][1] != draws[1][1]


def test_a_damaged_snapshot_is_replaced_without_a_word(installed):
    installed.evaluate(DAMAGE, *stored(installed, "memory-"))
    installed.reload(wait_until="commit")
    wait_for(installed, "snapshot")
    assert not from_snapshot(installed)
    reload(installed)
    assert from_snapshot(installed)


def test_a_damaged_runtime_is_fetched_and_stored_again(visit, host):
    page = visit(host.url, service_workers="allow")
    wait_for(page, "offline")
    page.evaluate(DAMAGE, *stored(page, "python-"))
    visit.expect_errors("WebAssembly")
    page.reload()
    page.get_by_role("button", name=page_words()["RETRY"]).click()
    wait_for(page, "offline")
    assert len(stored(page, "python-")) == 1


def test_a_release_that_cannot_start_gives_way_to_the_next(visit, host, next_release):
    page = visit(host.url, service_workers="allow")
    wait_for(page, "offline")
    page.evaluate(DAMAGE, *stored(page, "game-"))
    visit.expect_errors("PythonError", host.name("game-"), host.name("later-", ".zlib"))
    host.files = dict(next_release)
    page.reload(wait_until="commit")
    wait_for_new(page)


def test_an_update_waits_for_every_tab_and_fetches_only_what_changed(visit, installed, host, next_release):
    old_snapshots = stored(installed, "memory-")
    idle = visit(host.url + QUERY, context=installed.context)
    tap(installed, "Roll the dice")
    find_button(installed, "Bid", "Liar")
    host.files, host.sent = dict(next_release), []

    assert idle.evaluate(UPDATE) == "installed"
    idle.wait_for_timeout(1000)
    assert not is_new(idle)
    archives_sent = {host.name("game-"), host.name("later-", ".zlib")}
    assert set(host.sent) == {"service-worker.js", "index.html", "manifest.webmanifest", *archives_sent}
    reload(installed)
    assert not is_new(installed)

    installed.evaluate("localStorage.clear()")
    installed.close()
    idle.reload()
    wait_for_new(idle)
    wait_for(idle, "snapshot")
    assert run_python(idle, f"import {NEW_MODULE}; True")
    assert stored(idle, "game-") == [host.name("game-").removesuffix(".zlib")]
    assert stored(idle, "index") == ["index.html"]
    assert len(stored(idle, "memory-")) == 1
    assert stored(idle, "memory-") != old_snapshots


def test_a_host_that_starts_to_edit_html_updates_players_once_a_deploy_is_whole(
    visit, installed, host, dist, next_release
):
    host.cache_control = "no-store"  # Or the browser would piece a whole release together from these.
    before = installed.evaluate(STORED)
    page = next_release["index.html"]
    (game,) = (name for name in next_release if name.startswith("game-"))
    for deploy in (
        {name: content for name, content in next_release.items() if name != game},
        next_release | {game: next_release[game][:-1]},
        next_release | {"index.html": dist["index.html"]},
        next_release | {"index.html": page[: page.index(b'<script type="py"')]},
    ):
        host.files = edit_html(deploy)
        assert installed.evaluate(UPDATE) == "redundant"
        assert installed.evaluate(STORED) == before
    reload(installed)
    assert not is_new(installed)

    visit.expect_errors("Content Security Policy")
    host.files = edit_html(next_release)
    installed.evaluate("navigator.serviceWorker.ready.then((registration) => void registration.update())")
    wait_for_new(installed)
    host.go_away()
    reload(installed)
    hurry(installed)
    assert "Next round" in play_game(installed)


@pytest.mark.parametrize("cause", ["a missing file", "full storage"])
def test_a_first_install_that_fails_leaves_nothing_behind(visit, host, cause):
    context = visit.context(service_workers="allow")
    page = context.new_page()
    if cause == "a missing file":
        del host.files["party/party.css"]
    else:
        # Room for the small files, and not for the runtime.
        quota = {"origin": host.url.removesuffix(host.prefix), "quotaSize": 6_000_000}
        context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    with page.expect_console_message(lambda message: "could not be stored" in message.text):
        page.goto(host.url)
    assert page.evaluate(STORED) == []
    find_button(page, "Roll the dice")


def test_a_table_is_kept_once_fetched_whole_and_survives_an_update(visit, host, dist, next_release):
    name = min((name for name in dist if name.startswith("tables/")), key=lambda name: len(dist[name]))
    page = visit(host.url + QUERY, service_workers="allow")
    wait_for(page, "offline")
    assert name not in host.sent

    host.files[name] = dist[name][::-1]
    visit.expect_errors(name)
    assert page.evaluate(FETCH_SIZE, name) is None
    assert stored(page, "tables/") == []
    host.files[name] = dist[name]
    assert page.evaluate(FETCH_SIZE, name) == len(dist[name])

    host.files = dict(next_release)
    page.evaluate("navigator.serviceWorker.ready.then((registration) => void registration.update())")
    wait_for_new(page)
    host.go_away()
    assert stored(page, "tables/") == [name]
    assert page.evaluate(FETCH_SIZE, name) == len(dist[name])


def test_the_manifest_is_one_that_chromium_accepts(visit, dist):
    page = visit(ready=False)
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    fields = json.loads(manifest["data"])
    assert fields["display"] == "standalone"
    for icon in fields["icons"]:
        png = dist[icon["src"]]
        assert icon["sizes"] == f"{int.from_bytes(png[16:20])}x{int.from_bytes(png[20:24])}"
