"""Test doubles and drivers, shared by the tests and the lab."""
