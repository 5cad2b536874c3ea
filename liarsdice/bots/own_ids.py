"""The ids of the added bots. Building with `--bot` replaces this file in the site."""

IDS: tuple[str, ...] = ()
