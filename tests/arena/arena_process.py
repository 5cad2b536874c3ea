"""Running a command as a user does, in a process of its own."""

import sys
from pathlib import Path


def arena_command(line, start_method=None):
    return liarsdice_command(f"arena {line}", start_method)


def liarsdice_command(line, start_method=None):
    script = f"""
import multiprocessing, signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell's background jobs ignore it
sys.path.insert(0, {str(Path(__file__).parents[2])!r})
multiprocessing.set_start_method({start_method!r})
from liarsdice.cli import main
sys.exit(main(sys.argv[1:]))
"""
    return [sys.executable, "-P", "-c", script, *line.split()]
