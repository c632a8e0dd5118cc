"""Each limit in turn, under a cap on memory, while a table in another process keeps voting.

The cap is RLIMIT_DATA, which needs no privileges, and counts each thread's whole stack, touched or
not. The peak of resident memory is held to it too.
"""

import re
import resource
import time
from pathlib import Path
from statistics import median

import psutil

from tests.bench.contenders import installed_command
from tests.bench.neighbour import TARGET_SECONDS
from tests.bench.report import MEGABYTE, milliseconds, print_table, spread
from tests.bench.seated import SeatedTable
from tests.bench.wire import Link
from tests.soak import probes
from tests.soak.finding import Finding
from tests.soak.night import Outcome, check_clear_up, check_exit, handles
from tests.support.servers import Command

CAP = 256 * MEGABYTE
QUICK_SECONDS = 2.0
LONGEST_DELAY_SECONDS = 0.5
SHORTEST_WINDOW_SECONDS = 0.2  # so that even the quickest probe has some votes beside it

PROBES = (
    probes.connection_1001,
    probes.connection_65_of_one_address,
    probes.table_41,
    probes.silent_connections,
    probes.idle_http_connections,
    probes.message_past_8_kb,
    probes.messages_past_the_rate,
    probes.wrong_code_31,
    probes.body_past_64_kb,
    probes.list_past_2_mb,
    probes.list_of_20_001_pairs,
    probes.list_of_20_000_pairs,
    probes.workbook_of_1_gb_unpacked,
    probes.workbook_that_lies_about_its_size,
)


def run():
    outcome, rows = Outcome(), []
    probes.zip_bomb()  # made now, so that making it delays no vote
    # With a public URL, the server believes the X-Forwarded-For of a loopback peer.
    with Command("--public-url", "http://localhost", command=installed_command()) as server:
        process = psutil.Process(server.process.pid)
        process.rlimit(resource.RLIMIT_DATA, (CAP, resource.RLIM_INFINITY))
        with SeatedTable(server) as table:
            at_first = handles(process)
            with Link(server.port) as screen:
                screen.do("open_table", key=server.key)
                server.spare_table = screen.view["table"]
            for probe in PROBES:
                check_clear_up(process, at_first, outcome)
                rows.append(_try(probe, server, table, outcome))
            check_clear_up(process, at_first, outcome)
        _check_peak_memory(process, outcome)
        check_exit(server, outcome)
    print_table(("Probe", "Answer", "Slowest", "Seated players' votes"), rows)
    return outcome


def _try(probe, server, table, outcome):
    name, began = probe.__name__.replace("_", " "), time.monotonic()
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
    if median(delays) > TARGET_SECONDS or max(delays) > LONGEST_DELAY_SECONDS:
        outcome.findings.append(f"{name}: seated players waited ({felt})")
    return name, answer, milliseconds(seconds), felt


def _check_peak_memory(process, outcome):
    status = Path(f"/proc/{process.pid}/status").read_text(encoding="utf-8")
    peak = int(re.search(r"VmHWM:\s*(\d+) kB", status)[1]) * 1024
    outcome.figures["peak resident memory"] = f"{peak / MEGABYTE:.0f} MB"
    if peak > CAP:
        outcome.findings.append(f"resident memory reached {peak / MEGABYTE:.0f} MB")
