"""What the big screen does with the collection, and keeping it in step with the party."""

from collections.abc import Sequence
from contextlib import suppress
from typing import assert_never

from spyhost.game.refusal import Refused
from spyhost.party import lists
from spyhost.party.collection import keeping
from spyhost.party.collection.collection import Offer
from spyhost.party.party import Party
from spyhost.party.table.table import Table
from spyhost.party.typed_text import checked_title
from spyhost.wire import requests as r
from spyhost.wire.collection import KeptCollection
from spyhost.words.themes import OwnList

UNTITLED = "Guests"


def handle(party: Party, table: Table, message: r.AboutTheCollection) -> None:
    collection = party.words.collection
    match message:
        case r.NameCollection(title=title):
            collection.name(checked_title(title) if title.strip() else "")
        case r.NameReader(player=player):
            collection.name_the_reader(None if player is None else table.seating.player(player))
        case r.KeepCollection(untitled=untitled):
            if not collection.offers:
                raise Refused("not_now")
            name = collection.title or checked_title(untitled or UNTITLED)
            collection.note_kept_as(_keep_as_a_list(party, name, collection.offers))
        case r.EmptyCollection():
            collection.remove([it for it in collection.offers if not it.game], "taken_back")
        case _:
            assert_never(message)


def _keep_as_a_list(party: Party, name: str, offers: Sequence[Offer]) -> str:
    """Returns the list's name. It replaces one that was kept earlier, if that loses no pair.

    A pair that two guests sent is in it twice, or its size would tell.
    """
    collection, themes = party.words.collection, party.words.themes
    entries = [offer.playable.entry for offer in offers]
    own_list, keys = OwnList.of(name, entries), collection.keys
    earlier = (themes.lists[each] for each in collection.lists if each in themes.lists)
    old = next((it for it in earlier if _keys_of(it) <= keys), None)
    name = themes.add_within_limits(own_list, in_place_of=old.name if old else None)
    lists.follow_replacement(party, tuple(old.themes) if old else (), name)
    lists.note_changed(party)
    return name


def keep_what_is_left(party: Party, kept: KeptCollection) -> None:
    """Its evening has ended without the host, so its unplayed pairs become a list."""
    left = [it.playable.entry for it in keeping.offers_in(kept) if not (it.removal or it.game)]
    own_list, themes = OwnList.of(kept.title or UNTITLED, left), party.words.themes
    if left and not any(map(own_list.is_the_same_as, themes.lists.values())):
        with suppress(Refused):
            themes.add_within_limits(own_list)


def _keys_of(own_list: OwnList) -> set[str]:
    return {each.key for theme in own_list.themes.values() for each in theme}


def keep_up(party: Party) -> None:
    """It runs after anything that may have changed a seat, the club or the collection."""
    collection = party.words.collection
    if collection.guests.by_id:
        collection.follow([seat for it in party.tables.values() for seat in it.seating.people])
        for id, guest in list(collection.guests.by_id.items()):
            if not guest.is_seated and party.club.members.is_forgotten(guest.member):
                collection.forget(id)
    if collection.take_news():
        party.note_change()


def forget_those_who_have_left(party: Party) -> None:
    """Forgetting everyone includes those who left before they had become members."""
    collection = party.words.collection
    for id, guest in list(collection.guests.by_id.items()):
        if not guest.is_seated:
            collection.forget(id)
