"""Pieces of markup that several screens share."""
