"""The options and steps of `liarsdice party`."""

import argparse
import asyncio
import contextlib
import io
import sys
import threading
import webbrowser
from importlib.util import find_spec
from typing import cast

from liarsdice.publish.commands import add_site_arguments, site_options
from liarsdice.publish.errors import BuildError
from liarsdice.publish.files import Files
from liarsdice.publish.paths import INSTALLED, cache_folder
from liarsdice.publish.relays import OWN_RELAY
from liarsdice.publish.release import read_prebuilt
from liarsdice.publish.site.assemble import assemble
from liarsdice.publish.site.options import SiteOptions
from liarsdice.publish.site.parts import Parts, build_parts

# A phone keeps its seat by address and port, so the port is the same every time. It is not `serve`'s,
# because here the game and its service worker have the whole port.
DEFAULT_PORT = 8642
EXTRA_MODULES = ("aiohttp", "ifaddr", "nostr_sdk", "segno")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--host", help="this computer's address on the phones' network; found if left out")
    add_site_arguments(parser, DEFAULT_PORT, relays=False)
    about = "download what a party needs, so that it can start with no internet, and stop"
    parser.add_argument("--prepare", action="store_true", help=about)


def run(arguments: argparse.Namespace) -> int:
    _require_extra()
    from liarsdice.party.addresses import choose_address
    from liarsdice.party.console import announce
    from liarsdice.party.server import running_server

    # On Windows, output to a file or a pipe is in a code page that lacks the QR code's blocks.
    cast(io.TextIOWrapper, sys.stdout).reconfigure(encoding="utf-8")
    if arguments.prepare:
        _site(arguments)
        print("Ready. `liarsdice party` now needs no internet on this computer.")
        return 0
    address, files = choose_address(arguments.host), _site(arguments)
    wanted_port = DEFAULT_PORT if arguments.port is None else arguments.port

    async def serve() -> None:
        ip = str(address.interface.ip)
        async with running_server(files, ip, wanted_port, cache_folder() / "party") as port:
            url = f"http://{address.host}:{port}/"
            big_screen_url = f"{url}#big-screen"
            announce(url, big_screen_url, address)
            if not arguments.no_browser:
                # In a thread, because a text-mode browser does not return until it is closed.
                threading.Thread(target=webbrowser.open, args=(big_screen_url,), daemon=True).start()
            await asyncio.Event().wait()

    with contextlib.suppress(KeyboardInterrupt):
        asyncio.run(serve())
    print("Stopped. To carry on at the same table, run the same command again.")
    return 0


def _require_extra() -> None:
    if missing := [name for name in EXTRA_MODULES if not find_spec(name)]:
        package = "liarsdice" if INSTALLED else "."
        raise BuildError(
            f"`liarsdice party` needs the `party` extra, as it lacks {', '.join(missing)}. "
            f'While you have the internet, run: pip install "{package}[party]"'
        )


def _site(arguments: argparse.Namespace) -> Files:
    """Return the site, with the party's relay in place of any other."""
    parts, defaults = read_prebuilt() or (None, SiteOptions())
    options = site_options(arguments, defaults)._replace(relays=[OWN_RELAY], base_url="")
    return assemble(parts or _build(), options)


def _build() -> Parts:
    print("Building the game. Only the first build needs the internet.", file=sys.stderr)
    try:
        return build_parts()
    except BuildError as error:
        raise BuildError(
            f"{error}\n\nThe game could not be built. A build needs Node, and the first one downloads the "
            "game's runtime with npm and Babel with pip. Run `liarsdice party --prepare` once while you have "
            "the internet, or install a release's wheel, which holds the game ready built."
        ) from error
