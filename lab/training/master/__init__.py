"""Trains the network that `master` plays with and the coach judges by."""
