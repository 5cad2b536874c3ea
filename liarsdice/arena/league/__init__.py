"""A league of all against all between the bots in a folder, each in a process of its own."""
