"""Giving up a seat, a claim or a place in the queue, and ending the token of an unused phone."""

from collections.abc import Iterable, Sequence

from spyhost.game.actions import Remove
from spyhost.game.refusal import Refused
from spyhost.party.people.records import Device, Person, Seat
from spyhost.party.people.waiting_lists import Claim
from spyhost.party.table.table import Table
from spyhost.wire.pushes import Farewell


def remove(table: Table, seat: Seat, *, whole_phone: bool, keep_out: bool) -> None:
    device = seat.require_device()
    if keep_out:
        table.roster.keep_out(device)
    if whole_phone or keep_out:
        table.queue.withdraw(device)
    unseat(table, list(device.seats) if whole_phone or keep_out else [seat], "removed")


def unseat(table: Table, seats: Sequence[Seat], reason: Farewell) -> None:
    """The seats are all of one phone, and go at once."""
    device = seats[0].require_device()
    vacate(table, seats)
    dismiss_if_unused(table, device, reason)


def vacate(table: Table, seats: Sequence[Seat]) -> None:
    """Their phones keep their tokens. Whoever was dealt in stays listed until that game is left."""
    seating, game, had_people = table.seating, table.play.game, bool(table.seating.people)
    for seat in seats:
        device = seating.vacate(seat, stays_listed=table.play.is_dealt_in(seat.id))
        note_departure(table, seat, seat.person, device)
    if game and not game.winner:
        if had_people and seating.computer_players and not seating.people:
            table.return_to_lobby()  # or the computer players would play on for nobody
        elif leavers := tuple(filter(game.cast.is_here, (seat.id for seat in seats))):
            table.apply(Remove(leavers))
    deny(table, (claim for claim in table.claims if claim.seat in seats))


def note_departure(table: Table, seat: Seat, person: Person, device: Device) -> None:
    """That person had this seat, on that phone."""
    table.roster.note_departure(person, device)
    table.club.note_departure(person)
    table.controls.note_vacated(seat, device)


def leave_the_queue(table: Table, device: Device, name: str) -> None:
    if name not in table.queue.names_on(device):
        raise Refused("bad_target")
    table.queue.remove(name, device)
    dismiss_if_unused(table, device, "left")


def deny(table: Table, claims: Iterable[Claim]) -> None:
    for claim in claims:
        table.claims.withdraw(claim.device)
        dismiss_if_unused(table, claim.device, "denied")


def drop_the_expired(table: Table) -> None:
    for entry in table.queue.expired(table.clock()):
        table.queue.withdraw(entry.device)
        dismiss_if_unused(table, entry.device, "left")
        table.audience.note_change()
    if expired := table.claims.expired(table.clock()):
        deny(table, expired)
        table.audience.note_change()


def dismiss_if_unused(table: Table, device: Device, reason: Farewell) -> None:
    if not device.seats and not table.queue.of(device):
        dismiss(table, device, reason)


def dismiss(table: Table, device: Device, reason: Farewell) -> None:
    """A phone that has no seat loses its claim, its place in the queue and its token."""
    table.claims.withdraw(device)
    table.queue.withdraw(device)
    table.tokens.revoke(device, reason)
