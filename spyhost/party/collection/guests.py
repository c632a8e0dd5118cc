"""Those who know words of the collection, and how to tell that a seat may be one of them.

Somebody who leaves and joins again can be a new `Person`, so their name and phones are noted too.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from spyhost.party.people.names import name_key
from spyhost.party.people.records import Device, Seat

PHONES_KEPT = 8


def phone_id(device: Device) -> str:
    """It outlasts a restart and, if the phone has a nonce, its leaving."""
    return device.nonce_hash or device.token_hashes[0]


def own_phone(seat: Seat) -> str | None:
    """None while the seat shares its phone, since nobody knows who is holding that."""
    device = seat.require_device()
    return phone_id(device) if len(device.seats) == 1 else None


@dataclass(slots=True)
class Guest:
    name: str
    member: str | None = None
    phones: dict[str, frozenset[str]] = field(default_factory=dict)  # with who else was on each
    is_seated: bool = False


class Guests:
    """By the id of their `Person`."""

    def __init__(self) -> None:
        self.by_id: dict[str, Guest] = {}

    def note(self, seat: Seat) -> bool:
        """Returns whether anything about them is new."""
        person, device = seat.person, seat.require_device()
        known = self.by_id.get(person.id)
        friends = frozenset(each.person.id for each in device.seats if each is not seat)
        phones = {**(known.phones if known else {}), phone_id(device): friends}
        latest = dict(list(phones.items())[-PHONES_KEPT:])
        self.by_id[person.id] = guest = Guest(person.name, person.member, latest, is_seated=True)
        return guest != known

    def follow(self, seats: Iterable[Seat]) -> bool:
        """`seats` are those of the whole party. Returns whether anything is new."""
        seated = {seat.person.id: seat for seat in seats}
        has_changed = False
        for id, guest in list(self.by_id.items()):
            if id in seated:
                has_changed |= self.note(seated[id])
            else:
                guest.is_seated = False
        return has_changed

    def who_may_be(self, seat: Seat) -> Iterator[str]:
        """Its own person, whoever left under its name, and whoever it replaced on its phone."""
        person, device = seat.person, seat.require_device()
        phone, on_it = phone_id(device), {each.person.id for each in device.seats}
        for id, guest in self.by_id.items():
            has_their_name = not guest.is_seated and name_key(guest.name) == name_key(person.name)
            has_their_phone = (
                phone in guest.phones and id not in on_it and person.id not in guest.phones[phone]
            )
            if id == person.id or has_their_name or has_their_phone:
                yield id

    def names_of(self, ids: Iterable[str]) -> tuple[str, ...]:
        return tuple(self.by_id[id].name for id in dict.fromkeys(ids) if id in self.by_id)
