"""Giving a seat its person, its name and its phone, once that has been allowed."""

from spyhost.party.people.names import numbered
from spyhost.party.people.records import Device, Person, Seat
from spyhost.party.seats import leaving
from spyhost.party.table.table import Table


def seat_by_name(table: Table, name: str, device: Device) -> Seat:
    person = table.roster.person_for(name, device)
    table.club.note_arrival(person, device)
    if person.has_scores:  # which a namesake's seat may have shown until now
        for each in table.all_tables():
            each.audience.note_change()
    return seat_person(table, person, device)


def seat_person(table: Table, person: Person, device: Device) -> Seat:
    table.roster.note_arrival(person)
    person.rename(numbered(person.name, table.seating.named))
    person.note_code(table.code)
    table.note_change_of([person])
    seat = table.seating.add(person, device)
    table.grow_to_fit()
    return seat


def rename(table: Table, seat: Seat, name: str, *, by_the_host: bool) -> None:
    seat.person.rename(table.seating.free_name(name, for_seat=seat))
    seat.person.name_is_fixed |= by_the_host
    table.note_change_of([seat.person])


def hand_over(table: Table, seat: Seat, device: Device) -> None:
    previous = table.seating.hand_over(seat, device)
    table.play.set_draft(seat.id, None)  # which the new phone does not show
    leaving.dismiss_if_unused(table, previous, "replaced")
