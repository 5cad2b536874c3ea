"""Tools for developers, run with `python build.py lab NAME`. None of this is installed or shipped."""
