"""Puts the site together from its parts and its options."""

import html
import json
from string import Template
from typing import Any
from urllib.parse import urlsplit

from liarsdice.publish.cache import fingerprint
from liarsdice.publish.files import Files, add_hashed, integrity
from liarsdice.publish.runtime.build import add_packed, with_bots
from liarsdice.publish.site.options import SiteOptions, theme_names
from liarsdice.publish.site.parts import HOME, PAGES, Parts, build_parts


def build_site(options: SiteOptions | None = None) -> Files:
    """Build the site from its sources. Without options it has no relays."""
    return assemble(build_parts(), options or SiteOptions())


def assemble(parts: Parts, options: SiteOptions) -> Files:
    """Return every file of the site. This needs Node only for a bot that imports more than the game does."""
    files = dict(parts.files)
    packed = with_bots(parts.packed, options.bots) if options.bots else parts.packed
    plan = parts.boot_plan | add_packed(files, packed)
    # A snapshot of Python's memory is valid only for the exact files that it was made from.
    plan["snapshot"] = f"memory-{fingerprint(json.dumps(plan | {'page': None}).encode())}"
    stylesheets = [add_hashed(files, "look.css", css.encode()) for css in options.stylesheets]
    files["manifest.webmanifest"] = _manifest(parts, options)

    # The service worker checks each file against its hash. Hosts add their own scripts to pages,
    # so it checks a page by the release id written at its end.
    checks = _hashes(files)
    fields = _page_fields(parts, options, plan, stylesheets)
    for name in PAGES:
        template = Template(parts.templates[name])
        used = [fields.get(field, "") for field in template.get_identifiers()]
        checks[name] = fingerprint(*map(str.encode, [template.template, *used]))
        files[name] = template.substitute(fields, release_id=checks[name]).encode()

    release = {"files": checks, "onDemand": _hashes(parts.on_demand), "snapshot": plan["snapshot"]}
    worker = f"const RELEASE={json.dumps(release, sort_keys=True)};\n{parts.templates['service-worker.js']}"
    return files | parts.on_demand | parts.uncached | {"service-worker.js": worker.encode()}


def _page_fields(
    parts: Parts, options: SiteOptions, plan: dict[str, Any], stylesheets: list[str]
) -> dict[str, str]:
    """Return the markup for each $field of the pages' templates."""
    text = parts.fields | {
        "base_url": options.base_url or "./",
        "site_url": options.base_url,
        "own_title": "",
        "page_url": options.base_url or HOME,
        "relays": " ".join(options.relays),
        "themes": " ".join([parts.fields["themes"], *theme_names("\n".join(options.stylesheets))]),
        "plan": json.dumps(plan),
    }
    return {name: html.escape(value) for name, value in text.items()} | {
        "menu": parts.menu.replace("${TITLE}", html.escape(text["TITLE"])),
        "own_stylesheets": "".join(f'<link rel="stylesheet" href="{url}">' for url in stylesheets),
    }


def _manifest(parts: Parts, options: SiteOptions) -> bytes:
    # A browser knows an installed copy by this id, which cannot be relative to the manifest.
    app_id = {"id": urlsplit(options.base_url).path} if options.base_url else {}
    return json.dumps(parts.manifest | app_id, ensure_ascii=False).encode()


def _hashes(files: Files) -> dict[str, str]:
    return {name: integrity(content) for name, content in files.items()}
