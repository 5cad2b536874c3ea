"""A wasm function that was left out of the first download costs a wait, and nothing else."""

from playwright.sync_api import expect

from liarsdice.text.page import page_words
from tests.support.driver import (
    LEFT_OUT,
    LEFT_OUT_RESULT,
    LINKED,
    RUN_PYTHON,
    find_button,
    run_python,
    tap,
    wait_for,
)

# Keeps the download that follows start-up from ever ending, as on a very slow network.
SLOW_FETCH = """{
  const real = fetch;
  window.fetch = (url, ...rest) => /secondary-/.test(url) ? new Promise(() => {}) : real(url, ...rest);
}"""
NO_SYNCHRONOUS_REQUESTS = "delete globalThis.XMLHttpRequest;"
# As in Chrome before 115.
SMALL_COMPILES_ONLY = """WebAssembly.Module = new Proxy(WebAssembly.Module, {
  construct(Module, [bytes]) {
    if (bytes.byteLength > 4096) throw new RangeError("WebAssembly.Compile is disallowed on the main thread");
    return new Module(bytes);
  },
});"""
# Each reading of the clock moves it on by a second.
FAST_CLOCK = "() => { let now = Date.now(); Date.now = () => (now += 1000); }"
FRAME = '<!doctype html><link rel="icon" href="data:,"><iframe src="index.html" {}></iframe>'


def assert_a_left_out_function_works(page):
    assert not page.evaluate(LINKED), "Starting has needed the secondary module."
    assert run_python(page, LEFT_OUT) == LEFT_OUT_RESULT
    assert page.evaluate(LINKED)


def framed(visit, host, attributes, **options):
    host.files["frame.html"] = FRAME.format(attributes).encode()
    page = visit(host.url + "frame.html", ready=False, **options)
    frame = page.wait_for_selector("iframe").content_frame()
    wait_for(frame)
    return frame


def test_in_a_sandbox_a_call_waits_for_the_module_through_a_damaged_download(visit, host, monkeypatch):
    name, send = host.name("secondary-"), host.send

    def cut_short_once(handler, asked, body):
        send(handler, asked, body[:999] if asked == name and name not in host.sent else body)
        handler.close_connection = True

    monkeypatch.setattr(host, "send", cut_short_once)
    visit.expect_errors("ERR_CONTENT_LENGTH_MISMATCH")
    assert_a_left_out_function_works(framed(visit, host, "sandbox=allow-scripts", init_script=SLOW_FETCH))
    assert host.sent.count(name) == 2


def test_offline_and_from_the_snapshot_a_call_needs_no_request(visit, host):
    host.cache_control = "no-store"
    page = visit(host.url, service_workers="allow", init_script=NO_SYNCHRONOUS_REQUESTS)
    wait_for(page, "snapshot")
    assert_a_left_out_function_works(page)
    host.go_away()
    page.reload()
    wait_for(page, "snapshot")
    expect(page.locator("html")).to_have_attribute("data-snapshot", "used")
    assert_a_left_out_function_works(page)


def test_a_browser_that_compiles_only_small_modules_in_a_call_gets_everything_first(visit):
    assert run_python(visit(init_script=SMALL_COMPILES_ONLY), LEFT_OUT) == LEFT_OUT_RESULT


def test_a_frame_that_may_not_block_on_a_request_gets_everything_first(visit, host):
    frame = framed(visit, host, "allow=\"sync-xhr 'none'\"")
    assert run_python(frame, LEFT_OUT) == LEFT_OUT_RESULT
    assert not frame.evaluate(LINKED), "The call has had to link the module."


def test_if_the_module_cannot_be_had_the_page_says_so_and_retry_resumes_the_game(visit, host, dist):
    name = host.name("secondary-")
    del host.files[name]
    visit.expect_errors(name, "404", "pyodide.asm.mjs")  # Pyodide reports why it has stopped.
    page = visit(host.url + "?speed=instant&bots=1")
    tap(page, "Roll the dice")
    find_button(page, "Bid", "Liar")
    page.evaluate(FAST_CLOCK)
    page.evaluate(f"(source) => void ({RUN_PYTHON})(source)", LEFT_OUT)  # It never returns.
    expect(page.get_by_text(page_words()["FAILED"])).to_be_visible()

    host.files[name] = dist[name]
    with page.expect_navigation():
        page.get_by_role("button", name=page_words()["RETRY"]).click()
    wait_for(page)
    find_button(page, "Bid", "Liar")
