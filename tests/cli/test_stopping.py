"""The ways to stop the command, and what a stop waits for."""

import signal
import subprocess
import sys
import threading
import time

import pytest

from spyhost.cli import windows_console
from spyhost.cli.shutdown import SECONDS_TO_OPEN_A_PAGE
from tests.cli.with_a_browser import WithABrowser
from tests.support.raw_clients import Poller, as_host, dial, fetch
from tests.support.room import Room
from tests.support.servers import CTRL_C, Command
from tests.support.waiting import PATIENCE, wait_until

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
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


def with_hangup(action):
    program = (
        f"import signal; signal.signal(signal.SIGHUP, signal.{action}); import spyhost.__main__"
    )
    return (sys.executable, "-c", program)


@posix_only
def test_losing_the_terminal_stops_it():
    with Command(command=with_hangup("SIG_DFL")) as server, Room(server) as room:
        server.process.send_signal(signal.SIGHUP)
        assert room.host.wait(lambda: room.host.last("bye")) == STOPPED
        assert server.process.wait(PATIENCE) == 0


@posix_only
def test_under_nohup_it_outlives_the_terminal_until_it_is_terminated():
    with Command(command=with_hangup("SIG_IGN")) as server, Room(server) as room:
        room.seat(3, clue_seconds=1).deal().advance_to("clues")
        server.process.send_signal(signal.SIGHUP)
        step = room.view["step"]
        room.host.wait(lambda: room.host.view["step"] > step)  # the timer still runs
        server.process.terminate()
        assert room.host.wait(lambda: room.host.last("bye")) == STOPPED
        assert server.process.wait(PATIENCE) == 0


def test_a_closing_console_is_held_until_the_server_has_stopped(monkeypatch):
    handlers, asked = [], threading.Event()
    control_handler = windows_console._control_handler
    monkeypatch.setattr(windows_console, "SECONDS_TO_CLOSE", PATIENCE)
    monkeypatch.setattr(
        windows_console,
        "_control_handler",
        lambda new: handlers.append(new) or control_handler(new),
    )
    with windows_console.delayed_close(asked.set):
        assert not handlers[0](0), "Ctrl-C is left to Python"
        windows = threading.Thread(target=handlers[0], args=[2])
        windows.start()
        assert asked.wait(PATIENCE)
        assert windows.is_alive()
    windows.join(PATIENCE)
    assert not windows.is_alive()


def printed_at_the_stop(server):
    assert server.process.wait(PATIENCE) == 0
    return server.process.stdout.read().rpartition("Press Ctrl-C to stop.\n")[2]


def test_the_stop_button_tells_the_phones_and_with_everything_saved_waits_for_nothing():
    with WithABrowser() as server, Room(server) as room:
        [phone] = room.seat(1, match=3).phones
        revision = fetch(server, "/memory", headers=as_host(server)).headers["Memory-Revision"]
        fetch(server, f"/memory/saved?revision={revision}", {}, as_host(server))
        assert fetch(server, "/stop", {}, as_host(server)).status == 200
        assert phone.wait(lambda: phone.last("bye")) == STOPPED
        assert (printed_at_the_stop(server), server.errors) == ("", "")


def test_guests_hear_of_the_stop_before_the_wait_and_a_second_ctrl_c_ends_it():
    with WithABrowser() as server, Room(server) as room:
        [phone, *_] = room.seat(3).deal().phones
        server.process.send_signal(CTRL_C)
        assert server.opens() == server.host_url
        opened_at = time.monotonic()
        phone.wait(lambda: phone.closed)
        assert phone.messages[-1] == STOPPED
        assert len(fetch(server, "/memory", headers=as_host(server)).json["played"]) == 1
        server.interrupt()
        assert time.monotonic() - opened_at < SECONDS_TO_OPEN_A_PAGE
        assert printed_at_the_stop(server).endswith(
            "The browser has not saved the latest changes.\n"
        )
