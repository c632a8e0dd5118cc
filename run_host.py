#!/usr/bin/env python3
"""Starts spyhost from this folder, with nothing installed but Python.

The first run sets up a private environment in `.venv`, which needs the internet. Later runs do
not. An old Python has to get as far as the version check, so the syntax here is that of 3.6.
"""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"spyhost needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")

import importlib.util
import json
import os
import platform
import re
import signal
import subprocess
import time
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent
WINDOWS = sys.platform == "win32"
INTERRUPTED = 130
# The game is run from this folder by name. The install points here too, but with a file that iCloud
# marks as hidden, and Python then ignores.
START = "import sys; sys.path.insert(0, sys.argv.pop(1)); from spyhost.cli import main; main()"
GET_PYTHON = "Install a 64-bit Python 3.13 from https://www.python.org/downloads/ and start again."
# Looking for a compiler fails on Windows, and opens a dialog on a Mac. Linux may well have one.
WHEELS = "--only-binary=:all:" if sys.platform in ("win32", "darwin") else "--prefer-binary"
# What pip prints, and what to say of it. The first that is found counts.
CAUSES = (
    (r"No space left|Errno 28|not enough space", "The disk is full. Free some space."),
    (
        r"CERTIFICATE_VERIFY_FAILED|SSLError",
        "The download site's certificate was not accepted. Check the laptop's date, and whether "
        "this Wi-Fi wants you to sign in first.",
    ),
    (
        r"NewConnectionError|ConnectTimeout|ReadTimeout|ProxyError|Connection(?:Reset)?Error",
        "The download site could not be reached. Check the internet connection.",
    ),
    (
        r"Permission denied|Access is denied|Read-only file|WinError (?:5|32)\b",
        "A file could not be written. Move this folder to one of your own, such as Documents.",
    ),
    (
        r"Long Path|filename or extension is too long",
        "This folder's path is too long. Move it higher up, or shorten its name.",
    ),
    (
        r"No matching distribution|Failed (?:building wheel|to build)|metadata-generation-failed",
        "The download site has no ready-made version of {library} for this Python ({python}). "
        f"{GET_PYTHON} If that is what you have, check pip's own settings.",
    ),
)


class SetupError(Exception):
    """Its text is a plain message for whoever ran the command."""


def prepare(folder: Path, *extras: str) -> Path:
    """The Python of an environment that has this project installed, with those extras if any."""
    python = folder / ("Scripts/python.exe" if WINDOWS else "bin/python")
    # Written last, so that an install that was cut short never counts as done.
    stamp = folder / "installed.json"

    def is_ready() -> bool:
        return stamp.is_file() and stamp.read_bytes() == wanted and _can_import(python, "flask")

    try:
        wanted = _fingerprint(extras)
        if not is_ready():
            with _setup_lock():
                if not is_ready():
                    _set_up(folder, python, extras)
                    stamp.write_bytes(wanted)
    except OSError as error:
        raise SetupError(f"Could not set up {folder}: {error}.") from None
    return python


def _set_up(folder: Path, python: Path, extras: "tuple[str, ...]") -> None:
    if WINDOWS and sys.maxsize < 2**32:
        raise SetupError(f"This Python is 32-bit, which spyhost cannot use. {GET_PYTHON}")
    _say(f"Setting up {folder}. This takes a minute, and the internet.")
    # venv writes `activate` after pip, so without it pip may be only half there.
    activate = python.with_name("activate")
    if not (activate.is_file() and _can_import(python, "pip")):
        _say("  Making a private copy of Python")
        _create(folder)
    try:
        _install(python, f".[{','.join(extras)}]" if extras else ".", folder / "install.log")
    except SetupError:
        activate.unlink(missing_ok=True)  # the host may try another Python, which needs a new one
        raise
    _say("Set up. From now on spyhost needs no internet.")


@contextmanager
def _setup_lock() -> "Iterator[None]":
    """An impatient second double-click must not empty the folder that the first is filling."""
    with (ROOT / "pyproject.toml").open("rb") as file:
        file.seek(2**30)  # Windows keeps readers off the bytes that are locked, so lock no real one
        if not _lock(file.fileno()):
            _say("Another window is setting spyhost up. Waiting for it.")
            while not _lock(file.fileno()):
                time.sleep(0.5)
        yield


def _lock(descriptor: int) -> bool:
    """Until it is closed. False while another holds it; a disk that has no locks gives True."""
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        return not isinstance(error, (BlockingIOError, PermissionError))
    return True


def _say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def _fingerprint(extras: "tuple[str, ...]") -> bytes:
    """All that an install depends on. It points at this folder, so a move is a change too."""
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    project = settings["project"]
    optional = project["optional-dependencies"]
    needs = project["dependencies"] + [need for extra in extras for need in optional[extra]]
    return json.dumps([str(ROOT), needs, settings["tool"]["setuptools"]["package-dir"]]).encode()


def _can_import(python: Path, module: str) -> bool:
    # -P keeps the working folder off the path, and is itself refused before Python 3.11.
    command = [str(python), "-P", "-c", f"import {module}"]
    try:
        return subprocess.run(command, capture_output=True).returncode == 0
    except OSError:
        return False


def _create(folder: Path) -> None:
    if not (importlib.util.find_spec("venv") and importlib.util.find_spec("ensurepip")):
        raise SetupError(
            "This Python cannot make a private environment. "
            "On Debian or Ubuntu, run `sudo apt install python3-venv` and try again."
        )
    command = [sys.executable, "-m", "venv", "--clear", str(folder)]
    made = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
    if made.returncode:
        cause = " ".join((made.stderr or made.stdout).split())
        raise SetupError(f"Could not set up {folder}. {cause}")


def _install(python: Path, target: str, log: Path) -> None:
    command = [str(python), "-m", "pip", "install", "--no-input", "--retries", "2", WHEELS]
    pip = subprocess.Popen(
        [*command, "-e", target], cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )
    with pip, log.open("wb") as output:
        for line in pip.stdout or ():
            output.write(line)
            if fetched := re.match(
                rb"(?:Collecting |Processing .*[/\\])(\w[\w-]*?)(?:-\d|[^\w-])", line
            ):
                _say(f"  Fetching {fetched[1].decode()}")
            elif line.startswith(b"Installing collected"):
                _say("  Installing")
    if pip.returncode:
        cause = _cause_in(log.read_text(encoding="utf-8", errors="replace"))
        raise SetupError(f"Could not install what spyhost needs. {cause}\nThe details are in {log}")


def _cause_in(log: str) -> str:
    python = f"{platform.python_version()}, {sys.maxsize.bit_length() + 1}-bit {platform.machine()}"
    named = re.findall(
        r"(?:Collecting|Failed building wheel for|distribution found for) ([\w.-]+)", log
    )
    for signs, cause in CAUSES:
        if re.search(signs, log):
            return cause.format(python=python, library=(named or ["a library"])[-1])
    last_line = log.strip().rpartition("\n")[2]
    return f"The installer said: {last_line}"


def _run_in_place(command: list[str]) -> int:
    if not WINDOWS:
        os.execv(command[0], command)
    # Windows has no exec. Its console sends Ctrl-C to the game too, so only wait for that to end.
    for name in ("SIGINT", "SIGBREAK"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: None)
    return subprocess.call(command)


def main() -> int:
    try:
        return _run_in_place(
            [str(prepare(ROOT / ".venv")), "-P", "-c", START, str(ROOT), *sys.argv[1:]]
        )
    except SetupError as error:
        _say(str(error))
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED


if __name__ == "__main__":
    sys.exit(main())
