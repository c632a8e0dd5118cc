"""Seating pupils, under names that the teacher gave or that spyhost did. None is ever typed."""

from collections import Counter

from spyhost.game.refusal import Refused
from spyhost.game.setup import MAX_PLAYERS
from spyhost.party.classroom.code_names import free_code_name
from spyhost.party.party import Party
from spyhost.party.people.records import Device, Person, Seat
from spyhost.party.seats import admission, assigning, leaving
from spyhost.party.table.table import Table
from spyhost.party.tables import transfers
from spyhost.party.typed_text import checked_name
from spyhost.wire.classroom import ClassList, Pupil

# More seats on one phone could outvote a group or slow it down, and the teacher sees a lobby.
MOST_ON_A_PHONE = 5
MOST_ONCE_PLAYING = 2
SMALLER_BY = 2  # a group that has this many fewer gets the latecomer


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


def join(party: Party, scanned: Table, given: str, phone: admission.Newcomer) -> Device:
    """A class scans one code, so nobody waits: a full table opens another."""
    if known := party.tokens.with_nonce(phone.nonce_hash):
        return known
    _admit(party, phone)
    person = _person_for(party, given, phone.nonce_hash)
    table = _table_for(party, _table_left_by(party, phone) or scanned, seats=1)
    device = party.tokens.issue(table.code, phone.nonce_hash)
    _seat(table, person, device)
    return device


def add_friend(party: Party, table: Table, device: Device, given: str) -> None:
    _admit(party, device)
    most = MOST_ON_A_PHONE if table.play.stage == "lobby" else MOST_ONCE_PLAYING
    if len(device.seats) >= most:
        raise Refused("not_allowed")
    person = _person_for(party, given, device.nonce_hash)
    if not table.seating.room:
        if table.play.game:
            raise Refused("table_full")
        table = _table_for(party, table, seats=len(device.seats) + 1)
        transfers.seat_at_table(party, device, transfers.take_off_table(party, device), table)
    _seat(table, person, device)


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


def _admit(party: Party, phone: admission.Phone) -> None:
    """A lock holds for the whole class, since every pupil knows some table's code."""
    admission.require_not_kept_out(party, phone)
    if any(table.seating.locked for table in party.tables.values()):
        raise Refused("table_locked")


def _table_left_by(party: Party, phone: admission.Newcomer) -> Table | None:
    """Picking a name again is no way to another group."""
    departures = (left for _, left in reversed(party.roster.departures()))
    own = (it for it in departures if phone.nonce_hash and it.nonce_hash == phone.nonce_hash)
    return next((party.tables.get(left.table_code) for left in own), None)


def _person_for(party: Party, given: str, nonce_hash: str | None) -> Person:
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


def _table_for(party: Party, scanned: Table, seats: int) -> Table:
    def has_room(table: Table) -> bool:
        return table.seating.takes_guests and table.seating.room >= seats

    def size(table: Table) -> int:
        return len(table.seating.playing)

    is_waiting = scanned.play.stage == "lobby"
    alike = [each for each in party.tables.values() if (each.play.stage == "lobby") == is_waiting]
    smallest = min(filter(has_room, alike), key=size, default=None)
    if smallest and has_room(scanned):
        return scanned if is_waiting or size(scanned) - size(smallest) < SMALLER_BY else smallest
    if table := smallest or next(filter(has_room, party.tables.values()), None):
        return table
    try:
        return transfers.add_table(party, like=scanned)
    except Refused:
        raise Refused("table_full") from None


def _seat(table: Table, person: Person, device: Device) -> None:
    person.name_is_fixed, person.sitting_out = True, None
    if person.chosen_badge is None:
        person.chosen_badge = _rarest_character(table)
    assigning.seat_person(table, person, device)
    table.note_activity()


def _rarest_character(table: Table) -> int:
    """Or every group would have the same few, and a pupil another one after each regrouping."""
    worn = Counter(seat.badge for each in table.all_tables() for seat in each.seating.players)
    return min(
        range(MAX_PLAYERS), key=lambda badge: (not table.seating.is_free(badge), worn[badge])
    )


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
