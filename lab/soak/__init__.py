"""The UI in CPython: ports that live in memory, and a monkey that plays through them."""
