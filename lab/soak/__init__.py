"""Soak tests: thousands of seeded random games, checked for faults at every step."""
