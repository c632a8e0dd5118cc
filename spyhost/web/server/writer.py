"""One thread that goes on writing to every socket that has a backlog."""

import math
import threading
import time
from collections import deque

from spyhost.web.server.stream import Stream

# Trying again needs no selector, whose sockets other threads could close under it.
PAUSE_SECONDS = 0.01
PAUSE_PER_STREAM = 0.0002  # when the Wi-Fi drops, hundreds have a backlog
SECONDS_TO_FLUSH_AT_CLOSE = 0.3


class Writer:
    """Sleeps while every phone keeps up."""

    def __init__(self) -> None:
        self._wake = threading.Event()
        self._added: deque[Stream] = deque()
        self._stop_at = math.inf
        self._thread = threading.Thread(target=self._run, name="writer", daemon=True)
        self._thread.start()

    def add(self, stream: Stream) -> None:
        self._added.append(stream)
        self._wake.set()

    def close(self) -> None:
        self._stop_at = time.monotonic() + SECONDS_TO_FLUSH_AT_CLOSE
        self._wake.set()
        self._thread.join()

    def _run(self) -> None:
        streams: set[Stream] = set()
        while time.monotonic() < self._stop_at:
            self._wake.clear()
            while self._added:
                streams.add(self._added.popleft())
            if streams:
                time.sleep(PAUSE_SECONDS + PAUSE_PER_STREAM * len(streams))
                streams = {stream for stream in streams if not stream.flush()}
            elif self._stop_at == math.inf:
                self._wake.wait()
            elif not self._added:
                return
        for stream in streams:
            stream.abort()
