"""A vote to the last of 13 screens, and resident memory, against the two relays.

Each server runs once for each number of tables, and all stay up together. One thread and one
selector serve every socket. After a warm-up the servers take turns in short blocks, in an order
that reverses each round, so a change in the machine's speed falls on all alike.

In a block every table votes at the same average pace, at random moments which are the same for the
three servers and do not wait for answers. Eleven phones keep changing their ballots and the twelfth
never votes, so the vote stays open. A delay runs from just before the write to the read of the last
screen's view. Views are counted and not parsed.

At 20 tables all three also run with `changes`, as the pages do. The relays then send as little.
"""

import selectors
import time
from contextlib import ExitStack
from dataclasses import dataclass, field
from itertools import cycle
from random import Random
from statistics import median

import psutil

from tests.bench import contenders
from tests.bench.contenders import BARE_WS, PRODUCT, RELAYS, SOCKET_IO
from tests.bench.report import MEGABYTE, milliseconds, ratio_row, spread
from tests.support.servers import Command
from tests.support.waiting import PATIENCE

USUAL_TABLES = 20  # at which memory and changes are measured too
TARGETS = {1: {SOCKET_IO: 1.0}, 20: {SOCKET_IO: 0.7, BARE_WS: 1.2}}  # by the number of tables
WARM_UP_VOTES = 2000  # enough for Node's compiler, and within eleven phones' bursts
BLOCK_SECONDS = 1.0


class Table:
    def __init__(self, links):
        self.links = links
        self.delays = []
        self._views_seen = dict.fromkeys(links, 0)
        self._sent_at, self._screens_left = [], []
        votes = [(link, contenders.ballots(link)) for link in links[1:-1]]
        self._votes = cycle([(link, link.encode(two[n])) for n in (0, 1) for link, two in votes])

    @property
    def busy(self):
        return len(self.delays) < len(self._sent_at)

    def vote(self):
        link, data = next(self._votes)
        self._screens_left.append(len(self.links))
        self._sent_at.append(time.perf_counter())
        link.write(data)

    def read(self, link):
        for payload in link.read():
            assert b'"version"' in payload[:80], f"not a view: {payload}"
            vote = self._views_seen[link]
            self._views_seen[link] += 1
            self._screens_left[vote] -= 1
            if not self._screens_left[vote]:
                self.delays.append(time.perf_counter() - self._sent_at[vote])
        assert not link.closed, "the server closed a connection"


@dataclass
class Contender:
    process: psutil.Process
    tables: list[Table]
    delays: list[float] = field(default_factory=list)
    cpu_seconds: float = 0.0

    def __post_init__(self):
        self.memory_when_seated = self.memory

    @property
    def memory(self):
        return self.process.memory_info().rss / MEGABYTE


