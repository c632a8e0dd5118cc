"""From a memory's JSON to its contents, piece by piece, so that damage costs only what it hit."""

import re
from codecs import BOM_UTF8
from contextlib import suppress
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Raw, Struct
from msgspec.structs import replace

from spyhost.game.refusal import Refused
from spyhost.game.word import Word
from spyhost.party.club import reading as club_reading
from spyhost.party.evening import reading as evening_reading
from spyhost.party.memory.contents import Contents, implied_category
from spyhost.party.memory.pieces import MISSING, Pieces
from spyhost.wire.answers import MemoryProblem, Refusal, RefusedInDetail
from spyhost.wire.classroom import KeptClassroom
from spyhost.wire.memory import MAX_MEMORY_BYTES, MAX_PLAYED, KeptRow, Name
from spyhost.wire.requests import UNREADABLE, ChangeSettings
from spyhost.words.entry import Entry
from spyhost.words.picker import key_of
from spyhost.words.themes import OwnList

NAME_IF_DAMAGED = "?"
LATEST_VERSION = 2
_START_OF_A_MEMORY = re.compile(rb'\s*\{\s*"version"\s*:\s*\d+\s*,\s*"settings"')


class _Memory(Struct):
    version: Annotated[int, Meta(ge=1)]
    settings: Raw = MISSING
    lists: Raw = MISSING
    played: Raw = MISSING
    seasons_off: Raw = Raw(b"[]")
    club: Raw = MISSING
    evening: Raw = MISSING
    classroom: Raw = Raw(b"{}")


class _List(Struct):
    themes: list[Raw]
    name: Raw = MISSING


class _Theme(Struct):
    rows: list[Raw]
    name: Raw = MISSING


def read(data: bytes, *, must_be_whole: bool = False) -> tuple[Contents, int]:
    """What could be read, and the number of pieces that could not."""
    if len(data) > MAX_MEMORY_BYTES:
        raise Refused("too_many_lists")
    reader, memory = _Reader(), _in_the_latest_version(data)
    played = list(reader.each(memory.played, list[str]))[-MAX_PLAYED:]
    club, skipped_of_the_club = club_reading.club(memory.club)
    contents = Contents(
        settings=reader.settings(memory.settings),
        seasons_off=frozenset(reader.each(memory.seasons_off, str)),
        lists=list(filter(None, map(reader.own_list, reader.each(memory.lists, _List)))),
        played=[key_of(map(Word, words)) for words in played if words],
        club=club,
        evening=evening_reading.evening(memory.evening, reader) if memory.evening else None,
        classroom=reader.one(memory.classroom, KeptClassroom) or KeptClassroom(),
    )
    skipped = reader.skipped + skipped_of_the_club
    if skipped and must_be_whole:
        raise _refusal("damaged")
    return contents, skipped


def _in_the_latest_version(data: bytes) -> _Memory:
    memory: _Memory | None = Pieces().one(data.removeprefix(BOM_UTF8), _Memory)
    if not memory:
        raise _refusal("damaged" if _START_OF_A_MEMORY.match(data) else "not_a_memory")
    if memory.version > LATEST_VERSION:
        raise _refusal("later_version")
    if not (memory.settings or memory.lists or memory.played):
        raise _refusal("not_a_memory")
    if memory.version == 1:  # which differs only in having no club and no evening
        return replace(memory, version=2, club=MISSING, evening=MISSING)
    return memory


def _refusal(problem: MemoryProblem) -> Refused:
    return RefusedInDetail(Refusal("bad_message", reason=problem))


class _Reader(Pieces):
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
        partner=row.partner,
        is_category=row.is_category,
    )
