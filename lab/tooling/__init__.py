"""What `build.py` needs for development: the virtual environment, browsers, linters and tests."""
