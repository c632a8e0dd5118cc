"""From a memory's contents to its JSON, which docs/memory.md describes."""

from typing import cast

import msgspec

from spyhost.party.memory.contents import Contents, implied_category
from spyhost.wire.memory import MAX_PLAYED, KeptList, KeptRow, KeptTheme, Memory
from spyhost.words.entry import Entry
from spyhost.words.picker import words_in
from spyhost.words.themes import OwnList


class Writer:
    """The memory is written after every game, so a list that has not changed is encoded once."""

    def __init__(self) -> None:
        # By `id`, which stays a list's own for as long as the list is held here.
        self._encoded: dict[int, tuple[OwnList, msgspec.Raw]] = {}

    def write(self, contents: Contents) -> bytes:
        self._encoded = {
            id(each): self._encoded.get(id(each)) or (each, _encoded(each))
            for each in contents.lists
        }
        memory = Memory(
            version=1,
            settings={name: _in_order(value) for name, value in contents.settings.items()},
            lists=tuple(cast(KeptList, raw) for _, raw in self._encoded.values()),
            played=tuple(tuple(words_in(key)) for key in contents.played[-MAX_PLAYED:]),
            seasons_off=tuple(sorted(contents.seasons_off)),
        )
        return msgspec.json.encode(memory)


def _in_order(value: object) -> object:
    return sorted(value) if isinstance(value, frozenset) else value


def _encoded(own_list: OwnList) -> msgspec.Raw:
    themes = []
    for name, theme in own_list.themes.items():
        category = implied_category(own_list.name, name)
        themes.append(KeptTheme(name, tuple(_row(each.entry, category) for each in theme)))
    return msgspec.Raw(msgspec.json.encode(KeptList(own_list.name, tuple(themes))))


def _row(entry: Entry, category: str | None) -> KeptRow:
    texts, also = zip(*((word.text, word.also) for word in entry.words), strict=True)
    return KeptRow(
        words=texts,
        also=also if any(also) else (),
        level=entry.level,
        clues=entry.shared_clues,
        meaning=entry.meaning,
        is_category=entry.is_category,
        theme=None if entry.theme == category else entry.theme or "",
    )
