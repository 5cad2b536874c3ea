"""Puts the whole game in one HTML file, from the same parts, options and template as the site.

The page's own scripts and styles are written into it, and its policy allows them by their hashes. Every other
file is packed at its end, and site/boot/single.js answers the game's requests from there.
"""

import base64
import html
import json
import re
import zlib
from itertools import chain
from pathlib import Path
from string import Template

from liarsdice.publish import node
from liarsdice.publish.cache import fingerprint
from liarsdice.publish.errors import BuildError
from liarsdice.publish.files import Files, data_url, integrity
from liarsdice.publish.paths import SITE
from liarsdice.publish.site.options import SiteOptions
from liarsdice.publish.site.page import ICON, game_files, page_fields, policy
from liarsdice.publish.site.parts import HOME, Parts

# The solver's tables would double the size. The other two folders are for installing and embedding a site.
LEFT_OUT = ("tables/", "icons/", "party/")
CODE = (".js", ".mjs", ".css")
# Each file is written in pieces of this many characters, so that the progress bar moves as the page arrives.
PIECE = 1 << 16


def write_single_file(parts: Parts, options: SiteOptions, path: Path) -> None:
    """Write the game at `path`. It replaces an earlier copy of the game, and no other file."""
    if path.exists() and not (path.is_file() and _is_replaceable(path.read_bytes())):
        raise BuildError(
            f"{path} is not an earlier copy of the game, so it is left alone. Choose another name."
        )
    page = single_file(parts, options)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(page)


def single_file(parts: Parts, options: SiteOptions) -> bytes:
    """Return the page. It is ASCII, so its hashes hold whatever encoding a host says that it has."""
    files, plan, stylesheets = game_files(parts, options)
    bundles = node.bundle({"single.js": node.entry(SITE / "boot/single.js", "iife")})
    files |= parts.on_demand | {name: text.encode() for name, text in bundles.items()}
    inline = _Inliner(files)
    # `modules` lists scripts to download ahead, and there is nothing to download.
    fields = page_fields(parts, options, plan | {"modules": []}, stylesheets, inline.element)

    guard, loader = inline.element(parts.fields["guard_js"]), inline.element("single.js")
    pieces = _pieces(files)
    index = html.escape(json.dumps([[name, len(each)] for name, each in pieces.items()]))
    icon = data_url("image/svg+xml", files[ICON])
    fields["links"] = f'<link rel="icon" href="{icon}">\n<meta name="files" content="{index}">\n{loader}'
    # A browser runs no script of this type, and parses no markup in it.
    packed = "".join(f'<script type="text/plain">{piece}</script>\n' for piece in chain(*pieces.values()))
    fields["files"] = f'{guard}\n<div id="files" hidden>{packed}</div>\n'
    # Only a script of the page can make a blob: URL.
    fields["policy"] = policy(
        script=[*inline.hashes["script"], "blob:"],
        connect=["blob:", *options.relays],
        style=[*inline.hashes["style"], "blob:"],
        font=["data:"],
        img=["data:"],
    )
    release_id = fingerprint(*map(str.encode, fields.values()))
    page = Template(parts.templates[HOME]).substitute(fields, release_id=release_id)
    return page.encode("ascii", "xmlcharrefreplace")


class _Inliner:
    """Takes scripts and stylesheets out of `files` and makes elements of them. It notes the hash of each."""

    def __init__(self, files: Files) -> None:
        self._files = files
        self.hashes: dict[str, list[str]] = {"script": [], "style": []}

    def element(self, name: str) -> str:
        text = self._files.pop(name).decode()
        # Escaped are whatever could end the element early, and any character that is not printable ASCII.
        unsafe = r"<(?=(?i:/script|/style|!--))|[^\t\n -~]"
        if name.endswith(".css"):
            text = re.sub(r'url\("?([\w-]+\.woff2)"?\)', self._font, text)
            # The font needs no download, but `optional` can still give up on it before it is decoded.
            text = text.replace("font-display:optional", "font-display:block")
            kind, text = "style", re.sub(unsafe, lambda found: f"\\{ord(found[0]):x} ", text)
        else:
            kind, text = "script", re.sub(unsafe, _escaped_for_script, text)
        self.hashes[kind].append(f"'{integrity(text.encode())}'")
        return f"<{kind}>{text}</{kind}>"

    def _font(self, found: re.Match[str]) -> str:
        font = self._files.get(found[1])
        return f"url({data_url('font/woff2', font)})" if font else found[0]


def _escaped_for_script(found: re.Match[str]) -> str:
    return r"\u003c" if found[0] == "<" else json.dumps(found[0])[1:-1]


def _pieces(files: Files) -> dict[str, list[str]]:
    """Return each file as zlib in base64, cut into pieces.

    The code comes first and the rest by size, so that the early screens work while Python is still arriving.
    """
    pieces = {}
    for name in sorted(files, key=lambda name: (not name.endswith(CODE), len(files[name]), name)):
        if not name.startswith(LEFT_OUT):
            text = base64.b64encode(zlib.compress(files[name], zlib.Z_BEST_COMPRESSION)).decode()
            pieces[name] = [text[start : start + PIECE] for start in range(0, len(text), PIECE)]
    return pieces


def _is_replaceable(content: bytes) -> bool:
    """Whether a file is empty, or was written by `write_single_file`."""
    return not content or (b"data-own-title=" in content and b'<meta name="files"' in content)
