"""Ways past each limit of the public interface. `limits.py` runs each `probe_` function in turn.

A probe goes up to its limit and beyond, raises `Finding` unless the answer is the documented one,
and returns how long the slowest refusal took and what it was.
"""

import http.client
import io
import json
import selectors
import socket
import time
import zipfile
from contextlib import ExitStack, closing, suppress
from functools import cache

from tests.bench.flooding import flood
from tests.bench.raw_client import HandshakeRefused, Link, frame, is_ready
from tests.bench.report import MEGABYTE
from tests.soak.finding import require
from tests.support.waiting import PATIENCE, wait_until

SEATED_CONNECTIONS = 13


def timed(action, *arguments, **fields):
    began = time.perf_counter()
    answer = action(*arguments, **fields)
    return time.perf_counter() - began, answer


def refusals(expected, attempts):
    """`attempts` are the seconds and the answer of each try."""
    seconds, answers = zip(*attempts, strict=True)
    require(set(answers) == {expected}, f"answered {set(answers)}, not {expected}")
    return max(seconds), expected


# Connections and tables


def _handshake_status(server, **options):
    try:
        Link(server.port, **options).close()
    except HandshakeRefused as refusal:
        return f"HTTP {refusal.args[0]}"
    return "accepted"


def _one_too_many(server, room, **options):
    with ExitStack() as stack:
        for _ in range(room):
            link = stack.enter_context(Link(server.port, **options))
            link.do("host", key=server.key, table=server.spare_table)
        return refusals(
            "HTTP 503", [timed(_handshake_status, server, **options) for _ in range(50)]
        )


def probe_connection_1001(server):
    return _one_too_many(server, 1000 - SEATED_CONNECTIONS)


def probe_connection_65_of_one_address(server):
    """The address is only claimed, as a reverse proxy would claim it."""
    return _one_too_many(server, 64, headers="X-Forwarded-For: 192.0.2.1\r\n")


def probe_table_41(server):
    with Link(server.port) as screen:
        screen.do("host", key=server.key, table=server.spare_table)

        def add_table():
            return screen.ask("add_table").get("code")

        wait_until(lambda: add_table() != "stale")  # as it is just after another screen's
        require(not any(add_table() for _ in range(37)), "fewer than 40 tables")  # three are open
        return refusals("too_many_tables", [timed(add_table) for _ in range(20)])


def probe_silent_connections(server):
    """The figure is the time past the 10 s that they are given."""
    with ExitStack() as stack:
        opened = [(time.monotonic(), stack.enter_context(Link(server.port))) for _ in range(200)]
        ends = [
            (link.receive(), time.monotonic() - at - 10, link.close_code) for at, link in opened
        ]
    require(min(late for _, late, _ in ends) > 0, "closed before 10 s")
    return refusals("close 1008", [(late, f"close {code}") for _, late, code in ends])


def probe_idle_http_connections(server):
    """The figure is the time to serve a newcomer, whom they must not keep out."""
    with ExitStack() as stack:
        for number in range(1500):
            idle = stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            idle.sendall(b"GET / HTTP/1.1\r\nHost: 127" * (number % 2))
        return refusals("HTTP 200", [timed(_request, server, "GET", "/") for _ in range(10)])


# Messages


def _ping_of(size):
    return b'{"type":"ping","ref":1}'.ljust(size)


def _close_code_after(server, data):
    with Link(server.port) as link:
        link.write(data)
        return "answered" if link.receive() else f"close {link.close_code}"


def probe_message_past_8_kb(server):
    require(_close_code_after(server, frame(_ping_of(8192))) == "answered", "8 KB was refused")
    frames = [frame(_ping_of(size)) for size in (8193, 100_000, 20 * MEGABYTE)]
    return refusals("close 1009", [timed(_close_code_after, server, data) for data in frames])


