"""What a player sees between the first byte and the first roll."""

import re
import zlib

import pytest
from playwright.sync_api import expect

from lab.bench.startup.visits import read_visit
from liarsdice.publish.runtime import modules
from liarsdice.publish.site.assemble import build_site
from liarsdice.text.page import page_words
from tests.support.driver import find_button, run_python, tap, wait_for

ROLL = re.compile("^Roll the dice")
# The page waits only a second for its first paint before it downloads, and a busy machine can take longer.
NO_LONG_TIMERS = """const later = setTimeout;
  window.setTimeout = (act, delay, ...rest) => later(act, delay >= 1000 ? 1e8 : delay, ...rest);"""


def says(page, words):
    expect(page.get_by_text(words)).to_be_visible(timeout=45_000)


def retry(page):
    return page.get_by_role("button", name=page_words()["RETRY"])


def test_the_first_visit_is_small_and_nothing_shifts(visit):
    first = read_visit(visit(init_script=NO_LONG_TIMERS))
    assert 5_000 < first.bytes_to_paint <= 60_000
    assert 3_000_000 < first.bytes_to_ready <= 3_800_000
    assert first.layout_shift == 0


def test_progress_is_real_and_an_early_tap_is_honoured(visit, host):
    host.hold("python-")
    page = visit(host.url + "?speed=instant", ready=False)
    page.wait_for_function("() => document.querySelector('#boot progress').value > 0.4")
    bar = page.get_by_role("progressbar", name=page_words()["PROGRESS"])
    expect(bar).to_be_visible()
    assert bar.evaluate("bar => bar.value") < 0.7

    tap(page, "Roll the dice")
    says(page, page_words()["WAITING"])
    host.released.set()
    find_button(page, "Bid", "Liar", "Next round")
    expect(bar).to_be_hidden()
    expect(page.get_by_text(page_words()["WAITING"])).to_be_hidden()


def test_a_stalled_download_says_so_and_can_still_finish(visit, host):
    host.hold("python-")
    context = visit.context(viewport=(320, 568))
    context.clock.install()
    page = visit(host.url, context=context, ready=False)
    page.wait_for_function("() => document.querySelector('#boot progress').value > 0.4")
    page.wait_for_timeout(500)
    expect(retry(page)).to_be_hidden()

    page.clock.fast_forward(16_000)
    says(page, page_words()["STALLED"])
    expect(retry(page)).to_be_visible()
    page.get_by_role("button", name=ROLL).click(trial=True)

    host.released.set()
    wait_for(page)
    expect(retry(page)).to_be_hidden()


@pytest.mark.parametrize("start", ["boot-", "page-", "python-", "game-", "pyodide.asm", "error-", "main-"])
def test_a_missing_file_gets_a_message_and_retry(visit, host, start):
    name = host.name(start)
    del host.files[name]
    visit.expect_errors(name)
    page = visit(host.url, ready=False)
    says(page, page_words()["FAILED"])
    expect(retry(page)).to_be_visible()


def test_retry_recovers_from_a_damaged_download_that_the_browser_has_cached(visit, host, dist):
    name = host.name("library-")
    host.files[name] = dist[name][:-5000]
    visit.expect_errors("Failed to fetch", "truncated")
    page = visit(host.url, ready=False)
    says(page, page_words()["FAILED"])

    host.files[name] = dist[name]
    retry(page).click()
    wait_for(page)


def test_a_python_error_before_ready_gets_a_message(visit, host):
    host.files[host.name("main-")] = b"1 / 0"
    visit.expect_errors("ZeroDivisionError")
    page = visit(host.url, ready=False)
    says(page, page_words()["CRASHED"])
    expect(retry(page)).to_be_visible()


def test_a_runtime_that_cannot_start_gets_a_message_instead_of_hanging(visit, host):
    # A valid module that imports a function which Pyodide does not supply.
    wasm = b"\0asm\1\0\0\0" + b"\1\4\1\x60\0\0" + b"\2\7\1\1a\1b\0\0"
    host.files[host.name("python-")] = zlib.compress(wasm)
    visit.expect_errors("WebAssembly.instantiate")
    says(visit(host.url, ready=False), page_words()["CRASHED"])


@pytest.mark.parametrize(
    "old", ["delete window.WebAssembly", "CSS.supports = (test) => !test.includes(':has')"]
)
def test_an_old_browser_is_told_so_and_spared_the_download(visit, host, old):
    page = visit(host.url, init_script=old, ready=False)
    says(page, page_words()["TOO_OLD"])
    expect(retry(page)).to_be_hidden()
    page.wait_for_load_state("networkidle")
    assert host.name("python-") not in host.sent


def test_without_javascript_the_page_says_what_it_needs(visit):
    page = visit(java_script_enabled=False, ready=False)
    note = page.locator("noscript p")
    assert note.is_visible()
    assert note.text_content() == page_words()["NO_JAVASCRIPT"]


def test_the_stylesheet_speaks_up_when_no_script_arrives(visit, host):
    name = host.name("guard-")
    del host.files[name]
    visit.expect_errors(name)
    note = visit(host.url, ready=False).get_by_text(page_words()["NOT_STARTED"])
    expect(note).to_be_hidden()
    note.evaluate("note => note.getAnimations()[0].finish()")
    expect(note).to_be_visible()


def test_a_new_package_reads_its_data_file_in_the_page(visit, host, monkeypatch):
    module = "import pkgutil\nDATA = pkgutil.get_data(__package__, 'deep/every.byte')"
    sources = modules.game_sources() | {"liarsdice/new/__init__.py": module}
    data = modules.game_data() | {"liarsdice/new/deep/every.byte": bytes(range(256))}
    monkeypatch.setattr(modules, "game_sources", lambda: sources)
    monkeypatch.setattr(modules, "game_data", lambda: data)
    host.files = build_site()
    assert run_python(visit(host.url), "from liarsdice.new import DATA; list(DATA)") == list(range(256))


def test_the_trimmed_library_has_all_that_the_game_uses(visit):
    sources = modules.game_sources()
    script = f"""
import collections, importlib, json, random, traceback
for name in {[*map(modules.module_name, sources), *modules.INDIRECT_IMPORTS]}:
    importlib.import_module(name)
for codec in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32", "utf-32-be", "ascii"):
    assert "dice".encode(codec).decode(codec) == "dice"
random.Random("text").choices([1, 2], [1, 3])
collections.Counter("dice").most_common(1)
try:
    json.loads("[1,")
except ValueError:
    report = traceback.format_exc()
try:
    random.rondom
except AttributeError:
    report += traceback.format_exc()
[report, importlib.import_module("pyscript").__file__]
"""
    report, pyscript = run_python(visit(), script)
    assert "JSONDecodeError" in report
    assert "Did you mean: 'random'" in report
    assert pyscript.endswith(".pyc")


def test_the_later_part_of_the_game_is_fetched_when_wanted_and_a_failure_can_be_retried(visit, host, dist):
    name = host.name("later-", ".zlib")
    del host.files[name]
    visit.expect_errors("404", "could not be downloaded")
    page = visit(host.url)
    tap(page, "How to play")
    says(page, "That part of the game could not be downloaded.")

    host.files[name] = dist[name]
    tap(page, "Main menu")
    tap(page, "How to play")
    expect(page.get_by_role("heading", name="An example")).to_be_attached()
