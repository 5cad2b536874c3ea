"""Fits and tunes the bots."""
