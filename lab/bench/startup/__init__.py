"""Benchmarks the built game in Chromium: `python build.py lab startup`."""