class Client:
    """Reads all sockets all the time, so that servers awaiting their turn get their pongs."""

    def __init__(self, stack):
        self._selector = stack.enter_context(selectors.DefaultSelector())
        self._stack = stack

    def adopt(self, links):
        table = Table(links)
        for link in links:
            self._selector.register(self._stack.enter_context(link), selectors.EVENT_READ, table)
        self._read(0)
        return table

    def warm_up(self, contender):
        for _ in range(WARM_UP_VOTES // len(contender.tables)):
            for table in contender.tables:
                table.vote()
                self._finish(table)

    def play_block(self, contender, schedule):
        tables = contender.tables
        earlier = [len(table.delays) for table in tables]
        cpu_before, began = sum(contender.process.cpu_times()[:2]), time.perf_counter()
        for moment, index in schedule:
            while (wait := began + moment - time.perf_counter()) > 0:
                self._read(wait)
            tables[index].vote()
        for table, known in zip(tables, earlier, strict=True):
            self._finish(table)
            contender.delays += table.delays[known:]
        contender.cpu_seconds += sum(contender.process.cpu_times()[:2]) - cpu_before

    def _finish(self, table):
        while table.busy:
            if not self._read(PATIENCE):
                raise TimeoutError("a vote never reached every screen")

    def _read(self, seconds):
        events = self._selector.select(seconds)
        for key, _ in events:
            key.data.read(key.fileobj)
        return bool(events)


def measure(table_counts, rounds, pace):
    with ExitStack() as stack:
        client = Client(stack)
        fields = {count: _start_all_three(stack, client, count) for count in table_counts}
        turns = [(count, each) for count, three in fields.items() for each in three.values()]
        if USUAL_TABLES in fields:
            in_changes = _start_all_three(stack, client, USUAL_TABLES, changes=True)
            turns += [(USUAL_TABLES, each) for each in in_changes.values()]
        for _, contender in turns:
            client.warm_up(contender)
        for number in range(rounds):
            for count, contender in turns[:: -1 if number % 2 else 1]:
                client.play_block(contender, _schedule(Random(number), count, pace))
        for count, three in fields.items():
            title = f"Vote to the last of 13 screens, {count} table{'s' * (count > 1)}"
            yield from _delay_rows(title, three, TARGETS.get(count, {}))
        if 4 in fields and 40 in fields:
            few, many = (median(fields[count][PRODUCT].delays) for count in (4, 40))
            yield ratio_row("Median at 40 tables against 4", many / few, 1.5)
        if whole := fields.get(USUAL_TABLES):
            title = f"The same in changes, {USUAL_TABLES} tables"
            yield from _delay_rows(title, in_changes, {})
            yield from _ratio_rows(in_changes, whole, TARGETS[USUAL_TABLES], " sending views")
            yield from _memory_rows(whole)


def _start_all_three(stack, client, count, *, changes=False):
    server = stack.enter_context(Command(command=contenders.installed_command()))
    contenders.fetch_the_pages(server.port)
    tables = [
        client.adopt(
            contenders.seat_table(server.port, server.key, first=not index, changes=changes)
        )
        for index in range(count)
    ]
    three = {PRODUCT: Contender(psutil.Process(server.process.pid), tables)}
    views = [[link.view for link in table.links] for table in tables]
    for name in RELAYS:
        process, port, _ = stack.enter_context(contenders.started(name))
        copies = [
            client.adopt(contenders.copy_table(name, port, each, changes=changes)) for each in views
        ]
        three[name] = Contender(psutil.Process(process.pid), copies)
    return three


def _schedule(rng, tables, pace):
    """Each table votes once in every 1/pace seconds, at a random moment of that slot."""
    slots = range(max(1, round(pace * BLOCK_SECONDS)))
    return sorted(((slot + rng.random()) / pace, n) for slot in slots for n in range(tables))


def _delay_rows(title, three, targets):
    yield title, f"{len(three[PRODUCT].delays)} votes", ""
    for name, each in three.items():
        cpu = f"; CPU {milliseconds(each.cpu_seconds / len(each.delays))} a vote"
        # The system counts CPU time in ticks of up to 10 ms.
        yield f"  {name}", spread(each.delays) + cpu * (each.cpu_seconds >= 0.1), ""
    yield from _ratio_rows(three, three, targets)


def _ratio_rows(ours, theirs, targets, remark=""):
    for name in RELAYS:
        ratio = median(ours[PRODUCT].delays) / median(theirs[name].delays)
        yield ratio_row(f"  median against {name}{remark}", ratio, targets.get(name))


def _memory_rows(three):
    for when, megabytes in (
        ("just seated", {name: each.memory_when_seated for name, each in three.items()}),
        ("after the votes", {name: each.memory for name, each in three.items()}),
    ):
        figures = ", ".join(f"{name} {size:.0f} MB" for name, size in megabytes.items())
        yield f"Resident memory at 260 sockets, {when}", figures, ""
        yield ratio_row("  against Socket.IO", megabytes[PRODUCT] / megabytes[SOCKET_IO], 0.65)
