"""Guests who joined the new server before the evening came back. Each ends with one seat.

They are known by their phone's nonce, or by name, because a phone has new storage at a new address.
Anyone who is not known stays where they are.
"""

from collections.abc import Sequence

from spyhost.party.party import Party
from spyhost.party.people.names import look_alike
from spyhost.party.people.records import Device, Seat
from spyhost.party.seats import assigning, leaving
from spyhost.party.table.table import Table


def seat(
    party: Party, early: Sequence[Device], phones: Sequence[Device], restored: Sequence[Table]
) -> None:
    """`phones` are those of the `restored` tables, and their tokens start to work here."""
    twins = {phone: party.tokens.with_nonce(phone.nonce_hash) for phone in phones}
    for phone, twin in twins.items():
        if twin:
            _merge(party, phone, into=twin)
        else:
            party.tokens.register(phone, phone.token_hashes)
    kept_out = {each.nonce_hash for each in party.roster.kept_out if each.nonce_hash}
    for device in early:
        table = party.tables[device.table_code]
        if table in restored:
            continue
        if device.nonce_hash in kept_out and device.seats:
            leaving.remove(table, device.seats[0], whole_phone=True, keep_out=False)
        elif not party.classroom.is_on:  # where only the teacher moves a seat to another phone
            _seat_by_name(party, device, restored)
        else:
            for each in device.seats:  # It may have got a code name before the register came.
                each.person.name_is_fixed = False


def _merge(party: Party, phone: Device, into: Device) -> None:
    """They are one phone, with both tokens. As in any repeated join, it keeps its old name."""
    party.tokens.register(into, (*phone.token_hashes, *into.token_hashes))
    table, seats = party.tables[phone.table_code], list(phone.seats)
    place = table.queue.of(phone)
    table.queue.withdraw(phone)
    if not seats and into.seats:  # it was only in the queue then, and has a seat now
        return
    had = [*(seat.name for seat in seats), *(place.names if place else ())]
    names = _take_to(party, into, table)
    friends = [name for name in names if not any(look_alike(name, other) for other in had)]
    for seat in seats:
        table.seating.hand_over(seat, into)
    if place:
        place.device = into
        table.queue.append(place)
    is_renamed = friends == names  # then the first is its owner, who has a seat already
    _seat_or_queue(table, into, friends[1:] if is_renamed else friends)


def _seat_by_name(party: Party, device: Device, restored: Sequence[Table]) -> None:
    for name in _names_on(party, device):
        if table := _table_of(party, name, device, restored):
            names = _take_to(party, device, table)
            _seat_or_queue(table, device, [it for it in names if not _reclaim(table, it, device)])
            return


def _table_of(party: Party, name: str, device: Device, restored: Sequence[Table]) -> Table | None:
    """Where that guest sat, or left from. Between namesakes at several tables it cannot choose."""
    if seated_at := [table for table in restored if _waiting_seat(table, name)]:
        return seated_at[0] if len(seated_at) == 1 else None
    for person, left in reversed(party.roster.departures()):
        if look_alike(person.name, name):
            table = next((each for each in restored if each.code == left.table_code), None)
            if table and table.seating.room >= len(device.seats) and not table.seating.named(name):
                return table
    return None


def _waiting_seat(table: Table, name: str) -> Seat | None:
    seat = table.seating.named(name)
    return seat if seat and seat.require_device().is_expected else None


def _reclaim(table: Table, name: str, device: Device) -> bool:
    """Nobody has approved it, so the table is told, and the controls do not go along."""
    if seat := _waiting_seat(table, name):
        if table.controls.holder is seat and not table.controls.stay_on_a_phone:
            table.controls.give_to(None)
        assigning.hand_over(table, seat, device)
        table.notices.post("reclaimed", seat.id, table.clock())
    return seat is not None


def _names_on(party: Party, device: Device) -> list[str]:
    queued = party.tables[device.table_code].queue.names_on(device)
    return [*(seat.name for seat in device.seats), *queued]


def _take_to(party: Party, device: Device, target: Table) -> list[str]:
    """The phone goes there with no seat. Returns the names that it had."""
    source, names = party.tables[device.table_code], _names_on(party, device)
    people = [seat.person for seat in device.seats]
    source.queue.withdraw(device)
    source.claims.withdraw(device)
    leaving.vacate(source, list(device.seats))
    for person in people:  # they have not played, so nothing of them is worth keeping
        party.roster.note_arrival(person)
    party.move_device(device, target)
    return names


def _seat_or_queue(table: Table, device: Device, names: Sequence[str]) -> None:
    for name in names:
        if table.seating.room:
            assigning.seat_by_name(table, name, device)
        else:
            table.queue.add(name, device, table.clock())
