"""From the command to the big screen's page, against the relays' first response.

The servers start in turn, and the port is tried every 2 ms. The first round is left out, since it
fills the disk cache.
"""

from statistics import median

from tests.bench.report import milliseconds, ratio_row
from tests.bench.servers import PRODUCT, RELAYS, SOCKET_IO, started


def measure(options):
    times = {name: [] for name in (PRODUCT, *RELAYS)}
    for _ in range(options.starts + 1):
        for name, seconds_so_far in times.items():
            with started(name) as (_, _, seconds):
                seconds_so_far.append(seconds)
    medians = {name: median(seconds[1:]) for name, seconds in times.items()}
    figures = ", ".join(f"{name} {milliseconds(seconds)}" for name, seconds in medians.items())
    return [
        (f"Command to first page, median of {options.starts}", figures, ""),
        ratio_row("  against Socket.IO", medians[PRODUCT] / medians[SOCKET_IO], 1.8),
    ]
