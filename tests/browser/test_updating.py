"""A phone that needs the newest release to join a table gets it at once."""

import pytest

from liarsdice.publish.site.assemble import assemble
from liarsdice.publish.site.options import SiteOptions
from tests.support.driver import find_button, tap, wait_for

QUERY = "?speed=instant&bots=1"
IS_NEW = "html[data-ready] meta[content='https://example.org/new/']"
# The link of a table on a version that is yet to come.
FUTURE_LINK = "#table=" + "_" * 80
UPDATE = "() => new Promise(liarsdicePage.update)"
START_UPDATE = "() => void liarsdicePage.update(() => {})"
# Leaves the store as release 2.0 does.
AS_ON_2_0 = """async () => {
  const store = await caches.open((await caches.keys())[0]);
  return store.delete("updates-itself");
}"""
LOOK_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker?.state === "installing") await new Promise((resolve) => setTimeout(resolve, 20));
}"""


@pytest.fixture(scope="module")
def next_release(parts):
    return assemble(parts, SiteOptions("https://example.org/new/"))


def in_a_game(visit, host, **options):
    """A page on which an update does not come by itself."""
    page = visit(host.url + QUERY, **options)
    if options:
        wait_for(page, "snapshot")
    tap(page, "Roll the dice")
    find_button(page, "Bid", "Liar")
    return page


@pytest.mark.parametrize("options", [{"service_workers": "allow"}, {}], ids=["installed", "no worker"])
def test_an_old_page_reloads_once_on_the_new_release(visit, host, next_release, options):
    page = in_a_game(visit, host, **options)
    assert page.evaluate(UPDATE) is True
    host.files = dict(next_release)
    page.evaluate(START_UPDATE)
    page.wait_for_selector(IS_NEW, state="attached")
    find_button(page, "Bid", "Liar")
    assert page.evaluate(UPDATE) is True


def test_an_update_that_cannot_be_had_says_so_and_does_not_reload(visit, host, next_release):
    page = in_a_game(visit, host, service_workers="allow")
    host.files = {name: content for name, content in next_release.items() if name != "manifest.webmanifest"}
    assert page.evaluate(UPDATE) is False
    host.go_away()
    assert page.evaluate(UPDATE) is False


def test_a_host_that_keeps_serving_the_old_page_causes_one_reload_only(visit, host, next_release):
    page = in_a_game(visit, host)
    page.route("**/index.html", lambda route: route.fulfill(body=next_release["index.html"]))
    with page.expect_navigation():
        page.evaluate(START_UPDATE)
    wait_for(page)
    assert page.evaluate(UPDATE) is False


def test_a_new_worker_takes_over_from_2_0_and_reloads_an_invited_tab(visit, host, next_release):
    playing = in_a_game(visit, host, service_workers="allow")
    invited = visit(host.url + FUTURE_LINK, context=playing.context)
    wait_for(invited, "snapshot")
    assert playing.evaluate(AS_ON_2_0)
    host.files = dict(next_release)
    with invited.expect_request(lambda request: request.is_navigation_request()):
        playing.evaluate(LOOK_FOR_UPDATE)
    invited.wait_for_selector(IS_NEW, state="attached")
    assert playing.locator(IS_NEW).count() == 0


def test_a_new_worker_waits_while_a_2_0_tab_is_at_a_table(visit, host, next_release):
    page = in_a_game(visit, host, service_workers="allow")
    page.evaluate("() => new Promise((held) => liarsdicePage.claim('23d6d1492079', held))")
    assert page.evaluate(AS_ON_2_0)
    host.files = dict(next_release)
    page.evaluate(LOOK_FOR_UPDATE)
    page.reload()
    wait_for(page)
    assert page.locator(IS_NEW).count() == 0
