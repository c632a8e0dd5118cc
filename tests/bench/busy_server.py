"""How long a table's votes wait while the server has something heavy to do."""

import json
import struct
import time
from contextlib import ExitStack
from statistics import median
from urllib.request import Request, urlopen

import psutil

from tests.bench.flooding import flood
from tests.bench.raw_client import CLOSE, Link, add_tables, frame
from tests.bench.report import milliseconds, spread, verdict
from tests.bench.servers import ballots, installed_command
from tests.bench.voting_table import VotingTable
from tests.support.room import TWENTY_NAMES
from tests.support.servers import Command
from tests.support.waiting import PATIENCE, wait_until

MEDIAN_SECONDS, WORST_SECONDS = 0.01, 0.1
FLOOD_SECONDS = 1.5
SOCKETS = 800
PAIRS = 20_000  # the most that a list may have
FLOODS = {
    "small messages": lambda _: [{"type": "ping", "ref": 1}],
    "valid votes": ballots,
    # Many small values are the slowest JSON of a given size to read.
    "8 KB messages": lambda _: [{"type": "ping", "ref": 1, "padding": [0] * 4000}],
    "oversize messages": lambda _: [{"type": "ping", "ref": 1, "padding": [0] * 50_000}],
}


def measure(_options):
    with (
        Command(command=installed_command()) as server,
        VotingTable(server, spare_phone=True) as table,
    ):
        for label, delays in _misbehaving_phone(server, table):
            target = verdict("median under 10 ms", median(delays) < MEDIAN_SECONDS)
            yield f"Vote while one phone {label}", spread(delays), target
        for label, delays in _heavy_work(server, table):
            figure = f"{len(delays)} votes: {spread(delays)}, worst {milliseconds(max(delays))}"
            target = verdict("worst at most 100 ms", max(delays) <= WORST_SECONDS)
            yield f"Vote while {label}", figure, target


def _misbehaving_phone(server, table):
    with _resume(server, table.token, receive_buffer=4096), table.timing() as delays:
        time.sleep(2 * FLOOD_SECONDS)
    yield "stops reading", delays
    for label, messages in FLOODS.items():
        with table.timing() as delays:
            flood(messages, lambda: _resume(server, table.token), FLOOD_SECONDS)
        yield f"floods with {label}", delays


def _heavy_work(server, table):
    codes = add_tables(server, 39)
    tokens = [token for code in codes for token in _fill_table(server, code)]
    tokens = (tokens * 2)[:SOCKETS]  # a few phones have two tabs open
    close_frame, process = frame(struct.pack("!H", 1001), CLOSE), psutil.Process(server.process.pid)
    descriptors = process.num_handles if psutil.WINDOWS else process.num_fds
    for label, leave in (
        ("are reset", lambda link: link.close(reset=True)),
        ("send a close frame", lambda link: link.write(close_frame)),
    ):
        with ExitStack() as stack:
            links = [stack.enter_context(_resume(server, each, changes=True)) for each in tokens]
            afterwards = descriptors() - len(links)
            with table.timing() as delays:
                for link in links:
                    leave(link)
                wait_until(lambda afterwards=afterwards: descriptors() <= afterwards)
        yield f"{SOCKETS} sockets {label}", delays

    pairs = "".join(f"Tea {number},Coffee {number}\n" for number in range(PAIRS))
    with table.timing() as delays:
        _post(server, f"/lists?table={codes[0]}&name=list", pairs)
    yield f"a list of {PAIRS:,} pairs is read", delays

    order = {"table": codes[0], "players": 20, "spies": 4, "white": True, "games": 20}
    with table.timing() as delays:
        for _ in range(20):
            _post(server, "/slips", json.dumps(order))
    yield "20 games of slips are dealt from it", delays


def _fill_table(server, code):
    """Yields the phones' tokens. Each phone that then disconnects is news to 19 others."""
    with Link(server.port) as screen:
        screen.do("host", key=server.key, table=code)
        screen.do("settings", seats=20)
    for name in TWENTY_NAMES:
        with Link(server.port) as phone:
            phone.do("join", table=code, name=name)
            yield phone.token


def _resume(server, token, *, changes=False, receive_buffer=None):
    link = Link(server.port, receive_buffer=receive_buffer)
    link.do("resume", token=token, changes=changes)
    return link


def _post(server, path, body):
    request = Request(server.url + path, body.encode(), {"Authorization": f"Bearer {server.key}"})
    with urlopen(request, timeout=PATIENCE) as response:
        response.read()
