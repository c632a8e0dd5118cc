"""Finds a browser for the tests. Standard library only, because `tests/run.py` uses it too."""

import os
import shutil
from pathlib import Path

COMMANDS = (
    "chromium-headless-shell",  # the same engine with no window to draw, and a third faster
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
)
MACOS_APPS = (
    "Chromium.app/Contents/MacOS/Chromium",
    "Google Chrome.app/Contents/MacOS/Google Chrome",
)
WINDOWS_APPS = ("Chromium/Application/chrome.exe", "Google/Chrome/Application/chrome.exe")


def find_chromium() -> str | None:
    """The program that CHROMIUM names, else an installed Chromium or Chrome.

    With None, Playwright uses its own build, which `tests/run.py` installs in that case.
    """
    windows_folders = map(os.environ.get, ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"))
    macos_folders = (Path("/Applications"), Path.home() / "Applications")
    candidates = [
        os.environ.get("CHROMIUM"),
        *COMMANDS,
        *(folder / app for folder in macos_folders for app in MACOS_APPS),
        *(Path(folder, app) for folder in windows_folders if folder for app in WINDOWS_APPS),
    ]
    return next(filter(None, (shutil.which(str(each)) for each in candidates if each)), None)
