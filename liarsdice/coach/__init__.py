"""Hints and game review, as data. A move is judged only on what its player could know."""
