"""The socket of one WebSocket."""

import selectors
import socket
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress

from spyhost.web.outbox import Outbox

# What the system has taken can no longer be replaced by a newer view, so it is given little.
SEND_BUFFER = 16 * 1024
UNSENT_BYTES = 4 * 1024
# Linux adds to its last unsent packet whatever the limits, unless told that the packet is complete.
if sys.platform == "linux":
    SEND_FLAGS = socket.MSG_EOR
else:
    SEND_FLAGS = 0
BEHIND_SECONDS = 0.25  # a phone that catches up within this time misses no view
READ_SIZE = 16 * 1024
PAUSE_AFTER_A_FULL_READ = 0.02  # only a flood fills a read, and others need the interpreter too
LINGER_SECONDS = 0.5
MAX_LINGERING = 16  # these sockets and threads count against no other limit

Selector = getattr(selectors, "PollSelector", selectors.SelectSelector)
_lingering = threading.BoundedSemaphore(MAX_LINGERING)


class Stream:
    """The socket as simple-websocket sees it. Writing never blocks, and writes never interleave.

    What the socket cannot take waits, and `on_backlog` is told to keep calling `flush`. A phone
    for which too much waits is cut off. It reconnects, and gets a whole view.
    """

    def __init__(self, sock: socket.socket, on_backlog: Callable[["Stream"], None]) -> None:
        sock.setblocking(False)
        sock.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER)
        if unsent_limit := getattr(socket, "TCP_NOTSENT_LOWAT", None):
            with suppress(OSError):
                sock.setsockopt(socket.IPPROTO_TCP, unsent_limit, UNSENT_BYTES)
        self.written = False
        self.is_cut = False
        self._socket = sock
        self._on_backlog = on_backlog
        self._lock = threading.RLock()
        self._begun = b""  # the rest of the write in progress
        self._outbox = Outbox()
        self._backlog_since: float | None = None
        self._ending = False

    def fileno(self) -> int:
        return self._socket.fileno()

    def recv(self, size: int) -> bytes:
        data = self._socket.recv(size)
        if len(data) == size:
            time.sleep(PAUSE_AFTER_A_FULL_READ)
        return data

    def sendall(self, data: bytes, *, view: bool = False) -> None:
        with self._lock:
            self.written = True
            if self._ending:
                return
            if view and self._is_behind():
                self._outbox.drop_last_views()
            if self._outbox.is_full:
                self.cut()
                return
            self._outbox.put(data, view=view)
            if not self.flush() and self._backlog_since is None:
                self._backlog_since = time.monotonic()
                self._on_backlog(self)

    def flush(self) -> bool:
        """Write what the socket will take. Returns whether that was everything."""
        with self._lock:
            try:
                self._write_backlog()
            except BlockingIOError:
                return False
            except OSError:
                self.cut()
            self._backlog_since = None
            if self._ending:
                self.cut()
            return True

    def end(self) -> None:
        """Cut the connection once what waits has been written."""
        with self._lock:
            self._ending = True
            self.flush()

    def cut(self) -> None:
        """End the connection from any thread. This also wakes the thread that reads it."""
        with self._lock, suppress(OSError):
            self.is_cut = True
            self._ending, self._begun, self._outbox = True, b"", Outbox()
            self._socket.shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        """Nothing yet: the thread that owns the socket calls `finish`."""

    def finish(self) -> None:
        if _lingering.acquire(blocking=False):
            self._linger()
            _lingering.release()
        with self._lock:
            self._socket.close()

    def _is_behind(self) -> bool:
        if self._backlog_since is None:
            return False
        waited = time.monotonic() - self._backlog_since
        return waited > BEHIND_SECONDS or self._outbox.is_half_full

    def _write_backlog(self) -> None:
        while self._begun or self._outbox:
            if self._is_behind():
                self._outbox.drop_outdated_first_views()
            self._begun = self._begun or self._outbox.take()
            sent = self._socket.send(self._begun, SEND_FLAGS)
            self._begun = self._begun[sent:]

    def _linger(self) -> None:
        """Closing with unread data resets the connection, and the peer loses our last words."""
        deadline = time.monotonic() + LINGER_SECONDS
        with suppress(OSError), Selector() as selector:

            def is_ready() -> bool:
                left = deadline - time.monotonic()
                return left > 0 and bool(selector.select(left))

            selector.register(self._socket, selectors.EVENT_WRITE)
            while not self.flush() and is_ready():
                pass
            self._socket.shutdown(socket.SHUT_WR)
            selector.modify(self._socket, selectors.EVENT_READ)
            while is_ready() and self.recv(READ_SIZE):
                pass
