import pytest

from tests.support.phone import MemoryDisplay


@pytest.fixture(autouse=True)
def no_crash_screen(request, monkeypatch):
    """The game catches its own errors, so a test must hear of them some other way."""

    def fail(_, error):
        raise error

    if "crash" not in request.node.name:
        monkeypatch.setattr(MemoryDisplay, "report", fail)
