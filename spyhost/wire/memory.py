"""What the host's browser keeps between evenings. Every later release must read each version."""

from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, UnsetType

from spyhost.game.word import MAX_WORD_LENGTH
from spyhost.wire.view import Part
from spyhost.words.entry import MAX_MEANING_LENGTH

MAX_MEMORY_BYTES = 256 * 1024 * 1024  # twice what 64 files of 2 MB hold
MAX_PLAYED = 200_000

MemoryPart = Literal["evening", "rest"]

Text = Annotated[str, Meta(min_length=1, max_length=MAX_WORD_LENGTH)]
Name = Annotated[str, Meta(min_length=1, max_length=300)]
LongText = Annotated[str, Meta(max_length=MAX_MEANING_LENGTH)]


class KeptRow(Part):
    words: Annotated[tuple[Text, ...], Meta(min_length=1)]
    also: tuple[tuple[Text, ...], ...] = ()  # for each word
    level: Annotated[int, Meta(ge=1, le=3)] | None = None
    clues: tuple[LongText, ...] = ()
    meaning: LongText = ""
    partner: LongText = ""
    is_category: bool = False
    # The row's own category, or "" for none, where the theme's name would suggest otherwise.
    theme: LongText | None = None


class KeptTheme(Part):
    name: Name
    rows: Annotated[tuple[KeptRow, ...], Meta(min_length=1)]


class KeptList(Part):
    name: Name
    themes: Annotated[tuple[KeptTheme, ...], Meta(min_length=1)]


class Memory(Part):
    version: Literal[2]
    settings: dict[str, Any]  # as in a `settings` message
    lists: tuple[KeptList, ...]
    played: tuple[tuple[str, ...], ...]  # oldest first; each is the words of a pair
    seasons_off: tuple[str, ...] = ()  # seasonal themes that the host switched off in their season
    # These are no part of the interface, so a page passes them on unread.
    club: dict[str, Any] | UnsetType = UNSET  # a `KeptClub`
    evening: dict[str, Any] | UnsetType = UNSET  # a `KeptEvening`
    classroom: dict[str, Any] | UnsetType = UNSET  # a `KeptClassroom`
