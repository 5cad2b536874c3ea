"""The messages, the referee and the dice of an online table. Nothing here has a clock or a network."""
