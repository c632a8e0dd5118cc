"""HTTP connections that do not read, do not finish, or do not speak HTTP."""

import re
import socket
import ssl
import tempfile
import threading
from contextlib import suppress

import pytest
from flask import Flask, request

from spyhost.lan.listener import listen, raise_open_file_limit
from spyhost.web.server import admission, eviction, running
from tests.support.raw_clients import RawSocket, as_host, dial, fetch, read_answer, request_head
from tests.support.servers import InProcess
from tests.support.waiting import wait_until

MEGABYTE = 2**20


class Bare:
    """The server under an app whose answers are as large and as late as a test wants."""

    def __init__(self, limit=100):
        self.go_on = threading.Event()
        app = Flask("bare")
        app.add_url_rule("/<int:size>", "zeros", lambda size: bytes(size))
        app.add_url_rule("/late", "late", lambda: str(self.go_on.wait()))
        app.add_url_rule("/lists", "echo", lambda: request.method, methods=["DELETE"])
        listener = listen("127.0.0.1", 0)
        self.port = listener.getsockname()[1]
        self._server = running.Server(app, listener, limit, lambda _: False)
        self._server.start()

    @property
    def channels(self):
        return self._server._waitress.channels

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.go_on.set()
        self._server.close()


@pytest.fixture
def bare(closing, no_errors_logged):
    return closing(Bare())


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(eviction, "QUIET_SECONDS", 0.3)
    monkeypatch.setattr(running, "SWEEP_SECONDS", 0.05)


def get(path):
    return request_head(f"GET {path} HTTP/1.1", {})


def rest_of(sock):
    """All that comes before the server closes the connection."""
    received = b""
    with suppress(ConnectionError):
        while data := sock.recv(MEGABYTE):
            received += data
    return received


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
    wait_until(lambda: not server.web._server._waitress.channels)
    assert max(rest_of(sock).count(b"HTTP/1.1 200 OK") for sock in crowd) == 4


def test_a_long_pipeline_is_answered_in_order_until_it_is_told_to_close(bare, closing):
    sock = closing(dial(bare))
    sock.sendall(b"".join(get(f"/{size}") for size in range(1, 21)))
    answers = rest_of(sock).split(b"HTTP/1.1 200 OK")[1:]
    assert [answer.count(0) for answer in answers] == [1, 2, 3, 4]
    assert [b"Connection: close" in answer for answer in answers] == [False, False, False, True]


def test_those_that_never_read_hold_no_worker_and_no_file(bare, closing, monkeypatch):
    monkeypatch.delattr(tempfile, "TemporaryFile")
    for _ in range(running.WORKERS):
        closing(dial(bare)).sendall(get(f"/{17 * MEGABYTE}") + get("/1"))
    wait_until(lambda: sum(each.total_outbufs_len > MEGABYTE for each in bare.channels) == 6)
    assert fetch(bare, f"/{40 * MEGABYTE}").body == bytes(40 * MEGABYTE)
    assert len(bare.channels) >= running.WORKERS


def test_one_that_never_reads_is_closed(bare, closing, impatient):
    sock = closing(dial(bare))
    sock.sendall(get(f"/{8 * MEGABYTE}"))
    sock.recv(1, socket.MSG_PEEK)
    wait_until(lambda: not bare.channels)
    assert len(rest_of(sock)) < MEGABYTE


def test_those_that_never_read_give_way_at_the_limit(bare, closing, monkeypatch):
    monkeypatch.setattr(eviction, "QUIET_SECONDS", 600)
    for _ in range(120):
        sock = closing(dial(bare))
        sock.sendall(get(f"/{MEGABYTE // 2}"))
        sock.recv(1, socket.MSG_PEEK)
    assert fetch(bare, "/1").status == 200


def test_an_answer_that_takes_long_is_waited_for(bare, closing, impatient):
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
def test_a_request_that_trickles_in_is_closed(bare, closing, impatient, beginning):
    sock = closing(dial(bare))
    sock.sendall(beginning)
    with pytest.raises(ConnectionError):
        wait_until(lambda: sock.sendall(b"x"))


def test_the_hosts_upload_is_the_last_to_give_way(closing):
    server = closing(InProcess(descriptors=256))
    sock = closing(dial(server))
    headers = {"Content-Length": 8, **as_host(server)}
    sock.sendall(request_head(f"POST /lists?table={server.code}&name=late HTTP/1.1", headers))
    wait_until(lambda: any(each.is_uploading for each in server.web._server._waitress.channels))
    first, *_ = [closing(dial(server)) for _ in range(100)]
    assert rest_of(first) == b""
    sock.sendall(b"Cat, Dog")
    assert read_answer(sock).status == 200


def test_https_fails_as_not_being_tls(server, closing, monkeypatch):
    monkeypatch.setattr(eviction, "QUIET_SECONDS", 600)
    with pytest.raises(ssl.SSLError, match=r"WRONG_VERSION_NUMBER|RECORD_LAYER"):
        ssl.create_default_context().wrap_socket(closing(dial(server)), server_hostname="localhost")


@pytest.mark.parametrize(
    "greeting", [b"SSH-2.0-x\r\n", b"hello\r\n", b"\x05\x01\x00", b"GET / HTTP/1.1\n\n"]
)
def test_another_protocol_is_answered_at_once(server, closing, greeting):
    sock = closing(dial(server))
    sock.sendall(greeting)
    assert read_answer(sock).status == 400


def test_http_is_recognised_however_it_is_cut_up():
    head = b"\r\n" + get("/BCDF?lang=fr")
    assert all(admission.could_be_http(head[:end]) for end in range(len(head)))


def test_delete_reaches_the_app(bare, closing):
    sock = closing(dial(bare))
    sock.sendall(request_head("DELETE /lists?name=mine HTTP/1.1", {}))
    assert read_answer(sock).body == b"DELETE"
