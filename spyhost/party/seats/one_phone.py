"""One phone for all: every seat on one phone, which goes from hand to hand."""

from collections.abc import Sequence
from itertools import combinations

from spyhost.game.refusal import Refused
from spyhost.game.setup import MIN_PLAYERS
from spyhost.party.people.names import is_placeholder, look_alike
from spyhost.party.people.records import Device, Seat
from spyhost.party.people.seating import Seating
from spyhost.party.seats import assigning, leaving
from spyhost.party.table.table import Table
from spyhost.party.typed_text import checked_name
from spyhost.wire.answers import Refusal, RefusedInDetail


def use(table: Table, names: Sequence[str], phone: Device | None, *, ask_first: bool) -> None:
    """Seat exactly `names` on one phone, or if none is online on the next one that is."""
    seating = table.seating
    table.play.require_lobby()
    names = [checked_name(name) for name in names]
    if not names:
        seating.expect(())
        return
    if not MIN_PLAYERS <= len(names) <= seating.capacity:
        raise Refused("bad_setup")
    if any(look_alike(*two) for two in combinations(names, 2)):
        raise Refused("name_taken")
    staying = _seats_of(seating, names)
    dropped = tuple(seat.id for seat in seating.players if seat not in staying)
    if dropped and ask_first:
        raise RefusedInDetail(Refusal("would_drop", players=dropped))
    holder = table.controls.first_online
    if phone := phone or (holder.device if holder else None):
        _seat_everyone(table, phone, names)
    else:
        seating.expect(names)


def seat_the_expected(table: Table, phone: Device) -> None:
    """If names are waiting for a phone, and this one is online, they go on it."""
    if table.seating.expected_names and phone.seats and phone.viewers:
        _seat_everyone(table, phone, table.seating.expected_names)


def expect_first(seating: Seating, newcomer: Seat) -> None:
    """A newcomer who is not among the expected names replaces the first that has no seat."""
    names = list(seating.expected_names)
    if names:
        seats = [seating.named(name) for name in names]
        if newcomer in seats or None in seats:
            del names[seats.index(newcomer if newcomer in seats else None)]
        seating.expect([newcomer.name, *names][: seating.capacity])


def _seats_of(seating: Seating, names: Sequence[str]) -> list[Seat | None]:
    """The seat that each name has already. A name typed over a placeholder has that one."""
    found = [seating.named(name) for name in names]
    seats = [None if seat in found[:place] else seat for place, seat in enumerate(found)]
    for place, seat in enumerate(seating.players[: len(names)]):
        is_shared = seat.device is not None and len(seat.device.seats) > 1
        is_unclaimed = not seats[place] and seat not in seats
        # A second Ana became Ana 2, so she has an earlier name.
        is_unnamed = is_placeholder(seat.name) and not seat.person.earlier_names
        if is_shared and is_unclaimed and is_unnamed:
            seats[place] = seat
    return seats


def _seat_everyone(table: Table, phone: Device, names: Sequence[str]) -> None:
    seating = table.seating
    leaving.deny(table, table.claims)
    staying = _seats_of(seating, names)
    others = [device for device in seating.devices if device is not phone]
    leaving.vacate(table, [seat for seat in seating.players if seat not in staying])
    for device in others:
        leaving.dismiss_if_unused(table, device, "removed")
    for seat in seating.players:
        if seat.device is not phone:
            assigning.hand_over(table, seat, phone)
    seats = [
        seat or assigning.seat_by_name(table, name, phone)
        for seat, name in zip(staying, names, strict=True)
    ]
    for seat, name in zip(seats, names, strict=True):
        if seat in staying and not look_alike(seat.name, name):
            earlier = table.roster.person_for(name, phone)  # if they had left
            seat.person.add_scores_of(earlier)
            seat.person.member = earlier.member or seat.person.member
        seat.person.rename(name)
        seat.person.sitting_out = None
    seating.put_on_one_phone(seats, phone)
    table.controls.give_to(seats[0])
