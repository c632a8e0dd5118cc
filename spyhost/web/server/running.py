"""Starting the server, its loop, and stopping it."""

import logging
import socket
import sys
import threading
import time
from collections.abc import Callable
from functools import partial

from flask import Flask

from spyhost.web.server import eviction
from spyhost.web.server.handshake import answer_upgrade
from spyhost.web.server.internals import Waitress
from spyhost.web.server.read_loop import ReadLoop
from spyhost.web.server.writer import Writer

WORKERS = 6
SWEEP_SECONDS = 1
SECONDS_AFTER_A_FAULT = 0.05  # so that a lasting one does not spin
LOOPS = 3 if sys.platform == "win32" else 1  # its select() takes 512 sockets at most

log = logging.getLogger(__name__)


class Server:
    """waitress on a thread of its own, and the threads that read and write WebSockets."""

    def __init__(
        self, app: Flask, listener: socket.socket, limit: int, is_host: Callable[[str], bool]
    ) -> None:
        self._limit = limit
        self._writer = Writer()
        self._read_loops = [ReadLoop() for _ in range(LOOPS)]
        self._waitress = Waitress(
            app,
            listener,
            workers=WORKERS,
            limit=limit,
            is_host=is_host,
            on_upgrade=partial(answer_upgrade, app, self._writer, self._read_loops),
        )
        self._closing = False
        self._swept_at = time.monotonic()
        self._loop = threading.Thread(target=self._run, name="http", daemon=True)

    def start(self) -> None:
        self._loop.start()

    def close(self) -> None:
        self._waitress.stop_workers()
        self._closing = True
        self._waitress.wake()
        self._loop.join()
        self._waitress.close()
        self._writer.close()
        for each in self._read_loops:
            each.close()

    def _run(self) -> None:
        while not self._closing:
            try:
                self._turn()
            except Exception:
                log.exception("A turn of the HTTP loop failed")
                time.sleep(SECONDS_AFTER_A_FAULT)

    def _turn(self) -> None:
        waitress = self._waitress
        for newcomer in waitress.turn(SWEEP_SECONDS):
            if evicted := eviction.to_evict(newcomer, waitress.channels, self._limit):
                evicted.drop()
        if time.monotonic() - self._swept_at >= SWEEP_SECONDS:
            self._swept_at = time.monotonic()
            for channel in eviction.overdue(waitress.channels):
                channel.drop()
