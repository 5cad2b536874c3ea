"""Remembers which screens this tab has open, so that a reload comes back to them."""

import json
from contextlib import suppress

from liarsdice.ports import Storage, StorageError
from liarsdice.ui.core.screen import Route

KEY = "liarsdice:screens"


class OpenScreens:
    """Saves the routes with the URL's query and fragment, and restores them only at the same address."""

    def __init__(self, tab_storage: Storage, query: str) -> None:
        self._storage, self._query = tab_storage, query
        self._saved: tuple[list[Route], str] | None = None

    def load(self, fragment: str) -> list[Route]:
        with suppress(StorageError, ValueError, TypeError):
            query, saved_fragment, routes = json.loads(self._storage.get(KEY) or "")
            if (query, saved_fragment) == (self._query, fragment):
                return [tuple(route) for route in routes]
        return []

    def save(self, routes: list[Route], fragment: str) -> None:
        if (routes, fragment) != self._saved:
            self._saved = routes, fragment
            with suppress(StorageError):
                self._storage.remove(KEY)  # if the write is refused, old screens must not come back
                if routes:
                    self._storage.set(KEY, json.dumps([self._query, fragment, routes]))
