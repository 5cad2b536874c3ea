"""`python -m liarsdice` is the `liarsdice` command."""

import sys

from liarsdice.cli import main

if __name__ == "__main__":
    sys.exit(main())
