"""Decoding JSON a piece at a time, and counting the pieces that are damaged."""

from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec import Raw

from spyhost.wire.requests import UNREADABLE

MISSING = Raw()


class Pieces:
    def __init__(self) -> None:
        self.skipped = 0

    def one(self, piece: bytes | Raw, kind: Any) -> Any:
        """None if it is not of that kind."""
        try:
            return msgspec.json.decode(piece, type=kind)
        except UNREADABLE:
            self.skipped += 1
            return None

    def each(self, array: Raw | list[Raw], kind: Any) -> Iterator[Any]:
        pieces = array if isinstance(array, list) else self.one(array, list[Raw])
        for piece in pieces or ():
            if (value := self.one(piece, kind)) is not None:
                yield value
