"""Scores the built site with Lighthouse: `python build.py lab lighthouse`."""

import argparse
import json
import os
import sys

from lab.tooling.browsers import find_chromium, is_root
from liarsdice.publish import node
from liarsdice.publish.errors import reporting_errors
from liarsdice.publish.serve.server import SiteServer
from liarsdice.publish.site.assemble import build_site

# Version 12 is the last that runs on Node 20. It is large, so npx fetches it only for this command.
LIGHTHOUSE = "lighthouse@12.2.3"
MUST_BE_PERFECT = ("accessibility", "best-practices")


def main() -> int:
    argparse.ArgumentParser(prog="python build.py lab lighthouse", description=__doc__).parse_args()
    if chromium := find_chromium():
        os.environ["CHROME_PATH"] = chromium
    flags = "--headless --no-sandbox" if is_root() else "--headless"
    server = SiteServer(build_site(), prefix="/dice/")
    with server.running():
        options = ["--output=json", "--quiet", "--no-enable-error-reporting", f"--chrome-flags={flags}"]
        options.append("--only-categories=" + ",".join(MUST_BE_PERFECT))
        report = json.loads(node.run([node.find_tool("npx"), "--yes", LIGHTHOUSE, server.url, *options]))

    for category in report["categories"].values():
        print(f"{category['title']}: {round(100 * (category['score'] or 0))}")
        for audit in (report["audits"][entry["id"]] for entry in category["auditRefs"] if entry["weight"]):
            if audit["score"] != 1:
                print(
                    f"  failed: {audit['title']}", json.dumps(audit.get("details", {}).get("items", []))[:600]
                )
    return 0 if all(category["score"] == 1 for category in report["categories"].values()) else 1


if __name__ == "__main__":
    sys.exit(reporting_errors(main))
