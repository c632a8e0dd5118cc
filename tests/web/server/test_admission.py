"""How much of a request is read, and what is not HTTP at all."""

import json
import ssl
import tempfile

import pytest

from spyhost.web.server import admission, eviction
from tests.support.raw_clients import (
    as_host,
    dial,
    fetch,
    read_answer,
    request_head,
)
from tests.web.server.helpers import get, rest_of


def test_a_body_of_64_kb_is_read(server):
    assert fetch(server, "/poll", b"{}".ljust(64 * 1024)).status == 200


@pytest.mark.parametrize(
    ("line", "size", "has_key"),
    [
        *((line, 2**16 + 1, False) for line in ("POST /poll", "POST /lists")),
        *((line, 2**30, False) for line in ("POST /poll", "POST /lists")),
        *((line, 2**16 + 1, True) for line in ("POST /slips", "POST /poll", "GET /lists")),
    ],
)
def test_a_larger_body_is_refused_unsent_unless_it_is_the_hosts_upload(server, line, size, has_key):
    headers = as_host(server) if has_key else {"Authorization": "Bearer wrong"}
    with dial(server) as sock:
        sock.sendall(request_head(f"{line} HTTP/1.1", {"Content-Length": size, **headers}))
        assert read_answer(sock).status == 413


def test_the_hosts_allowance_does_not_outlive_the_hosts_request(server, closing):
    sock = closing(dial(server))
    headers = {"Content-Length": 2, **as_host(server)}
    sock.sendall(request_head("POST /poll HTTP/1.1", headers) + b"{}")
    assert read_answer(sock).status == 200
    sock.sendall(request_head("POST /poll HTTP/1.1", {"Content-Length": 10**6}))
    assert read_answer(sock).status == 413


def test_a_larger_body_in_chunks_is_refused(server, closing):
    sock = closing(dial(server))
    headers = {"Transfer-Encoding": "chunked", **as_host(server)}
    chunk = b"10001\r\n".ljust(65_537)
    sock.sendall(request_head("POST /slips HTTP/1.1", headers) + chunk)
    assert read_answer(sock).status == 413


def test_no_body_is_spooled_to_disk(server, monkeypatch):
    monkeypatch.delattr(tempfile, "TemporaryFile")
    words = [[f"{'茶' * 55}{n}", f"{'酒' * 55}{n}"] for n in range(3300)]  # over 1 MB each way
    body = json.dumps(words, ensure_ascii=False).encode()
    path = f"/lists?table={server.code}&name=big&later=%E8%8C%B6"
    assert fetch(server, path, body, as_host(server)).status == 200
    assert fetch(server, "/lists?theme=big", headers=as_host(server)).json == {"words": words}
    assert fetch(server, path, bytes(6 * 2**20), as_host(server)).status == 400


def test_a_long_pipeline_is_answered_in_order_until_it_is_told_to_close(bare, closing):
    sock = closing(dial(bare))
    sock.sendall(b"".join(get(f"/{size}") for size in range(1, 21)))
    answers = rest_of(sock).split(b"HTTP/1.1 200 OK")[1:]
    assert [answer.count(0) for answer in answers] == [1, 2, 3, 4]
    assert [b"Connection: close" in answer for answer in answers] == [False, False, False, True]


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
