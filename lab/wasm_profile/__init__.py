"""Finds out which of the functions in Python's wasm the game runs."""
