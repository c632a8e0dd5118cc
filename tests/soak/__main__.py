"""Play many games against spyhost, kill it often, or push past its limits. Exits 1 on a finding."""

import argparse
import sys

from spyhost.lan.listener import raise_open_file_limit
from tests.pages.support.devices import Devices
from tests.soak import long_run
from tests.soak.kills import run as kills


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.soak", description=__doc__)
    add = parser.add_argument
    add("--tables", type=int, default=20, help="playing at once, up to 38 (20)")
    add("--games", type=int, default=2000, help="in all (2000)")
    add("--seed", type=int, default=0, help="for what the guests do (0)")
    add("--minutes", type=float, default=30, help="after which unplayed games are a finding (30)")
    add("--kills", type=int, help="kill and restart the server so many times instead (needs Node)")
    add("--limits", action="store_true", help="try the limits under a cap on memory (Linux)")
    options = parser.parse_args()

    sys.stdout.reconfigure(encoding="utf-8")
    raise_open_file_limit()
    if options.kills:
        with Devices() as devices:
            outcome = kills.run(devices, options.kills, options.seed, seconds=60 * options.minutes)
    elif not options.limits:
        outcome = long_run.run(
            options.tables, options.games, options.seed, seconds=60 * options.minutes
        )
    elif sys.platform == "linux":
        from tests.soak import limits  # needs `resource.prlimit`

        outcome = limits.run()
    else:
        parser.error("--limits needs Linux")

    for label, figure in outcome.figures.items():
        print(f"{label:34}{figure}")
    for finding in outcome.findings:
        print(f"FINDING: {finding}")
    print(f"Findings: {len(outcome.findings)}")
    return 1 if outcome.findings else 0


if __name__ == "__main__":
    sys.exit(main())