def probe_messages_past_the_rate(server):
    """Three seconds of flood follow, for the seated players to feel."""

    def connect():
        link = Link(server.port)
        link.do("watch", table=server.spare_table)
        return link

    with Link(server.port) as link:
        attempts = [timed(link.ask, "ping") for _ in range(1000)]
    require(all(answer["type"] == "ok" for _, answer in attempts[:200]), "a burst was refused")
    refused = [(seconds, answer["code"]) for seconds, answer in attempts if "code" in answer]
    require(refused, "nothing was refused")
    flood(lambda _: [{"type": "ping", "ref": 1}], connect, 3)
    return refusals("too_fast", refused)


def probe_wrong_code_31(server):
    with Link(server.port, headers="X-Forwarded-For: 192.0.2.2\r\n") as link:

        def guess():
            return link.ask("join", table="AAAA", name="Ana").get("code")

        refusals("no_table", [timed(guess) for _ in range(30)])
        refused = refusals("too_fast", [timed(guess) for _ in range(100)])
        require(link.ask("host", key=server.key)["type"] == "ok", "the right key was refused")
    return refused


# Bodies and word lists


def _request(server, method, path, body=b"", key=None):
    """The status, and a refused list's cause. It stops sending once there is an answer."""
    head = f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: {len(body)}\r\n"
    head += f"Authorization: Bearer {key}\r\n" if key else ""
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as sock:
        sock.sendall(f"{head}\r\n".encode())
        with suppress(ConnectionError):
            for start in range(0, len(body), 1 << 16):
                if is_ready(sock, selectors.EVENT_READ, 0):
                    break
                sock.sendall(body[start : start + (1 << 16)])
        with closing(http.client.HTTPResponse(sock)) as response:
            response.begin()
            refused = response.status == 400
            cause = f" {json.loads(response.read())['cause']['code']}" if refused else ""
            return f"HTTP {response.status}{cause}"


def _upload(server, body):
    path = f"/lists?table={server.spare_table}&name=list"
    return timed(_request, server, "POST", path, body, server.key)


def _refused_list(server, cause, *bodies):
    return refusals(f"HTTP 400 {cause}", [_upload(server, body) for body in bodies])


def _pairs(count):
    return "".join(f"Tea {number},Coffee {number}\n" for number in range(count)).encode()


def probe_body_past_64_kb(server):
    bodies = [bytes(size) for size in (64 * 1024 + 1, 100 * MEGABYTE)] * 10
    return refusals("HTTP 413", [timed(_request, server, "POST", "/poll", each) for each in bodies])


def probe_list_past_2_mb(server):
    bodies = [b"Tea,Coffee\n".ljust(size) for size in (2 * MEGABYTE + 1, 100 * MEGABYTE)]
    return _refused_list(server, "too_big", *bodies * 3)


def probe_list_of_20_001_pairs(server):
    return _refused_list(server, "too_many_pairs", _pairs(20_001))


def probe_list_of_20_000_pairs(server):
    """Not a refusal: the most work that one request may cause."""
    return refusals("HTTP 200", [_upload(server, _pairs(20_000))])


@cache
def zip_bomb():
    """A real workbook of about 1 MB, whose sheet unpacks to 1 GB."""
    import openpyxl

    plain, packed = io.BytesIO(), io.BytesIO()
    workbook = openpyxl.Workbook()
    workbook.active.append(["Tea", "Coffee"])
    workbook.save(plain)
    with zipfile.ZipFile(plain) as source, zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as to:
        for name in source.namelist():
            with to.open(name, "w") as member:
                member.write(source.read(name))
                for _ in range(1024 if name.endswith("sheet1.xml") else 0):
                    member.write(b" " * MEGABYTE)
    return packed.getvalue()


def probe_workbook_of_1_gb_unpacked(server):
    return _refused_list(server, "too_big", zip_bomb())


def probe_workbook_that_lies_about_its_size(server):
    with zipfile.ZipFile(io.BytesIO(zip_bomb())) as archive:
        size = max(member.file_size for member in archive.infolist())
    lie = zip_bomb().replace(size.to_bytes(4, "little"), (1000).to_bytes(4, "little"))
    return _refused_list(server, "bad_workbook", lie)
