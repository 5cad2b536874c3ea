"""Build the site (the default), serve it, or run every check."""

import argparse
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Liar's Dice needs Python 3.11 or newer, and this is " + sys.version.split()[0] + ".")

from liarsdice.publish.checks import run_checks
from liarsdice.publish.commands import add_serve_arguments, reporting_errors
from liarsdice.publish.files import write_zip
from liarsdice.publish.places import ROOT
from liarsdice.publish.server import serve
from liarsdice.publish.site import build


def main() -> int:
    if sys.argv[1:2] == ["test"]:
        return run_checks(sys.argv[2:])

    parser = argparse.ArgumentParser(description=__doc__, epilog="Whatever follows `test` goes to pytest.")
    parser.add_argument("command", nargs="?", choices=["build", "serve", "test"], default="build")
    parser.add_argument("--out", type=Path, default=ROOT / "dist", help="where the site goes; default dist/")
    parser.add_argument("--base-url", default="", help="the site's public address, for link previews")
    parser.add_argument("--zip", type=Path, nargs="?", const=ROOT / "liarsdice.zip", help="also write a zip")
    add_serve_arguments(parser)
    options = parser.parse_args()
    if options.command == "test":
        parser.error("`test` comes first")

    files = build(options.out, options.base_url)
    print("Built", options.out)
    if options.zip:
        write_zip(files, options.zip)
        print("Wrote", options.zip)
    if options.command == "serve":
        serve(files, options.port, open_browser=not options.no_browser)
    return 0


if __name__ == "__main__":
    sys.exit(reporting_errors(main))
