"""Benchmarks the built game in Chromium: `python -m lab.bench.startup`."""
