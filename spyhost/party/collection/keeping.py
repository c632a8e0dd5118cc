"""From the collection to what a restart brings back, and the reverse. It names no pair in play."""

from collections.abc import Callable
from typing import TypeVar

from msgspec import Raw, Struct

from spyhost.game.refusal import Refused
from spyhost.party.collection.checking import checked_words
from spyhost.party.collection.collection import (
    MOST_OFFERS,
    RECORDS_FOR_AN_OFFER,
    Offer,
    WordCollection,
)
from spyhost.party.collection.guests import Guest
from spyhost.party.collection.seals import SEAL_BYTES, SEALS_KEPT
from spyhost.party.memory.pieces import Pieces
from spyhost.party.typed_text import checked_name, checked_title
from spyhost.wire.collection import KeptCollection, KeptGuest, KeptOffer
from spyhost.words.guessing import scripts

Value = TypeVar("Value")
_NONE = Raw(b"[]")


def to_keep(collection: WordCollection) -> KeptCollection | None:
    if not (collection.title or collection.guests.by_id):
        return None
    return KeptCollection(
        title=collection.title,
        reader=collection.reader,
        offers=tuple(map(_kept_offer, collection.records)),
        guests=tuple(_kept_guest(id, guest) for id, guest in collection.guests.by_id.items()),
        lists=collection.lists,
        seals=collection.seals.latest,
    )


def _kept_offer(it: Offer) -> KeptOffer:
    words, readers = tuple(map(str.encode, it.words)), tuple(sorted(it.readers))
    return KeptOffer(it.id, words, it.author, it.phone, readers, it.removal, it.game)


def _kept_guest(id: str, guest: Guest) -> KeptGuest:
    phones = tuple((phone, tuple(sorted(friends))) for phone, friends in guest.phones.items())
    return KeptGuest(id, guest.name, guest.member, phones)


def bring_back(collection: WordCollection, kept: KeptCollection | None) -> None:
    """Guests who came before the memory did may have offered words already, and those stay."""
    if not kept:
        return
    guests = {
        it.id: Guest(it.name, it.member, {phone: frozenset(ids) for phone, ids in it.phones})
        for it in kept.guests
    }
    collection.seals.bring_back(kept.seals)
    collection.bring_back(offers_in(kept), guests, kept.reader)
    collection.name(collection.title or kept.title)
    for name in kept.lists:
        collection.note_kept_as(name)


def offers_in(kept: KeptCollection) -> list[Offer]:
    return [
        Offer(it.id, _words(it), it.author, it.phone, frozenset(it.readers), it.removal, it.game)
        for it in kept.offers
    ]


def _words(offer: KeptOffer) -> tuple[str, ...]:
    return tuple(word.decode() for word in offer.words)


class _Collection(Struct):
    title: str = ""
    reader: tuple[str, str] | None = None
    offers: Raw = _NONE
    guests: Raw = _NONE
    lists: tuple[str, ...] = ()
    seals: tuple[str, ...] = ()


def read(piece: Raw, pieces: Pieces) -> KeptCollection:
    """A damaged offer is left out, and so is one whose author is, who would otherwise play it."""
    given = pieces.one(piece, _Collection) or _Collection()
    all_guests = list(pieces.each(given.guests, KeptGuest))
    all_offers = list(pieces.each(given.offers, KeptOffer))
    guests = {guest.id: guest for guest in all_guests if _passes(checked_name, guest.name)}
    offers = [
        offer
        for offer in all_offers[: RECORDS_FOR_AN_OFFER * MOST_OFFERS]
        if offer.author in guests and _passes(lambda it: checked_words(_words(it)), offer)
    ]
    title = given.title if _passes(checked_title, given.title) else ""
    pieces.skipped += len(all_guests) - len(guests) + len(all_offers) - len(offers)
    pieces.skipped += title != given.title
    scripts.prepare("".join(guest.name for guest in guests.values()))  # not under the lock
    seals = tuple(it for it in given.seals[-SEALS_KEPT:] if len(it) == 2 * SEAL_BYTES)
    return KeptCollection(
        title, given.reader, tuple(offers), tuple(guests.values()), given.lists, seals
    )


def _passes(check: Callable[[Value], object], value: Value) -> bool:
    try:
        check(value)
    except (Refused, UnicodeDecodeError):
        return False
    return True
