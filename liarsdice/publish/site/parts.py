"""Makes the parts of the site that no option changes. This is the slow step, and it needs Node."""

import json
from typing import Any, NamedTuple

from liarsdice.publish import node
from liarsdice.publish.files import NOTICES, Files, add_hashed, read_folder
from liarsdice.publish.paths import PACKAGE, SITE
from liarsdice.publish.runtime.build import build_runtime
from liarsdice.publish.site.first_paint import FirstPaint, first_paints, language_table
from liarsdice.publish.site.notices import notices
from liarsdice.publish.site.options import theme_names

FONT = "@fontsource/fraunces/files/fraunces-latin-700-normal.woff2"
FELT = "#14503f"
# The page is linked to by its name, because some hosts refuse a folder's address.
HOME = "index.html"
PAGES = (HOME, "relays.html", "party/index.html")
# Bundles that scripts load by name.
LAZY_BUNDLES = ("uqr.js", "transport.js", "later.css")
# The stylesheets that the first paint needs, and those that load with Python. Forced colours override both.
FIRST_STYLES = ("[0-49]?-*.css", "6[0-3]-*.css", "85-*.css")
LATER_STYLES = ("[578]?-*.css", "6[4-9]-*.css")


class Parts(NamedTuple):
    """Everything that `assemble` needs. A release's wheel carries a copy."""

    files: Files  # finished files that are stored for offline play at once
    on_demand: Files  # finished files that are stored only once a player needs them
    uncached: Files  # finished files that the game never fetches
    packed: Files  # `Runtime.packed`, which `--bot` may change
    templates: dict[
        str, str
    ]  # the pages, their links to other files, and the service worker without its list of files
    fields: dict[str, str]  # plain text for the home page's template
    menu: str  # markup for the same
    boot_plan: dict[str, Any]  # what site/boot needs to start Python, less the packed files' names
    manifest: dict[str, Any]


def build_parts() -> Parts:
    """Make the parts from the sources. The same sources always give the same bytes."""
    bundles, runtime, paints = _bundles(), build_runtime(), first_paints()
    templates = {name: (SITE / name).read_text("utf-8") for name in (*PAGES, "links.html")}
    templates["service-worker.js"] = bundles.pop("service-worker.js")

    on_demand = read_folder(PACKAGE / "bots/solved", "tables/", "*.bin")
    languages = json.dumps(language_table(paints, on_demand), ensure_ascii=False, separators=(",", ":"))
    bundles["first-words.js"] = f"var LANGUAGES={languages};\n{bundles['first-words.js']}"
    bundles["main.py"] = (SITE / "main.py").read_text("utf-8")

    copied = read_folder(SITE / "icons", "icons/") | read_folder(SITE / "party", "party/")
    files = {name: content for name, content in copied.items() if name not in PAGES} | runtime.files
    files |= {"fraunces.woff2": (node.packages() / FONT).read_bytes(), NOTICES: notices()}
    urls = _add_bundles(files, bundles)
    fields = {
        **paints[0].words,
        **{name.replace(".", "_").replace("-", "_"): url for name, url in urls.items()},
        "language": paints[0].tag,
        "felt": FELT,
        "themes": " ".join(theme_names((SITE / "css/05-themes.css").read_text("utf-8"))),
        "py_config": json.dumps({"interpreter": f"./{urls['boot.js']}", **runtime.pyscript_config}),
        "mpy_config": json.dumps(runtime.pyscript_config),
    }
    return Parts(
        files=files,
        on_demand=on_demand,
        uncached={"preview.png": (SITE / "preview.png").read_bytes()},
        packed=runtime.packed,
        templates=templates,
        fields=fields,
        menu=paints[0].menu,
        boot_plan=runtime.boot_plan
        | {"page": urls["page.js"], "linker": urls["linker.js"], "worker": urls["snapshot-worker.js"]},
        manifest=_manifest(*paints),
    )


def _stylesheet(patterns: tuple[str, ...]) -> dict[str, Any]:
    paths = sorted(path for pattern in patterns for path in (SITE / "css").glob(pattern))
    css = "\n".join(path.read_text("utf-8") for path in paths)
    return {"stdin": {"contents": css, "loader": "css", "sourcefile": "site/css/*.css"}}


def _bundles() -> dict[str, str]:
    """Return each stylesheet and script, bundled and minified."""
    return node.bundle(
        {
            "style.css": _stylesheet(FIRST_STYLES),
            "later.css": _stylesheet(LATER_STYLES),
            # These two tell a browser that it is too old, so they have to run in old browsers.
            "guard.js": node.entry(SITE / "boot/guard.js", "iife") | {"target": "es5"},
            "first-words.js": node.entry(SITE / "page/first-words.js", "iife") | {"target": "es2017"},
            "theme.js": node.entry(SITE / "page/theme.js", "iife"),
            "prefill.js": node.entry(SITE / "page/prefill.js", "iife"),
            "page.js": node.entry(SITE / "page/page.js"),
            "relay-check.js": node.entry(SITE / "page/relay-check.js"),
            "uqr.js": node.entry(node.packages() / "uqr/dist/index.mjs"),
            "transport.js": node.entry(SITE / "online/transport.js"),
            "boot.js": node.entry(SITE / "boot/boot.js"),
            "linker.js": node.entry(SITE / "boot/secondary.js"),
            "snapshot-worker.js": node.entry(SITE / "boot/snapshot-worker.js"),
            "service-worker.js": node.entry(SITE / "service-worker.js", "iife"),
        }
    )


def _add_bundles(files: Files, bundles: dict[str, str]) -> dict[str, str]:
    """Add each bundle under a hashed name, and return those names."""
    urls = {name: add_hashed(files, name, bundles[name].encode()) for name in LAZY_BUNDLES}
    for name, text in bundles.items():
        if name not in LAZY_BUNDLES:
            for lazy in LAZY_BUNDLES:
                text = text.replace(f'"./{lazy}"', f'"./{urls[lazy]}"')
            urls[name] = add_hashed(files, name, text.encode())
    return urls


def _manifest(english: FirstPaint, *translations: FirstPaint) -> dict[str, Any]:
    """Return the web app manifest, which makes the site installable."""
    members = {"name": "TITLE", "short_name": "TITLE", "description": "DESCRIPTION"}
    # The icon keeps clear of its edges, so it can also be masked.
    icons = [
        {"src": f"icons/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    return {
        **{member: english.words[key] for member, key in members.items()},
        **{
            f"{member}_localized": {paint.tag: paint.words[key] for paint in translations}
            for member, key in members.items()
        },
        "lang": english.tag,
        "start_url": HOME,
        "scope": "./",
        "display": "standalone",
        "background_color": FELT,
        "theme_color": FELT,
        "categories": ["games"],
        "icons": icons,
    }
