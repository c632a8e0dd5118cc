"""Measure the installed spyhost against a Socket.IO relay and a bare ws relay, on loopback.

Needs Node and npm, and an otherwise idle machine. Each measure's module states its method. A missed
target is printed as such, and does not change the exit status.
"""

import argparse
import sys
from importlib import import_module

from spyhost.lan.listener import raise_open_file_limit
from tests.bench import bustle, neighbour, start, votes
from tests.bench.contenders import compiled_product, install_relays
from tests.bench.report import hardware, print_table


def _in_a_browser(name):
    """Imported only when chosen, because most measures need no browser."""
    return lambda _options: import_module(f"tests.bench.{name}").measure()


MEASURES = {
    "votes": lambda options: votes.measure(options.tables, options.rounds, options.pace),
    "start": lambda options: start.measure(options.rounds),
    "neighbour": lambda options: neighbour.measure(options.seconds),
    "bustle": lambda _options: bustle.measure(),
    **{name: _in_a_browser(name) for name in ("traffic", "phone", "smooth")},
}


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bench", description=__doc__)
    add = parser.add_argument
    add("measures", nargs="*", help=f"any of {', '.join(MEASURES)} (all); votes includes memory")
    add("--tables", type=int, nargs="+", default=[1, 4, 20, 40], help="for votes (1 4 20 40)")
    add("--rounds", type=int, default=20, help="blocks of votes, and starts, per server (20)")
    add("--pace", type=float, default=10, help="votes a second at each table (10)")
    add("--seconds", type=float, default=6, help="for each habit of the neighbour (6)")
    options = parser.parse_args()
    if unknown := set(options.measures) - set(MEASURES):
        parser.error(f"no such measure: {', '.join(sorted(unknown))}")
    chosen = options.measures or list(MEASURES)

    sys.stdout.reconfigure(encoding="utf-8")
    raise_open_file_limit()
    print(
        hardware(install_relays() if {"votes", "start"} & set(chosen) else {}),
        end="\n\n",
    )
    rows = []
    with compiled_product():
        for name in chosen:
            print(f"Measuring: {name}", file=sys.stderr)
            rows += MEASURES[name](options)
    print_table(("Measure", "Figure", "Target"), rows)


if __name__ == "__main__":
    main()
