"""What the host's browser keeps between evenings. Every later release must read version 1."""

from typing import Annotated, Any, Literal

from msgspec import Meta

from spyhost.game.word import MAX_WORD_LENGTH
from spyhost.wire.view import Part

Text = Annotated[str, Meta(min_length=1, max_length=MAX_WORD_LENGTH)]
Name = Annotated[str, Meta(min_length=1, max_length=300)]


class KeptRow(Part):
    words: Annotated[tuple[Text, ...], Meta(min_length=1, max_length=100)]
    also: tuple[tuple[Text, ...], ...] = ()  # for each word
    level: Annotated[int, Meta(ge=1, le=3)] | None = None
    clues: tuple[Text, ...] = ()


class KeptTheme(Part):
    name: Name
    rows: Annotated[tuple[KeptRow, ...], Meta(min_length=1)]


class KeptList(Part):
    name: Name
    themes: Annotated[tuple[KeptTheme, ...], Meta(min_length=1)]


class Memory(Part):
    version: Literal[1]
    # As in a `settings` message, but read one by one, so that a bad one costs only itself.
    settings: dict[str, Any]
    lists: tuple[KeptList, ...]
    played: tuple[tuple[str, ...], ...]  # oldest first; each is the words of a pair
