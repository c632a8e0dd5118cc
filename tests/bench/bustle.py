"""The longest wait of a seated table's votes, while the server has something heavy to do."""

import json
import struct
from contextlib import ExitStack
from urllib.request import Request, urlopen

import psutil

from tests.bench.contenders import installed_command
from tests.bench.report import milliseconds, spread, verdict
from tests.bench.seated import SeatedTable
from tests.bench.wire import CLOSE, Link, frame
from tests.support.room import TWENTY_NAMES
from tests.support.servers import Command
from tests.support.waiting import PATIENCE, wait_until

TARGET_SECONDS = 0.1
SOCKETS = 800
PAIRS = 20_000  # the most that a list may have
REPEATS = 3


def measure():
    with Command(command=installed_command()) as server, SeatedTable(server) as table:
        codes = [_open_table(server) for _ in range(39)]
        tokens = _seat_a_crowd(server, codes)
        works = {
            f"{SOCKETS} sockets are reset": lambda: _crowd_leaves(server, table, tokens, _reset),
            f"{SOCKETS} sockets say goodbye": lambda: _crowd_leaves(server, table, tokens, _part),
            f"a list of {PAIRS:,} pairs is read": lambda: _timed(table, _upload, server, codes[0]),
            "20 games of slips are dealt from it": lambda: _timed(table, _slips, server, codes[0]),
        }
        for label, work in works.items():
            delays = [delay for _ in range(REPEATS) for delay in work()]
            figure = f"{len(delays)} votes: {spread(delays)}, worst {milliseconds(max(delays))}"
            met = max(delays) <= TARGET_SECONDS
            yield f"Vote while {label}", figure, verdict("worst at most 100 ms", met)


def _open_table(server):
    with Link(server.port) as screen:
        screen.do("open_table", key=server.key)
        screen.do("settings", seats=20)
        return screen.view["table"]


def _seat_a_crowd(server, codes):
    """Full tables, at which each phone that goes is news to all the others."""
    tokens = []
    for code in codes:
        for name in TWENTY_NAMES:
            with Link(server.port) as phone:
                phone.do("join", table=code, name=name)
                tokens.append(phone.token)
    return (tokens * 2)[:SOCKETS]  # a few have two tabs open


def _crowd_leaves(server, table, tokens, leave):
    with ExitStack() as stack:
        links = [stack.enter_context(Link(server.port)) for _ in tokens]
        for link, token in zip(links, tokens, strict=True):
            link.do("resume", token=token, changes=True)
        process = psutil.Process(server.process.pid)
        sockets = _descriptors(process)
        with table.timing() as delays:
            for link in links:
                leave(link)
            wait_until(lambda: _descriptors(process) <= sockets - len(links))
    return delays


def _descriptors(process):
    return process.num_handles() if psutil.WINDOWS else process.num_fds()


def _reset(link):
    link.close(reset=True)


def _part(link):
    link.write(frame(struct.pack("!H", 1001), CLOSE))


def _timed(table, work, *arguments):
    with table.timing() as delays:
        work(*arguments)
    return delays


def _post(server, path, body):
    request = Request(server.url + path, body, {"Authorization": f"Bearer {server.key}"})
    with urlopen(request, timeout=PATIENCE) as response:
        response.read()


def _upload(server, code):
    pairs = "".join(f"Tea {number},Coffee {number}\n" for number in range(PAIRS))
    _post(server, f"/lists?table={code}&name=list", pairs.encode())


def _slips(server, code):
    order = {"table": code, "players": 20, "spies": 4, "white": True, "games": 20}
    for _ in range(20):
        _post(server, "/slips", json.dumps(order).encode())
