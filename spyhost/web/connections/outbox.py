"""What waits for a phone that cannot take it yet."""

from collections import deque

MAX_WAITING = 500
MAX_WAITING_BYTES = 512 * 1024
LONG_BACKLOG = 32  # so many changes weigh about as much as the view that can replace them
_HEAD_BYTES = 28  # a frame's header, and the type


def is_view(message: bytes) -> bool:
    return b'{"type":"view"' in message[:_HEAD_BYTES]


def _is_view_or_change(message: bytes) -> bool:
    return is_view(message) or b'{"type":"change"' in message[:_HEAD_BYTES]


class Outbox:
    """A bounded queue, in order. Its owner does the locking.

    A view is whole, so the views and changes just before it can be dropped. One that any other
    message follows cannot: that message may depend on it.
    """

    def __init__(self) -> None:
        self._bytes = 0
        self._waiting: deque[bytes] = deque()

    def __len__(self) -> int:
        return len(self._waiting)

    @property
    def is_long(self) -> bool:
        return len(self) >= LONG_BACKLOG

    @property
    def is_full(self) -> bool:
        return len(self) >= MAX_WAITING or self._bytes >= MAX_WAITING_BYTES

    @property
    def is_half_full(self) -> bool:
        return len(self) >= MAX_WAITING / 2 or self._bytes >= MAX_WAITING_BYTES / 2

    def put(self, data: bytes) -> None:
        self._waiting.append(data)
        self._bytes += len(data)

    def take(self) -> bytes:
        data = self._waiting.popleft()
        self._bytes -= len(data)
        return data

    def drop_last_views(self) -> None:
        """Before a newer one is put."""
        while self._waiting and _is_view_or_change(self._waiting[-1]):
            self._bytes -= len(self._waiting.pop())

    def drop_outdated_first_views(self) -> None:
        waiting = self._waiting
        while len(self) > 1 and _is_view_or_change(waiting[0]) and is_view(waiting[1]):
            self.take()
