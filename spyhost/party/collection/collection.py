"""The party's one collection: what each guest has offered, and who has read it.

Two guests who send the same pair have an offer each, so that neither can tell. An offer that is
removed stays on record, because its author and its readers still know the words.
"""

import secrets
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from spyhost.game.refusal import Refused
from spyhost.game.word import Word
from spyhost.party.collection.guests import Guest, Guests, own_phone
from spyhost.party.collection.seals import Seals
from spyhost.party.people.records import Seat
from spyhost.wire.answers import Refusal, RefusedInDetail
from spyhost.wire.collection import MOST_OFFERS_OF_A_GUEST, OfferProblem, Removal
from spyhost.words.entry import Entry
from spyhost.words.picker import Key, PairPicker, Playable, key_of

MOST_OFFERS = 1000
RECORDS_FOR_AN_OFFER = 5  # Both limits allow this many times more, counting those removed.


@dataclass(eq=False, slots=True)
class Offer:
    id: str
    words: tuple[str, ...]
    author: str  # the id of a `Person`
    phone: str | None  # the only one that is shown the words again; None if it was shared
    readers: frozenset[str] = frozenset()
    removal: Removal | None = None
    game: str | None = None  # the id of the club's record, once a game with it is finished
    playable: Playable = field(init=False)

    def __post_init__(self) -> None:
        entry = Entry(tuple(map(Word, self.words)))
        self.playable = Playable(key_of(entry.words), entry)

    @property
    def key(self) -> Key:
        return self.playable.key


def refusal(problem: OfferProblem) -> Refused:
    return RefusedInDetail(Refusal("bad_words", reason=problem))


class WordCollection:
    def __init__(self, picker: PairPicker) -> None:
        self._picker = picker
        self.revision = 0
        self.clear()
        self._last_news = self._news()

    def clear(self) -> None:
        self.title = ""
        self.reader: tuple[str, str] | None = None  # the person, and the phone that may read
        self.records: list[Offer] = []  # oldest first
        self.guests = Guests()
        self.seals = Seals()
        self.lists: tuple[str, ...] = ()  # the names under which it has been kept
        self.revision += 1

    @property
    def offers(self) -> list[Offer]:
        return [offer for offer in self.records if not offer.removal]

    @property
    def fresh(self) -> list[Offer]:
        """One that is in play still counts, or the number would say that it is."""
        return [offer for offer in self.offers if not self.is_played(offer)]

    @property
    def keys(self) -> set[Key]:
        """Of every pair that some guest knows."""
        return {offer.key for offer in self.records}

    def is_played(self, offer: Offer) -> bool:
        return offer.game is not None or self._picker.was_played_tonight(offer.key)

    def is_the_reader(self, seat: Seat) -> bool:
        return self.reader is not None and self.reader[0] == seat.person.id

    def written_by(self, seat: Seat) -> list[Offer]:
        return [offer for offer in self.records if offer.author == seat.person.id]

    # The guests' changes

    def add(self, seat: Seat, words: tuple[str, ...]) -> None:
        """A guest's own pair counts once, so a message that is sent again does no harm."""
        offer = Offer(secrets.token_urlsafe(6), words, seat.person.id, own_phone(seat))
        earlier = next((each for each in self.written_by(seat) if each.key == offer.key), None)
        if earlier and not earlier.removal:
            return
        others = [each for each in self.records if each is not earlier]
        if not _has_room(
            [it for it in others if it.author == offer.author], MOST_OFFERS_OF_A_GUEST
        ):
            raise refusal("too_many")
        if not _has_room(others, MOST_OFFERS):
            raise refusal("collection_full")
        if earlier:
            offer.readers, offer.game = earlier.readers, earlier.game
        self.records = [*others, offer]
        self.guests.note(seat)
        self.revision += 1

    def remove(self, offers: Iterable[Offer], removal: Removal) -> None:
        for offer in offers:
            offer.removal = removal
        self.revision += 1

    def note_read(self, seat: Seat, offers: Iterable[Offer]) -> None:
        for offer in offers:
            if seat.person.id not in offer.readers:
                offer.readers |= {seat.person.id}
                self.revision += 1

    def note_played(self, offers: Iterable[Offer], game: str) -> None:
        for offer in offers:
            offer.game = game
            self.revision += 1

    # A game that a kill interrupts

    def note_dealt(self, key: Key, knowing: Iterable[Seat], seats: Iterable[Seat]) -> None:
        """`knowing` are those of `seats` who have one of the words, or watch for knowing them."""
        phones = {seat.device for seat in seats if seat.device}
        tokens = {seat.device.token for seat in knowing if seat.device and seat.device.token}
        self.seals.add(key, tokens, others=len(phones) - len(tokens))
        self.revision += 1

    def use_up_what_was_dealt_to(self, token: str) -> None:
        if keys := self.seals.dealt_earlier(token, (offer.key for offer in self.fresh)):
            self._picker.remember(keys)
            self._picker.count_as_tonights(keys)

    # The host's changes

    def name(self, title: str) -> None:
        self.title = title
        self.revision += 1

    def name_the_reader(self, seat: Seat | None) -> None:
        if not seat:
            self.reader = None
        elif not seat.is_computer and (phone := own_phone(seat)):
            self.reader = seat.person.id, phone
            self.guests.note(seat)
        else:
            raise Refused("bad_target")
        self.revision += 1

    def note_kept_as(self, name: str) -> None:
        self.lists = tuple(dict.fromkeys((*self.lists, name)))
        self.revision += 1

    def forget(self, person: str) -> None:
        """Their name and all that they typed."""
        del self.guests.by_id[person]
        self.records = [offer for offer in self.records if offer.author != person]
        for offer in self.records:
            offer.readers -= {person}
        self.revision += 1

    # Keeping up

    def follow(self, seats: Sequence[Seat]) -> None:
        """The reader was named with one phone to themselves, and reads only while they have it."""
        self.revision += self.guests.follow(seats)
        if self.reader and all((it.person.id, own_phone(it)) != self.reader for it in seats):
            self.name_the_reader(None)

    def take_news(self) -> bool:
        """Whether anything that a view says of it may have changed since this was last asked."""
        last, self._last_news = self._last_news, self._news()
        return last != self._last_news

    def _news(self) -> tuple[int, int]:
        return self.revision, self._picker.revision if self.records else 0

    def bring_back(
        self, offers: Iterable[Offer], guests: dict[str, Guest], reader: tuple[str, str] | None
    ) -> None:
        """It only adds to what is here."""
        known = {(offer.author, offer.key): offer for offer in self.records}
        for offer in offers:
            own = known.setdefault((offer.author, offer.key), offer)
            own.readers, own.game = own.readers | offer.readers, own.game or offer.game
        self.records = list(known.values())
        self.guests.by_id = guests | self.guests.by_id
        self.reader = self.reader or reader
        self.revision += 1


def _has_room(records: Sequence[Offer], most: int) -> bool:
    held = sum(not offer.removal for offer in records)
    return held < most and len(records) < RECORDS_FOR_AN_OFFER * most
