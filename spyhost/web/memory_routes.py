"""The routes through which the host's browser keeps what the server may not write down."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any, TypeVar

import msgspec
from flask import Blueprint, Response, request

from spyhost.game.word import Word
from spyhost.party import lists
from spyhost.party.party import Party
from spyhost.web.bodies import json_body, json_response
from spyhost.web.long_work import long_work
from spyhost.wire.answers import Ok
from spyhost.wire.memory import KeptList, KeptRow, KeptTheme, Memory
from spyhost.wire.requests import ChangeSettings
from spyhost.words.entry import Entry
from spyhost.words.themes import OwnList, Theme

Item = TypeVar("Item")

# Together under the 2 MB that may be sent back, and well under a browser's 5.
BYTES_OF_LISTS = 1_500_000
BYTES_OF_PLAYED = 300_000  # some 13,000 pairs


def install(routes: Blueprint, party: Party) -> None:
    @routes.get("/memory")
    def to_keep() -> Response:
        with party.locked():
            plays = [table.play for table in party.tables.values()]
            played = party.words.picker.played(p for p in plays if p.game and p.game.winner)
            settings = party.memory.settings_to_keep(party.first_table())
            own_lists = party.memory.lists_to_keep()
        with long_work:
            kept = [_kept(name, themes) for name, themes in own_lists.items()]
            kept, played = _newest(kept, BYTES_OF_LISTS), _newest(played, BYTES_OF_PLAYED)
            return json_response(Memory(1, settings, tuple(kept), tuple(played)))

    @routes.post("/memory")
    def bring_back() -> Response:
        with long_work:
            memory = json_body(request, Memory)
            own_lists = [OwnList.of(kept.name, list(_entries(kept))) for kept in memory.lists]
            settings = _readable(memory.settings)
            party.words.themes.load(settings.get("language", ""))
        with party.locked():
            party.memory.bring_back(party.first_table(), settings, own_lists, memory.played)
            lists.note_changed(party)
        return json_response(Ok())


def _newest(items: list[Item], room: int) -> list[Item]:
    """As many as fit in so many bytes, still oldest first."""
    fitting = []
    for item in reversed(items):
        size = len(msgspec.json.encode(item)) + 1
        if size <= room:
            fitting.append(item)
            room -= size
    return fitting[::-1]


def _kept(name: str, themes: Mapping[str, Theme]) -> KeptList:
    rows = {theme: tuple(_row(each.entry) for each in themes[theme]) for theme in themes}
    return KeptList(name, tuple(KeptTheme(theme, rows[theme]) for theme in themes))


def _row(entry: Entry) -> KeptRow:
    texts, also = zip(*((word.text, word.also) for word in entry.words), strict=True)
    return KeptRow(texts, also if any(also) else (), entry.level, entry.shared_clues)


def _entries(kept: KeptList) -> Iterator[Entry]:
    is_singles = len(kept.themes[0].rows[0].words) == 1
    for theme in kept.themes:
        for row in theme.rows:
            also = dict(enumerate(row.also))
            words = tuple(Word(text, also.get(place, ())) for place, text in enumerate(row.words))
            if (len(words) == 1) == is_singles:
                yield Entry(words, theme.name, row.level, row.clues)


def _readable(settings: Mapping[str, Any]) -> dict[str, Any]:
    readable: dict[str, Any] = {}
    for name, value in settings.items():
        with suppress(msgspec.ValidationError):
            readable |= msgspec.convert({name: value}, ChangeSettings).given()
    return readable
