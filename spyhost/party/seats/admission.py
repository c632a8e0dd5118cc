"""Who may have a seat: who is kept out, whose turn it is, and which names are taken.

Joining, adding a friend, the queue, a claim, a switch and making groups all ask here.
"""

from collections.abc import Sequence
from typing import NamedTuple

from spyhost.game.refusal import Refused
from spyhost.game.setup import MAX_PLAYERS
from spyhost.party.party import Party
from spyhost.party.people.names import look_alike
from spyhost.party.people.records import Device, Seat
from spyhost.party.people.waiting_lists import MAX_QUEUED, Queued
from spyhost.party.seats import leaving
from spyhost.party.table.table import Table
from spyhost.party.typed_text import checked_name
from spyhost.wire.answers import Refusal, RefusedInDetail


class Newcomer(NamedTuple):
    """A phone that has no token yet."""

    nonce_hash: str | None
    address: str


Phone = Newcomer | Device


def is_kept_out(party: Party, phone: Phone) -> bool:
    """A phone is known by its nonce, or by its address if no player has that one too."""
    kept_out = party.roster.kept_out
    if phone.nonce_hash and any(each.nonce_hash == phone.nonce_hash for each in kept_out):
        return True
    if not (phone.address and any(each.address == phone.address for each in kept_out)):
        return False
    players = (device for table in party.tables.values() for device in table.seating.phones)
    return all(device.address != phone.address for device in players)


def require_not_kept_out(party: Party, phone: Phone) -> None:
    if is_kept_out(party, phone):
        raise Refused("kept_out")


def check(
    party: Party, table: Table, phone: Phone, names: Sequence[str], *, by_host: bool = False
) -> list[str]:
    """The names with which these people may come to this table, if it has room.

    A taken name is reported before a lock: its owner may claim the seat all the same.
    """
    require_not_kept_out(party, phone)
    names = [table.seating.free_name(name) for name in names]
    if table.seating.locked and not by_host:
        raise Refused("table_locked")
    return names


def require_room(party: Party, table: Table) -> None:
    """The queue gets a seat as soon as it frees, so nobody is waiting for one that is free."""
    if not table.seating.room:
        table.seating.note_turned_away(party.clock())
        other = table_with_room(party)
        raise RefusedInDetail(Refusal("table_full", other=other.code if other else None))


def may_queue(table: Table, device: Device | None, name: str) -> bool:
    waiting = table.queue.names_on(device)
    if any(look_alike(name, other) for other in waiting):
        raise Refused("name_taken")
    on_the_phone = len(waiting) + (len(device.seats) if device else 0)
    return len(table.queue.names) < MAX_QUEUED and on_the_phone < MAX_PLAYERS


def table_with_room(party: Party, seats: int = 1) -> Table | None:
    """It prefers a table that has room for so many, and then one that is in its lobby."""
    tables = [table for table in party.tables.values() if table.seating.takes_guests]
    return min(
        tables, key=lambda each: (each.seating.room < seats, bool(each.play.game)), default=None
    )


def seat_named(party: Party, table: Table, name: str) -> tuple[Table, Seat] | None:
    """At this table, or else at another: one whose phone is away, if several have the name."""
    name = checked_name(name)
    found = [(each, seat) for each in party.tables.values() if (seat := each.seating.named(name))]
    return min(found, key=lambda each: (each[0] is not table, each[1].online), default=None)


def everyone_queued(party: Party) -> list[tuple[Table, Queued]]:
    """At every table, in the order of arrival."""
    entries = [(table, entry) for table in party.tables.values() for entry in table.queue]
    return sorted(entries, key=lambda each: each[1].turn)


def dismiss_the_kept_out(party: Party) -> None:
    """One may have been waiting already, in another browser or at another table."""
    for table in party.tables.values() if party.roster.kept_out else ():
        for device in {entry.device for entry in (*table.queue, *table.claims)}:
            if not device.seats and is_kept_out(party, device):
                leaving.dismiss(table, device, "removed")
                table.audience.note_change()
