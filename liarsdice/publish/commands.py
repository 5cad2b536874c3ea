"""The command-line options that `python build.py` and `liarsdice` share."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from liarsdice.publish.relays import relay_list
from liarsdice.publish.runtime.own_bots import find_bots
from liarsdice.publish.serve.local import DEFAULT_PORT
from liarsdice.publish.site.look_file import read_look
from liarsdice.publish.site.options import SiteOptions, read_text


def add_relay_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the options that `chosen_relays` reads."""
    either = parser.add_mutually_exclusive_group()
    either.add_argument(
        "--relay", action="append", metavar="URL", help="replaces the built-in relays; may be repeated"
    )
    either.add_argument("--no-relays", action="store_true", help="a site without online tables")


def add_site_arguments(
    parser: argparse.ArgumentParser, default_port: int = DEFAULT_PORT, *, relays: bool = True
) -> None:
    """Add the options that `site_options` reads, and those for serving the site."""
    if relays:
        add_relay_arguments(parser)
    else:
        parser.set_defaults(no_relays=True)
    parser.add_argument("--look", type=Path, metavar="FILE", help="your title, logo and colours, in TOML")
    parser.add_argument("--theme", type=Path, metavar="FILE", help="add a stylesheet of your own")
    about = "add your own bot as an opponent, such as mybot:Cautious; may be repeated"
    parser.add_argument("--bot", action="append", default=[], metavar="MODULE:CLASS", help=about)
    parser.add_argument("--port", type=_port, help=f"default {default_port}; 0 takes any free port")
    parser.add_argument("--no-browser", action="store_true", help="do not open the browser")


def chosen_relays(arguments: argparse.Namespace, default: Sequence[str]) -> list[str]:
    """Return the relays that the command line asks for."""
    return [] if arguments.no_relays else relay_list(arguments.relay or default)


def site_options(arguments: argparse.Namespace, defaults: SiteOptions) -> SiteOptions:
    """Apply the command line to `defaults`. Bad options are refused here, before any slow step."""
    theme = [read_text("--theme", arguments.theme)] if arguments.theme else []
    return defaults._replace(
        relays=chosen_relays(arguments, defaults.relays),
        stylesheets=[*defaults.stylesheets, *theme],
        look=read_look(arguments.look) if arguments.look else defaults.look,
        bots=find_bots(arguments.bot),
    )


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)
