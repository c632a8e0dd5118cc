"""From a memory's JSON to its contents, piece by piece, so that damage costs only what it hit."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, Literal

import msgspec
from msgspec import Raw, Struct

from spyhost.game.refusal import Refused
from spyhost.game.word import Word
from spyhost.party.memory.contents import Contents, implied_category
from spyhost.wire.memory import MAX_MEMORY_BYTES, MAX_PLAYED, KeptRow, Name
from spyhost.wire.requests import UNREADABLE, ChangeSettings
from spyhost.words.entry import Entry
from spyhost.words.picker import key_of
from spyhost.words.themes import OwnList

NAME_IF_DAMAGED = "?"
_MISSING = Raw()


class _Memory(Struct):
    version: Literal[1]
    settings: Raw = _MISSING
    lists: Raw = _MISSING
    played: Raw = _MISSING
    seasons_off: Raw = Raw(b"[]")


class _List(Struct):
    themes: list[Raw]
    name: Raw = _MISSING


class _Theme(Struct):
    rows: list[Raw]
    name: Raw = _MISSING


def read(data: bytes) -> tuple[Contents, int]:
    """What could be read, and the number of pieces that could not."""
    if len(data) > MAX_MEMORY_BYTES:
        raise Refused("too_many_lists")
    reader = _Reader()
    memory = reader.one(data, _Memory)
    if not memory or not (memory.settings or memory.lists or memory.played):
        raise Refused("bad_message")
    played = list(reader.each(memory.played, list[str]))[-MAX_PLAYED:]
    contents = Contents(
        settings=reader.settings(memory.settings),
        seasons_off=frozenset(reader.each(memory.seasons_off, str)),
        lists=list(filter(None, map(reader.own_list, reader.each(memory.lists, _List)))),
        played=[key_of(map(Word, words)) for words in played if words],
    )
    return contents, reader.skipped


class _Reader:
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

    def settings(self, piece: Raw) -> dict[str, Any]:
        """One that another release wrote, and this one does not know, is no damage."""
        settings: dict[str, Any] = {}
        for name, value in (self.one(piece, dict[str, Raw]) or {}).items():
            with suppress(*UNREADABLE):
                one = {name: msgspec.json.decode(value)}
                settings |= msgspec.convert(one, ChangeSettings).given()
        return settings

    def own_list(self, kept: _List) -> OwnList | None:
        name = self.one(kept.name, Name) or NAME_IF_DAMAGED
        themes: dict[str, list[Entry]] = {}
        for theme in self.each(kept.themes, _Theme):
            theme_name = self.one(theme.name, Name) or NAME_IF_DAMAGED
            category = implied_category(name, theme_name)
            if entries := [_entry(row, category) for row in self.each(theme.rows, KeptRow)]:
                themes.setdefault(theme_name, []).extend(entries)
        return OwnList.of_themes(name, themes, "earlier_evening") if themes else None


def _entry(row: KeptRow, category: str | None) -> Entry:
    also = dict(enumerate(row.also))
    return Entry(
        words=tuple(Word(text, also.get(place, ())) for place, text in enumerate(row.words)),
        theme=category if row.theme is None else row.theme or None,
        level=row.level,
        shared_clues=row.clues,
        meaning=row.meaning,
        is_category=row.is_category,
    )
