"""What the tests of the launchers and the downloads need, so that they run with no network.

Standard library only, for `tests/run.py`.
"""

import shutil
import subprocess
import sys
import tomllib

from tests.tiers import ROOT

FOLDER = ROOT / ".venv-test" / "kit"
WHEELS = FOLDER / "wheels"  # for this system, and for Windows
WINDOWS_PYTHON = FOLDER / "windows-python"
ACTIONLINT = FOLDER / "tools" / "bin" / "actionlint"
READY_MADE = ("--only-binary", ":all:")
# Wine 8 lacks two functions that later versions need.
FOR_WINDOWS = ("--platform", "win_amd64", "--python-version", "3.11")
# pip chooses dependencies by the system that it runs on.
ONLY_ON_WINDOWS = ("colorama", "pefile", "pywin32-ctypes")
# To read this, the download must carry the models with which an encoding is recognised.
NOT_UTF_8 = "Молоко,Кефир\nСобака,Кошка\nПоезд,Трамвай\nЯблоко,Груша\n".encode("cp1251")


def install(python: str) -> None:
    """What fails here is printed, and the tests that need it then skip."""
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    project = settings["project"]
    needs = project["dependencies"] + project["optional-dependencies"]["download"]
    needs += settings["build-system"]["requires"]
    stamp = FOLDER / "fetched.txt"
    if stamp.is_file() and stamp.read_text(encoding="utf-8") == str(needs):
        return
    fetch = [python, "-m", "pip", "download", "--quiet", "--dest", str(WHEELS), *READY_MADE]
    commands = [[*fetch, *needs]]
    if sys.platform == "linux" and (micromamba := shutil.which("micromamba")):
        create = [micromamba, "create", "--yes", "--quiet", "--channel", "conda-forge", "--prefix"]
        commands += [
            [*fetch, *needs, *ONLY_ON_WINDOWS, *FOR_WINDOWS],
            [*create, str(WINDOWS_PYTHON), "--platform", "win-64", "python=3.11"],
            [*create, str(FOLDER / "tools"), "actionlint"],
        ]
    shutil.rmtree(FOLDER, ignore_errors=True)
    print(f"Fetching what the downloads are built from, into {FOLDER}", flush=True)
    statuses = [subprocess.call(command) for command in commands]
    if WINDOWS_PYTHON.is_dir() and not any(statuses):
        stamp.write_text(str(needs), encoding="utf-8")
