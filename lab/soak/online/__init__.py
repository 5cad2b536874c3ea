"""Online tables in memory: a network that misbehaves, and evenings played across it."""
