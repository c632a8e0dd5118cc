"""The names of pupils, which the teacher gave or spyhost did. None is ever typed."""

from spyhost.game.refusal import Refused
from spyhost.party.classroom.code_names import free_code_name
from spyhost.party.party import Party
from spyhost.party.people.records import Person, Seat
from spyhost.party.seats import admission, leaving
from spyhost.party.table.table import Table
from spyhost.party.typed_text import checked_name
from spyhost.wire.classroom import ClassList, Pupil


def class_list(party: Party) -> ClassList:
    """What a phone picks from. A name that is `taken` can be claimed."""
    if party.classroom.register:
        return ClassList(register_of(party))
    return ClassList(tuple(Pupil(name, taken=True) for name in sorted(_seats(party))), True)


def register_of(party: Party) -> tuple[Pupil, ...]:
    seated = _seats(party) if party.classroom.register else {}
    return tuple(
        Pupil(name, "" if full_name == name else full_name, taken=name in seated)
        for name, full_name in party.classroom.register.pupils.items()
    )


def seat_name(party: Party, given: str) -> str:
    """The name of the seat that a claim means, which may give the register's full name."""
    names = party.classroom.register.names_for(given)
    seated = _seats(party) if names else {}
    return next((name for name in names if name in seated), given)


def person_for(party: Party, given: str, nonce_hash: str | None) -> Person:
    """Somebody who comes back has their points. Only a name that was vouched for comes back."""
    register = party.classroom.register
    away = [each for each in reversed(party.roster.departures()) if each[0].name_is_fixed]
    if not register:
        seated = _seats(party)
        own = (who for who, left in away if nonce_hash and left.nonce_hash == nonce_hash)
        person = next((who for who in own if who.name not in seated), None)
        return person or Person(free_code_name(_names_in_use(party), party.rng))
    if not (names := register.names_for(given)):
        raise Refused("bad_name")
    seated = _seats(party)
    if not (name := next((each for each in names if each not in seated), None)):
        raise Refused("name_taken")
    return next((who for who, _ in away if who.name == name), None) or Person(name)


def rename(party: Party, table: Table, seat: Seat, given: str) -> None:
    """The teacher puts a wrong pick right. Whoever has that name gets this seat's in exchange."""
    name = next(iter(party.classroom.register.names_for(given)), None) or checked_name(given)
    people = [seat.person]
    if held := _seats(party).get(name):
        people.append(held[1].person)
        held[1].person.rename(seat.name)
    seat.person.rename(name)
    table.note_change_of(people)


def name_everyone(party: Party, *, is_a_new_register: bool) -> None:
    """Those who came before the switch or the register, and so chose a name or got a code name.

    Whoever is not on a new register picks from it, unless they have played already.
    """
    register = party.classroom.register
    for table, entry in admission.everyone_queued(party):
        table.queue.withdraw(entry.device)
        leaving.dismiss_if_unused(table, entry.device, "pick_again")
    listed = [(table, seat) for table in party.tables.values() for seat in table.seating.listed]
    named: dict[str, Person] = {}
    unnamed: list[tuple[Table, Seat]] = []
    # A name that the teacher gave comes first, so that nobody who typed it can take it.
    for table, seat in sorted(listed, key=lambda each: not each[1].person.name_is_fixed):
        person = seat.person
        if seat.is_computer or named.get(person.name) is person:
            continue
        is_kept = person.name_is_fixed and not (register and is_a_new_register)
        names = [person.name] if is_kept else register.names_for(person.name)
        if name := next((each for each in names if each not in named), None):
            _give_name(person, name)
            named[name] = person
        else:
            unnamed.append((table, seat))
    taken = {*named, *_names_in_use(party)}
    for table, seat in unnamed:
        person = seat.person
        if register and not person.has_played:
            leaving.unseat(table, [seat], "pick_again")
            party.roster.forget(person)
        elif not person.name_is_fixed or named.setdefault(person.name, person) is not person:
            _give_name(person, free_code_name(taken, party.rng))
            named[person.name] = person
            taken.add(person.name)
    party.note_change()


def _give_name(person: Person, name: str) -> None:
    """What they typed is not kept as an earlier name."""
    if name != person.name:
        person.name, person.earlier_names = name, ()
    person.name_is_fixed = True


def _seats(party: Party) -> dict[str, tuple[Table, Seat]]:
    """By name, which in a classroom is one pupil's in the whole party."""
    tables = party.tables.values()
    return {seat.name: (table, seat) for table in tables for seat in table.seating.people}


def _names_in_use(party: Party) -> set[str]:
    return {*_seats(party), *(person.name for person in party.roster.away())}
