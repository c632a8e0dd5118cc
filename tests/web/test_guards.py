"""Who may talk to the server, and what every answer says about itself."""

import socket

import pytest

from spyhost.web import guards
from tests.support.raw_clients import dial, fetch, read_answer, request_head, via_proxy
from tests.support.servers import InProcess

PAGES = ("/", "/BCDF", "/bcdf", "/host", "/display", "/print")


@pytest.mark.parametrize(
    "host",
    ["192.168.1.20:8765", "[::1]:8765", "localhost", "LOCALHOST.:1", "party.test", "{machine}"],
)
def test_addresses_and_own_names_are_served(server, host):
    host = host.format(machine=socket.gethostname())
    assert fetch(server, headers={"Host": host}).status == 200


@pytest.mark.parametrize(
    "host",
    [None, "", "rebound.test", "127.0.0.1.rebound.test", "party.test.x", "a@localhost", "é", "[:]"],
)
@pytest.mark.parametrize("line", ["GET /host", "POST /poll"])
def test_any_other_host_is_refused(server, closing, line, host):
    sock = closing(dial(server))
    sock.sendall(request_head(f"{line} HTTP/1.1", {"Host": host}))
    assert read_answer(sock).status == 403


@pytest.mark.parametrize(
    ("origin", "allowed"),
    [
        ("http://127.0.0.1:{port}", True),
        ("http://party.test:{port}", True),
        ("http://127.0.0.1:1", False),
        ("http://localhost:{port}", False),
        ("https://party.test:{port}", False),
        ("http://elsewhere.test", False),
        ("null", False),
        ("", False),
    ],
)
def test_an_origin_must_be_the_host_or_the_public_url(server, raw, origin, allowed):
    headers = {"Origin": origin.format(port=server.port), "Host": f"127.0.0.1:{server.port}"}
    statuses = fetch(server, "/poll", {}, headers).status, raw(headers).status
    assert statuses == ((200, 101) if allowed else (403, 403))


@pytest.mark.parametrize(
    ("url", "origin"),
    [
        ("https://Party.Test:443/spy", "https://party.test"),
        ("http://party.test:443", "http://party.test:443"),
        ("http://party.test:", "http://party.test"),
        ("http://[::1]:80", "http://[::1]"),
        ("https://fête:8443", "https://xn--fte-fma:8443"),
    ],
)
def test_the_public_origin_is_spelled_as_browsers_do(url, origin):
    assert guards._origin_of(url) == origin


def test_a_forwarded_address_is_believed_only_with_a_public_url(server, closing):
    direct = closing(InProcess())
    for each in (direct, server):
        fetch(each)
        assert not each.web.hub.feed.visited
        fetch(each, headers=via_proxy(1))
    assert (direct.web.hub.feed.visited, server.web.hub.feed.visited) == (False, True)


@pytest.mark.parametrize("path", [*PAGES, "/qr/BCDF.svg", "/no/such/page"])
def test_pages_allow_only_their_own_resources(server, path):
    headers = fetch(server, path).headers
    rules = dict(rule.split(" ", 1) for rule in headers["Content-Security-Policy"].split("; "))
    sockets = f"ws://127.0.0.1:{server.port} ws://party.test:{server.port}"
    assert rules.pop("connect-src") == f"'self' {sockets}"
    assert set(rules.values()) == {"'self'", "'none'"}
    assert {rules[name] for name in ("default-src", "base-uri", "frame-ancestors")} == {"'none'"}
    assert headers["X-Content-Type-Options"] == "nosniff"


def test_a_page_tells_nothing_of_a_table(server):
    assert fetch(server, f"/{server.code}").body == fetch(server, "/BCDF").body
    for path in PAGES:
        answer = fetch(server, path)
        assert answer.status == 200
        assert server.key.encode() not in answer.body


def test_only_the_phone_page_beside_the_big_screen_may_be_framed_and_only_by_spyhost(server):
    for path, framer in {f"/{server.code}?beside": "'self'", "/host?beside": "'none'"}.items():
        policy = fetch(server, path).headers["Content-Security-Policy"]
        assert policy.endswith(f"frame-ancestors {framer}")
