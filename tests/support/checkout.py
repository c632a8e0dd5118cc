import shutil

from tests.tiers import ROOT

FILES = ("pyproject.toml", "run_host.py", "README.md", "LICENSE")
LAUNCHERS = ("Start on Windows.bat", "Start on a Mac.command")


def copy_checkout(copy):
    """Building and installing leave files beside the project."""
    for name in ("spyhost", "pairs", "download"):
        shutil.copytree(ROOT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in (*FILES, *LAUNCHERS):
        shutil.copy(ROOT / name, copy)
    return copy
