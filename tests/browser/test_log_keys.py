"""The page's cut-down Python derives a saved log's keys as the library does."""

from liarsdice.online.log_keys import log_keys
from tests.support.driver import run_python, wait_for


def test_the_page_derives_the_same_keys(visit):
    page = visit(service_workers="allow")
    wait_for(page, "offline")  # The online modules have been downloaded by then.
    source = "from liarsdice.online.log_keys import log_keys\nlog_keys('ab' * 16, 3)"
    assert run_python(page, source) == list(log_keys("ab" * 16, 3))
