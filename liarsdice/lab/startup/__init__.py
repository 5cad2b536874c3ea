"""Benchmarks the built game in Chromium: `python -m liarsdice.lab.startup`."""
