"""Matches between bots, with paired deals and intervals. It needs neither numpy nor numba."""
