"""A long night against the real command: a thread for each table, and one eye on the process.

The seed fixes the guests' dice. The server draws its own words and roles, as in play, so two nights
with one seed differ, and a finding carries what is needed to understand it.

Threads and descriptors are counted before the first connection and after the last, and judged on
Linux, where the system adds none of its own. Memory is flat when the last quarter of the games adds
little to the second; the first quarter is the warm-up. glibc keeps a cache of freed blocks for each
thread, which fills slowly and looks like a leak, so it is off unless GLIBC_TUNABLES is already set.
"""

import os
import threading
import time
from collections import Counter
from dataclasses import dataclass, field
from random import Random
from statistics import median

import psutil

from tests.bench.contenders import installed_command
from tests.bench.report import MEGABYTE
from tests.bench.wire import Link
from tests.soak.actor import Venue
from tests.soak.finding import Finding, require
from tests.soak.guests import Guests
from tests.soak.leaks import Credentials
from tests.soak.table import Table
from tests.support.servers import Command
from tests.support.waiting import wait_until

GAMES_TO_JUDGE_MEMORY = 1000
MEMORY_GROWTH_ALLOWED = 2 * MEGABYTE  # 2 KB a game, at the default length
KEEP_AWAKE_THREADS = 1  # starts with the first guest, and stays
SECONDS_TO_CLEAR_UP = 45  # two unanswered pings, and a margin


@dataclass
class Outcome:
    findings: list[str] = field(default_factory=list)
    tally: Counter = field(default_factory=Counter)
    figures: dict[str, str] = field(default_factory=dict)


def handles(process):
    """The numbers of threads and of descriptors."""
    return process.num_threads(), process.num_handles() if psutil.WINDOWS else process.num_fds()


def check_clear_up(process, at_first, outcome):
    def is_back():
        threads, descriptors = handles(process)
        return threads <= at_first[0] + KEEP_AWAKE_THREADS and descriptors <= at_first[1]

    if psutil.LINUX:
        _expect(is_back, "threads and descriptors to be given back", outcome)
    outcome.figures["threads, descriptors"] = f"{at_first} at first, {handles(process)} at last"


def _expect(condition, what, outcome):
    try:
        wait_until(condition, what, SECONDS_TO_CLEAR_UP)
    except AssertionError as error:
        outcome.findings.append(str(error))


def check_exit(server, outcome):
    if status := server.interrupt():
        outcome.findings.append(f"the server's exit status was {status}")
    if server.errors:
        outcome.findings.append(f"the server logged: {server.errors[:2000]}")


def run(tables, games, seed, *, seconds, leave_half_open=True, tamper=lambda text, _table: text):
    """With `leave_half_open`, the server has to find the last dead sockets by itself.

    `tamper` may change each message as it arrives, which is how the checks themselves are tested.
    """
    tunables = os.environ.get("GLIBC_TUNABLES", "glibc.malloc.tcache_count=0")
    with Command(command=installed_command(), env={"GLIBC_TUNABLES": tunables}) as server:
        night = _Night(server, games)
        outcome, credentials = night.outcome, Credentials(server.key)
        at_first, began = handles(night.process), time.monotonic()
        rooms = [Table(server.port, credentials, began + seconds, tamper) for _ in range(tables)]
        threads = [
            threading.Thread(target=night.play, args=(room, n, Random(f"{seed}/{n}")), daemon=True)
            for n, room in enumerate(rooms)
        ]
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()
        outcome.tally = sum((room.tally for room in rooms), Counter())
        outcome.figures["time"] = f"{time.monotonic() - began:.0f} s"
        outcome.figures["longest wait"] = f"{max(room.slowest for room in rooms):.2f} s"

        half_open = [link for room in rooms for link in room.half_open]
        for link in () if leave_half_open else half_open:
            link.close()
        _expect(night.has_no_callers, "every connection to be closed", outcome)
        for link in half_open:
            link.close()
        _close_tables(server, [room.code for room in rooms if room.code])
        check_clear_up(night.process, at_first, outcome)
        _check_memory(night.memory, outcome)
        check_exit(server, outcome)
    return outcome


def _close_tables(server, codes):
    """While anyone has a seat, keeping the laptop awake may hold a descriptor."""
    with Link(server.port) as screen:
        screen.do("host", key=server.key)
        for code in codes:
            screen.do("close_table", table=code)


class _Night:
    def __init__(self, server, games):
        self.outcome, self.memory = Outcome(), []
        self.process = psutil.Process(server.process.pid)
        self._own_sockets = len(self.process.net_connections("tcp"))
        self._key = server.key
        self._tickets = threading.Semaphore(games)
        self._venue = Venue()

    def has_no_callers(self):
        return len(self.process.net_connections("tcp")) <= self._own_sockets

    def play(self, table, number, rng):
        try:
            opening = {"type": "open_table" if number else "host", "key": self._key}
            require(table.connect(table.screen, opening) == "ok", "could not open a table")
            table.settle()
            guests = Guests(table, rng, self._venue)
            while not self.outcome.findings and self._tickets.acquire(blocking=False):
                guests.play_a_game()
                self.memory.append(self.process.memory_info().rss)
        except Exception as error:  # a message of the wrong shape is a finding too
            complaint = error if isinstance(error, Finding) else repr(error)
            if table.game and not self.outcome.findings:
                complaint = f"{complaint}\n  the model: {vars(table.game)}"
            self.outcome.findings.append(f"table {number}: {complaint}")
        finally:
            table.hang_up()


def _check_memory(samples, outcome):
    if size := len(samples) // 4:
        quarters = [median(samples[n * size : (n + 1) * size]) for n in range(4)]
        shown = ", ".join(f"{quarter / MEGABYTE:.1f}" for quarter in quarters)
        outcome.figures["resident memory by quarter"] = f"{shown} MB"
        grew = quarters[3] - quarters[1] > MEMORY_GROWTH_ALLOWED
        if grew and len(samples) >= GAMES_TO_JUDGE_MEMORY:
            outcome.findings.append(f"memory grew: {shown} MB")
