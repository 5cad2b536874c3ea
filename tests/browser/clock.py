"""Stops the page's clock, so that a test can act at a moment that would soon pass."""

from datetime import UTC, datetime, timedelta

from liarsdice.ui.core.tap_guard import LATE_TAP_MS
from tests.support.driver import find_button, tap

START = datetime(2030, 1, 31, 12, tzinfo=UTC)


def at_the_count(visit, init_script):
    """Calls Liar, and stops the clock while the cups are being counted. Returns the page."""
    context = visit.context(init_script=init_script)
    context.clock.install(time=START)
    page = visit(context=context)
    find_button(page, "Liar")
    page.clock.pause_at(START + timedelta(hours=1))
    tap(page, "Liar")
    page.clock.run_for(LATE_TAP_MS)
    find_button(page, "Skip the count")
    return page
