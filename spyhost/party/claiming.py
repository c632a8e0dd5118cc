"""Asking for a seat back on another phone, and the host's answer."""

from spyhost.game.refusal import Refused
from spyhost.party.claims import MAX_CLAIMS
from spyhost.party.joining import device_with_nonce
from spyhost.party.people import Device, Seat
from spyhost.party.table import Table
from spyhost.party.text import checked_name


def as_new_device(table: Table, name: str, nonce: str | None) -> Device:
    if known := device_with_nonce(table, nonce):
        return known
    seat = _claimable(table, name)
    device = table.new_device(nonce)
    table.claims.file(seat, device)
    return device


def for_friend(table: Table, device: Device, name: str) -> None:
    seat = _claimable(table, name)
    if seat.device is device:
        raise Refused("bad_target")
    table.claims.file(seat, device)


def answer(table: Table, number: int, *, approve: bool) -> None:
    claim = table.claims.numbered(number)
    if not approve:
        table.deny([claim])
        return
    table.hand_over(claim.seat, claim.device)
    table.deny(rival for rival in table.claims if rival.seat is claim.seat)
    table.seating.note_reclaimed(claim.seat)


def _claimable(table: Table, name: str) -> Seat:
    seat = table.seating.named(checked_name(name))
    if not seat or not seat.device:
        raise Refused("bad_target")
    if len(table.claims) >= MAX_CLAIMS:
        raise Refused("too_fast")
    return seat
