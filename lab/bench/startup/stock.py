"""Builds the baseline for start-up: PyScript and Pyodide as npm ships them, source files, a plain cache."""

import html
import json

from liarsdice.publish import node
from liarsdice.publish.files import Files, read_folder
from liarsdice.publish.runtime.modules import game_sources
from liarsdice.ui.first_paint import first_paint_html

PAGE = """<!doctype html>
<html lang="en" data-base-url="" data-own-title="">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="icons/icon.svg">
<link rel="stylesheet" href="{style}">
<meta name="relays" content="">
<script src="{first_words}"></script>
<main id="app">{menu}</main>
<script src="{prefill}"></script>
<aside id="boot"></aside>
<script type="module" src="{page}"></script>
<script type="module" src="pyscript/core.js"></script>
<script type="py" src="{main}" config="{config}"></script>
<script>addEventListener("py:done", () => navigator.serviceWorker.register("cache.js"))</script>
"""

SERVICE_WORKER = """
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => event.respondWith((async () => {
  const cache = await caches.open("stock");
  const kept = await cache.match(event.request);
  if (kept) return kept;
  const response = await fetch(event.request);
  event.waitUntil(cache.put(event.request, response.clone()));
  return response;
})()));
"""


def stock_files(tuned: Files) -> Files:
    """The stock site. It shares the tuned site's stylesheet and page scripts."""
    sources = game_sources()
    config = {"interpreter": "./pyodide/pyodide.mjs", "files": {path: f"./{path}" for path in sources}}
    shared = {
        stem.replace("-", "_"): next(name for name in tuned if name.startswith(f"{stem}-"))
        for stem in ("style", "first-words", "prefill", "page", "main")
    }
    return {
        **tuned,
        **read_folder(node.packages() / "pyodide", "pyodide/"),
        **read_folder(node.packages() / "@pyscript/core/dist", "pyscript/"),
        **{path: source.encode() for path, source in sources.items()},
        "index.html": PAGE.format(
            menu=first_paint_html(), config=html.escape(json.dumps(config)), **shared
        ).encode(),
        "cache.js": SERVICE_WORKER.encode(),
    }
