"""The delay to a table from one of its own phones that stops reading, or floods.

A flooding phone writes as fast as the server takes it and reads its answers, so that it is not
simply cut off. If it is cut off all the same, it resumes and carries on.
"""

import selectors
import time
from functools import partial
from statistics import median

from tests.bench.contenders import ballots, installed_command
from tests.bench.report import spread, verdict
from tests.bench.seated import SeatedTable
from tests.bench.wire import Link
from tests.support.servers import Command

TARGET_SECONDS = 0.010
BATCH_BYTES = 32 * 1024


def measure(seconds):
    habits = {
        "behaves": _behave,
        "stops reading": _stop_reading,
        "floods with small messages": partial(flood, lambda _: [{"type": "ping", "ref": 1}]),
        "floods with valid votes": partial(flood, ballots),
        "floods with 8 KB messages": partial(flood, _padded(8000)),
        "floods with oversize messages": partial(flood, _padded(100_000)),
    }
    rows = []
    with (
        Command(command=installed_command()) as server,
        SeatedTable(server, spare_phone=True) as table,
    ):
        for label, habit in habits.items():
            with table.timing() as delays:
                note = habit(partial(_resume, server.port, table.token), seconds)
            target = verdict("median under 10 ms", median(delays) < TARGET_SECONDS)
            rows.append((f"Vote while one phone {label}", spread(delays) + note, target))
    return rows


def _padded(size):
    # Many small values are the slowest JSON of a given size to read.
    return lambda _: [{"type": "ping", "ref": 1, "padding": [0] * (size // 2)}]


def _resume(port, token, **options):
    link = Link(port, **options)
    link.do("resume", token=token)
    return link


def _behave(connect, seconds):
    deadline = time.monotonic() + seconds
    with connect() as link:
        while time.monotonic() < deadline:
            link.receive()
    return ""


def _stop_reading(connect, seconds):
    with connect(receive_buffer=4096) as link:
        time.sleep(seconds)
        try:
            link.ask("ping")
        except ConnectionError:
            return "; it was cut off"
    return "; its buffers never filled"


def flood(messages_for, connect, seconds):
    deadline, sent, connections = time.monotonic() + seconds, 0, 0
    while time.monotonic() < deadline:
        connections += 1
        with connect() as link, selectors.DefaultSelector() as selector:
            batch = b"".join(link.encode(message) for message in messages_for(link))
            batch, unsent = batch * (BATCH_BYTES // len(batch) + 1), b""
            selector.register(link, selectors.EVENT_READ | selectors.EVENT_WRITE)
            while not link.closed and (left := deadline - time.monotonic()) > 0:
                for _, events in selector.select(left):
                    if events & selectors.EVENT_READ:
                        _discard_answers(link)
                    if events & selectors.EVENT_WRITE and not link.closed:
                        unsent = unsent or batch
                        size = _send_some(link, unsent)
                        sent, unsent = sent + size, unsent[size:]
            link.close(reset=True)  # or the server would still be reading this in the next row
    return f"; {sent / 1e6:.1f} MB on {connections} connection{'s' * (connections > 1)}"


def _discard_answers(link):
    """Unparsed, because a pong would land in the middle of a half-sent frame."""
    try:
        link.closed |= not link.socket.recv(1 << 16)
    except ConnectionError:
        link.closed = True


def _send_some(link, data):
    try:
        return link.socket.send(data)
    except BlockingIOError:
        return 0
    except ConnectionError:
        link.closed = True
        return 0
