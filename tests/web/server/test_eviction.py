"""HTTP connections that are idle, do not read, or do not finish a request."""

import re
import socket
import tempfile

import pytest

from spyhost.lan.listener import raise_open_file_limit
from spyhost.web.server import eviction, running
from tests.support.raw_clients import (
    RawSocket,
    as_host,
    dial,
    fetch,
    read_answer,
    request_head,
)
from tests.support.servers import InProcess
from tests.support.waiting import wait_until
from tests.web.server.helpers import MEGABYTE, channels, get, keep_alive, rest_of


@pytest.fixture
def short_timeout(monkeypatch):
    monkeypatch.setattr(eviction, "QUIET_SECONDS", 0.3)
    monkeypatch.setattr(running, "SWEEP_SECONDS", 0.05)


@pytest.mark.slow
def test_a_thousand_that_ask_for_a_script_20_times_and_never_read(server, room, closing):
    if raise_open_file_limit() < 2500:
        pytest.skip("needs 2,500 open files")
    phone = room.join("Ana")
    script = "/" + re.search(r'<script[^>]* src="/?([^"]+)"', fetch(server).body.decode())[1]
    crowd = []
    for number in range(1000):
        crowd.append(closing(dial(server)))
        # Four packed answers fit a socket's buffers, and can be counted. Plain ones back up.
        headers = {"Accept-Encoding": "gzip"} if number % 2 else {}
        crowd[-1].sendall(request_head(f"GET {script} HTTP/1.1", headers) * 20)
        if number % 200 == 199:
            assert fetch(server).status == 200
            with RawSocket(server) as again:
                assert again.refusal("resume", token=phone.token) is None
    wait_until(lambda: not channels(server))
    assert max(rest_of(sock).count(b"HTTP/1.1 200 OK") for sock in crowd) == 4


def test_those_that_never_read_hold_no_worker_and_no_file(bare, closing, monkeypatch):
    monkeypatch.delattr(tempfile, "TemporaryFile")
    for _ in range(running.WORKERS):
        closing(dial(bare)).sendall(get(f"/{17 * MEGABYTE}") + get("/1"))
    wait_until(lambda: sum(each.total_outbufs_len > MEGABYTE for each in bare.channels) == 6)
    assert fetch(bare, f"/{40 * MEGABYTE}").body == bytes(40 * MEGABYTE)
    assert len(bare.channels) >= running.WORKERS


def test_one_that_never_reads_is_closed(bare, closing, short_timeout):
    sock = closing(dial(bare))
    sock.sendall(get(f"/{8 * MEGABYTE}"))
    sock.recv(1, socket.MSG_PEEK)
    wait_until(lambda: not bare.channels)
    assert len(rest_of(sock)) < MEGABYTE


def test_those_that_never_read_are_evicted_at_the_limit(bare, closing, monkeypatch):
    monkeypatch.setattr(eviction, "QUIET_SECONDS", 600)
    for _ in range(120):
        sock = closing(dial(bare))
        sock.sendall(get(f"/{MEGABYTE // 2}"))
        sock.recv(1, socket.MSG_PEEK)
    assert fetch(bare, "/1").status == 200


def test_an_answer_that_takes_long_is_waited_for(bare, closing, short_timeout):
    waiting = closing(dial(bare))
    waiting.sendall(get("/late"))
    wait_until(lambda: any(each.is_being_served for each in bare.channels))
    assert rest_of(closing(dial(bare))) == b""  # one that came later has been closed as idle
    bare.go_on.set()
    assert read_answer(waiting).status == 200


@pytest.mark.parametrize(
    "beginning",
    [b"GET / HTTP/1.1\r\nX: ", request_head("POST /poll HTTP/1.1", {"Content-Length": 60_000})],
    ids=["head", "body"],
)
def test_a_request_that_trickles_in_is_closed(bare, closing, short_timeout, beginning):
    sock = closing(dial(bare))
    sock.sendall(beginning)
    with pytest.raises(ConnectionError):
        wait_until(lambda: sock.sendall(b"x"))


def test_the_hosts_upload_is_evicted_last(closing):
    server = closing(InProcess(descriptors=256))
    sock = closing(dial(server))
    headers = {"Content-Length": 8, **as_host(server)}
    sock.sendall(request_head(f"POST /lists?table={server.code}&name=late HTTP/1.1", headers))
    wait_until(lambda: any(each.is_uploading for each in channels(server)))
    first, *_ = [closing(dial(server)) for _ in range(100)]
    assert rest_of(first) == b""
    sock.sendall(b"Cat, Dog")
    assert read_answer(sock).status == 200


def test_idle_keep_alives_past_waitress_default_limit_are_kept(server, closing):
    first, *_ = [closing(keep_alive(server)) for _ in range(120)]
    first.sendall(request_head("GET / HTTP/1.1", {}))
    assert read_answer(first).status == 200


def test_one_address_keeps_at_most_64_idle_connections(server, closing, monkeypatch):
    monkeypatch.setattr(eviction, "is_loopback", lambda _: False)
    for _ in range(100):
        closing(dial(server))
    closing(keep_alive(server))
    wait_until(lambda: len(channels(server)) <= 64, seconds=10)
