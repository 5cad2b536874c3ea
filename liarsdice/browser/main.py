"""Starts the game in the page."""

import json
import sys

from pyodide.ffi import create_proxy
from pyscript import window

from liarsdice.browser.later import LaterModules
from liarsdice.browser.ports import browser_ports
from liarsdice.play import embedding
from liarsdice.ui.app import App


def start() -> None:
    """Start the app, connect it to the page's events, and mark the page as ready."""
    sys.meta_path.append(LaterModules(lambda: window.liarsdiceLater().to_bytes()))
    page = window.liarsdicePage
    ports = browser_ports(page)
    app = App(ports)
    app.start(json.loads(page.earlyInput()))
    listeners = app.tap, app.press, app.back, app.refresh, app.link_changed, app.page_hidden
    page.connect(*map(create_proxy, listeners))
    if ports.host.embedded:
        page.watchHeight(create_proxy(lambda pixels: ports.host.post(embedding.height(pixels))))
    ports.display.flag("ready", True)
    window.performance.mark("liarsdice:ready")
