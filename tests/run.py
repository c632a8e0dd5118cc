#!/usr/bin/env python3
"""Installs what the tests need, then runs ruff, mypy and pytest. Arguments go to pytest."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from run_host import INTERRUPTED, ROOT, SetupError, prepare
from tests.support.chromium import find_chromium

MAX_WORKERS = 4
DEBIAN_PACKAGES = (
    "bind9-dnsutils",
    "chromium",
    "firefox-esr",
    "fonts-liberation",
    "fonts-noto-cjk",
    "fonts-noto-color-emoji",
    "iproute2",
    "nginx-light",
    "openssl",
    "poppler-utils",
    "webkit2gtk-driver",
    "xauth",
    "xvfb",
)


def run(*command: str, **variables: str) -> bool:
    print("$", *command, flush=True)
    return subprocess.call(command, cwd=ROOT, env={**os.environ, **variables}) == 0


def is_installed(package: str) -> bool:
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status}", package]
    return subprocess.run(query, capture_output=True).stdout == b"installed"


@contextmanager
def services_held_back() -> Iterator[None]:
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


def install_debian_packages() -> None:
    if sys.platform != "linux" or os.geteuid() != 0 or not shutil.which("apt-get"):
        return
    missing = [package for package in DEBIAN_PACKAGES if not is_installed(package)]
    if not missing:
        return
    apt = ("apt-get", "-qq", "-o", "DPkg::Lock::Timeout=120", "-o", "Dpkg::Use-Pty=0")
    run(*apt, "update")
    with services_held_back():
        install = (*apt, "install", "--yes", "--no-install-recommends", *missing)
        if not run(*install, DEBIAN_FRONTEND="noninteractive"):
            print("The tests that need those packages will not run.", flush=True)


def main() -> int:
    with ThreadPoolExecutor() as beside_pip:
        debian = beside_pip.submit(install_debian_packages)
        python = str(prepare(ROOT / ".venv-test", extra="test"))
        debian.result()
    if not find_chromium() and not run(python, "-m", "playwright", "install", "chromium"):
        raise SetupError("Could not install Chromium. Install it or Chrome, and try again.")
    workers = str(min(os.cpu_count() or 1, MAX_WORKERS))
    checks = {
        "ruff check": ("ruff", "check", "."),
        "ruff format": ("ruff", "format", "--check", "."),
        "mypy": ("mypy",),
        "pytest": ("pytest", "-n", workers, "--dist", "worksteal", *sys.argv[1:]),
    }
    failed = [name for name, arguments in checks.items() if not run(python, "-m", *arguments)]
    if failed:
        print(f"Failed: {', '.join(failed)}.")
    return 1 if failed else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except SetupError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
