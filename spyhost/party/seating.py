"""People come and go: joining, leaving, asking for a seat back, and sharing one phone."""

import secrets
from collections.abc import Sequence
from dataclasses import replace

from spyhost.game import machine
from spyhost.game.refusal import Refused
from spyhost.game.setup import MAX_PLAYERS, MIN_PLAYERS
from spyhost.party.party import Farewell, Party
from spyhost.party.people import Claim, Device, Seat
from spyhost.party.table import Table
from spyhost.party.text import checked_name, name_key

MAX_CLAIMS = MAX_PLAYERS


def join(party: Party, table: Table, name: str, nonce: str | None) -> Device:
    if known := _device_with_nonce(table, nonce):
        return known
    name = _admit(party, table, name, locked=table.locked)
    device = party.new_device(table, nonce)
    table.add_seat(name, device)
    if planned := table.one_phone_names:
        others = [other for other in planned if name_key(other) != name_key(name)]
        _seat_everyone(party, device, [name, *others[1 - len(planned) :]])
    return device


def add_friend(party: Party, device: Device, name: str, *, has_controls: bool) -> None:
    table = device.table
    table.add_seat(_admit(party, table, name, locked=table.locked and not has_controls), device)


def unseat(party: Party, table: Table, seat: Seat, reason: Farewell) -> None:
    game, device = table.game, seat.device
    assert device
    if game and game.guesser == seat.id:
        raise Refused("not_now")
    if game and not game.winner and game.is_in(seat.id):
        table.play(machine.Remove(seat.id))
    table.vacate(seat)
    drop_claims(party, table, [claim for claim in table.claims if claim.seat is seat])
    _retire_if_empty(party, device, reason)


def claim_as_new_device(party: Party, table: Table, name: str, nonce: str | None) -> Device:
    if known := _device_with_nonce(table, nonce):
        return known
    seat = _claimable(table, name)
    device = party.new_device(table, nonce)
    _file_claim(seat, device)
    return device


def claim_for_friend(device: Device, name: str) -> None:
    seat = _claimable(device.table, name)
    if seat.device is device:
        raise Refused("bad_target")
    _file_claim(seat, device)


def answer_claim(party: Party, table: Table, number: int, *, approve: bool) -> None:
    claim = next((claim for claim in table.claims if claim.number == number), None)
    if not claim:
        raise Refused("bad_target")
    if not approve:
        drop_claims(party, table, [claim])
        return
    _hand_over(party, claim.seat, claim.device)
    drop_claims(party, table, [rival for rival in table.claims if rival.seat is claim.seat])
    table.reclaimed = [*table.reclaimed, claim.seat.id][-MAX_PLAYERS:]


def withdraw_claim(party: Party, device: Device) -> None:
    _retire_if_empty(party, device, "left")


def drop_claims(party: Party, table: Table, claims: Sequence[Claim]) -> None:
    table.claims = [claim for claim in table.claims if claim not in claims]
    for claim in claims:
        _retire_if_empty(party, claim.device, "denied")


def use_one_phone(party: Party, table: Table, names: Sequence[str], phone: Device | None) -> None:
    """Seat exactly `names` on one phone, or with none here yet on the next phone to join."""
    if table.game:
        raise Refused("not_now")
    names = [checked_name(name) for name in names]
    if not names:
        table.one_phone_names = []
        return
    if not MIN_PLAYERS <= len(names) <= MAX_PLAYERS:
        raise Refused("bad_setup")
    if len({name_key(name) for name in names}) < len(names):
        raise Refused("name_taken")
    holder = table.promoted or next(iter(table.players), None)
    if phone := phone or (holder.device if holder else None):
        _seat_everyone(party, phone, names)
    else:
        table.one_phone_names = names


def _seat_everyone(party: Party, phone: Device, names: Sequence[str]) -> None:
    table = phone.table
    drop_claims(party, table, table.claims)
    keys = [name_key(name) for name in names]
    for seat in table.players:
        if seat.device is not phone:
            _hand_over(party, seat, phone)
        if name_key(seat.name) not in keys:
            table.vacate(seat)
    # The phone goes round in the order of the names. A player who was here keeps their score.
    seats = [table.named(name) or table.add_seat(name, phone) for name in names]
    for seat, name in zip(seats, names, strict=True):
        seat.name = name
    table.seats, phone.seats, table.promoted = seats, list(seats), seats[0]
    table.one_phone_names = []
    table.settings = replace(table.settings, voting="hands")


def _admit(party: Party, table: Table, name: str, *, locked: bool) -> str:
    """The name that a newcomer may sit down with.

    A taken name is reported first: its owner may claim the seat, even at a full or locked table.
    """
    name = table.free_name(name)
    if locked:
        raise Refused("table_locked")
    if not table.room:
        table.turned_away_at = party.clock()
        open_tables = (other for other in party.tables.values() if other.takes_guests)
        other = min(open_tables, key=lambda other: other.game is not None, default=None)
        raise Refused("table_full", other=other.code if other else None)
    return name


def _device_with_nonce(table: Table, nonce: str | None) -> Device | None:
    devices = [seat.device for seat in table.players] + [claim.device for claim in table.claims]
    for device in devices:
        known = device.nonce if device else None
        if nonce and known and secrets.compare_digest(known.encode(), nonce.encode()):
            return device
    return None


def _claimable(table: Table, name: str) -> Seat:
    seat = table.named(checked_name(name))
    if not seat or not seat.device:
        raise Refused("bad_target")
    if len(table.claims) >= MAX_CLAIMS:
        raise Refused("too_fast")
    return seat


def _file_claim(seat: Seat, device: Device) -> None:
    table = device.table
    in_use = {claim.number for claim in table.claims}
    number = secrets.choice([number for number in range(100, 1000) if number not in in_use])
    others = [claim for claim in table.claims if claim.device is not device]
    table.claims = [*others, Claim(number, seat, device)]


def _hand_over(party: Party, seat: Seat, device: Device) -> None:
    previous, seat.device = seat.device, device
    assert previous
    previous.seats.remove(seat)
    device.seats.append(seat)
    _retire_if_empty(party, previous, "replaced")


def _retire_if_empty(party: Party, device: Device, reason: Farewell) -> None:
    if not device.seats:
        table = device.table
        table.claims = [claim for claim in table.claims if claim.device is not device]
        party.retire(device, reason)
