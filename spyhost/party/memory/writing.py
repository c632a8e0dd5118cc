"""From a memory's contents to its JSON, which docs/memory.md describes."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic, TypeVar

import msgspec
from msgspec.structs import replace

from spyhost.party.memory.contents import Contents, implied_category
from spyhost.wire.classroom import KeptClassroom, LessonGame
from spyhost.wire.club import FiledEvening, GameRecord
from spyhost.wire.evening import KeptEvening, KeptTable, ScoredGame
from spyhost.wire.memory import MAX_PLAYED, KeptList, KeptRow, KeptTheme, Memory
from spyhost.words.entry import Entry
from spyhost.words.picker import words_in
from spyhost.words.themes import OwnList

Piece = TypeVar("Piece")


class _Encodings(Generic[Piece]):
    """The memory is written after every game, so a piece that has not changed is encoded once."""

    def __init__(self, encode: Callable[[Piece], bytes]) -> None:
        self._encode = encode
        # By `id`, which stays a piece's own for as long as the piece is held here.
        self._known: dict[int, tuple[Piece, msgspec.Raw]] = {}

    def of(self, pieces: Sequence[Piece]) -> Any:
        """The JSON of each, to stand in their place. Two threads may ask at once."""
        known = {
            id(each): self._known.get(id(each)) or (each, msgspec.Raw(self._encode(each)))
            for each in pieces
        }
        self._known = known or self._known  # the evening's part has no lists and no history
        return tuple(raw for _, raw in known.values())

    def forget(self) -> None:
        self._known = {}


class Writer:
    def __init__(self) -> None:
        self._lists = _Encodings(_encoded)
        self._tables = _Encodings[KeptTable](partial(msgspec.json.encode, order="deterministic"))
        self._scored = _Encodings[ScoredGame](msgspec.json.encode)
        self._games = _Encodings[GameRecord](msgspec.json.encode)
        self._lesson_games = _Encodings[LessonGame](msgspec.json.encode)
        self._filed = _Encodings[FiledEvening](msgspec.json.encode)

    def write(self, contents: Contents) -> bytes:
        club: Any = replace(contents.club, evenings=self._filed.of(contents.club.evenings))
        classroom: Any = (
            msgspec.UNSET if contents.classroom == KeptClassroom() else contents.classroom
        )
        memory = Memory(
            version=2,
            settings={name: _in_order(value) for name, value in contents.settings.items()},
            lists=self._lists.of(contents.lists),
            played=tuple(tuple(words_in(key)) for key in contents.played[-MAX_PLAYED:]),
            seasons_off=tuple(sorted(contents.seasons_off)),
            club=club,
            classroom=classroom,
            evening=self._evening(contents.evening) if contents.evening else msgspec.UNSET,
        )
        return msgspec.json.encode(memory)

    def _evening(self, evening: KeptEvening) -> Any:
        results, lesson = evening.results, evening.lesson
        if not (lesson and lesson.games):
            self._lesson_games.forget()
        return replace(
            evening,
            tables=self._tables.of(evening.tables),
            scored=self._scored.of(evening.scored),
            results=results and replace(results, games=self._games.of(results.games)),
            lesson=lesson and replace(lesson, games=self._lesson_games.of(lesson.games)),
        )


def _in_order(value: object) -> object:
    return sorted(value) if isinstance(value, frozenset) else value


def _encoded(own_list: OwnList) -> bytes:
    themes = []
    for name, theme in own_list.themes.items():
        category = implied_category(own_list.name, name)
        themes.append(KeptTheme(name, tuple(_row(each.entry, category) for each in theme)))
    return msgspec.json.encode(KeptList(own_list.name, tuple(themes)))


def _row(entry: Entry, category: str | None) -> KeptRow:
    texts, also = zip(*((word.text, word.also) for word in entry.words), strict=True)
    return KeptRow(
        words=texts,
        also=also if any(also) else (),
        level=entry.level,
        clues=entry.shared_clues,
        meaning=entry.meaning,
        partner=entry.partner,
        is_category=entry.is_category,
        theme=None if entry.theme == category else entry.theme or "",
    )
