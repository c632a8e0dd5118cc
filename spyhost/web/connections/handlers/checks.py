"""The refusals that several kinds of message share."""

from spyhost.game.refusal import Refused
from spyhost.party.people.records import Device, Seat


def own_seat(device: Device | None, seat_id: str | None) -> Seat:
    seats = seated(device).seats
    if seat_id is None and len(seats) > 1:
        raise Refused("bad_message")
    for seat in seats:
        if seat_id in (None, seat.id):
            return seat
    raise Refused("not_allowed")


def seated(device: Device | None) -> Device:
    if not device or not device.seats:
        raise Refused("not_allowed")
    return device


def require(allowed: bool) -> None:
    if not allowed:
        raise Refused("not_allowed")
