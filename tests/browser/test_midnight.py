"""The daily table turns over at midnight with no tap."""

from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.support.driver import tap


def test_the_daily_table_turns_over_while_it_is_in_view(visit):
    context = visit.context(timezone_id="UTC", locale="en-GB")
    context.clock.install(time=datetime(2030, 1, 31, 23, tzinfo=UTC))
    page = visit(context=context)
    tap(page, "Today's table")
    expect(page.locator(".daily h2")).to_have_text("31 January 2030")
    page.clock.pause_at(datetime(2030, 1, 31, 23, 59, 59, 900_000, tzinfo=UTC))
    page.clock.run_for(1100)
    expect(page.locator(".daily h2")).to_have_text("1 February 2030")
