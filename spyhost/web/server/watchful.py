"""Waiting to read on Windows, where shutting a socket down does not wake its reader."""

import time
from selectors import EVENT_READ, SelectorKey, SelectSelector

from spyhost.web.server.stream import Stream

GLANCE_SECONDS = 0.5


class WatchfulSelector(SelectSelector):
    """Looks up now and then, and calls a `Stream` that has been cut readable."""

    def select(self, timeout: float | None = None) -> list[tuple[SelectorKey, int]]:
        deadline = time.monotonic() + (float("inf") if timeout is None else timeout)
        while True:
            ready = super().select(min(GLANCE_SECONDS, deadline - time.monotonic()))
            cut = [(key, EVENT_READ) for key in self.get_map().values() if _is_cut(key.fileobj)]
            if ready or cut or time.monotonic() >= deadline:
                return ready or cut


def _is_cut(source: object) -> bool:
    return isinstance(source, Stream) and source.is_cut
