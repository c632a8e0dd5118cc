"""Measure the installed spyhost against a Socket.IO relay and a bare ws relay, on loopback.

Needs Node, npm and Chromium, and an otherwise idle machine. Each section's module states its
method. A missed target is printed as such, and does not change the exit status.
"""

import argparse
import sys
from pkgutil import resolve_name

from spyhost.lan.listener import raise_open_file_limit
from tests.bench.report import hardware, print_table
from tests.bench.servers import compiled_product, install_relays

# Each is imported only when chosen, because most need no browser.
SECTIONS = {
    "votes": "votes:measure",
    "memory": "votes:measure_memory",
    "start": "start:measure",
    "busy": "busy_server:measure",
    "computers": "computer_players:measure",
    "classroom": "classroom:measure",
    "club": "club:measure",
    "evening": "evening:measure",
    "traffic": "traffic:measure",
    "recovery": "recovery:measure",
    "rendering": "rendering:measure",
    "skill": "skill.measures:measure",
    "manner": "skill.measures:measure_manner",
    "thinking": "skill.measures:measure_cost",
}


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bench", description=__doc__)
    add = parser.add_argument
    add("sections", nargs="*", help=f"any of {', '.join(SECTIONS)} (all)")
    add("--tables", type=int, nargs="+", default=[1, 4, 20, 40], help="for votes (1 4 20 40)")
    add("--votes", type=int, default=500, help="timed at each server (500)")
    add("--starts", type=int, default=10, help="timed for each server (10)")
    options = parser.parse_args()
    if unknown := set(options.sections) - set(SECTIONS):
        parser.error(f"no such section: {', '.join(sorted(unknown))}")
    chosen = options.sections or list(SECTIONS)

    sys.stdout.reconfigure(encoding="utf-8")
    raise_open_file_limit()
    print(hardware(install_relays() if {"votes", "memory", "start"} & set(chosen) else {}))
    with compiled_product():
        for name in chosen:
            rows = list(resolve_name(f"tests.bench.{SECTIONS[name]}")(options))
            print()
            print_table(("Measure", "Figure", "Target"), rows)


if __name__ == "__main__":
    main()
