"""The socket of one WebSocket."""

import selectors
import socket
import threading
import time
from contextlib import suppress

SEND_BUFFER = 64 * 1024
READ_SIZE = 16 * 1024
PAUSE_AFTER_A_FULL_READ = 0.02  # only a flood fills a read, and others need the interpreter too
LINGER_SECONDS = 0.5
MAX_LINGERING = 16  # these sockets and threads count against no other limit

Selector = getattr(selectors, "PollSelector", selectors.SelectSelector)
_lingering = threading.BoundedSemaphore(MAX_LINGERING)


class Stream:
    """The socket as simple-websocket sees it. Writing never blocks, and writes never interleave.

    A phone that has stopped reading is cut off. It reconnects, and gets a whole view.
    """

    def __init__(self, sock: socket.socket) -> None:
        sock.setblocking(False)
        sock.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER)
        self.written = False
        self._socket = sock
        self._lock = threading.RLock()

    def fileno(self) -> int:
        return self._socket.fileno()

    def recv(self, size: int) -> bytes:
        data = self._socket.recv(size)
        if len(data) == size:
            time.sleep(PAUSE_AFTER_A_FULL_READ)
        return data

    def sendall(self, data: bytes) -> None:
        with self._lock:
            self.written = True
            try:
                whole = self._socket.send(data) == len(data)
            except OSError:
                whole = False
            if not whole:
                self.cut()

    def cut(self) -> None:
        """End the connection from any thread. This also wakes the thread that reads it."""
        with self._lock, suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        """Nothing yet: the thread that owns the socket calls `finish`."""

    def finish(self) -> None:
        if _lingering.acquire(blocking=False):
            self._linger()
            _lingering.release()
        with self._lock:
            self._socket.close()

    def _linger(self) -> None:
        """Closing with unread data resets the connection, and the peer loses our last words."""
        deadline = time.monotonic() + LINGER_SECONDS
        with suppress(OSError), Selector() as selector:
            self._socket.shutdown(socket.SHUT_WR)
            selector.register(self._socket, selectors.EVENT_READ)
            while (left := deadline - time.monotonic()) > 0 and selector.select(left):
                if not self.recv(READ_SIZE):
                    break
