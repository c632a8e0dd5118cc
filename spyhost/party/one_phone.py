"""One phone for all: every seat on one phone, which goes from hand to hand."""

from collections.abc import Sequence

from spyhost.game.refusal import Refused
from spyhost.game.setup import MIN_PLAYERS
from spyhost.party.people import Device
from spyhost.party.table import Table
from spyhost.party.text import checked_name, name_key


def use(table: Table, names: Sequence[str], phone: Device | None) -> None:
    """Seat exactly `names` on one phone, or with none here yet on the next phone to join."""
    seating = table.seating
    table.play.require_lobby()
    names = [checked_name(name) for name in names]
    if not names:
        seating.expect(())
        return
    if not MIN_PLAYERS <= len(names) <= seating.capacity:
        raise Refused("bad_setup")
    if len({name_key(name) for name in names}) < len(names):
        raise Refused("name_taken")
    holder = seating.promoted or next(iter(seating.players), None)
    if phone := phone or (holder.device if holder else None):
        _seat_everyone(table, phone, names)
    else:
        seating.expect(names)


def seat_the_expected(table: Table, phone: Device) -> None:
    """The phone has just joined. Its owner is one of the names, or stands in for the first."""
    if expected := table.seating.expected:
        owner = phone.seats[0].name
        others = [name for name in expected if name_key(name) != name_key(owner)]
        if len(others) == len(expected):
            del others[0]
        _seat_everyone(table, phone, [owner, *others])


def _seat_everyone(table: Table, phone: Device, names: Sequence[str]) -> None:
    seating = table.seating
    table.deny(table.claims)
    keys = [name_key(name) for name in names]
    for seat in seating.players:
        if seat.device is not phone:
            table.hand_over(seat, phone)
        if name_key(seat.name) not in keys:
            seating.vacate(seat)
    seats = [seating.named(name) or seating.add(name, phone) for name in names]
    for seat, name in zip(seats, names, strict=True):
        seating.rename(seat, name)
    seating.go_round(seats, phone)
    table.play.change_settings(voting="hands")
