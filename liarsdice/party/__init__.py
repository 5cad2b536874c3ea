"""`liarsdice party`: serves the game and a relay to the local network.

Every module but `command` needs the `party` extra.
"""
