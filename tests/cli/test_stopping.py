"""Ctrl-C and its relatives."""

import signal
import subprocess
import sys
import time

import pytest

from tests.support.raw_clients import Poller, dial
from tests.support.room import Room
from tests.support.servers import Command
from tests.support.waiting import PATIENCE, wait_until

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
CTRL_C = getattr(signal, "CTRL_BREAK_EVENT", signal.SIGINT)
STOPPED = {"type": "bye", "reason": "stopped"}
INTERRUPTED_AT_AN_IMPORT = """
import signal, sys

def interrupt(event, arguments):
    if event == "import" and arguments[0] == {module!r}:
        signal.raise_signal(signal.SIGINT)

sys.addaudithook(interrupt)
from spyhost.cli import main
main()
"""


def stop_a_party():
    """Whether it ended within 2 s, and a polling phone heard of it."""
    launched = time.monotonic()
    with Command() as server, Room(server) as room, dial(server):
        # Stopping is a fixed wait and less work than starting, which shows how busy the machine is.
        allowed = max(2, 1.2 + time.monotonic() - launched)
        room.seat(4).deal()
        poller, asleep = Poller(server), Poller(server)
        poller.do("join", table=server.code, name="Pol")
        asleep.do("watch", table=server.code)
        start = time.monotonic()
        server.process.send_signal(CTRL_C)
        room.host.wait(lambda: room.host.last("bye"))
        try:
            heard = STOPPED in poller.poll()
        except OSError:
            heard = False
        assert server.process.wait(PATIENCE) == 0
        seconds = time.monotonic() - start
        for client in (room.host, *room.phones):
            assert client.wait(lambda client=client: client.last("bye")) == STOPPED
        assert server.errors == ""
        return heard and seconds < allowed


def test_ctrl_c_ends_it_within_2_seconds_and_every_phone_hears():
    # A busy machine can hold up any one run, and cannot make a slow one quick.
    assert any(stop_a_party() for _ in range(5))


def test_ctrl_c_the_moment_that_the_addresses_appear():
    with Command() as server:
        assert (server.interrupt(), server.errors) == (0, "")


@pytest.mark.parametrize("module", ["click", "flask"])
def test_ctrl_c_during_start_up(module):
    program = INTERRUPTED_AT_AN_IMPORT.format(module=module)
    command = [sys.executable, "-c", program, "--bind", "127.0.0.1", "--port", "0", "--no-browser"]
    ended = subprocess.run(command, capture_output=True, timeout=PATIENCE)
    assert (ended.returncode, ended.stdout, ended.stderr) == (130, b"", b"")


@posix_only
def test_ctrl_c_held_down():
    def has_ended():
        server.process.send_signal(signal.SIGINT)
        return server.process.poll() is not None

    with Command() as server, Room(server) as room:
        wait_until(has_ended)
        assert room.host.wait(lambda: room.host.last("bye")) == STOPPED
        assert server.errors == ""


@posix_only
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_being_terminated_or_losing_the_terminal(name):
    with Command(command=with_hangup("SIG_DFL")) as server, Room(server) as room:
        server.process.send_signal(getattr(signal, name))
        assert room.host.wait(lambda: room.host.last("bye")) == STOPPED
        assert server.process.wait(PATIENCE) == 0


@posix_only
def test_under_nohup_it_outlives_the_terminal():
    with Command(command=with_hangup("SIG_IGN")) as server, Room(server) as room:
        room.seat(3, clue_seconds=1).deal().advance_to("clues")
        server.process.send_signal(signal.SIGHUP)
        step = room.view["step"]
        room.host.wait(lambda: room.host.view["step"] > step)  # the beat goes on


def with_hangup(action):
    program = (
        f"import signal; signal.signal(signal.SIGHUP, signal.{action}); import spyhost.__main__"
    )
    return (sys.executable, "-c", program)
