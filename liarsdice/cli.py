"""The `liarsdice` command."""

import argparse
import sys
from functools import partial
from importlib import import_module

from liarsdice.party import command as party
from liarsdice.publish.commands import add_relay_arguments, add_site_arguments, chosen_relays, site_options
from liarsdice.publish.errors import reporting_errors
from liarsdice.publish.relays import PUBLIC_RELAYS, try_relays
from liarsdice.publish.release import read_prebuilt
from liarsdice.publish.serve.local import serve
from liarsdice.publish.site.assemble import assemble
from liarsdice.publish.site.options import SiteOptions
from liarsdice.publish.site.parts import build_parts

# A release's wheel has the site's parts, and the options that it was built with. Other installs use this.
NOT_PREBUILT = None, SiteOptions(relays=PUBLIC_RELAYS)

# The module and summary of each command for bot writers.
BOT_COMMANDS = {
    "arena": ("liarsdice.arena.command", "match computer players against each other"),
    "league": ("liarsdice.arena.league.command", "rank the computer players in a folder, all against all"),
    "exploit": ("liarsdice.arena.exploit.command", "find how far a computer player is from perfect play"),
}


def main(arguments: list[str] | None = None) -> int:
    """Run one subcommand, and return its exit status."""
    arguments = sys.argv[1:] if arguments is None else arguments
    parser = argparse.ArgumentParser(prog="liarsdice", description="Liar's Dice")
    commands = parser.add_subparsers(dest="command", required=True)

    serving = commands.add_parser("serve", help="play in the browser")
    add_site_arguments(serving)
    serving.set_defaults(run=_serve)

    hosting = commands.add_parser(
        "party", help="host a table for the phones on this network, with no internet"
    )
    party.add_arguments(hosting)
    hosting.set_defaults(run=party.run)

    trying = commands.add_parser("relays", help="try the relays of online tables from this machine")
    add_relay_arguments(trying)
    trying.set_defaults(run=_try_relays)

    for name, (module, summary) in BOT_COMMANDS.items():
        subparser = commands.add_parser(name, help=summary)
        if arguments[:1] == [name]:
            _load_bot_command(subparser, module)

    parsed = parser.parse_args(arguments)
    return reporting_errors(lambda: parsed.run(parsed))


def _load_bot_command(parser: argparse.ArgumentParser, module: str) -> None:
    # Imported only when asked for, so that `serve` needs nothing beyond the standard library.
    from liarsdice.arena.command import run_reporting_errors

    command = import_module(module)
    command.add_arguments(parser)
    parser.set_defaults(run=partial(run_reporting_errors, command.run))


def _serve(arguments: argparse.Namespace) -> int:
    parts, defaults = read_prebuilt() or NOT_PREBUILT
    options = site_options(arguments, defaults)
    serve(assemble(parts or build_parts(), options), arguments.port, open_browser=not arguments.no_browser)
    return 0


def _try_relays(arguments: argparse.Namespace) -> int:
    _, defaults = read_prebuilt() or NOT_PREBUILT
    return try_relays(chosen_relays(arguments, defaults.relays))
