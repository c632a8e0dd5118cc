"""The party goes on, and ends well, whatever has become of standard output and error."""

import os
import signal
import subprocess
import sys
from contextlib import ExitStack, suppress
from functools import partial
from types import SimpleNamespace

import pytest

from tests.support.clients import Client
from tests.support.raw_clients import fetch
from tests.support.room import Room
from tests.support.servers import Command, free_port
from tests.support.waiting import PATIENCE, wait_until

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX pipes and signals")
slow = partial(pytest.param, marks=pytest.mark.slow)

# Every message is a fault, so that there is something to print while it serves.
FAULTY = """
from spyhost.cli import main
from spyhost.wire import requests
requests.decode = lambda _: 1 / 0
main()
"""
OUT_OF_THREADS = """
import sys, threading
from spyhost.cli import main
from spyhost.web.app import WebApp

def refuse(_thread):
    raise RuntimeError("can't start new thread")

def tick(web, tick=WebApp.tick):
    if threading.Thread.start is not refuse:
        threading.Thread.start = refuse
        print("No threads", file=sys.stderr, flush=True)
    tick(web)

WebApp.tick = tick
main()
"""


@pytest.fixture
def cleanup():
    with ExitStack() as stack:
        yield stack


def unwritable_pipe(how, cleanup):
    """The writing end of a pipe that takes nothing."""
    reading, writing = os.pipe()
    cleanup.callback(os.close, writing)
    if how == "broken":
        os.close(reading)
        return writing
    cleanup.callback(os.close, reading)
    os.set_blocking(writing, False)
    with suppress(BlockingIOError):
        while True:
            os.write(writing, b"x")
    os.set_blocking(writing, how == "blocked")
    return writing


def is_serving(server):
    with suppress(ConnectionRefusedError):
        return fetch(server).status == 200


@pytest.mark.parametrize(
    "streams",
    [slow(["stdout"]), slow(["stderr"]), ["stdin", "stdout", "stderr"]],
    ids="+".join,
)
@pytest.mark.parametrize(
    "how", [slow("closed"), slow("broken"), "blocked", slow("full and non-blocking")]
)
def test_it_serves_and_ctrl_c_exits_0(how, streams, cleanup, tmp_path):
    with_a_note = tmp_path / "mine.txt"
    with_a_note.write_text("Cat, Dog\nTea, Tea\nSun, Moon\n", encoding="utf-8")
    server = SimpleNamespace(port=free_port())
    command = [sys.executable, "-c", FAULTY, "--bind", "127.0.0.1", "--port", str(server.port)]
    command += ["--no-browser", "--pairs", str(with_a_note)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    if how == "closed":
        closings = {"stdin": "<&-", "stdout": ">&-", "stderr": "2>&-"}
        command = ["sh", "-c", f'exec "$@" {" ".join(map(closings.get, streams))}', "sh", *command]
    else:
        pipes |= {name: unwritable_pipe(how, cleanup) for name in streams}
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    process = cleanup.enter_context(subprocess.Popen(command, env=environment, **pipes))
    cleanup.callback(process.kill)

    wait_until(lambda: is_serving(server))
    phone = Client(server)
    cleanup.callback(phone.close)
    assert [phone.refusal("ping") for _ in range(3)] == ["server_error"] * 3
    process.send_signal(signal.SIGINT)
    output, errors = process.communicate(timeout=PATIENCE)
    assert process.returncode == 0
    if "stdout" not in streams:
        assert b"Join: " in output
    if "stderr" not in streams:
        assert b"mine.txt: " in errors
        assert errors.count(b"Unexpected ") == errors.count(b"Unexpected ZeroDivisionError") == 3


def test_with_no_thread_left_a_guest_can_join_and_ctrl_c_exits_0():
    with Command(command=(sys.executable, "-c", OUT_OF_THREADS)) as server, Room(server) as room:
        wait_until(lambda: server.errors == "No threads\n")
        room.join("Ana")
        assert (server.interrupt(), server.errors) == (0, "No threads\n")
