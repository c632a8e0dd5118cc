"""Moving people between lobbies. A phone moves with all of its seats, and keeps its token."""

from spyhost.game.refusal import Refused
from spyhost.party.party import Party
from spyhost.party.people import Device
from spyhost.party.seating import drop_claims
from spyhost.party.table import Table


def add_table(party: Party, like: Table) -> Table:
    """A table for the overflow. One big screen cannot run two, so a player at each does."""
    table = party.open_table(like.settings)
    table.self_run = like.self_run = True
    like.settle_controls()
    like.note_move()
    return table


def move(party: Party, device: Device, target: Table) -> None:
    source = device.table
    if source is target:
        raise Refused("bad_target")
    if source.game or target.game:
        raise Refused("not_now")
    if target.room < len(device.seats):
        raise Refused("table_full")
    names = [target.free_name(seat.name) for seat in device.seats]

    involved = [claim for claim in source.claims if device in (claim.device, claim.seat.device)]
    drop_claims(party, source, involved)
    for seat in list(device.seats):
        source.vacate(seat)
    device.table = target
    target.one_phone_names = []
    for name in names:
        target.add_seat(name, device)
    for viewer in list(device.viewers):
        party.detach(viewer)
        party.attach(viewer, target, device)
    # A page must never take the new table's view for an older one.
    target.version = max(target.version, source.version)
    source.note_move()
    target.note_move()


def split(party: Party, table: Table) -> Table:
    """Move half of a lobby to a new table. The latest arrivals go, and the controls stay."""
    if table.game:
        raise Refused("not_now")
    devices = dict.fromkeys(seat.device for seat in reversed(table.players) if seat.device)
    staying = table.promoted.device if table.promoted else None
    # For each number of seats, one set of phones that holds exactly so many.
    ways: dict[int, list[Device]] = {0: []}
    for device in devices:
        if device is not staying:
            ways = {n + len(device.seats): [device, *way] for n, way in ways.items()} | ways
    total = len(table.players)
    leaving = ways[min(ways, key=lambda seats: (abs(total - 2 * seats), seats))]
    if not leaving:
        raise Refused("not_now")
    target = add_table(party, like=table)
    for device in leaving:
        move(party, device, target)
    return target
