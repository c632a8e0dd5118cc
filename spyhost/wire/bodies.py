"""The JSON bodies of the HTTP routes."""

from typing import Annotated

from msgspec import UNSET, Meta, Raw, Struct, UnsetType

from spyhost.wire.view import Part
from spyhost.words.reader.notes import Note

MAX_ENVELOPES = 20


class PollRequest(Struct):
    connection: str | None = None
    messages: list[str] = []
    number: int | None = None


class PollAnswer(Part):
    messages: tuple[Raw, ...]
    connection: str | UnsetType | None = UNSET


class ListReport(Part):
    pairs: int
    themes: tuple[str, ...]
    notes: tuple[Note, ...]


class ListWords(Part):
    words: list[list[str]]


class SlipsOrder(Struct):
    table: str
    players: int
    spies: int
    white: bool
    games: Annotated[int, Meta(ge=1, le=MAX_ENVELOPES)]


class Envelope(Part):
    slips: tuple[str | None, ...]  # None is Mister White's
    civilian: str
    spy: str


class Slips(Part):
    envelopes: tuple[Envelope, ...]


Body = PollRequest | PollAnswer | ListReport | ListWords | SlipsOrder | Slips
