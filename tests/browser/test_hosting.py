"""The site away from home: on hosts with habits, in frames, without storage, and unpacked from the zip."""

import functools
import json
import re
import threading
import zipfile
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from liarsdice.publish.files import write_zip
from liarsdice.publish.serve.server import SiteServer
from liarsdice.publish.site.output import write_folder
from liarsdice.text.page import page_words
from tests.browser.host import Cloudflare, Host, Itch, NoCors, hosting
from tests.support.driver import find_button, hurry, play_game, play_to_end, tap, wait_for

QUERY = "?speed=instant&bots=1"
MANUAL = Path(__file__).parents[2] / "docs/hosting.md"

# What a browser does when cookies and site data are blocked.
DENY_STORAGE = """
const deny = () => { throw new DOMException("Access is denied.", "SecurityError"); };
const refuse = async () => deny();
for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) {
  Object.defineProperty(window, name, { get: deny, configurable: true });
}
if (isSecureContext) ServiceWorkerContainer.prototype.register = LockManager.prototype.request = refuse;
"""

# A wake lock that is refused until a test allows it.
WAKE_LOCK = """
window.wake = { allowed: false, asked: 0, locks: [] };
const request = async () => {
  wake.asked++;
  if (!wake.allowed) throw new DOMException("Permission was denied.", "NotAllowedError");
  wake.locks.push({ released: false, async release() { this.released = true; } });
  return wake.locks.at(-1);
};
Object.defineProperty(navigator, "wakeLock", { value: { request } });
"""

# The worker of a site that answers every unknown address with its own page.
CATCH_ALL_WORKER = b"""
onfetch = (event) => event.respondWith(fetch(event.request).then((reply) => (reply.ok ? reply : fetch("/"))));
"""

# The worker of a site that takes over every page as soon as it is installed.
EAGER_WORKER = b"oninstall = () => skipWaiting(); onactivate = () => clients.claim();"

# Updates the worker that serves the page, and says whether the page then starts to reload.
RELOADS_ON_UPDATE = """async () => {
  let reloading = false;
  navigation.onnavigate = () => { reloading = true; };
  const changed = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
  await (await navigator.serviceWorker.getRegistration()).update();
  await changed;
  await new Promise((resolve) => setTimeout(resolve));
  return reloading;
}"""

# Leaves the game's files in the store, and the whole origin to the worker at its root.
HAND_OVER = """async () => {
  await (await navigator.serviceWorker.getRegistration()).unregister();
  const { installing } = await navigator.serviceWorker.register("/service-worker.js");
  while (installing.state !== "activated") await new Promise((resolve) => setTimeout(resolve, 20));
}"""

# How far the page's last words lie below the bottom of the window.
OVERHANG = """() => {
  const words = document.createRange();
  words.selectNodeContents([...document.querySelectorAll("main :is(p, li)")].at(-1));
  return words.getBoundingClientRect().bottom - innerHeight;
}"""


def another_site(body):
    head = b'<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">'
    return hosting({"index.html": head + body.encode()})


def open_framed(visit, other, **options):
    """The other site's page, at an origin of its own, and the game that is ready in its frame."""
    page = visit(other.url.replace("127.0.0.1", "localhost"), ready=False, **options)
    return page, ready_frame(page)


def ready_frame(page):
    frame = page.wait_for_selector("iframe").content_frame()
    wait_for(frame)
    return frame


