"""The game as players meet it: plain Python behind the small ports in `ports`."""
