"""Each limit in turn, under a cap on memory, while a table in another process keeps voting.

The cap is RLIMIT_DATA, which needs no privileges, and counts each thread's whole stack, touched or
not. The peak of resident memory is held to it too.
"""

import resource
import time
from pathlib import Path
from statistics import median

import psutil

from tests.bench.busy_server import MEDIAN_SECONDS
from tests.bench.raw_client import add_tables
from tests.bench.report import MEGABYTE, milliseconds, print_table, spread
from tests.bench.servers import installed_command
from tests.bench.voting_table import VotingTable
from tests.soak import limit_probes
from tests.soak.checks.resources import check_exit, check_handles, handles
from tests.soak.finding import Finding, Outcome
from tests.support.servers import Command

CAP = 256 * MEGABYTE
QUICK_SECONDS = 2.0
LONGEST_DELAY_SECONDS = 0.5
SHORTEST_WINDOW_SECONDS = 0.2  # so that even the quickest probe has some votes beside it
PROBES = [each for name, each in vars(limit_probes).items() if name.startswith("probe_")]


def run():
    outcome, rows = Outcome(), []
    limit_probes.zip_bomb()  # made now, so that making it delays no vote
    # With a public URL, the server believes the X-Forwarded-For of a loopback peer.
    with Command("--public-url", "http://localhost", command=installed_command()) as server:
        process = psutil.Process(server.process.pid)
        process.rlimit(resource.RLIMIT_DATA, (CAP, resource.RLIM_INFINITY))
        with VotingTable(server) as table:
            at_first = handles(process)
            [server.spare_table] = add_tables(server, 1)
            for probe in PROBES:
                check_handles(process, at_first, outcome)
                rows.append(_try(probe, server, table, outcome))
            check_handles(process, at_first, outcome)
        _check_peak_memory(process, outcome)
        check_exit(server, outcome)
    print_table(("Probe", "Answer", "Slowest", "Seated players' votes"), rows)
    return outcome


def _try(probe, server, table, outcome):
    name, began = probe.__name__.removeprefix("probe_").replace("_", " "), time.monotonic()
    with table.timing() as delays:
        try:
            seconds, answer = probe(server)
        except (Finding, AssertionError, OSError) as error:
            outcome.findings.append(f"{name}: {error!r}")
            seconds, answer = 0, "FAILED"
        time.sleep(max(0, began + SHORTEST_WINDOW_SECONDS - time.monotonic()))
    felt = f"{len(delays)}: {spread(delays)}, worst {milliseconds(max(delays))}"
    if seconds > QUICK_SECONDS:
        outcome.findings.append(f"{name}: the answer took {milliseconds(seconds)}")
    if median(delays) > MEDIAN_SECONDS or max(delays) > LONGEST_DELAY_SECONDS:
        outcome.findings.append(f"{name}: seated players waited ({felt})")
    return name, answer, milliseconds(seconds), felt


def _check_peak_memory(process, outcome):
    status = Path(f"/proc/{process.pid}/status").read_text(encoding="utf-8")
    peak = 1024 * int(status.partition("VmHWM:")[2].split()[0])
    outcome.figures["peak resident memory"] = f"{peak / MEGABYTE:.0f} MB"
    if peak > CAP:
        outcome.findings.append(f"resident memory reached {peak / MEGABYTE:.0f} MB")
