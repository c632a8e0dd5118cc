"""What a guest does with the collection: offer words, see and take back their own, or read it."""

from collections.abc import Sequence
from typing import assert_never

from spyhost.game.refusal import Refused
from spyhost.party.collection.checking import checked_words
from spyhost.party.collection.collection import Offer, WordCollection
from spyhost.party.collection.guests import own_phone
from spyhost.party.people.records import Seat
from spyhost.party.table import allowed_moves
from spyhost.party.table.table import Table
from spyhost.wire import requests as r
from spyhost.wire.answers import Ok
from spyhost.wire.collection import OfferState, ShownOffer


def handle(table: Table, seat: Seat, message: r.AboutTheWords) -> Ok:
    collection = table.play.words.collection
    can = allowed_moves.about_the_words(seat, table)
    is_for_the_reader = isinstance(message, r.ReadWords | r.StrikeWords)
    if is_for_the_reader and table.play.in_force.guest_words and not collection.is_the_reader(seat):
        raise Refused("not_allowed")
    if ("read_words" if is_for_the_reader else "offer_words") not in can:
        raise Refused("not_now")
    match message:
        case r.OfferWords():
            collection.add(seat, checked_words(message.words))
        case r.OwnWords():
            return Ok(offers=_own(collection, seat))
        case r.TakeBackWords():
            own = [offer for offer in collection.fresh if offer.author == seat.person.id]
            collection.remove([_with_id(own, message.offer)], "taken_back")
        case r.ReadWords():
            return Ok(offers=_read(collection, seat))
        case r.StrikeWords():
            key = _with_id(collection.fresh, message.offer).key
            collection.remove([offer for offer in collection.fresh if offer.key == key], "struck")
        case _:
            assert_never(message)
    return Ok()


def _own(collection: WordCollection, seat: Seat) -> tuple[ShownOffer, ...]:
    """A friend may be holding a shared phone, and anyone can join under a name that has left."""
    phone = own_phone(seat)

    def shown(offer: Offer) -> ShownOffer:
        state: OfferState = "played" if collection.is_played(offer) else "fresh"
        words = offer.words if phone and phone == offer.phone else ()
        return ShownOffer(offer.id, "struck" if offer.removal else state, words)

    return tuple(shown(it) for it in collection.written_by(seat) if it.removal != "taken_back")


def _read(collection: WordCollection, seat: Seat) -> tuple[ShownOffer, ...]:
    """Each pair comes once and with no author, and the reader's own as they wrote it."""
    fresh = collection.fresh
    own = [offer for offer in fresh if offer.author == seat.person.id]
    collection.note_read(seat, fresh)
    by_key = {offer.key: offer for offer in (*fresh, *own)}
    return tuple(ShownOffer(it.id, "fresh", it.words) for _, it in sorted(by_key.items()))


def _with_id(offers: Sequence[Offer], id: str) -> Offer:
    for offer in offers:
        if offer.id == id:
            return offer
    raise Refused("bad_target")
