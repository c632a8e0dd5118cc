"""Moving people between tables. A phone goes with all of its seats, and keeps its token."""

from collections.abc import Sequence

from spyhost.game.refusal import Refused
from spyhost.party.party import Party
from spyhost.party.people import door
from spyhost.party.people.records import Device, Person
from spyhost.party.table.table import Table


def add_table(party: Party, like: Table) -> Table:
    """A table for the overflow. One big screen cannot run two, so a player at each does."""
    table = party.add_table(like.play.settings)
    table.seating.run_without_a_screen()
    like.seating.run_without_a_screen()
    like.note_activity()
    return table


def transfer(party: Party, device: Device, target: Table) -> None:
    """The host's doing."""
    party.tables[device.table_code].play.require_lobby()
    target.play.require_lobby()
    _carry(party, device, target, by_host=True)


def switch(party: Party, device: Device, target: Table) -> None:
    """A guest's own doing. It happens whole or not at all, so nobody ends up without a seat."""
    source = party.tables[device.table_code]
    if any(source.play.needs(seat.id) for seat in device.seats):
        raise Refused("not_now")
    if target.seating.expected:
        raise Refused("table_locked")
    _carry(party, device, target, by_host=False)


def _carry(party: Party, device: Device, target: Table, *, by_host: bool) -> None:
    if device.table_code == target.code or any(seat.is_stand_in for seat in device.seats):
        raise Refused("bad_target")
    door.check(party, target, device, [seat.name for seat in device.seats], by_host=by_host)
    if target.seating.room < len(device.seats):
        raise Refused("table_full")
    match = party.tables[device.table_code].scoring.running_match
    put_down(party, device, lift(party, device), target)
    if match:
        target.scoring.welcome_players_of(match)


def lift(party: Party, device: Device) -> list[Person]:
    """Take a phone's people off their seats."""
    source, people = party.tables[device.table_code], [seat.person for seat in device.seats]
    source.claims.withdraw(device)
    source.vacate(list(device.seats))
    source.note_activity()
    for person in people:
        party.roster.note_arrival(person)  # they are not away, so no namesake may take their place
    return people


def put_down(party: Party, device: Device, people: Sequence[Person], target: Table) -> None:
    party.move_device(device, target)
    target.seating.expect(())
    for person in people:
        target.seat(person, device)


def split(party: Party, table: Table) -> Table:
    """Move half of a lobby to a new table. The latest arrivals go, and the controls stay."""
    table.play.require_lobby()
    leaving = _nearest_to_half(table)
    if not leaving:
        raise Refused("not_now")
    target = add_table(party, like=table)
    party.roster.expect_also_at(table.code, target.code)
    for device in leaving:
        transfer(party, device, target)
    return target


def _nearest_to_half(table: Table) -> list[Device]:
    players, promoted = table.seating.people, table.seating.promoted
    staying = promoted.device if promoted else None
    latest_first = dict.fromkeys(seat.device for seat in reversed(players) if seat.device)
    # For each number of seats, the first set of phones found to hold exactly so many.
    holding: dict[int, list[Device]] = {0: []}
    for device in latest_first:
        if device is not staying:
            for seats, phones in list(holding.items()):
                holding.setdefault(seats + len(device.seats), [device, *phones])
    nearest = min(holding, key=lambda seats: (abs(len(players) - 2 * seats), seats))
    return holding[nearest]
