#!/usr/bin/env python3
"""Installs what a tier needs, then runs every static check and that tier's tests.

Other arguments go to pytest. Naming a path of a later tier chooses that tier.
"""

import argparse
import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from run_host import INTERRUPTED, SetupError
from tests.installing import PAGES, install
from tests.tiers import ALL, BROWSER, QUICK, ROOT, Tier, highest, tier_of

MAX_WORKERS = 4
# In tests/pages/package.json. Some pass `--no-opt`, as they end before optimising would pay off.
PAGE_SCRIPTS = ("test", "types", "lint:js", "lint:css", "format")


def parse(arguments: list[str]) -> tuple[Tier, list[str]]:
    """The tier, and the arguments for pytest."""
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    choice = parser.add_mutually_exclusive_group()
    for tier, meaning in (
        (QUICK, "leave out the tests that need Chromium"),
        (ALL, "add other browsers, network namespaces, the proxy and packaging"),
    ):
        choice.add_argument(
            f"--{tier.name}", dest="tier", action="store_const", const=tier, help=meaning
        )
    options, rest = parser.parse_known_args(arguments)
    named = [tier_of(ROOT / argument.partition("::")[0]) for argument in rest]
    return highest(options.tier or BROWSER, *named), rest


def static_checks(python: str, npm: str) -> dict[str, list[str]]:
    script = [npm, "--prefix", str(PAGES), "run", "--silent"]
    return {
        "ruff check": [python, "-m", "ruff", "check", "."],
        "ruff format": [python, "-m", "ruff", "format", "--check", "."],
        "mypy": [python, "-m", "mypy"],
        **{f"pages {name}": [*script, name] for name in PAGE_SCRIPTS},
    }


def check(name: str, command: list[str]) -> bool:
    """Prints only a failure, and in one piece, because pytest is printing too."""
    done = subprocess.run(command, cwd=ROOT, capture_output=True)
    if done.returncode:
        heading = f"\n{name} failed:\n$ {' '.join(command)}\n"
        sys.stdout.buffer.write(heading.encode() + done.stdout + done.stderr)
        sys.stdout.buffer.flush()
    return done.returncode == 0


def run_tests(python: str, tier: Tier, arguments: list[str]) -> bool:
    # A quick test often waits for a socket, whereas a browser keeps its core busy.
    workers = min((os.cpu_count() or 1) + (1 if tier is QUICK else 0), MAX_WORKERS)
    options = [f"--tier={tier.name}", "-n", str(workers), "--dist", "worksteal", *arguments]
    return subprocess.call([python, "-m", "pytest", *options], cwd=ROOT) == 0


def main() -> int:
    tier, arguments = parse(sys.argv[1:])
    python, npm = install(tier)
    # Many containers set this, and every process that a test starts would compile afresh.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    start = time.monotonic()
    checks = static_checks(python, npm)
    with ThreadPoolExecutor(max_workers=2) as beside_pytest:
        outcomes = beside_pytest.map(check, checks, checks.values())
        tests_passed = run_tests(python, tier, arguments)
        passed = dict(zip(checks, outcomes, strict=True)) | {"pytest": tests_passed}
    failed = [name for name in passed if not passed[name]]
    verdict = f"Failed: {', '.join(failed)}." if failed else f"Passed: {', '.join(passed)}."
    print(f"{verdict} The {tier.name} tier took {time.monotonic() - start:.0f} s.")
    return 1 if failed else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except SetupError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
