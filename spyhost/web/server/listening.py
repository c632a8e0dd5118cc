"""One thread that reads many WebSockets in turn, so that none can keep it from the others."""

import logging
import math
import selectors
import socket
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from spyhost.web.server.websocket import WebSocket

READ_SIZE = 1024  # some 40 messages at most, which is as long as one socket keeps the thread
REST_PER_WORK = 9  # so all that fill their reads get a tenth of the time between them
LONGEST_REST_SECONDS = 1.0  # well within the silence that a page puts up with
MOST_SECONDS_FOR_CHORES = 0.01  # in one turn
CLOSING_FRAME = b"\x88"  # its first byte
SWEEP_SECONDS = 0.25
LINGER_SECONDS = 0.5
MAX_LINGERING = 16  # these sockets count against no other limit

log = logging.getLogger(__name__)


class Listening:
    """A socket is read while it is open, then its end is reported, then it lingers."""

    def __init__(self) -> None:
        self._selector = selectors.DefaultSelector()
        self._bell, self._bell_pull = self._new_bell()
        self._sweep_at = 0.0
        self._arriving: deque[WebSocket] = deque()
        self._open: set[WebSocket] = set()
        self._resting: dict[WebSocket, float] = {}  # until when
        self._chores: deque[tuple[Callable[[WebSocket], None], WebSocket]] = deque()
        self._lingering: dict[WebSocket, float] = {}  # until when
        self._closing = False
        self._thread = threading.Thread(target=self._run, name="sockets", daemon=True)

    def __len__(self) -> int:
        return len(self._arriving) + len(self._open)

    def start(self) -> None:
        self._thread.start()

    def add(self, websocket: WebSocket) -> None:
        """From any thread."""
        self._arriving.append(websocket)
        self._ring()

    def close(self) -> None:
        self._closing = True
        self._ring()
        self._thread.join()
        ended = (websocket for _, websocket in self._chores)
        for websocket in {*self._arriving, *self._open, *ended, *self._lingering}:
            websocket.stream.close()
        for each in (self._selector, self._bell, self._bell_pull):
            each.close()

    def _new_bell(self) -> tuple[socket.socket, socket.socket]:
        bell, pull = socket.socketpair()
        pull.setblocking(False)
        self._selector.register(bell, selectors.EVENT_READ)
        return bell, pull

    def _ring(self) -> None:
        with suppress(OSError):  # it has been rung often enough, or is being replaced
            self._bell_pull.send(b"!")

    def _answer_the_bell(self) -> None:
        with suppress(OSError):
            if self._bell.recv(READ_SIZE):
                return
        # On Windows it is a TCP connection, which a firewall or a sleep can end.
        broken = self._bell, self._bell_pull
        self._bell, self._bell_pull = self._new_bell()
        self._selector.unregister(broken[0])
        for each in broken:
            each.close()

    def _run(self) -> None:
        while not self._closing:
            try:
                self._turn()
            except Exception:
                log.exception("A turn of the sockets failed")
                time.sleep(SWEEP_SECONDS)  # so that a lasting fault does not spin

    def _turn(self) -> None:
        wake_at = 0.0 if self._chores else min([self._sweep_at, *self._resting.values()])
        ready = self._selector.select(wake_at - time.monotonic())
        began = time.perf_counter()
        for key, _ in ready:
            if key.data is None:
                self._answer_the_bell()
            else:
                _guarded(self._read, key.data)
        self._admit()
        self._do_chores(seconds=min(time.perf_counter() - began, MOST_SECONDS_FOR_CHORES))
        now = time.monotonic()
        for websocket in [each for each, until in self._resting.items() if until <= now]:
            del self._resting[websocket]
            self._listen_to(websocket)
        if now >= self._sweep_at:
            self._sweep_at = now + SWEEP_SECONDS
            self._sweep(now)

    def _admit(self) -> None:
        while self._arriving:
            websocket = self._arriving.popleft()
            self._open.add(websocket)
            self._listen_to(websocket)
            self._notice_an_end(websocket)

    def _read(self, websocket: WebSocket) -> None:
        if websocket in self._lingering:
            if not websocket.stream.discard_input():
                self._release(websocket)
            return
        began, data = time.perf_counter(), websocket.stream.recv(READ_SIZE)
        if data.startswith(CLOSING_FRAME):
            self._rest(websocket, math.inf)
            self._chores.append((partial(self._hear_out, data), websocket))
            return
        websocket.take(data)
        if not self._notice_an_end(websocket) and len(data) == READ_SIZE:
            work = time.perf_counter() - began
            rest = work * REST_PER_WORK * (len(self._resting) + 1)
            self._rest(websocket, min(rest, LONGEST_REST_SECONDS))

    def _hear_out(self, data: bytes, websocket: WebSocket) -> None:
        """It only looked like a goodbye if it was the middle of another frame."""
        if websocket in self._open:
            self._resting[websocket] = 0
            websocket.take(data)
            self._notice_an_end(websocket)

    def _rest(self, websocket: WebSocket, seconds: float) -> None:
        self._ignore(websocket)
        self._resting[websocket] = time.monotonic() + seconds

    def _sweep(self, now: float) -> None:
        for websocket in list(self._open):
            if now >= websocket.ping_at:
                _guarded(WebSocket.ping, websocket)
            # On Windows, shutting a socket down does not wake its reader.
            self._notice_an_end(websocket)
        for websocket in [each for each, until in self._lingering.items() if until <= now]:
            self._release(websocket)

    def _notice_an_end(self, websocket: WebSocket) -> bool:
        if websocket.is_open:
            return False
        self._ignore(websocket)
        self._open.remove(websocket)
        self._chores.append((self._see_off, websocket))
        return True

    def _do_chores(self, seconds: float) -> None:
        """Hundreds of sockets can end at once. They share the time with those that go on."""
        deadline = time.perf_counter() + seconds
        while self._chores:
            _guarded(*self._chores.popleft())
            if time.perf_counter() > deadline:
                return

    def _see_off(self, websocket: WebSocket) -> None:
        """Closing with unread data resets the connection, and the peer loses our last words."""
        if websocket.stream.is_cut or len(self._lingering) >= MAX_LINGERING:
            websocket.stream.close()
        else:
            websocket.stream.end()
            self._lingering[websocket] = time.monotonic() + LINGER_SECONDS
            self._listen_to(websocket)
        websocket.report_the_end()

    def _release(self, websocket: WebSocket) -> None:
        del self._lingering[websocket]
        self._ignore(websocket)
        websocket.stream.close()

    def _listen_to(self, websocket: WebSocket) -> None:
        self._selector.register(websocket.stream, selectors.EVENT_READ, websocket)

    def _ignore(self, websocket: WebSocket) -> None:
        self._resting.pop(websocket, None)
        with suppress(KeyError):  # it was resting
            self._selector.unregister(websocket.stream)


def _guarded(work: Callable[[WebSocket], None], websocket: WebSocket) -> None:
    """A fault costs one connection, which its page replaces, and not everybody's."""
    try:
        work(websocket)
    except Exception:
        log.exception("A socket could not be served")
        websocket.stream.cut()
