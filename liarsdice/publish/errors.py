"""The one error that the commands report without a traceback."""


class BuildError(Exception):
    """Something the person running the command can put right. The message says what."""
