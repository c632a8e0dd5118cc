"""What waits for a phone that cannot take it yet."""

from collections import deque
from typing import NamedTuple

MAX_WAITING = 500
MAX_WAITING_BYTES = 512 * 1024
_VIEW = b'{"type":"view"'


def is_view(message: bytes) -> bool:
    return message.startswith(_VIEW)


class _Item(NamedTuple):
    data: bytes
    is_view: bool


class Outbox:
    """A bounded queue, in order. Its owner does the locking.

    A view is whole, so one that another view follows can be dropped. One that any other message
    follows cannot: that message may depend on it.
    """

    def __init__(self) -> None:
        self._bytes = 0
        self._waiting: deque[_Item] = deque()

    def __len__(self) -> int:
        return len(self._waiting)

    @property
    def is_full(self) -> bool:
        return len(self) >= MAX_WAITING or self._bytes >= MAX_WAITING_BYTES

    @property
    def is_half_full(self) -> bool:
        return len(self) >= MAX_WAITING / 2 or self._bytes >= MAX_WAITING_BYTES / 2

    def put(self, data: bytes, *, view: bool) -> None:
        self._waiting.append(_Item(data, view))
        self._bytes += len(data)

    def take(self) -> bytes:
        data, _ = self._waiting.popleft()
        self._bytes -= len(data)
        return data

    def drop_last_views(self) -> None:
        """Before a newer one is put."""
        while self._waiting and self._waiting[-1].is_view:
            data, _ = self._waiting.pop()
            self._bytes -= len(data)

    def drop_outdated_first_views(self) -> None:
        while len(self) > 1 and self._waiting[0].is_view and self._waiting[1].is_view:
            self.take()
