"""Moving people between tables. A phone goes with all of its seats, and keeps its token."""

from collections.abc import Sequence

from spyhost.game.refusal import Refused
from spyhost.party.party import Party
from spyhost.party.people.records import Device, Person
from spyhost.party.seats import admission, assigning, leaving
from spyhost.party.table.table import Table


def add_table(party: Party, like: Table) -> Table:
    """A table for the overflow. One big screen cannot run two, so a player at each does."""
    table = party.add_table(like.play.settings)
    table.controls.keep_on_a_phone()
    like.controls.keep_on_a_phone()
    like.note_activity()
    return table


def transfer(party: Party, device: Device, target: Table) -> None:
    """The host moves a phone from one lobby to another."""
    party.tables[device.table_code].play.require_lobby()
    target.play.require_lobby()
    _move(party, device, target, by_host=True)


def switch(party: Party, device: Device, target: Table) -> None:
    """A guest moves their own phone. All its seats go or none does, so nobody loses a seat."""
    game = party.tables[device.table_code].play.game
    if game and any(game.needs(seat.id) for seat in device.seats):
        raise Refused("not_now")
    if target.seating.expected_names:
        raise Refused("table_locked")
    _move(party, device, target, by_host=False)


def _move(party: Party, device: Device, target: Table, *, by_host: bool) -> None:
    if device.table_code == target.code or any(seat.is_computer for seat in device.seats):
        raise Refused("bad_target")
    admission.check(party, target, device, [seat.name for seat in device.seats], by_host=by_host)
    if not target.seating.has_room_for(device.seats):
        raise Refused("table_full")
    match = party.tables[device.table_code].scoring.running_match
    seat_at_table(party, device, take_off_table(party, device), target)
    if match:
        target.scoring.continue_for_guests(match)


def take_off_table(party: Party, device: Device) -> list[Person]:
    """Vacate a phone's seats, and return its people."""
    source, people = party.tables[device.table_code], [seat.person for seat in device.seats]
    source.claims.withdraw(device)
    leaving.vacate(source, list(device.seats))
    source.note_activity()
    for person in people:
        party.roster.note_arrival(person)  # they are not away, so no namesake may take their place
    return people


def seat_at_table(party: Party, device: Device, people: Sequence[Person], target: Table) -> None:
    party.move_device(device, target)
    target.seating.expect(())
    for person in people:
        assigning.seat_person(target, person, device)


def split(party: Party, table: Table) -> Table:
    """Move half of a lobby to a new table. The latest arrivals go, and the controls stay."""
    table.play.require_lobby()
    moving = _nearest_to_half(table)
    if not moving:
        raise Refused("not_now")
    target = add_table(party, like=table)
    party.roster.let_follow(table.code, target.code)
    for device in moving:
        transfer(party, device, target)
    return target


def _nearest_to_half(table: Table) -> list[Device]:
    players = [seat for seat in table.seating.people if not seat.sits_out]
    staying = table.controls.device
    latest_first = dict.fromkeys(seat.device for seat in reversed(players) if seat.device)
    # For each number of seats, the first set of phones found to hold exactly so many.
    holding: dict[int, list[Device]] = {0: []}
    for device in latest_first:
        if device is not staying:
            playing = sum(not seat.sits_out for seat in device.seats)
            for seats, phones in list(holding.items()):
                holding.setdefault(seats + playing, [device, *phones])
    nearest = min(holding, key=lambda seats: (abs(len(players) - 2 * seats), seats))
    return holding[nearest]
