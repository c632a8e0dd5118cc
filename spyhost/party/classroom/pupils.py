"""Seating pupils: which table a pupil goes to, and how many may share a phone."""

from collections import Counter

from spyhost.game.refusal import Refused
from spyhost.game.setup import MAX_PLAYERS
from spyhost.party.classroom import naming
from spyhost.party.party import Party
from spyhost.party.people.records import Device, Person
from spyhost.party.seats import admission, assigning
from spyhost.party.table.table import Table
from spyhost.party.tables import transfers

# More seats on one phone could outvote a group or slow it down, and the teacher sees a lobby.
MOST_ON_A_PHONE = 5
MOST_ONCE_PLAYING = 2
SMALLER_BY = 2  # a group that has this many fewer gets the latecomer


def join(party: Party, scanned: Table, given: str, phone: admission.Newcomer) -> Device:
    """A class scans one code, so nobody waits: a full table opens another."""
    if known := party.tokens.with_nonce(phone.nonce_hash):
        return known
    _admit(party, phone)
    person = naming.person_for(party, given, phone.nonce_hash)
    table = _table_for(party, _table_left_by(party, phone) or scanned, seats=1)
    device = party.tokens.issue(table.code, phone.nonce_hash)
    _seat(table, person, device)
    return device


def add_friend(party: Party, table: Table, device: Device, given: str) -> None:
    _admit(party, device)
    most = MOST_ON_A_PHONE if table.play.stage == "lobby" else MOST_ONCE_PLAYING
    if len(device.seats) >= most:
        raise Refused("not_allowed")
    person = naming.person_for(party, given, device.nonce_hash)
    if not table.seating.room:
        if table.play.game:
            raise Refused("table_full")
        table = _table_for(party, table, seats=len(device.seats) + 1)
        transfers.seat_at_table(party, device, transfers.take_off_table(party, device), table)
    _seat(table, person, device)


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
