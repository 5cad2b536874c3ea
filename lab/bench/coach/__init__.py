"""Checks the coach by play: its accuracy, its estimates and its hints."""
