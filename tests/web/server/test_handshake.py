"""How a socket passes from waitress to flask-sock."""

import pytest

from spyhost.web.server import running
from tests.support.raw_clients import (
    HANDSHAKE,
    dial,
    fetch,
    read_answer,
    request_head,
)
from tests.web.server.helpers import channels, sessions


def test_sockets_leave_waitress_and_hold_none_of_its_workers(server, raw):
    phones = [raw() for _ in range(3 * running.WORKERS)]
    assert [phone.refusal("ping") for phone in phones] == [None] * len(phones)
    assert channels(server) == []
    assert fetch(server).status == 200


def test_a_connection_that_has_loaded_a_page_can_upgrade(server, closing):
    sock = closing(dial(server))
    sock.sendall(request_head("GET / HTTP/1.1", {}))
    assert read_answer(sock).status == 200
    sock.sendall(request_head("GET /ws HTTP/1.1", HANDSHAKE))
    assert read_answer(sock).status == 101


def test_an_upgrade_pipelined_behind_a_page_is_refused(server, closing):
    sock = closing(dial(server))
    upgrade = request_head("GET /ws HTTP/1.1", HANDSHAKE)
    sock.sendall(request_head("HEAD / HTTP/1.1", {}) + upgrade)
    statuses = (line.split()[1] for line in closing(sock.makefile("rb")) if b"HTTP/1.1" in line)
    assert [next(statuses), next(statuses)] == [b"200", b"400"]


def test_compression_is_declined(raw):
    phone = raw({"Sec-WebSocket-Extensions": "permessage-deflate; client_max_window_bits"})
    assert phone.status == 101
    assert "extensions" not in phone.head


@pytest.mark.parametrize(
    "headers",
    [
        {"Connection": "keep-alive, Upgrade"},
        {"Upgrade": "WebSocket"},
        {"Sec-WebSocket-Protocol": "é", "Cookie": "a=\xff"},
    ],
)
def test_other_spellings_of_the_handshake_work(raw, headers):
    assert raw(headers).refusal("ping") is None


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Origin": "http://elsewhere.test"}, 403),
        ({"Host": "elsewhere.test"}, 403),
        ({"Sec-WebSocket-Version": "8"}, 400),
        ({"Sec-WebSocket-Version": None}, 400),
        ({"Sec-WebSocket-Key": "short"}, 400),
        ({"Sec-WebSocket-Key": None}, 400),
    ],
)
def test_a_bad_handshake_is_refused_before_the_upgrade(server, raw, headers, status):
    assert raw(headers).status == status
    assert not sessions(server)


@pytest.mark.parametrize("line", ["POST /ws", "HEAD /ws", "OPTIONS /ws", "GET /", "GET /poll"])
def test_only_a_get_of_the_socket_route_upgrades(raw, line):
    assert 400 <= raw(line=f"{line} HTTP/1.1").status < 500
