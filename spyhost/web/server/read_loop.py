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

READ_SIZE = 1024  # about 40 messages, which bounds how long one socket keeps the thread
DISCARD_SIZE = 64 * 1024
PAUSE_PER_WORK = 9  # so the sockets that flood share a tenth of the thread's time
MAX_PAUSE_SECONDS = 1.0  # much less than a page waits for its heartbeat
MAX_DEFERRED_SECONDS = 0.01  # in one turn
CLOSE_FRAME = b"\x88"  # its first byte
SWEEP_SECONDS = 0.25
LINGER_SECONDS = 0.5
MAX_LINGERING = 16  # these sockets count against no other limit

log = logging.getLogger(__name__)


class ReadLoop:
    """A socket is read while it is open, and paused while it floods.

    Once it has closed it lingers: its input is drained for a moment before it is released.
    """

    def __init__(self) -> None:
        self._selector = selectors.DefaultSelector()
        self._wakeup_reader, self._wakeup_writer = self._new_wakeup_sockets()
        self._sweep_at = 0.0
        self._arriving: deque[WebSocket] = deque()
        self._open: set[WebSocket] = set()
        self._paused: dict[WebSocket, float] = {}  # until when
        self._deferred: deque[tuple[Callable[[WebSocket], None], WebSocket]] = deque()
        self._lingering: dict[WebSocket, float] = {}  # until when
        self._closing = False
        self._thread = threading.Thread(target=self._run, name="sockets", daemon=True)
        self._thread.start()

    def __len__(self) -> int:
        return len(self._arriving) + len(self._open)

    def add(self, websocket: WebSocket) -> None:
        """Safe to call from any thread."""
        self._arriving.append(websocket)
        self._wake()

    def close(self) -> None:
        self._closing = True
        self._wake()
        self._thread.join()
        ended = (websocket for _, websocket in self._deferred)
        for websocket in {*self._arriving, *self._open, *ended, *self._lingering}:
            websocket.stream.close()
        for each in (self._selector, self._wakeup_reader, self._wakeup_writer):
            each.close()

    def _new_wakeup_sockets(self) -> tuple[socket.socket, socket.socket]:
        reader, writer = socket.socketpair()
        writer.setblocking(False)
        self._selector.register(reader, selectors.EVENT_READ)
        return reader, writer

    def _wake(self) -> None:
        with suppress(OSError):  # its buffer is full, or it is being replaced
            self._wakeup_writer.send(b"!")

    def _drain_wakeup_socket(self) -> None:
        with suppress(OSError):
            if self._wakeup_reader.recv(READ_SIZE):
                return
        # On Windows it is a TCP connection, which a firewall or a sleep can end.
        broken = self._wakeup_reader, self._wakeup_writer
        self._wakeup_reader, self._wakeup_writer = self._new_wakeup_sockets()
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
        wake_at = 0.0 if self._deferred else min([self._sweep_at, *self._paused.values()])
        ready = self._selector.select(wake_at - time.monotonic())
        began = time.perf_counter()
        for key, _ in ready:
            if key.data is None:
                self._drain_wakeup_socket()
            else:
                _guarded(self._read, key.data)
        self._register_arrivals()
        self._run_deferred(seconds=min(time.perf_counter() - began, MAX_DEFERRED_SECONDS))
        now = time.monotonic()
        for websocket in [each for each, until in self._paused.items() if until <= now]:
            del self._paused[websocket]
            self._register(websocket)
        if now >= self._sweep_at:
            self._sweep_at = now + SWEEP_SECONDS
            self._sweep(now)

    def _register_arrivals(self) -> None:
        while self._arriving:
            websocket = self._arriving.popleft()
            self._open.add(websocket)
            self._register(websocket)
            self._retire_if_closed(websocket)

    def _read(self, websocket: WebSocket) -> None:
        if websocket in self._lingering:
            websocket.stream.recv(DISCARD_SIZE)
            if websocket.stream.is_aborted:
                self._stop_lingering(websocket)
            return
        began, data = time.perf_counter(), websocket.stream.recv(READ_SIZE)
        if data.startswith(CLOSE_FRAME):
            self._pause(websocket, math.inf)
            self._deferred.append((partial(self._take_close_frame, data), websocket))
            return
        websocket.take(data)
        if not self._retire_if_closed(websocket) and len(data) == READ_SIZE:
            work = time.perf_counter() - began
            pause = work * PAUSE_PER_WORK * (len(self._paused) + 1)
            self._pause(websocket, min(pause, MAX_PAUSE_SECONDS))

    def _take_close_frame(self, data: bytes, websocket: WebSocket) -> None:
        """The data may be the middle of another frame after all, so reading resumes."""
        if websocket in self._open:
            self._paused[websocket] = 0
            websocket.take(data)
            self._retire_if_closed(websocket)

    def _pause(self, websocket: WebSocket, seconds: float) -> None:
        self._unregister(websocket)
        self._paused[websocket] = time.monotonic() + seconds

    def _sweep(self, now: float) -> None:
        for websocket in list(self._open):
            if now >= websocket.ping_at:
                _guarded(WebSocket.ping, websocket)
            # On Windows, shutting a socket down does not wake its reader.
            self._retire_if_closed(websocket)
        for websocket in [each for each, until in self._lingering.items() if until <= now]:
            self._stop_lingering(websocket)

    def _retire_if_closed(self, websocket: WebSocket) -> bool:
        if websocket.is_open:
            return False
        self._unregister(websocket)
        self._open.remove(websocket)
        self._deferred.append((self._start_lingering, websocket))
        return True

    def _run_deferred(self, seconds: float) -> None:
        """Hundreds of sockets can close at once, and must not hold up those that stay open."""
        deadline = time.perf_counter() + seconds
        while self._deferred:
            _guarded(*self._deferred.popleft())
            if time.perf_counter() > deadline:
                return

    def _start_lingering(self, websocket: WebSocket) -> None:
        """Closing with unread data resets the connection, and the peer loses our close frame."""
        if websocket.stream.is_aborted or len(self._lingering) >= MAX_LINGERING:
            websocket.stream.close()
        else:
            websocket.stream.end()
            self._lingering[websocket] = time.monotonic() + LINGER_SECONDS
            self._register(websocket)
        websocket.report_closed()

    def _stop_lingering(self, websocket: WebSocket) -> None:
        del self._lingering[websocket]
        self._unregister(websocket)
        websocket.stream.close()

    def _register(self, websocket: WebSocket) -> None:
        self._selector.register(websocket.stream, selectors.EVENT_READ, websocket)

    def _unregister(self, websocket: WebSocket) -> None:
        self._paused.pop(websocket, None)
        with suppress(KeyError):  # it was paused
            self._selector.unregister(websocket.stream)


def _guarded(work: Callable[[WebSocket], None], websocket: WebSocket) -> None:
    """A fault ends only this connection, and its page reconnects."""
    try:
        work(websocket)
    except Exception:
        log.exception("A socket could not be served")
        websocket.stream.abort()
