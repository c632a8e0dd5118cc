"""One thread that goes on writing to every socket that has a backlog."""

import math
import threading
import time

from spyhost.web.server.stream import Stream

# Trying again needs no selector, whose sockets other threads could close under it.
PAUSE_SECONDS = 0.01
PAUSE_PER_STREAM = 0.0002  # when the Wi-Fi drops, hundreds have a backlog
SECONDS_TO_FLUSH_AT_CLOSE = 0.3


class Writer:
    """Sleeps while every phone keeps up."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._added: set[Stream] = set()
        self._stop_at = math.inf
        self._thread = threading.Thread(target=self._run, name="writer", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def add(self, stream: Stream) -> None:
        with self._changed:
            self._added.add(stream)
            self._changed.notify()

    def close(self) -> None:
        with self._changed:
            self._stop_at = time.monotonic() + SECONDS_TO_FLUSH_AT_CLOSE
            self._changed.notify()
        self._thread.join()

    def _run(self) -> None:
        streams: set[Stream] = set()
        while time.monotonic() < self._stop_at:
            streams |= self._take_added(wait=not streams)
            if not streams:
                return
            time.sleep(PAUSE_SECONDS + PAUSE_PER_STREAM * len(streams))
            streams = {stream for stream in streams if not stream.flush()}
        for stream in streams:
            stream.abort()

    def _take_added(self, *, wait: bool) -> set[Stream]:
        with self._changed:
            if wait:
                self._changed.wait_for(lambda: self._added or self._stop_at < math.inf)
            added, self._added = self._added, set()
            return added
