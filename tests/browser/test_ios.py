"""Chromium posing as an iPhone and as an iPad, where wasm-gc has crashed the tab."""

import json

import pytest

from tests.support.driver import hurry, play_game, wait_for

# What Pyodide's two small wasm-gc modules export.
WASM_GC = {"trampoline_call", "Jsv_GetError_import"}

SAFARI = "AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.3 Safari/605.1.15"
MAC = {"userAgent": f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {SAFARI}", "platform": "MacIntel"}
IPHONE = {
    "userAgent": f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) {SAFARI}",
    "platform": "iPhone",
}

# Runs first in the page and in the worker: poses as DEVICE, and reports what each compiled module exports.
SPY = """{
  for (const [name, value] of Object.entries(DEVICE)) Object.defineProperty(navigator, name, { value });
  const channel = new BroadcastChannel("wasm");
  const { exports } = WebAssembly.Module;
  const report = (made) => {
    const module = made.module ?? made;
    const place = globalThis.document ? "page" : "worker";
    if (module instanceof WebAssembly.Module) channel.postMessage([place, exports(module)]);
    return made;
  };
  for (const name of ["compile", "compileStreaming", "instantiate", "instantiateStreaming"]) {
    const real = WebAssembly[name];
    WebAssembly[name] = (...given) => real(...given).then(report);
  }
  const construct = (real, given) => report(new real(...given));
  WebAssembly.Module = new Proxy(WebAssembly.Module, { construct });
}"""

LISTEN = """
window.exported = { page: [], worker: [] };
window.listener = new BroadcastChannel("wasm");
listener.onmessage = ({ data: [place, all] }) => exported[place].push(...all.map(({ name }) => name));
window.Worker = new Proxy(Worker, { construct: (real, [, options]) => new real("spied-worker.js", options) });
"""


def first_visit(visit, host, device, touch_points):
    """A page whose snapshot has been made. As in Safari, its worker is not told of the touch points."""
    host.files["spy.js"] = SPY.replace("DEVICE", json.dumps(device)).encode()
    host.files["spied-worker.js"] = f'import "./spy.js"; import "./{host.name("snapshot-worker")}";'.encode()
    script = LISTEN + SPY.replace("DEVICE", json.dumps(device | {"maxTouchPoints": touch_points}))
    page = visit(host.url + "?speed=instant&bots=1", service_workers="allow", init_script=script)
    wait_for(page, "snapshot")
    return page


def wasm_gc_in(page, place):
    names = set(page.evaluate("place => exported[place]", place))
    assert "memory" in names, "The spy has missed Python itself."
    return names & WASM_GC


@pytest.mark.parametrize("device", [IPHONE, MAC], ids=["iPhone", "iPad"])
def test_ios_gets_no_wasm_gc_and_plays_online_and_then_offline_from_its_snapshot(visit, host, device):
    page = first_visit(visit, host, device, touch_points=5)
    hurry(page)
    assert "Next round" in play_game(page)
    assert wasm_gc_in(page, "page") == wasm_gc_in(page, "worker") == set()

    host.go_away()
    page.evaluate("localStorage.clear()")
    page.reload()
    wait_for(page, "snapshot")
    assert page.locator("html").get_attribute("data-snapshot") == "used"
    hurry(page)
    assert "Next round" in play_game(page)
    assert wasm_gc_in(page, "page") == set()


def test_a_mac_does_get_wasm_gc(visit, host):
    page = first_visit(visit, host, MAC, touch_points=0)
    assert wasm_gc_in(page, "page") == wasm_gc_in(page, "worker") == WASM_GC
