"""Build the site (the default), serve it, pack a release, run the checks, or run a lab command."""

import argparse
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Liar's Dice needs Python 3.11 or newer, and this is " + sys.version.split()[0] + ".")

from lab.commands import run_command
from lab.tooling.checks import run_checks
from liarsdice.publish.commands import add_site_arguments, site_options
from liarsdice.publish.errors import reporting_errors
from liarsdice.publish.files import write_zip
from liarsdice.publish.paths import ROOT
from liarsdice.publish.relays import PUBLIC_RELAYS
from liarsdice.publish.release import write_release
from liarsdice.publish.serve.local import serve
from liarsdice.publish.site.assemble import assemble
from liarsdice.publish.site.options import SiteOptions, folder_url
from liarsdice.publish.site.output import with_record, write_folder
from liarsdice.publish.site.parts import build_parts
from liarsdice.publish.site.single import write_single_file

EPILOG = """`test --quick` leaves out the linters, the browser and the slowest tests.
Other arguments of `test` go to pytest.
`lab` alone lists the solver, training, benchmark and soak commands."""


def main() -> int:
    if sys.argv[1:2] == ["test"]:
        return run_checks(sys.argv[2:])
    if sys.argv[1:2] == ["lab"]:
        return run_command(sys.argv[2:])

    parser = argparse.ArgumentParser(description=__doc__, epilog=EPILOG)
    parser.add_argument(
        "command", nargs="?", choices=["build", "serve", "release", "test", "lab"], default="build"
    )
    parser.add_argument("--out", type=Path, help="where the files go; default dist/, or release/")
    parser.add_argument("--base-url", default="", help="the site's public address, for link previews")
    parser.add_argument("--zip", type=Path, nargs="?", const=ROOT / "liarsdice.zip", help="also write a zip")
    parser.add_argument("--single", type=Path, metavar="FILE", help="write the game as one HTML file instead")
    add_site_arguments(parser)
    arguments = parser.parse_args()
    if arguments.command in ("test", "lab"):
        parser.error(f"`{arguments.command}` comes first")
    if arguments.bot and arguments.command == "release":
        parser.error("a release holds no --bot: build with --zip to pass on a site that has yours")
    if arguments.single and (arguments.command != "build" or arguments.out or arguments.zip):
        parser.error("--single writes only its file, so it goes with no --out, --zip or other command")

    options = site_options(arguments, SiteOptions(folder_url(arguments.base_url), PUBLIC_RELAYS))
    parts = build_parts()
    if arguments.single:
        write_single_file(parts, options, arguments.single)
        print("Wrote", arguments.single)
        return 0
    files = assemble(parts, options)
    if arguments.command == "release":
        for path in write_release(parts, options, arguments.out or ROOT / "release"):
            print("Wrote", path)
    else:
        out = arguments.out or ROOT / "dist"
        write_folder(files, out)
        print("Built", out)
    if arguments.zip:
        write_zip(with_record(files), arguments.zip)
        print("Wrote", arguments.zip)
    if arguments.command == "serve":
        serve(files, arguments.port, open_browser=not arguments.no_browser)
    return 0


if __name__ == "__main__":
    sys.exit(reporting_errors(main))
