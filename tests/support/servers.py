"""The real server on loopback: as the command, or in this process with a clock and a seed."""

import math
import os
import signal
import socket
import subprocess
import sys
import tempfile
import threading
import time
from datetime import date
from functools import cache
from random import Random
from unittest.mock import patch
from urllib.parse import urlsplit

from spyhost.game.settings import Settings
from spyhost.lan.listener import listen
from spyhost.lan.network import Network
from spyhost.party.party import Party
from spyhost.web import app
from spyhost.web.routes import pages
from spyhost.words.themes import Themes

NO_SEASON = date(2026, 4, 20)
SPYHOST = (sys.executable, "-m", "spyhost")
INSECURE_HOST = "party.test"  # browsers map it to loopback, yet do not treat it as localhost
CTRL_C = getattr(signal, "CTRL_BREAK_EVENT", signal.SIGINT)

# The tests start hundreds of servers, which can all share one reading of the static files.
pages.Assets = cache(pages.Assets)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Command:
    """`spyhost` as a host runs it. Has `port`, `url`, `code` and `key`."""

    def __init__(self, *arguments, command=SPYHOST, port=0, env=None, **popen):
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115
        if sys.platform == "win32":
            popen["creationflags"] = subprocess.CREATE_NEW_PROCESS_GROUP
        self.process = subprocess.Popen(
            [*command, "--bind", "127.0.0.1", "--no-browser", "--port", str(port), *arguments],
            stdout=subprocess.PIPE,
            stderr=self._errors,
            encoding="utf-8",
            env={**os.environ, "LANGUAGE": "en", **(env or {})},
            **popen,
        )
        self.said_first = ""
        self.join_url, self.host_url = self._printed("Join: "), self._printed("Host: ")
        host = urlsplit(self.host_url)
        self.port, self.key, self.url = host.port, host.fragment, f"http://{host.netloc}"
        self.code = self.join_url.rpartition("/")[2]

    def _printed(self, label):
        for line in self.process.stdout:
            if line.startswith(label):
                return line.removeprefix(label).strip()
            self.said_first += line
        raise AssertionError(f"spyhost ended without printing {label!r}: {self.errors}")

    @property
    def errors(self):
        self._errors.seek(0)
        return self._errors.read().decode("utf-8")

    def interrupt(self):
        """Ctrl-C. Returns the exit status."""
        if self.process.poll() is None:
            self.process.send_signal(CTRL_C)
        return self.process.wait(timeout=20)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        try:
            self.interrupt()
        finally:
            self.process.kill()
            self.process.stdout.close()
            self._errors.close()


class Clock:
    """Runs with real time, and can be put forward."""

    def __init__(self):
        self.ahead = 0.0
        self._frozen_at = None

    def freeze(self):
        """From now on only `ahead` moves it."""
        self._frozen_at = float(math.ceil(time.monotonic()))

    def __call__(self):
        return (self._frozen_at or time.monotonic()) + self.ahead


class InProcess:
    """The same server on real sockets, with its `party`, `clock` and `web` within reach."""

    def __init__(
        self, seed=0, *, insecure=False, language="en", today=NO_SEASON, descriptors=4096, port=0
    ):
        listener = listen("127.0.0.1", port)
        self.port = listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.public_url = f"http://{INSECURE_HOST}:{self.port}" if insecure else None
        self.clock = Clock()
        self.party = Party(Settings(language), Themes(), Random(seed), self.clock, lambda: today)
        self.key, self.code = self.party.key, self.party.first_table().code
        network = Network("127.0.0.1", self.port, self.public_url, mdns=False)
        self.web = app.WebApp(self.party, network, listener, language, descriptors)
        self._stopping, self._ticks_by_itself = threading.Event(), True
        self._ticker = threading.Thread(target=self._tick_until_stopped)
        self.web.start()
        self._ticker.start()

    @property
    def table(self):
        return self.party.table(self.code)

    def add_table(self):
        """A table with the first settings, at which nobody is given the controls. Its code."""
        with self.party.locked():
            return self.party.add_table().code

    def skip(self, seconds):
        """Put the clock forward in one jump, as a laptop's sleep does."""
        self.clock.ahead += seconds
        self.web.tick()

    def tick_only_when_skipping(self):
        """For a test in which the number of ticks must not depend on the machine's speed."""
        self._ticks_by_itself = False

    def stop(self):
        if not self._stopping.is_set():
            self._stopping.set()
            self._ticker.join()
            self.web.announce_stop()
            self.web.close()

    def _tick_until_stopped(self):
        while not self._stopping.wait(0.1) and self._ticks_by_itself:
            self.web.tick()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        with patch.object(app, "SECONDS_FOR_LAST_POLLS", 0):  # no page is left to tell
            self.stop()
