"""Errors that the commands report without a traceback."""

import sys
from collections.abc import Callable


class BuildError(Exception):
    """A problem that the person running the command can fix. The message says what it is."""


def reporting_errors(command: Callable[[], int]) -> int:
    """Run a command and return its exit status, printing a BuildError or OSError as a plain message."""
    try:
        return command()
    except (BuildError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130  # What shells report for Ctrl+C.
