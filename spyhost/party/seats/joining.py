"""Sitting down: on a phone of one's own, on a friend's, or after a wait in the queue."""

from spyhost.game.refusal import Refused
from spyhost.party.party import Party
from spyhost.party.people.records import Device
from spyhost.party.people.waiting_lists import Queued
from spyhost.party.seats import admission, assigning, leaving, one_phone
from spyhost.party.table.table import Table


def join(party: Party, table: Table, name: str, phone: admission.Newcomer, *, wait: bool) -> Device:
    if known := party.tokens.with_nonce(phone.nonce_hash):
        return known
    [name] = admission.check(party, table, phone, [name])
    is_full = not table.seating.room and not admission.table_with_room(party)
    if wait and is_full and admission.may_queue(table, None, name):
        device = table.tokens.issue(table.code, phone.nonce_hash)
        table.queue.add(name, device, table.clock())
    else:
        admission.require_room(party, table)
        device = table.tokens.issue(table.code, phone.nonce_hash)
        one_phone.expect_first(table.seating, assigning.seat_by_name(table, name, device))
    return device


def add_friend(
    party: Party, table: Table, device: Device, name: str, *, wait: bool, is_host: bool
) -> None:
    """The friend of somebody who is in the queue waits too."""
    [name] = admission.check(party, table, device, [name], by_host=is_host)
    must_wait = not device.seats or (wait and not table.seating.room)
    if must_wait and admission.may_queue(table, device, name):
        table.queue.add(name, device, table.clock())
    elif device.seats:
        admission.require_room(party, table)
        assigning.seat_by_name(table, name, device)
    else:
        raise Refused("table_full")


def seat_the_queue(party: Party) -> None:
    """A guest whose phone is offline may have gone home, so is skipped, but keeps their place."""
    admission.dismiss_the_kept_out(party)
    for table, entry in admission.everyone_queued(party):
        if entry.device.viewers:
            _seat_from_the_queue(party, table, entry)


def _seat_from_the_queue(party: Party, table: Table, entry: Queued) -> None:
    """At this table, whose computer players make room in the lobby, or else at any with room."""
    device, wanted = entry.device, len(entry.names)
    is_open_lobby = not table.play.game and not table.seating.locked
    while is_open_lobby and table.seating.room < wanted and table.seating.computer_players:
        leaving.unseat(table, table.seating.computer_players[-1:], "removed")
    if not (table.seating.takes_guests or device.seats):
        other = admission.table_with_room(party, wanted)
        if not other:
            return
        party.roster.let_follow(table.code, other.code)
        party.move_device(device, other)
        table = other
    while entry.names and table.seating.takes_guests:
        name = entry.names[0]
        table.queue.remove(name, device)
        assigning.seat_by_name(table, name, device)
        table.note_activity()
