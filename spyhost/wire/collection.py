"""The guests' words: what a view and an answer say of them, and what a restart brings back."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from spyhost.game.word import MAX_WORD_LENGTH

MOST_OFFERS_OF_A_GUEST = 20
MAX_TITLE_LENGTH = 30

WatchesAs = Literal["author", "reader"]
OfferState = Literal["fresh", "played", "struck"]
Removal = Literal["taken_back", "struck"]
OfferProblem = Literal[
    "no_word", "too_long", "bad_characters", "same_words", "too_many", "collection_full"
]

_Id = Annotated[str, Meta(min_length=1, max_length=64)]
# JSON has bytes in base64, so a host who opens the memory reads no word by accident.
_Word = Annotated[bytes, Meta(min_length=1, max_length=4 * MAX_WORD_LENGTH)]


class _Whole(Struct, frozen=True, omit_defaults=True):
    """A change replaces it whole."""


class CollectionSummary(_Whole, frozen=True):
    fresh: int  # of the offers that this table's preset can play
    title: str = ""
    reader: str = ""  # a name, since they may sit at another table
    waits: Literal["too_few", "computer_players"] | None = None


class ShownOffer(_Whole, frozen=True):
    """Only in the answer to its author or to the reader. No view has a word of the collection."""

    id: str
    state: OfferState
    words: tuple[str, ...] = ()


class KeptOffer(_Whole, frozen=True):
    id: _Id
    words: Annotated[tuple[_Word, ...], Meta(min_length=1, max_length=2)]
    author: _Id  # a person
    phone: _Id | None = None
    readers: tuple[_Id, ...] = ()
    removal: Removal | None = None
    game: _Id | None = None


class KeptGuest(_Whole, frozen=True):
    id: _Id
    name: str
    member: _Id | None = None
    phones: tuple[tuple[_Id, tuple[_Id, ...]], ...] = ()  # each with the friends who shared it


class KeptCollection(_Whole, frozen=True):
    title: Annotated[str, Meta(max_length=MAX_TITLE_LENGTH)] = ""
    reader: tuple[_Id, _Id] | None = None  # the person and their phone
    offers: tuple[KeptOffer, ...] = ()
    guests: tuple[KeptGuest, ...] = ()
    lists: tuple[str, ...] = ()  # the names under which it has been kept
    seals: tuple[str, ...] = ()  # of the latest deals; see `party/collection/seals.py`
