"""The watched command, from outside."""

import socket
import sys
from pathlib import Path

import psutil

from tests.support.servers import Command
from tests.support.waiting import PATIENCE

ROOT = Path(__file__).parents[2]


class Watched(Command):
    """`faults` are those of `planted.py`. `system` is the process, as psutil sees it."""

    def __init__(self, faults=()):
        module = "tests.soak.planted" if faults else "tests.soak.watched"
        with socket.create_server(("127.0.0.1", 0)) as listener:
            env = {"SOAK_PORT": str(listener.getsockname()[1]), "SOAK_FAULTS": " ".join(faults)}
            super().__init__(command=(sys.executable, "-m", module), env=env, cwd=ROOT)
            self._line, _ = listener.accept()
        self._line.settimeout(PATIENCE)
        self._answers = self._line.makefile("rb")
        # On Windows, the process that was started may be only a launcher.
        self.system = psutil.Process(int(self._answers.readline()))
        self._own_sockets = len(self.system.net_connections("tcp"))

    def live_objects(self):
        self._line.sendall(b"\n")
        return int(self._answers.readline())

    def has_no_callers(self):
        return len(self.system.net_connections("tcp")) <= self._own_sockets

    def __exit__(self, *_):
        with self._line, self._answers:
            super().__exit__()
