"""The user interface: plain Python, which reaches the browser only through `liarsdice.ports`."""
