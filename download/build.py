#!/usr/bin/env python3
"""Builds a download with Python inside, for this system, and prints where it is.

It installs what it needs into `.venv-build`, and the download goes into `dist`.
"""

import os
import platform
import plistlib
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from run_host import INTERRUPTED, ROOT, SetupError, prepare
from spyhost import __version__

SYSTEMS = {"win32": "windows", "darwin": "macos"}
MAX_BYTES_FOR_WINDOWS = 25_000_000
DATA_FOLDERS = ("data", "languages", "locales", "static", "templates")
# What PyInstaller cannot see from the imports.
INCLUDES = (
    *("--collect-submodules", "zeroconf", "--collect-submodules", "wakepy"),
    *("--collect-submodules", "chardet", "--collect-data", "chardet"),
    *("--recursive-copy-metadata", "spyhost"),
)
# The libraries import these only for features that spyhost does not use.
UNUSED_MODULES = (
    *("PIL", "tkinter", "setuptools", "multiprocessing", "tarfile", "ftplib", "xmlrpc"),
    *("pydoc", "pdb", "cProfile", "profile", "pstats"),
)
# OpenSSL is 3 MB. spyhost has no TLS, and every Python for Windows has hashes of its own.
OPENSSL_MODULES = ("ssl", "_ssl", "_hashlib")
# Windows 10 and later always use their own C library, whatever a program brings.
PARTS_OF_WINDOWS = ("ucrtbase.dll", "api-ms-win-*.dll")
# The app opens the game in Terminal, where errors can be read and a second start is answered.
MAC_OPENER = '#!/bin/sh\nexec open -a Terminal "$(dirname "$0")/../Resources/spyhost/spyhost"\n'
# Open Anyway lets only the first program through, and each library inside is then refused.
MAC_NOTE = """spyhost is not signed, so a Mac blocks it until you clear its quarantine.

1. Open Terminal, and type this with a space at the end: xattr -dr com.apple.quarantine
2. Drag spyhost.app into the window, and press Return.
3. Double-click spyhost.app.
"""


def freeze(python: Path, work: Path, system: str) -> Path:
    """The folder that holds the program."""
    command = [str(python), "-m", "PyInstaller", "--name", "spyhost", "--log-level", "WARN"]
    command += ["--paths", str(ROOT), "--specpath", str(work), "--workpath", str(work / "parts")]
    command += ["--distpath", str(work / "frozen"), "--noupx", *INCLUDES]
    for module in UNUSED_MODULES + (OPENSSL_MODULES if system == "windows" else ()):
        command += ["--exclude-module", module]
    for folder in (ROOT / "pairs", *(ROOT / "spyhost" / name for name in DATA_FOLDERS)):
        command += ["--add-data", f"{folder}{os.pathsep}spyhost/{folder.name}"]
    if subprocess.call([*command, str(ROOT / "download" / "start.py")], cwd=work):
        raise SetupError("PyInstaller could not build the download.")
    folder = work / "frozen" / "spyhost"
    for file in [file for pattern in PARTS_OF_WINDOWS for file in folder.rglob(pattern)]:
        file.unlink()
    shutil.copy(ROOT / "LICENSE", folder / "LICENSE.txt")
    return folder


def as_mac_app(folder: Path) -> Path:
    app = folder.with_name("spyhost.app")
    contents = app / "Contents"
    for part in ("MacOS", "Resources"):
        (contents / part).mkdir(parents=True)
    folder.rename(contents / "Resources" / "spyhost")
    opener = contents / "MacOS" / "spyhost"
    opener.write_text(MAC_OPENER, encoding="utf-8", newline="\n")
    opener.chmod(0o755)
    about = {
        "CFBundleName": "spyhost",
        "CFBundleExecutable": opener.name,
        "CFBundleIdentifier": "local.spyhost",
        "CFBundlePackageType": "APPL",
        "CFBundleShortVersionString": __version__,
        # Without it, a Mac with Apple's own chip takes a script for an Intel program.
        "LSArchitecturePriority": [platform.machine()],
    }
    (contents / "Info.plist").write_bytes(plistlib.dumps(about))
    app.with_name("Read me first.txt").write_text(MAC_NOTE, encoding="utf-8")
    return app


def pack(folder: Path, system: str) -> Path:
    name = ROOT / "dist" / f"spyhost-{__version__}-{system}-{platform.machine().lower()}"
    name.parent.mkdir(exist_ok=True)
    if system != "macos":
        kind = "zip" if system == "windows" else "gztar"
        return Path(shutil.make_archive(str(name), kind, folder.parent, folder.name))
    # Python's own zip would lose the links inside.
    archive = Path(f"{name}.zip")
    subprocess.run(["ditto", "-c", "-k", as_mac_app(folder).parent, archive], check=True)
    return archive


def main() -> None:
    system = SYSTEMS.get(sys.platform, sys.platform)
    python = prepare(ROOT / ".venv-build", "download")
    with TemporaryDirectory() as work:
        archive = pack(freeze(python, Path(work), system), system)
    size = archive.stat().st_size
    print(f"Built {archive} ({size / 1e6:.1f} MB)")
    if system == "windows" and size > MAX_BYTES_FOR_WINDOWS:
        raise SetupError(f"That is more than the {MAX_BYTES_FOR_WINDOWS // 10**6} MB allowed.")


if __name__ == "__main__":
    try:
        main()
    except SetupError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
