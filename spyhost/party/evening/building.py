"""From what was kept of a table and its people to the real ones. The reverse of `saving.py`."""

from collections import deque
from collections.abc import Iterable, Iterator

from spyhost.game.settings import Settings
from spyhost.party.party import Party
from spyhost.party.people.records import Device, Person, Seat, Standing, Takeover
from spyhost.party.people.roster import KeptOut
from spyhost.party.table.match import Match
from spyhost.party.table.stats import LENGTHS_KEPT, RATIOS_KEPT, Stats
from spyhost.party.table.table import Table
from spyhost.wire import evening as kept


def table(party: Party, copy: kept.KeptTable, settings: Settings) -> list[Device]:
    """Open it, in its lobby. Returns its phones, which no token leads to yet."""
    table = party.open_table(copy.code, settings)
    seats = {it.id: Seat(it.id, person(it.person), it.badge) for it in copy.seats}
    table.seating.bring_back(list(seats.values()), copy.seats_made)
    table.seating.lock(copy.locked)
    table.seating.expect(copy.expected_names)
    for seat in table.seating.computer_players:
        _put_on(party.tokens.issue(table.code, nonce_hash=None), [seat])
    phones = [_phone(table, phone, seats) for phone in copy.phones]
    table.controls.bring_back(
        seats.get(copy.promoted or ""),
        stay_on_a_phone=copy.controls_stay_on_a_phone,
        holder_has_left=copy.promoted_has_left,
    )
    table.play.bring_back(copy.stage, _stats(copy.stats), copy.themes_aside)
    match(table, copy.match)
    return phones


def queues(party: Party, phones: Iterable[tuple[kept.KeptPhone, Device]]) -> None:
    """Turns are compared across tables, so all the queues are filled together."""
    for phone, device in sorted(phones, key=lambda each: each[0].turn):
        for name in phone.queued:
            party.tables[device.table_code].queue.add(name, device, party.clock())


def those_elsewhere(party: Party, copy: kept.KeptEvening) -> None:
    for left in copy.away:
        party.roster.note_away(person(left.person), left.nonce, left.table)
    party.roster.keep_out_again([KeptOut(it.nonce, it.address, it.table) for it in copy.kept_out])


def person(copy: kept.KeptPerson) -> Person:
    return Person(
        id=copy.id,
        name=copy.name,
        points=copy.points,
        standings=_standings(copy.standings),
        codes=copy.codes,
        earlier_names=copy.earlier_names,
        name_is_fixed=copy.name_is_fixed,
        chosen_badge=copy.chosen_badge,
        is_computer=copy.is_computer,
        takeover=_takeover(copy.takeover) if copy.takeover else None,
        member=copy.member,
        sitting_out=copy.sitting_out,
        return_turn=copy.return_turn,
        has_played=copy.has_played,
    )


def match(table: Table, copy: kept.KeptMatch | None) -> None:
    if copy:
        match = Match(copy.games, copy.number, copy.played)
        match.podium, match.awards = copy.podium, copy.awards
        table.scoring.bring_back(match, came_with_a_guest=copy.came_with_a_guest)


def match_numbers(copy: kept.KeptEvening) -> Iterator[int]:
    people = [seat.person for table in copy.tables for seat in table.seats]
    for each in [*people, *(left.person for left in copy.away)]:
        yield from (standing.match for standing in each.standings)
    yield from (table.match.number for table in copy.tables if table.match)
    yield from (game.match for game in copy.scored if game.match)


def _phone(table: Table, copy: kept.KeptPhone, seats: dict[str, Seat]) -> Device:
    device = Device(table.code, copy.nonce, token_hashes=copy.tokens, is_expected=True)
    _put_on(device, [seats[id] for id in copy.seats])
    if copy.one_phone:
        table.seating.note_the_one_phone(device, copy.one_phone)
    return device


def _put_on(device: Device, seats: list[Seat]) -> None:
    device.seats = seats
    for seat in seats:
        seat.person.device = device


def _takeover(copy: kept.KeptTakeover) -> Takeover:
    standings = _standings(copy.standings)
    original = Person(copy.name, points=copy.points, standings=standings, member=copy.member)
    return Takeover(copy.nonce, original)


def _standings(copies: Iterable[kept.KeptStanding]) -> dict[int, Standing]:
    return {
        it.match: Standing(max(0, it.points), it.hits, it.survived, it.accused, it.is_final)
        for it in copies
    }


def _stats(copy: kept.KeptStats) -> Stats:
    civilians, spies, white = copy.wins
    return Stats(
        {"civilians": civilians, "spies": spies, "white": white},
        deque(copy.lengths, maxlen=LENGTHS_KEPT),
        deque(copy.ratios, maxlen=RATIOS_KEPT),
        copy.automatic_level,
        copy.streak,
    )
