"""Descriptors, idle connections and bodies: what could starve the server of room."""

import json
import sys
import tempfile

import psutil
import pytest

from spyhost.lan.listener import raise_open_file_limit
from spyhost.web.server import eviction, read_loop, websocket
from tests.support.raw_clients import (
    Poller,
    RawSocket,
    as_host,
    dial,
    fetch,
    read_answer,
    request_head,
)
from tests.support.room import Room
from tests.support.servers import Command, InProcess
from tests.support.waiting import wait_until

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no descriptors")
PING = '{"type": "ping"}'


def keep_alive(server):
    sock = dial(server)
    sock.sendall(request_head("POST /poll HTTP/1.1", {"Content-Length": 2}) + b"{}")
    assert read_answer(sock).status == 200
    return sock


@pytest.mark.slow
def test_1000_connections_are_served_past_descriptor_1023(server, raw, monkeypatch):
    if raise_open_file_limit() < 2400:
        pytest.skip("needs 2,400 open files")
    monkeypatch.setattr(websocket, "PING_SECONDS", 600)
    phones = [raw() for _ in range(1000)]
    assert {phone.status for phone in phones} == {101}
    assert raw().status == 503
    assert Poller(server).post(PING).refusal == (503, "too_many_connections")
    assert phones[-1].refusal("join", table=server.code, name="Ana") is None
    assert fetch(server).status == 200
    phones[0].close()
    wait_until(lambda: Poller(server).post(PING).status == 200)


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


def test_idle_keep_alives_past_waitress_default_limit_are_kept(server, closing):
    first, *_ = [closing(keep_alive(server)) for _ in range(120)]
    first.sendall(request_head("GET / HTTP/1.1", {}))
    assert read_answer(first).status == 200


def test_at_the_limit_the_longest_idle_connection_gives_way(closing):
    server = closing(InProcess(descriptors=256))
    first, *_ = [closing(keep_alive(server)) for _ in range(100)]
    assert first.recv(1) == b""
    assert fetch(server).status == 200


def test_one_address_keeps_at_most_64_idle_connections(server, closing, monkeypatch):
    monkeypatch.setattr(eviction, "is_loopback", lambda _: False)
    for _ in range(100):
        closing(dial(server))
    closing(keep_alive(server))
    wait_until(lambda: len(server.web._server._waitress.channels) <= 64, seconds=10)


def test_a_body_of_64_kb_is_read(server):
    assert fetch(server, "/poll", b"{}".ljust(64 * 1024)).status == 200


@pytest.mark.parametrize("path", ["/poll", "/lists"])
@pytest.mark.parametrize("size", [64 * 1024 + 1, 2**30])
def test_a_larger_body_is_refused_before_it_is_sent(server, closing, path, size):
    sock = closing(dial(server))
    headers = {"Content-Length": size, "Authorization": "Bearer wrong"}
    sock.sendall(request_head(f"POST {path} HTTP/1.1", headers))
    assert read_answer(sock).status == 413


def test_the_hosts_allowance_does_not_outlive_the_hosts_request(server, closing):
    sock = closing(dial(server))
    headers = {"Content-Length": 2, **as_host(server)}
    sock.sendall(request_head("POST /poll HTTP/1.1", headers) + b"{}")
    assert read_answer(sock).status == 200
    sock.sendall(request_head("POST /poll HTTP/1.1", {"Content-Length": 10**6}))
    assert read_answer(sock).status == 413


def test_no_body_is_spooled_to_disk(server, monkeypatch):
    monkeypatch.delattr(tempfile, "TemporaryFile")
    words = [[f"{'茶' * 55}{n}", f"{'酒' * 55}{n}"] for n in range(3300)]  # over 1 MB each way
    body = json.dumps(words, ensure_ascii=False).encode()
    path = f"/lists?table={server.code}&name=big"
    assert fetch(server, path, body, as_host(server)).status == 200
    assert fetch(server, "/lists?theme=big", headers=as_host(server)).json == {"words": words}
    assert fetch(server, path, bytes(6 * 2**20), as_host(server)).status == 400


@pytest.mark.parametrize("line", ["POST /slips", "POST /poll", "GET /lists", "DELETE /lists"])
def test_the_host_may_send_a_larger_body_only_as_a_list(server, closing, line):
    sock = closing(dial(server))
    sock.sendall(request_head(f"{line} HTTP/1.1", {"Content-Length": 65_537, **as_host(server)}))
    assert read_answer(sock).status == 413


def test_a_larger_body_in_chunks_is_refused(server, closing):
    sock = closing(dial(server))
    headers = {"Transfer-Encoding": "chunked", **as_host(server)}
    chunk = b"10001\r\n".ljust(65_537)
    sock.sendall(request_head("POST /slips HTTP/1.1", headers) + chunk)
    assert read_answer(sock).status == 413


def test_a_large_list_may_come_with_any_arguments(server):
    path = f"/lists?table={server.code}&name=big&later=%E8%8C%B6"
    assert fetch(server, path, b"Cat, Dog".ljust(100_000), as_host(server)).status == 200
