"""What waits for a phone that cannot take it yet."""

from collections import deque
from typing import Literal, NamedTuple

MAX_WAITING = 500
MAX_WAITING_BYTES = 512 * 1024
LONG = 32  # so many changes weigh about as much as the view that can replace them

Kind = Literal["view", "change", "other"]


def kind_of(message: bytes) -> Kind:
    if message.startswith(b'{"type":"view"'):
        return "view"
    return "change" if message.startswith(b'{"type":"change"') else "other"


class _Item(NamedTuple):
    data: bytes
    kind: Kind


class Outbox:
    """A bounded queue, in order. Its owner does the locking.

    A view is whole, so the views and changes just before it can be dropped. One that any other
    message follows cannot: that message may depend on it.
    """

    def __init__(self) -> None:
        self._bytes = 0
        self._waiting: deque[_Item] = deque()

    def __len__(self) -> int:
        return len(self._waiting)

    @property
    def is_long(self) -> bool:
        return len(self) >= LONG

    @property
    def is_full(self) -> bool:
        return len(self) >= MAX_WAITING or self._bytes >= MAX_WAITING_BYTES

    @property
    def is_half_full(self) -> bool:
        return len(self) >= MAX_WAITING / 2 or self._bytes >= MAX_WAITING_BYTES / 2

    def put(self, data: bytes, kind: Kind) -> None:
        self._waiting.append(_Item(data, kind))
        self._bytes += len(data)

    def take(self) -> bytes:
        data, _ = self._waiting.popleft()
        self._bytes -= len(data)
        return data

    def drop_last_views(self) -> None:
        """Before a newer one is put."""
        while self._waiting and self._waiting[-1].kind != "other":
            data, _ = self._waiting.pop()
            self._bytes -= len(data)

    def drop_outdated_first_views(self) -> None:
        waiting = self._waiting
        while len(self) > 1 and waiting[0].kind != "other" and waiting[1].kind == "view":
            self.take()
