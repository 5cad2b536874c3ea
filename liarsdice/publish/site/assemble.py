"""Puts the site together from its parts and its options."""

import html
import json
from string import Template
from typing import Any
from urllib.parse import urlsplit

from liarsdice.publish.cache import fingerprint
from liarsdice.publish.files import Files, integrity
from liarsdice.publish.site.options import SiteOptions
from liarsdice.publish.site.page import ICON, game_files, page_fields, policy
from liarsdice.publish.site.parts import PAGES, Parts, build_parts


def build_site(options: SiteOptions | None = None) -> Files:
    """Build the site from its sources. Without options it has no relays."""
    return assemble(build_parts(), options or SiteOptions())


def assemble(parts: Parts, options: SiteOptions) -> Files:
    """Return every file of the site. This needs Node only for a bot that imports more than the game does."""
    files, plan, stylesheets = game_files(parts, options)
    files["manifest.webmanifest"] = _manifest(parts, options)

    fields = page_fields(parts, options, plan, stylesheets, _link)
    fields["policy"] = policy(
        script=["'self'"],
        worker=["'self'"],
        connect=["'self'", *options.relays],
        style=["'self'"],
        font=["'self'"],
        img=["'self'", "data:"],
        manifest=["'self'"],
    )
    fields["links"] = Template(parts.templates["links.html"]).substitute(fields)
    fields["files"] = ""

    # The service worker checks each file against its hash. Hosts add their own scripts to pages,
    # so it checks a page by the release id written at its end.
    checks = _hashes(files)
    for name in PAGES:
        template = Template(parts.templates[name])
        used = [fields.get(field, "") for field in template.get_identifiers()]
        checks[name] = fingerprint(*map(str.encode, [template.template, *used]))
        files[name] = template.substitute(fields, release_id=checks[name]).encode()

    release = {"files": checks, "onDemand": _hashes(parts.on_demand), "snapshot": plan["snapshot"]}
    worker = f"const RELEASE={json.dumps(release, sort_keys=True)};\n{parts.templates['service-worker.js']}"
    return files | parts.on_demand | parts.uncached | {"service-worker.js": worker.encode()}


def _link(name: str) -> str:
    url = html.escape(name)
    return (
        f'<link rel="stylesheet" href="{url}">' if name.endswith(".css") else f'<script src="{url}"></script>'
    )


def _manifest(parts: Parts, options: SiteOptions) -> bytes:
    manifest: dict[str, Any] = dict(parts.manifest)
    look = options.look
    if options.base_url:
        # A browser knows an installed copy by this id, which cannot be relative to the manifest.
        manifest["id"] = urlsplit(options.base_url).path
    if look.title:
        for member in ("name", "short_name"):
            manifest[member] = look.title
            del manifest[f"{member}_localized"]
    if look.felt:
        manifest["background_color"] = manifest["theme_color"] = look.felt
    if look.logo:
        manifest["icons"] = [
            {"src": ICON, "sizes": "any", "type": "image/svg+xml", "purpose": "any maskable"}
        ]
    return json.dumps(manifest, ensure_ascii=False).encode()


def _hashes(files: Files) -> dict[str, str]:
    return {name: integrity(content) for name, content in files.items()}
