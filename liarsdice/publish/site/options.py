"""What whoever builds a site can choose about it."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from liarsdice.publish.errors import BuildError
from liarsdice.publish.runtime.own_bots import OwnBots
from liarsdice.publish.site.look import Look

# Every visitor waits for a stylesheet before the first paint.
MAX_TEXT_BYTES = 100_000


class SiteOptions(NamedTuple):
    """The defaults give a site with no online tables, which contacts no other host."""

    base_url: str = ""  # its public address, for link previews and a single file's links, from `folder_url`
    relays: Sequence[str] = ()  # from `relay_list`
    stylesheets: Sequence[str] = ()  # CSS to load after the game's own
    bots: OwnBots | None = None
    look: Look = Look()


def folder_url(text: str) -> str:
    """Check the value of `--base-url`, and end it with a slash. An empty one stays empty."""
    if not text:
        return ""
    try:
        parts = urlsplit(text)
    except ValueError:
        parts = urlsplit("")
    if parts.scheme not in ("http", "https") or not parts.netloc or parts.query or parts.fragment:
        raise BuildError(f"--base-url must be like https://example.org/dice/, not {text!r}.")
    return text.removesuffix("/") + "/"


def read_text(option: str, path: Path) -> str:
    """Read the file that an option such as `--theme` names."""
    try:
        if path.stat().st_size > MAX_TEXT_BYTES:
            raise BuildError(f"{option} {path} is over {MAX_TEXT_BYTES // 1000} kB.")
        return path.read_text("utf-8-sig")
    except OSError as error:
        raise BuildError(f"{option} {path} cannot be read: {error.strerror}.") from None
    except UnicodeError:
        raise BuildError(f"{option} {path} is not text in UTF-8.") from None


def theme_names(css: str) -> list[str]:
    """Return the values of `theme=` that a stylesheet has rules for."""
    return list(dict.fromkeys(re.findall(r"""\[data-theme\s*=\s*["']?([a-z0-9_-]+)["']?\s*]""", css)))
