"""How many descriptors the connections take, and what happens when few are left."""

import sys

import psutil
import pytest

from spyhost.lan.listener import raise_open_file_limit
from spyhost.web.server import read_loop, websocket
from tests.support.raw_clients import (
    Poller,
    RawSocket,
    fetch,
)
from tests.support.room import Room
from tests.support.servers import Command
from tests.support.waiting import wait_until
from tests.web.server.helpers import keep_alive

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no descriptors")


@pytest.mark.slow
def test_1000_connections_are_served_past_descriptor_1023(server, raw, monkeypatch):
    if raise_open_file_limit() < 2400:
        pytest.skip("needs 2,400 open files")
    monkeypatch.setattr(websocket, "PING_SECONDS", 600)
    phones = [raw() for _ in range(1000)]
    assert {phone.status for phone in phones} == {101}
    assert raw().status == 503
    assert Poller(server).post('{"type": "ping"}').refusal == (503, "too_many_connections")
    assert phones[-1].refusal("join", table=server.code, name="Ana") is None
    assert fetch(server).status == 200
    phones[0].close()
    wait_until(lambda: Poller(server).post('{"type": "ping"}').status == 200)


@posix_only
def test_a_socket_costs_the_server_one_descriptor(raw):
    before = psutil.Process().num_fds()
    for _ in range(20):
        raw().ask("ping")
    assert psutil.Process().num_fds() - before <= 2 * 20  # this process holds both ends


@pytest.mark.slow
@posix_only
def test_a_low_open_file_limit_lowers_the_caps_and_the_game_goes_on(closing):
    limited = (
        "import resource; resource.setrlimit(resource.RLIMIT_NOFILE, (256, 256));"
        "from spyhost.cli import main; main()"
    )
    with Command(command=(sys.executable, "-c", limited)) as server, Room(server) as room:
        room.seat(4)
        crowd = [closing(RawSocket(server)) for _ in range(300)]
        assert {phone.status for phone in crowd} == {101, 503}
        for _ in range(100):
            closing(keep_alive(server))
        assert fetch(server).status == 200
        assert room.deal().view["phase"] == "words"
        assert server.errors == ""


@posix_only
def test_refused_sockets_that_stay_open_hold_few_descriptors(raw, monkeypatch):
    monkeypatch.setattr(read_loop, "LINGER_SECONDS", 600)
    before = psutil.Process().num_fds() + 60  # this process holds the other ends too
    assert {raw({"Origin": "null"}).status for _ in range(60)} == {403}
    wait_until(lambda: psutil.Process().num_fds() - before <= read_loop.MAX_LINGERING)
