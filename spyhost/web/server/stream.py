"""The socket of one WebSocket."""

import socket
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress

from spyhost.web.connections.outbox import Outbox, is_view

# What the system has taken can no longer be replaced by a newer view, so it is given little.
SEND_BUFFER = 16 * 1024
UNSENT_BYTES = 4 * 1024
# Linux adds to its last unsent packet whatever the limits, unless told that the packet is complete.
if sys.platform == "linux":
    SEND_FLAGS = socket.MSG_EOR
else:
    SEND_FLAGS = 0
BEHIND_SECONDS = 0.25  # a phone that catches up within this time misses no view


class Stream:
    """The socket as simple-websocket sees it. Writing never blocks, and writes never interleave.

    What the socket cannot take waits, and `on_backlog` is told to keep calling `flush`. A phone
    for which too much waits is disconnected. It reconnects, and gets a whole view.
    """

    def __init__(self, sock: socket.socket, on_backlog: Callable[["Stream"], None]) -> None:
        sock.setblocking(False)
        sock.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER)
        if unsent_limit := getattr(socket, "TCP_NOTSENT_LOWAT", None):
            with suppress(OSError):
                sock.setsockopt(socket.IPPROTO_TCP, unsent_limit, UNSENT_BYTES)
        self.written = False
        self.is_aborted = False
        self._socket = sock
        self._on_backlog = on_backlog
        self._lock = threading.RLock()
        self._unsent = b""  # the rest of the write in progress
        self._outbox = Outbox()
        self._backlog_since: float | None = None
        self._ending = False

    @property
    def has_a_long_backlog(self) -> bool:
        return self._backlog_since is not None and self._outbox.is_long

    def fileno(self) -> int:
        return self._socket.fileno()

    def recv(self, size: int) -> bytes:
        """What has arrived, if anything. When the peer has gone, the stream is aborted."""
        try:
            if data := self._socket.recv(size):
                return data
        except BlockingIOError:
            return b""
        except OSError:
            pass
        self.abort()
        return b""

    def sendall(self, data: bytes) -> None:
        with self._lock:
            self.written = True
            if self._ending:
                return
            if self._backlog_since is not None:
                self._put(data)
                self.flush()
                return
            # Nearly always it all goes at once, and a table's screens wait for each other here.
            try:
                sent = self._socket.send(data, SEND_FLAGS)
            except OSError:  # `flush` gets the same error, and handles it
                sent = 0
            if sent < len(data):
                self._unsent, self._backlog_since = data[sent:], time.monotonic()
                self._on_backlog(self)

    def flush(self) -> bool:
        """Write what the socket will take. Returns whether that was everything."""
        with self._lock:
            try:
                self._write_backlog()
                if self._ending:
                    self._socket.shutdown(socket.SHUT_WR)
            except BlockingIOError:
                return False
            except OSError:
                self.abort()
            self._backlog_since = None
            return True

    def end(self) -> None:
        """Write nothing more, and tell the peer so once what waits has been written."""
        with self._lock:
            self._ending = True
            self.flush()

    def abort(self) -> None:
        """End the connection at once, from any thread."""
        with self._lock, suppress(OSError):
            self.is_aborted = True
            self._ending, self._unsent, self._outbox = True, b"", Outbox()
            self._socket.shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        """Only the thread that reads it may call this."""
        with self._lock:
            self._ending, self._unsent, self._outbox = True, b"", Outbox()
            self._socket.close()

    def _put(self, data: bytes) -> None:
        if is_view(data) and self._is_behind():
            self._outbox.drop_last_views()
        if self._outbox.is_full:
            self.abort()
        else:
            self._outbox.put(data)

    def _is_behind(self) -> bool:
        if self._backlog_since is None:
            return False
        waited = time.monotonic() - self._backlog_since
        return waited > BEHIND_SECONDS or self._outbox.is_half_full

    def _write_backlog(self) -> None:
        while self._unsent:
            sent = self._socket.send(self._unsent, SEND_FLAGS)
            self._unsent = self._unsent[sent:]
            if not self._unsent and self._outbox:
                if self._is_behind():
                    self._outbox.drop_outdated_first_views()
                self._unsent = self._outbox.take()
