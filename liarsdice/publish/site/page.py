"""What the site and the single file share: the game's files, and the fields of the page's template."""

import html
import json
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from liarsdice.publish.cache import fingerprint
from liarsdice.publish.files import Files, add_hashed
from liarsdice.publish.runtime.build import add_packed, with_bots
from liarsdice.publish.site.options import SiteOptions, theme_names
from liarsdice.publish.site.parts import HOME, Parts
from liarsdice.text.page import TITLE_FIELD

ICON = "icons/icon.svg"


class GameFiles(NamedTuple):
    files: Files  # less the pages, and those that are fetched on demand
    plan: dict[str, Any]  # what site/boot needs to start Python
    stylesheets: list[str]  # the names of the owner's


def game_files(parts: Parts, options: SiteOptions) -> GameFiles:
    """Add what the options bring to the parts' files."""
    files, look = dict(parts.files), options.look
    packed = with_bots(parts.packed, options.bots) if options.bots else parts.packed
    plan = parts.boot_plan | add_packed(files, packed)
    # A snapshot of Python's memory is valid only for the exact files that it was made from.
    plan["snapshot"] = f"memory-{fingerprint(json.dumps(plan | {'page': None}).encode())}"
    if look.logo:
        files[ICON] = look.icon(look.felt or parts.fields["felt"])
    own_styles = filter(None, [look.stylesheet(), *options.stylesheets])
    return GameFiles(files, plan, [add_hashed(files, "look.css", css.encode()) for css in own_styles])


def page_fields(
    parts: Parts,
    options: SiteOptions,
    plan: dict[str, Any],
    stylesheets: list[str],
    load: Callable[[str], str],
) -> dict[str, str]:
    """Return the markup for each $field of the templates, except `policy`, `links` and `files`.

    `load` returns the element that loads a script or stylesheet. For a bundle such as prefill.js,
    `$prefill_js` is its name, and `$load_prefill_js` that element.
    """
    look = options.look
    text = parts.fields | {
        "base_url": options.base_url or "./",
        "site_url": options.base_url,
        "page_url": options.base_url or HOME,
        "relays": " ".join(options.relays),
        "themes": " ".join([parts.fields["themes"], *theme_names("\n".join(options.stylesheets))]),
        "plan": json.dumps(plan),
        "TITLE": look.title or parts.fields["TITLE"],
        "own_title": look.title,
        "felt": look.felt or parts.fields["felt"],
    }
    bundles = [name for name in parts.fields if f"$load_{name}" in parts.templates[HOME]]
    return {
        **{name: html.escape(value) for name, value in text.items()},
        **{f"load_{name}": load(parts.fields[name]) for name in bundles},
        "own_stylesheets": "".join(map(load, stylesheets)),
        "own_theme": ' data-theme="light"' if look.is_light else "",
        "menu": parts.menu.replace(TITLE_FIELD, html.escape(text["TITLE"])),
    }


def policy(*, script: Sequence[str], **others: Sequence[str]) -> str:
    """Return a Content-Security-Policy that allows only WebAssembly and these sources of each kind."""
    sources = {"script": [*script, "'wasm-unsafe-eval'"], **others}
    allowed = (f"{kind}-src {' '.join(each)}" for kind, each in sources.items())
    return "; ".join(["default-src 'none'", "base-uri 'none'", "form-action 'none'", *allowed])
