"""A club with five years of weekly evenings for twelve: its size, and what it costs a vote."""

import time
from statistics import median

import msgspec

from tests.bench.busy_server import WORST_SECONDS
from tests.bench.report import milliseconds, verdict
from tests.bench.servers import installed_command
from tests.bench.voting_table import VotingTable
from tests.party.club.clubs import made_up_club
from tests.support.raw_clients import as_host, fetch
from tests.support.servers import Command

EVENINGS = 260
REPEATS = 10


def measure(_options):
    club = made_up_club(EVENINGS)
    memory = msgspec.json.encode(
        {"version": 2, "settings": {}, "lists": [], "played": [], "club": club}
    )
    yield f"{EVENINGS} evenings of 15 games", f"{len(memory) / 1e6:.1f} MB", ""
    with Command(command=installed_command()) as server, VotingTable(server) as table:
        for label, path, body in (
            ("Reading it", "/memory", memory),
            ("Giving it to the browser", "/memory?part=rest", None),
            ("Giving the evening alone", "/memory?part=evening", None),
            ("Making the season table", "/club", None),
        ):
            with table.timing() as delays:
                times = [_timed(server, path, body) for _ in range(REPEATS)]
            figure = f"{milliseconds(median(times))}; worst vote {milliseconds(max(delays))}"
            yield label, figure, verdict("worst at most 100 ms", max(delays) <= WORST_SECONDS)


def _timed(server, path, body):
    began = time.perf_counter()
    assert fetch(server, path, body, as_host(server)).status == 200
    return time.perf_counter() - began
