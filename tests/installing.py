"""Installs what a tier of tests needs, and nothing that is already there. Standard library only."""

import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from run_host import SetupError, prepare
from tests.downloads import kit
from tests.support.chromium import find_chromium
from tests.tiers import ALL, BROWSER, BY_NAME, QUICK, ROOT, Tier, highest

ENVIRONMENT = ROOT / ".venv-test"
PAGES = ROOT / "tests" / "pages"


def install(tier: Tier) -> tuple[str, str]:
    """The paths of the tests' Python, and of npm."""
    with ThreadPoolExecutor() as beside_pip:
        programs = beside_pip.submit(_install_programs, tier)
        python = _install_python_packages(tier)
        npm = programs.result()
    if tier is ALL:
        kit.install(python)
    needs_chromium = BROWSER in tier.with_earlier() and not find_chromium()
    if needs_chromium and not _run(python, "-m", "playwright", "install", "chromium"):
        raise SetupError("Could not install Chromium. Install it or Chrome, and try again.")
    return python, npm


def _install_python_packages(tier: Tier) -> str:
    # An environment never shrinks, or going from one tier to another would run pip each time.
    note = ENVIRONMENT / "tier.txt"
    had = BY_NAME.get(note.read_text(encoding="utf-8"), QUICK) if note.is_file() else QUICK
    tier = highest(tier, had)
    python = prepare(ENVIRONMENT, *(each.extra for each in tier.with_earlier()))
    note.write_text(tier.name, encoding="utf-8")
    return str(python)


def _install_programs(tier: Tier) -> str:
    packages = [package for each in tier.with_earlier() for package in each.debian]
    _install_debian_packages(packages if shutil.which("npm") else [*packages, "nodejs", "npm"])
    npm = find_npm()
    _install_node_packages(npm)
    return npm


def find_npm() -> str:
    engines = json.loads((PAGES / "package.json").read_text(encoding="utf-8"))["engines"]
    oldest = engines["node"].removeprefix(">=")
    node, npm = shutil.which("node"), shutil.which("npm")
    if node and npm:
        version = subprocess.run([node, "--version"], capture_output=True, encoding="utf-8").stdout
        if _numbers(version) >= _numbers(oldest):
            return npm
    raise SetupError(
        f"Checking the pages needs Node.js {oldest} or newer, with npm. Install it from "
        "nodejs.org, or with `sudo apt install nodejs npm` or `brew install node`, and try again."
    )


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)]


def _install_node_packages(npm: str) -> None:
    lock = (PAGES / "package-lock.json").read_bytes()
    installed = PAGES / "node_modules" / ".installed-lock"
    if installed.is_file() and installed.read_bytes() == lock:
        return
    if not _run(npm, "ci", cwd=PAGES):
        raise SetupError("Could not install the tools that check the pages.")
    installed.write_bytes(lock)


def _install_debian_packages(packages: list[str]) -> None:
    if sys.platform != "linux" or os.geteuid() != 0 or not shutil.which("apt-get"):
        return
    missing = [package for package in packages if not _is_installed(package)]
    if not missing:
        return
    apt = ("apt-get", "-qq", "-o", "DPkg::Lock::Timeout=120", "-o", "Dpkg::Use-Pty=0")
    _run(*apt, "update")
    with _services_held_back():
        command = (*apt, "install", "--yes", "--no-install-recommends", *missing)
        if not _run(*command, DEBIAN_FRONTEND="noninteractive"):
            print("The tests that need those packages will not run.", flush=True)


def _is_installed(package: str) -> bool:
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status}", package]
    return subprocess.run(query, capture_output=True).stdout == b"installed"


@contextmanager
def _services_held_back() -> Iterator[None]:
    """Debian starts a server such as nginx on installing it, unless this script says no."""
    policy = Path("/usr/sbin/policy-rc.d")
    if policy.exists():
        yield
        return
    policy.write_text("#!/bin/sh\nexit 101\n", encoding="ascii")
    try:
        policy.chmod(0o755)
        yield
    finally:
        policy.unlink()


def _run(*command: str, cwd: Path = ROOT, **variables: str) -> bool:
    print("$", *command, flush=True)
    return subprocess.call(command, cwd=cwd, env={**os.environ, **variables}) == 0
