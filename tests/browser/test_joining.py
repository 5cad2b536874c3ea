"""Joining a table by its code on the real page, over a real relay."""

import re

from playwright.sync_api import expect

from liarsdice.publish.site.assemble import assemble
from liarsdice.publish.site.options import SiteOptions
from tests.support.relays import local_relays

SLOW = {"timeout": 60_000}


def tap(page, name):
    page.get_by_role("button", name=re.compile(f"^{name}")).click(**SLOW)


def enter(page, box, text, button):
    page.get_by_role("textbox", name=box).fill(text, **SLOW)
    expect(page.get_by_role("button", name=button)).to_be_enabled()
    page.keyboard.press("Enter")


def test_a_wrong_code_is_refused_and_the_right_one_leads_to_a_seat(host, visit, parts):
    visit.expect_errors("favicon.ico")
    with local_relays("nostr-sdk") as (relay,):
        host.files = assemble(parts, SiteOptions(relays=[relay.url]))
        ann, bo = (visit.context().new_page() for _ in range(2))
        for page in (ann, bo):
            page.goto(host.url)
            page.wait_for_selector("html[data-ready]", **SLOW)
            tap(page, "With friends")
        tap(ann, "A phone each")
        enter(ann, "Your name", "Ann", "Sit down")
        code = ann.locator(".spoken-code b").inner_text(**SLOW)

        tap(bo, "Join a table")
        enter(bo, "Table code", "acde 2345", "Find the table")
        expect(bo.get_by_text("No table has that code")).to_be_visible(**SLOW)
        enter(bo, "Table code", code.lower().replace(" ", " - "), "Find the table")
        enter(bo, "Your name", "Bo", "Sit down")
        expect(bo.locator(".spoken-code b")).to_have_text(code, **SLOW)

        tap(bo, "Seat 2")
        enter(bo, "Your name", "Bob", "Done")
        expect(ann.get_by_role("button", name=re.compile("^Seat 2: .?Bob"))).to_be_visible(**SLOW)
        visit.leave()
