"""A long night against the real command, as shipped, in quarters with a quiet point after each.

Threads and descriptors are counted before the first connection and at every quiet point. They are
judged on Linux, where the system adds none of its own.
"""

import time
from collections import Counter
from dataclasses import dataclass, field, replace

import psutil

from tests.soak.growth import Growth
from tests.soak.mix import EVENTFUL, USUAL
from tests.soak.room import Room, Venue
from tests.soak.server import Watched
from tests.support.waiting import wait_until

KEEP_AWAKE_THREADS = 1  # starts with the first guest, and stays
SECONDS_TO_CLEAR_UP = 45  # two unanswered pings, and a margin

# The server loads what these need when it first meets them, which is no growth.
LOADED_ON_FIRST_USE = (
    "messages over plain HTTP",
    "typed clues",
    "guesses wrong",
    "claims approved",
)
MOST_REHEARSALS = 500


@dataclass
class Outcome:
    findings: list[str] = field(default_factory=list)
    tally: Counter = field(default_factory=Counter)
    figures: dict[str, str] = field(default_factory=dict)


def handles(process):
    """The numbers of threads and of descriptors."""
    return process.num_threads(), process.num_handles() if psutil.WINDOWS else process.num_fds()


def check_clear_up(process, at_first, outcome, seconds=SECONDS_TO_CLEAR_UP):
    def has_its_threads():
        return handles(process)[0] <= at_first[0] + KEEP_AWAKE_THREADS

    def has_its_descriptors():
        return handles(process)[1] <= at_first[1]

    if psutil.LINUX:
        _expect(has_its_threads, "threads to be given back", outcome, seconds)
        _expect(has_its_descriptors, "descriptors to be given back", outcome, seconds)
    outcome.figures["threads, descriptors"] = f"{at_first} at first, {handles(process)} at last"


def _expect(condition, what, outcome, seconds=SECONDS_TO_CLEAR_UP):
    try:
        wait_until(condition, what, seconds)
    except AssertionError as error:
        outcome.findings.append(str(error))


def check_exit(server, outcome):
    if status := server.interrupt():
        outcome.findings.append(f"the server's exit status was {status}")
    if server.errors:
        outcome.findings.append(f"the server logged: {server.errors[:2000]}")


def run(
    tables,
    games,
    seed,
    *,
    seconds,
    mix=USUAL,
    leave_half_open=True,
    faults=(),
    seconds_to_clear_up=SECONDS_TO_CLEAR_UP,
):
    """With `leave_half_open`, the server has to find the last dead sockets by itself."""
    outcome = Outcome()
    with Watched(faults) as server:
        at_first, growth, cost = handles(server.system), Growth(server), _Cost(server.system)
        with Room(Venue(server, seconds, replace(EVENTFUL, polling=0.2)), 1, seed) as rehearsal:
            rehearsal.play(MOST_REHEARSALS, until=LOADED_ON_FIRST_USE)
        outcome.findings += rehearsal.findings
        with Room(Venue(server, seconds, mix), tables, seed) as room:
            for quarter in range(4):
                if outcome.findings:
                    break
                cost.add(room.play, (games + quarter) // 4)
                outcome.findings += room.findings
                if room.findings:
                    break
                for table in () if leave_half_open and quarter == 3 else room.tables:
                    table.lines.close_the_half_open()
                _expect(server.has_no_callers, "every connection to be closed", outcome)
                check_clear_up(server.system, at_first, outcome, seconds_to_clear_up)
                growth.measure()
            else:
                growth.judge(outcome)
        outcome.tally = room.tally
        outcome.figures |= cost.figures(outcome.tally["games"])
        outcome.figures["longest wait"] = f"{max(t.lines.slowest for t in room.tables):.2f} s"
        check_exit(server, outcome)
    return outcome


class _Cost:
    """Of the play alone: on the clock, and in CPU time of this process and of the server."""

    def __init__(self, process):
        self._process, self._spent = process, (0.0, 0.0, 0.0)

    def add(self, work, *arguments):
        before = self._read()
        work(*arguments)
        self._spent = [s + b - a for s, a, b in zip(self._spent, before, self._read(), strict=True)]

    def figures(self, games):
        seconds, own, server = self._spent
        if not games:
            return {}
        return {
            "time": f"{seconds:.0f} s of play, {games / seconds:.1f} games a second",
            "CPU time a game": f"{1000 * own / games:.1f} ms here, "
            f"{1000 * server / games:.1f} ms in the server",
        }

    def _read(self):
        return time.monotonic(), time.process_time(), sum(self._process.cpu_times()[:2])
