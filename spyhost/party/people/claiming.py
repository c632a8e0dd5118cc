"""Asking for a seat back on another phone, and the answer."""

from spyhost.game.refusal import Refused
from spyhost.party.party import Party
from spyhost.party.people import door, one_phone
from spyhost.party.people.claims import Claim
from spyhost.party.people.records import Device
from spyhost.party.table.table import Table
from spyhost.party.text import checked_name


def as_new_device(party: Party, table: Table, name: str, phone: door.Newcomer) -> Device:
    """The seat may be at another table: a class has all scanned one code."""
    if known := party.tokens.with_nonce(phone.nonce):
        return known
    door.require_welcome(party, phone)
    found = door.seat_named(party, table, name)
    if not found:
        raise Refused("bad_target")
    table, seat = found
    table.deny(table.claims.giving_way_to(phone.address))
    device = table.new_device(phone.nonce)
    table.claims.file(seat, device, table.clock())
    return device


def for_friend(party: Party, table: Table, device: Device, name: str) -> None:
    door.require_welcome(party, device)
    seat = table.seating.named(checked_name(name))
    if not seat or seat.device is device:
        raise Refused("bad_target")
    earlier = table.claims.of(device)
    if not earlier:
        table.deny(table.claims.giving_way_to(device.address))
    if not earlier or earlier.seat is not seat:
        table.claims.file(seat, device, table.clock())


def approve(table: Table, claim: Claim, *, whole_phone: bool) -> None:
    assert claim.seat.device
    for seat in list(claim.seat.device.seats) if whole_phone else [claim.seat]:
        table.hand_over(seat, claim.device)
        table.deny(rival for rival in table.claims if rival.seat is seat)
        table.notices.post("reclaimed", seat.id, table.clock())
    one_phone.seat_the_expected(table, claim.device)