def test_on_itch_io_help_scrolls_and_a_whole_game_plays_online_and_offline(visit, dist):
    visit.expect_errors("Content Security Policy")
    with hosting(dist, Itch) as itch:
        address = f"{itch.url}index.html{QUERY}&v=1732313706"
        with another_site(
            f'<iframe src="{address}" width="340" height="480" scrolling="no"></iframe>'
        ) as shop:
            # The same site on another port: Chromium here denies storage to another site's frame.
            page = visit(shop.url, ready=False, service_workers="allow")
            frame = ready_frame(page)
            wait_for(frame, "snapshot")

            tap(frame, "How to play")
            frame.wait_for_function(f"() => ({OVERHANG})() > 0")
            page.mouse.move(170, 240)
            page.mouse.wheel(0, 10_000)
            frame.wait_for_function(f"() => ({OVERHANG})() <= 0")
            assert frame.evaluate("scrollY") > 0
            tap(frame, "Back")
            tap(frame, "How to play")
            frame.wait_for_function("() => scrollY === 0")
            tap(frame, "Back")
            hurry(frame)
            assert "Next round" in play_game(frame)

            start = urljoin(itch.url, json.loads(dist["manifest.webmanifest"])["start_url"])
            for url in (start, f"{itch.url}party/index.html"):
                stranger = visit(url, java_script_enabled=False, ready=False)
                stranger.wait_for_load_state()
                stranger.close()
            assert itch.refused == []

            itch.go_away()
            frame.evaluate("localStorage.clear()")
            page.reload()
            frame = ready_frame(page)
            hurry(frame)
            assert "Next round" in play_game(frame)
            visit.leave()


def test_on_a_host_that_edits_and_redirects_pages_a_whole_game_plays_online_and_offline(visit, dist):
    visit.expect_errors("Content Security Policy")
    with hosting(dist, Cloudflare) as host:
        page = visit(f"{host.url}index.html{QUERY}", service_workers="allow")
        hurry(page)
        assert "Next round" in play_game(page)
        wait_for(page, "snapshot")

        # The service worker now has to fetch the page, through the redirect, while the browser waits for it.
        page.evaluate("async () => { localStorage.clear(); await caches.delete((await caches.keys())[0]); }")
        page.goto(host.url + QUERY)
        wait_for(page, "offline")

        host.go_away()
        page.reload()
        wait_for(page)
        hurry(page)
        assert "Next round" in play_game(page)
        visit.leave()


def test_the_worker_of_the_site_above_is_not_taken_for_the_game_s_own(visit, dist):
    above = {"index.html": b'<link rel="icon" href="data:,">', "service-worker.js": CATCH_ALL_WORKER}
    host = SiteServer(above | {f"dice/{name}": content for name, content in dist.items()})
    with host.running():
        first = visit(f"{host.url}dice/", service_workers="allow")
        wait_for(first, "snapshot")
        first.evaluate(HAND_OVER)
        page = first.context.new_page()
        first.close()

        # The game's own worker would take over as soon as the page was ready.
        page.add_init_script("ServiceWorkerContainer.prototype.register = () => new Promise(() => {})")
        asked = []
        page.on("request", lambda request: asked.append(request.url))
        page.goto(f"{host.url}dice/?bots=1&skill=solver")
        wait_for(page)
        wait_for(page, "files-missing")
        page.wait_for_timeout(500)

        assert page.evaluate("navigator.serviceWorker.controller.scriptURL") == f"{host.url}service-worker.js"
        # Only the game's own worker has the unpacked runtime, or would keep the solver's tables.
        assert [url for url in asked if url.endswith((".wasm", ".bin"))] == []
        visit.leave()


def test_an_update_of_the_site_above_does_not_reload_the_game(visit, dist):
    above = {"index.html": b'<link rel="icon" href="data:,">', "service-worker.js": EAGER_WORKER}
    host = SiteServer(above | {f"dice/{name}": content for name, content in dist.items()})
    with host.running():
        page = visit(host.url, service_workers="allow", ready=False)
        page.evaluate("navigator.serviceWorker.register('/service-worker.js').then(() => {})")
        page.wait_for_function("navigator.serviceWorker.controller")
        page.add_init_script("ServiceWorkerContainer.prototype.register = () => new Promise(() => {})")
        page.goto(f"{host.url}dice/")
        wait_for(page, "idle")
        wait_for(page)

        host.files["service-worker.js"] += b"// The next version."
        assert page.evaluate(RELOADS_ON_UPDATE) is False
        visit.leave()


@pytest.mark.parametrize(("kind", "trouble"), [(NoCors, "NO_CORS"), (Host, "FAILED")])
def test_a_sandboxed_frame_blames_the_cors_header_only_when_it_is_missing(visit, dist, kind, trouble):
    visit.expect_errors("CORS policy", "Failed to load resource")
    with hosting(dist, kind) as host:
        if kind is Host:
            del host.files[host.name("boot-")]
        with another_site(f'<iframe src="{host.url}" sandbox="allow-scripts"></iframe>') as other:
            frame = visit(other.url, ready=False).frame_locator("iframe")
            expect(frame.get_by_text(page_words()[trouble])).to_be_visible()
            visit.leave()


