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
import signal
import subprocess
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent
WINDOWS = sys.platform == "win32"
INTERRUPTED = 130


class SetupError(Exception):
    """Its text is a plain message for whoever ran the command."""


def prepare(folder: Path, *extras: str) -> Path:
    """The Python of an environment that has this project installed, with those extras if any."""
    python = folder / ("Scripts/python.exe" if WINDOWS else "bin/python")
    # Written last, so that an install that was cut short never counts as done.
    stamp = folder / "installed.json"
    try:
        wanted = _fingerprint(extras)
        if stamp.is_file() and stamp.read_bytes() == wanted and _can_import(python, "spyhost"):
            return python
        print(f"Setting up {folder}. This takes a minute, and the internet.", file=sys.stderr)
        # venv writes `activate` after pip, so without it pip may be only half there.
        if not (python.with_name("activate").is_file() and _can_import(python, "pip")):
            _create(folder)
        _install(python, f".[{','.join(extras)}]" if extras else ".", folder / "install.log")
        stamp.write_bytes(wanted)
    except OSError as error:
        raise SetupError(f"Could not set up {folder}: {error}.") from None
    return python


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
    command = [str(python), "-m", "pip", "install", "--no-input", "--retries", "2", "-e", target]
    with log.open("wb") as output:
        failed = subprocess.call(command, cwd=ROOT, stdout=output, stderr=output)
    if failed:
        raise SetupError(
            "Could not install what spyhost needs. Check the internet connection and try again. "
            f"The details are in {log}"
        )


def _hand_over(command: list[str]) -> int:
    if not WINDOWS:
        os.execv(command[0], command)
    # Windows has no exec. Its console sends Ctrl-C to the game too, so only wait for that to end.
    for name in ("SIGINT", "SIGBREAK"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: None)
    return subprocess.call(command)


def main() -> int:
    try:
        return _hand_over([str(prepare(ROOT / ".venv")), "-P", "-m", "spyhost", *sys.argv[1:]])
    except SetupError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED


if __name__ == "__main__":
    sys.exit(main())
