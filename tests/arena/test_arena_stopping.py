"""However a user's bot hangs, stopping the arena stops all of it."""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress

import pytest

from tests.arena.arena_process import arena_command

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals to a process group")

# Every hang is endless, so this need only allow for a busy machine.
PATIENCE = 20

HUNG_BOTS = """
import subprocess, sys, time
from liarsdice.bots import Bot

def say_so():
    sys.stderr.write("hung\\n")

class Stubborn(Bot):
    def policy(self, view):
        say_so()
        while True:
            try:
                time.sleep(60)
            except BaseException:
                pass

class Busy(Bot):
    def policy(self, view):
        say_so()
        sum(range(10**15))  # one call into C, which no signal handler can break

class Unborn(Stubborn):
    def __init__(self, seed):
        self.policy(None)

class Delegating(Bot):
    def policy(self, view):
        subprocess.run(["sh", "-c", "echo hung >&2; exec sleep 600"])
        time.sleep(600)
"""


@contextmanager
def hung_arena(folder, line, workers, start_method=None):
    (folder / "hung.py").write_text(HUNG_BOTS)
    (folder / "slow_import.py").write_text("import hung\nhung.Unborn(0)")
    command = arena_command(f"{line} --jobs {workers}", start_method)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "stdin": subprocess.DEVNULL}
    with subprocess.Popen(command, cwd=folder, text=True, start_new_session=True, **pipes) as arena:
        try:
            assert [arena.stderr.readline() for _ in range(workers)] == ["hung\n"] * workers
            yield arena
        finally:
            with suppress(ProcessLookupError):
                os.killpg(arena.pid, signal.SIGKILL)


@pytest.mark.parametrize(
    ("bot", "workers", "start_method", "doing"),
    [
        ("hung:Stubborn", 1, None, "was choosing a move"),
        ("hung:Stubborn", 2, "spawn", "was choosing a move"),
        ("hung:Busy", 1, None, "was choosing a move"),
        ("hung:Delegating", 2, None, "was choosing a move"),
        ("hung:Unborn", 2, None, "was being imported or made"),
        ("slow_import:Bot", 1, None, "was being imported or made"),
    ],
)
def test_ctrl_c_names_the_hung_bot_and_leaves_nothing_running(tmp_path, bot, workers, start_method, doing):
    with hung_arena(tmp_path, f"classic {bot}", workers, start_method) as arena:
        os.killpg(arena.pid, signal.SIGINT)
        # The pipes close only when every process that shares them has gone.
        out, err = arena.communicate(timeout=PATIENCE)
    assert (arena.returncode, out) == (130, "")
    [message] = err.splitlines()
    assert message.startswith(f"liarsdice arena: interrupted while {bot} ")
    assert doing in message


@pytest.mark.parametrize("how", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_the_workers_go_when_only_the_arena_is_signalled(tmp_path, how):
    with hung_arena(tmp_path, "hung:Stubborn easy", workers=2) as arena:
        arena.send_signal(signal.Signals[how])
        out, _ = arena.communicate(timeout=PATIENCE)
    assert (out, arena.returncode) == ("", 130 if how == "SIGINT" else -signal.Signals[how])
