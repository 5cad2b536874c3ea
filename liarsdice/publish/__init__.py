"""Fetches the runtime, builds the static site and serves it. Needs Node, and no Python package."""
