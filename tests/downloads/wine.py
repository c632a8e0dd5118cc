"""A Windows of one's own, under Wine."""

import shutil
import subprocess
import threading
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest

from tests.downloads import kit
from tests.support.waiting import wait_until

SECONDS_TO_SET_UP = 900


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


class Wine:
    def __init__(self, prefix):
        if not (shutil.which("wine") and (kit.WINDOWS_PYTHON / "python.exe").is_file()):
            pytest.skip("needs Wine, and micromamba to fetch a Python for Windows")
        self._environment = {
            "PATH": "/usr/bin:/bin",
            "HOME": str(prefix),
            "LANG": "C.UTF-8",
            "WINEPREFIX": str(prefix),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml=;winedbg.exe,winemenubuilder.exe=d",
            "PIP_NO_INDEX": "1",
            "PIP_NO_COMPILE": "0",  # to pip, that means yes
            "PIP_DISABLE_PIP_VERSION_CHECK": "1",
            "PIP_FIND_LINKS": windows_path(kit.WHEELS),
        }
        with self.start("winecfg", "-v", "win10") as setting_up:
            assert setting_up.status() == 0

    @contextmanager
    def start(self, *command, python=False, cwd=None):
        """With `python`, that is on the path."""
        folders = (kit.WINDOWS_PYTHON, kit.WINDOWS_PYTHON / "Library" / "bin") if python else ()
        path = {"WINEPATH": ";".join(map(windows_path, folders))}
        program = Program(["wine", *map(str, command)], self._environment | path, cwd)
        try:
            yield program
        finally:
            program.end()

    def shut_down(self):
        """Ends the processes of this prefix, and no others."""
        subprocess.run(["wineserver", "-k"], env=self._environment, capture_output=True)


class Program:
    """Once it `serves`, it has `port`, `url`, `code` and `key`, as the other servers do."""

    def __init__(self, command, environment, cwd):
        pipe = subprocess.PIPE  # with a file for a standard stream, Python under Wine stops
        self.process = subprocess.Popen(
            command, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT, env=environment, cwd=cwd
        )
        self.output = ""
        threading.Thread(target=self._read, daemon=True).start()

    def _read(self):
        # Wine's own services inherit the pipe, and keep it open for a while after the program.
        with self.process.stdout as stream:
            while data := stream.read1():
                self.output += data.decode("utf-8", "replace")

    def says(self, text):
        def has_given_up():
            return self.process.poll() is not None or "Press any key" in self.output

        wait_until(lambda: text in self.output or has_given_up(), text, SECONDS_TO_SET_UP)
        try:
            wait_until(lambda: text in self.output, text)
        except AssertionError:
            raise AssertionError(f"It never said {text!r}:\n{self.output}") from None

    def serves(self):
        self.says("Ctrl-C")
        said = dict(line.split(": ", 1) for line in self.output.splitlines() if ": http" in line)
        host = urlsplit(said["Host"])
        self.port, self.key, self.url = host.port, host.fragment, f"http://{host.netloc}"
        self.code = said["Join"].rpartition("/")[2]
        return self

    def status(self):
        return self.process.wait(SECONDS_TO_SET_UP)

    def end(self):
        self.process.kill()
        self.process.wait()
        self.process.stdin.close()
