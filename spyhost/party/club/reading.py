"""From JSON to the club's records, piece by piece, so that damage costs only what it hit.

No piece is large, so the interpreter is free for votes in between.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any, get_args, get_origin

import msgspec
from msgspec import Raw

from spyhost.game.refusal import Refused
from spyhost.party.typed_text import checked_name
from spyhost.wire.club import (
    MAX_GAMES,
    MAX_GONE,
    MAX_MEMBERS,
    EveningResults,
    FiledEvening,
    KeptClub,
    Member,
)
from spyhost.wire.requests import UNREADABLE

_IN_PIECES = (KeptClub, EveningResults, FiledEvening)


def club(raw: Raw | bytes) -> tuple[KeptClub, int]:
    """What could be read, and the number of pieces that could not."""
    reader = _Reader()
    return (reader.read(raw, KeptClub) if raw else None) or KeptClub(), reader.skipped


def results(raw: Raw | bytes) -> tuple[EveningResults | None, int]:
    reader = _Reader()
    return reader.read(raw, EveningResults) if raw else None, reader.skipped


class _Reader:
    def __init__(self) -> None:
        self.skipped = 0

    def read(self, raw: Raw | bytes, kind: Any) -> Any:
        """None if it is not of that kind."""
        with suppress(*UNREADABLE, Refused):
            return self._decoded(raw, kind)
        self.skipped += 1
        return None

    def _decoded(self, raw: Raw | bytes, kind: Any) -> Any:
        if kind in _IN_PIECES:
            given = _decoder(dict[str, Raw])(raw)
            read = {
                name: self.read(given[name], each) for name, each in _fields(kind) if name in given
            }
            return msgspec.convert({k: v for k, v in read.items() if v is not None}, kind)
        if get_origin(kind) is tuple:
            pieces, each = _decoder(list[Raw])(raw), get_args(kind)[0]
            most = MAX_MEMBERS if each is Member else max(MAX_GAMES, MAX_GONE)
            self.skipped += max(0, len(pieces) - most)
            items = (self.read(piece, each) for piece in pieces[-most:])
            return tuple(item for item in items if item is not None)
        value = _decoder(kind)(raw)
        if isinstance(value, Member):
            checked_name(value.name)
        return value


@cache
def _decoder(kind: Any) -> Callable[[Raw | bytes], Any]:
    return msgspec.json.Decoder(kind).decode


@cache
def _fields(kind: Any) -> list[tuple[str, Any]]:
    return [(field.name, field.type) for field in msgspec.structs.fields(kind)]
