"""A vote to the last of 13 screens, and resident memory, against the two relays.

The three servers take turns at every vote, in a random order, and one vote is under way at a time.
So each server finds the processor's caches cold, as it would at a real party, and a change in the
machine's speed affects all alike. One thread and one selector serve every socket.

Eleven phones keep changing their ballots and the twelfth never votes, so the vote stays open. A
delay runs from just before the write to the read of the last screen's view, which is not parsed.
"""

import selectors
import time
from contextlib import ExitStack
from itertools import cycle
from random import Random
from statistics import median

import psutil

from tests.bench import servers
from tests.bench.raw_client import add_tables
from tests.bench.report import MEGABYTE, ratio_row, spread
from tests.bench.servers import BARE_WS, PRODUCT, RELAYS, SOCKET_IO
from tests.support.servers import Command
from tests.support.waiting import PATIENCE

USUAL_TABLES = 20  # at which memory and changes are measured too
TARGETS = {1: {SOCKET_IO: 1.0}, USUAL_TABLES: {SOCKET_IO: 0.7, BARE_WS: 1.2}}
WARM_UP_VOTES = 1000  # enough for Node's compiler, and within eleven phones' bursts
PAUSE_SECONDS = 0.001  # before each vote, so that every server has gone back to waiting


class Table:
    def __init__(self, links):
        self.links = links
        ballots = [(link, servers.ballots(link)) for link in links[1:-1]]
        self.votes = cycle([(link, link.encode(two[n])) for n in (0, 1) for link, two in ballots])


class ThreeServers(ExitStack):
    """Each has the same full tables. With `changes`, the relays send as little as spyhost."""

    def __init__(self, count, *, changes=False):
        super().__init__()
        self._count, self._changes = count, changes
        self._selector = self.enter_context(selectors.DefaultSelector())
        self._pids, self._tables, self._relay_ports = {}, {}, []

    def seat_and_warm_up(self):
        server = self.enter_context(Command(command=servers.installed_command()))
        servers.fetch_the_pages(server.port)
        codes = [server.code, *add_tables(server, self._count - 1)]
        seated = [servers.seat_table(server.port, server.key, c, self._changes) for c in codes]
        self._add(PRODUCT, server.process, seated)
        for name in RELAYS:
            process, port, _ = self.enter_context(servers.started(name))
            copies = [servers.copy_table(name, port, links, self._changes) for links in seated]
            self._add(name, process, copies)
            self._relay_ports.append(port)
        self.time_votes(WARM_UP_VOTES, pause=0)

    def time_votes(self, votes, pause=PAUSE_SECONDS):
        rng, delays = Random(0), {name: [] for name in self._tables}
        for number in range(votes):
            for name in rng.sample(list(delays), len(delays)):
                time.sleep(pause)
                delays[name].append(self._time_vote(self._tables[name][number % self._count]))
        return delays

    def collect_garbage(self):
        for port in self._relay_ports:
            assert servers.serves(port, "/collect")
        time.sleep(1)  # V8 unmaps the freed pages on another thread

    def megabytes(self):
        return {n: psutil.Process(p).memory_info().rss / MEGABYTE for n, p in self._pids.items()}

    def _add(self, name, process, tables):
        self._pids[name], self._tables[name] = process.pid, [Table(links) for links in tables]
        for links in tables:
            for link in links:
                self._selector.register(self.enter_context(link), selectors.EVENT_READ)

    def _time_vote(self, table):
        """Reading also answers the pings of the servers that wait for their turn."""
        (link, data), screens_left = next(table.votes), len(table.links)
        began = time.perf_counter()
        link.write(data)
        while screens_left:
            assert time.perf_counter() - began < PATIENCE, "a vote never reached every screen"
            for key, _ in self._selector.select(PATIENCE):
                for payload in key.fileobj.read():
                    assert b'"version"' in payload[:80], f"not a view: {payload}"
                    screens_left -= 1
        return time.perf_counter() - began


def measure(options):
    medians = {}
    for count in options.tables:
        for changes in (False, True) if count == USUAL_TABLES else (False,):
            with ThreeServers(count, changes=changes) as three:
                three.seat_and_warm_up()
                delays = three.time_votes(options.votes)
            ours = medians[count, changes] = median(delays[PRODUCT])
            title = f"Vote to the last of 13 screens, {count} table{'s' * (count > 1)}"
            yield title + ", all sending changes" * changes, f"{options.votes} votes", ""
            yield from ((f"  {name}", spread(each), "") for name, each in delays.items())
            for name in RELAYS:
                target = None if changes else TARGETS.get(count, {}).get(name)
                yield ratio_row(f"  median against {name}", ours / median(delays[name]), target)
    if {4, 40} <= set(options.tables):
        yield ratio_row(
            "Median at 40 tables against 4", medians[40, False] / medians[4, False], 1.5
        )


def measure_memory(_options):
    with ThreeServers(USUAL_TABLES) as three:
        three.seat_and_warm_up()
        busy = three.megabytes()
        three.collect_garbage()
        collected = three.megabytes()
    for when, sizes in (("just after the votes", busy), ("once Node has collected", collected)):
        figures = ", ".join(f"{name} {size:.0f} MB" for name, size in sizes.items())
        yield f"Resident memory at 260 sockets, {when}", figures, ""
    yield ratio_row("  against Socket.IO", collected[PRODUCT] / collected[SOCKET_IO], 0.65)
