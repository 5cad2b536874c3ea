"""The built site on loopback, a Chromium, and pages that fail the test on any error.

def test_something(visit):
    page = visit("?speed=instant", viewport=(360, 640))
"""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from liarsdice.publish import node
from liarsdice.publish.serve.server import SiteServer
from liarsdice.publish.site.assemble import assemble
from liarsdice.publish.site.options import SiteOptions
from liarsdice.publish.site.parts import build_parts
from tests.browser.host import hosting
from tests.support import driver

PHONE = (375, 667)
# Generous, because a busy machine starts Python slowly.
TIMEOUT_MS = 90_000
expect.set_options(timeout=20_000)
# The page does without its display font if that comes late, as it can on a busy machine.
USE_DISPLAY_FONT = """async () => {
  const font = new FontFace("Fraunces", "url(fraunces.woff2)", { weight: 700 });
  document.fonts.add(await font.load());
}"""


class Visitor:
    """Opens pages, and collects their console errors, uncaught errors and requests to other hosts."""

    def __init__(self, browser, url):
        self.browser = browser
        self.url = url
        self.contexts = []
        self.problems = []
        self.expected = []

    def __call__(self, query="", *, context=None, ready=True, **options):
        """A page at `query`, which may be a path in the site or a whole URL. `options` go to `context`."""
        page = (context or self.context(**options)).new_page()
        page.goto(query if "://" in query else self.url + query, wait_until="domcontentloaded")
        if ready:
            self.wait_until_ready(page)
        return page

    def for_layout(self, **options):
        """A page to measure: nothing on it moves, and its headings are in the display font."""
        page = self(reduced_motion="reduce", **options)
        page.evaluate(USE_DISPLAY_FONT)
        return page

    def without_python(self, **options):
        """A browser profile whose pages never get the runtime."""
        context = self.context(**options)
        context.route(re.compile(r"\.zlib$|pyodide\.asm"), lambda route: None)
        return context

    def context(self, viewport=PHONE, *, init_script=None, **options):
        """A fresh browser profile. `options` are Playwright's, such as has_touch or reduced_motion.

        Offline play is off, which saves seconds a page, unless service_workers="allow".
        """
        offline_play = options.pop("service_workers", None) == "allow"
        context = self.browser.new_context(viewport={"width": viewport[0], "height": viewport[1]}, **options)
        context.set_default_timeout(TIMEOUT_MS)
        if not offline_play:
            context.add_init_script("delete Navigator.prototype.serviceWorker")
        if init_script:
            context.add_init_script(init_script)
        context.on("console", self._on_console)
        context.on("weberror", lambda event: self.problems.append(f"Uncaught: {event.error}"))
        context.on("request", self._on_request)
        self.contexts.append(context)
        return context

    def wait_until_ready(self, page):
        page.wait_for_selector("html[data-ready], html[data-boot=crashed]", state="attached")
        assert page.locator("html[data-ready]").count(), "\n".join(self.problems)

    def leave(self):
        while self.contexts:
            self.contexts.pop().close()

    def expect_errors(self, *fragments):
        """Let through the errors that contain any of these."""
        self.expected += fragments

    def _on_console(self, message):
        if message.type == "error":
            self.problems.append(f"Console: {message.text} ({message.location['url']})")

    def _on_request(self, request):
        if urlsplit(request.url).hostname not in (None, "127.0.0.1", "localhost"):
            self.problems.append(f"Request to another host: {request.url}")


@pytest.fixture(scope="session")
def parts():
    return build_parts()


@pytest.fixture(scope="session")
def dist(parts):
    """The site's files by name, with no relays."""
    return assemble(parts, SiteOptions())


@pytest.fixture(scope="session")
def site(dist):
    """The site's address, under a sub-path. With localhost in place of 127.0.0.1 it is another origin."""
    server = SiteServer(dist, prefix="/games/dice/")
    with server.running():
        yield server.url


@pytest.fixture(scope="session")
def browser():
    # A test's page is gone before optimised wasm pays for itself, and optimising doubles the cost of a start.
    with driver.chromium("--js-flags=--liftoff-only") as chromium:
        yield chromium


@pytest.fixture
def visit(browser, site):
    visitor = Visitor(browser, site)
    yield visitor
    visitor.leave()
    assert [text for text in visitor.problems if not any(part in text for part in visitor.expected)] == []


@pytest.fixture(scope="session")
def axe_source():
    """axe-core, for page.evaluate, which the page's policy does not restrict."""
    return (node.packages() / "axe-core/axe.min.js").read_text("utf-8")


@pytest.fixture
def host(dist, visit):
    """A copy of the site on a host of its own, for a test to tamper with."""
    with hosting(dist) as own:
        yield own
        visit.leave()  # First, or a page that is still loading logs an error.