def test_a_page_opened_from_disk_says_that_it_needs_a_server(visit, dist, tmp_path):
    visit.expect_errors("CORS policy", "Failed to load resource")
    write_folder(dist, tmp_path)
    page = visit((tmp_path / "index.html").as_uri(), ready=False)
    expect(page.get_by_text(page_words()["FROM_DISK"])).to_be_visible()


def test_the_manual_s_snippets_embed_the_game_and_name_its_winner(visit, site):
    snippets = re.findall(r"^```(html|js)\n(.*?)^```", MANUAL.read_text("utf-8"), re.MULTILINE | re.DOTALL)
    body = "".join(code if language == "html" else f"<script>{code}</script>" for language, code in snippets)
    body = body.replace("https://example.org/dice/?", f"{site}{QUERY}&")
    with another_site(body) as other:
        page, frame = open_framed(visit, other, viewport=(420, 700))
        assert "web-share" in page.locator("iframe").get_attribute("allow").split("; ")
        hurry(frame)
        tap(frame, "Roll the dice")
        logged = []
        page.on("console", lambda message: message.type == "log" and logged.append(message))
        play_to_end(frame)
        if not logged:
            page.wait_for_event("console", lambda message: message.type == "log")
        (winner,) = logged[0].args[0].json_value()
        headline = "You win!" if winner == "Player 1" else re.compile(rf"{winner}\W* wins!")
        expect(frame.get_by_role("main")).to_contain_text(headline)


def test_a_wake_lock_that_is_refused_or_taken_away_is_asked_for_again_on_a_tap(visit):
    page = visit(QUERY, init_script=WAKE_LOCK)
    tap(page, "Roll the dice")
    find_button(page, "Bid", "Liar")
    assert page.evaluate("wake.asked") > 0
    dice = page.get_by_role("group", name="Your dice")

    page.evaluate("wake.allowed = true")
    dice.click()
    dice.click()
    assert page.evaluate("wake.locks.length") == 1
    page.evaluate("wake.locks[0].release()")
    dice.click()
    assert page.evaluate("wake.locks.map((lock) => lock.released)") == [True, False]


@pytest.mark.parametrize("sandbox", ["", 'sandbox="allow-scripts"'], ids=["cross-origin", "sandboxed"])
def test_a_whole_game_plays_in_another_site_s_frame(visit, site, sandbox):
    with another_site(f'<iframe src="{site}{QUERY}" width="360" height="640" {sandbox}></iframe>') as other:
        _, frame = open_framed(visit, other, service_workers="allow")
        hurry(frame)
        assert "Next round" in play_game(frame)


def test_a_whole_game_plays_with_storage_denied(visit):
    page = visit(QUERY, init_script=DENY_STORAGE, service_workers="allow")
    hurry(page)
    assert "Next round" in play_game(page)


def test_the_zip_works_on_a_plain_file_server(visit, dist, tmp_path):
    write_zip(dist, tmp_path / "game.zip")
    with zipfile.ZipFile(tmp_path / "game.zip") as archive:
        archive.extractall(tmp_path / "html" / "42 a")
    handler = functools.partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        page = visit(f"http://127.0.0.1:{server.server_port}/html/42 a/index.html", service_workers="allow")
        wait_for(page, "offline")
        server.shutdown()


def test_the_policy_stops_inline_script_and_eval(visit, host):
    host.files["probe.js"] = b"try { eval('1'); window.evaluated = true } catch { window.evaluated = false }"
    visit.expect_errors("Content Security Policy")
    page = visit(host.url, ready=False)
    page.add_script_tag(url="probe.js")
    assert page.evaluate("window.evaluated") is False
    inline = "document.head.appendChild(document.createElement('script')).text = 'window.ran = true'"
    page.evaluate(inline)
    assert page.evaluate("window.ran") is None
