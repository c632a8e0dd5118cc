"""Who may talk to the server, and what every answer says about itself."""

import gzip
import mimetypes
import re
import secrets
import shutil
import socket

import pytest

from spyhost.web import guards
from spyhost.web.assets import cache
from spyhost.web.connections import routing
from tests.support.raw_clients import Poller, dial, fetch, read_answer, request_head, via_proxy
from tests.support.servers import InProcess

PAGES = ("/", "/BCDF", "/bcdf", "/host", "/display", "/print")
TYPES = {"js": "text/javascript", "css": "text/css", "svg": "image/svg+xml"}


def links(server, page="/"):
    html = fetch(server, page).body.decode()
    return ["/" + link for link in re.findall(r'(?:src|href)="(static/[^"]+)"', html)]


def script(server):
    return next(link for link in links(server) if link.endswith("main.js"))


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


def test_types_do_not_depend_on_the_systems_table(server, monkeypatch):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_, **__: ("text/plain", None))
    folder = script(server).removesuffix("phone/main.js")
    files = [path for path in cache.FOLDER.rglob("*.*") if path.suffix in (".css", ".svg")]
    names = [path.relative_to(cache.FOLDER).as_posix() for path in files]
    for name in [*names, *cache.SCRIPTS, "text/phone/en.js"]:
        headers = fetch(server, folder + name).headers
        assert headers.get_content_type() == TYPES[name.rpartition(".")[2]], name


def test_assets_are_kept_for_ever_pages_are_checked_and_the_rest_is_not_kept(server):
    def caching(*request):
        return fetch(server, *request).headers["Cache-Control"]

    assert "immutable" in caching(script(server))
    assert caching("/") == "no-cache"
    assert {caching("/poll", {}), caching("/lists"), caching("/static/0/a.js")} == {"no-store"}


def test_an_upgrade_moves_every_asset(server, closing, tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "FOLDER", shutil.copytree(cache.FOLDER, tmp_path / "static"))
    with (cache.FOLDER / "phone" / "main.js").open("ab") as file:
        file.write(b"\n")
    upgraded = closing(InProcess())
    assert not set(links(server)) & set(links(upgraded))
    assert fetch(upgraded, script(server)).status == 404


def test_gzip_goes_only_to_those_who_ask(server):
    path = script(server)
    packed = fetch(server, path, headers={"Accept-Encoding": "gzip, deflate"})
    assert gzip.decompress(packed.body) == fetch(server, path).body
    assert packed.headers["Vary"] == "Accept-Encoding"


@pytest.mark.parametrize("name", ["../__init__.py", "%2e%2e/locales/en.json", "text/phone/xx.js"])
def test_nothing_but_assets_is_served(server, name):
    assert fetch(server, script(server).replace("phone/main.js", name)).status == 404


def test_a_key_is_compared_in_constant_time_wherever_it_is_shown(server, raw, monkeypatch):
    monkeypatch.setattr(secrets, "compare_digest", lambda a, b: len(a) == len(b))
    assert raw().refusal("host", key="é") is None
    assert fetch(server, "/lists", headers={"Authorization": "Bearer é"}).status == 200


def test_a_token_is_looked_up_by_its_digest(server, room):
    token = room.join("Ana").token
    assert [len(digest) for digest in server.party.tokens._devices] == [32]
    assert Poller(server).refusal("resume", token=token[:-1]) == "bad_token"


def test_a_fault_is_answered_and_logged_and_the_connection_stays(raw, monkeypatch, caplog):
    monkeypatch.setattr(routing.Router, "_peek", None)
    phone = raw()
    assert phone.refusal("peek", table="BCDF") == "server_error"
    assert phone.refusal("ping") is None
    assert [record.name for record in caplog.records] == ["spyhost.web.connections.session"]
    caplog.clear()


def test_only_the_phone_page_beside_the_big_screen_may_be_framed_and_only_by_spyhost(server):
    for path, framer in {f"/{server.code}?beside": "'self'", "/host?beside": "'none'"}.items():
        policy = fetch(server, path).headers["Content-Security-Policy"]
        assert policy.endswith(f"frame-ancestors {framer}")
