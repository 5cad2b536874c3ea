"""Solves two-player rounds, packs the tables that the solver plays from, and measures them."""
